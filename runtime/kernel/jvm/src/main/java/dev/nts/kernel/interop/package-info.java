/**
 * Calls between a program and Java. The program's half is {@code runtime/host/java}. The two halves pass each other
 * <em>neutral</em> values: undefined, null, booleans and numbers as compiled code has them, a String, a BigInteger, a
 * {@link dev.nts.kernel.interop.Foreign}, a {@link dev.nts.kernel.interop.Script}, a {@link
 * dev.nts.kernel.interop.ByteView}, or an array of these.
 */
@NullMarked
package dev.nts.kernel.interop;

import org.jspecify.annotations.NullMarked;
