/**
 * ECMAScript's early errors, and the parts of its grammar that TypeScript's parser is lenient about. Reads
 * only a snapshot's tree and its text, so it serves packages, which the checker never sees.
 */
@NullMarked
package dev.nts.frontend.early;

import org.jspecify.annotations.NullMarked;
