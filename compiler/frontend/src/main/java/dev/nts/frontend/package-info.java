/**
 * Drives TypeScript's own parser, resolver and checker, and makes snapshots from their answers. The only
 * module that knows TypeScript's API, and it knows nothing of the IR.
 */
@NullMarked
package dev.nts.frontend;

import org.jspecify.annotations.NullMarked;
