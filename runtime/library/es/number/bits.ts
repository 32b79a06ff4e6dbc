// @opaque
// The fields of a double.

export const MAX_SAFE_INTEGER = 0x1fffffffffffff;
export const MIN_BINARY_EXPONENT = -1074;

/** @inline The sign, the exponent and the first 20 bits of the fraction. */
export function upperHalfOf(x: number): i32 {
  return wordLow(wordShiftRight(numberToBits(x), 32));
}

/** @inline */
export function lowerHalfOf(x: number): i32 {
  return wordLow(numberToBits(x));
}

/** @inline */
export function numberFromHalves(upper: i32, lower: i32): number {
  return bitsToNumber(wordOr(wordShiftLeft(toWord(upper), 32), toWord(lower >>> 0)));
}

/** @inline */
export function biasedExponentOf(x: number): i32 {
  return (upperHalfOf(x) >> 20) & 0x7ff;
}

/** @inline The magnitude of a finite `x` is significandOf(x) * 2^binaryExponentOf(x). */
export function significandOf(x: number): Word {
  const fraction = wordAnd(numberToBits(x), word(0xfffffffffffffn));
  return biasedExponentOf(x) === 0 ? fraction : wordOr(fraction, word(0x10000000000000n));
}

/** @inline */
export function binaryExponentOf(x: number): i32 {
  const biased = biasedExponentOf(x);
  return biased === 0 ? MIN_BINARY_EXPONENT : biased - 1075;
}

/** @inline The exponent is from -1022 to 1023. */
export function powerOfTwo(exponent: i32): number {
  return bitsToNumber(wordShiftLeft(toWord(exponent + 1023), 52));
}

/** @inline */
export function isFiniteNumber(x: number): boolean {
  return abs(x) < Infinity;
}
