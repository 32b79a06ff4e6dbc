/** Questions that a syntax tree answers by itself. Knows nothing of scopes. */
@NullMarked
package dev.nts.lowering.syntax;

import org.jspecify.annotations.NullMarked;
