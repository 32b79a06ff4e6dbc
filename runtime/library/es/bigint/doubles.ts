// @opaque
// Conversions between bigints and doubles.

import { MAX_SAFE_INTEGER, binaryExponentOf, powerOfTwo, significandOf } from "../number/bits.ts";
import { bitsAt, hasLowBits, wordFromFlag } from "./digits.ts";
import { bigShiftLeftBy } from "./shift.ts";
import { bigBitLength, bigFromWord, bigParts, lowestDigit } from "./value.ts";

/** `x` is a finite integer. */
export function bigFromNumber(x: number): bigint {
  const magnitude = abs(x);
  if (magnitude <= MAX_SAFE_INTEGER) return bigFromWord(x < 0, toWord(magnitude));
  return bigShiftLeftBy(bigFromWord(x < 0, significandOf(x)), binaryExponentOf(x));
}

/** The nearest double, ties to even. */
export function bigToNumber(value: bigint): number {
  const a = bigParts(value);
  const sign = a.negative ? -1 : 1;
  if (a.length <= 1) return sign * wordToNumber(lowestDigit(a));
  if (a.length > 16) return sign * Infinity;
  const dropped = bigBitLength(a) - 64;
  // The lowest bit stands for all the dropped ones, so that only a true tie looks like one.
  const sticky = wordFromFlag(hasLowBits(a.digits, dropped));
  const top = wordOr(bitsAt(a.digits, a.length, dropped), sticky);
  return sign * wordToNumber(top) * powerOfTwo(dropped);
}
