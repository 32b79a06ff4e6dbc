/**
 * Compiles regular expression literals to MIR. It leaves any pattern that it does not fully understand to the library's
 * interpreter, and so reports no errors. See docs/text.md.
 */
@NullMarked
package dev.nts.optimiser.regexp;

import org.jspecify.annotations.NullMarked;
