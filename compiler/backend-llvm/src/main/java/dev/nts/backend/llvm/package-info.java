/**
 * Spells MIR as LLVM's textual IR. Never knows JavaScript, and never decides what a program means or where
 * a barrier goes; those are settled upstream.
 *
 * <p>Pointers are written with their types, which clang 14 needs and later versions read and ignore.
 */
@NullMarked
package dev.nts.backend.llvm;

import org.jspecify.annotations.NullMarked;
