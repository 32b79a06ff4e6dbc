/**
 * The lowering that programs and the library share: operators, conditions, statements, variables and
 * jumps. What differs between the two is behind {@link dev.nts.lowering.code.Body}.
 */
@NullMarked
package dev.nts.lowering.code;

import org.jspecify.annotations.NullMarked;
