/** The text form of both IRs, for dumps, tests and the stored library. {@link dev.nts.ir.text.IrText} shows it. */
@NullMarked
package dev.nts.ir.text;

import org.jspecify.annotations.NullMarked;
