// @opaque

import { bigFromNumber } from "./doubles.ts";
import { bigParts, compareMagnitudes } from "./value.ts";

export function bigIsZero(a: bigint): boolean {
  return bigParts(a).length === 0;
}

/** -1, 0 or 1. */
export function bigCompare(left: bigint, right: bigint): i32 {
  const a = bigParts(left);
  const b = bigParts(right);
  if (a.negative !== b.negative) return a.negative ? -1 : 1;
  return a.negative ? compareMagnitudes(b, a) : compareMagnitudes(a, b);
}

export function bigEquals(a: bigint, b: bigint): boolean {
  return bigCompare(a, b) === 0;
}

/** -1, 0 or 1, or NaN if `x` is. */
export function bigCompareNumber(a: bigint, x: number): number {
  if (x !== x) return NaN;
  if (abs(x) === Infinity) return x < 0 ? 1 : -1;
  const whole = floor(x);
  const order = bigCompare(a, bigFromNumber(whole));
  return order === 0 && whole < x ? -1 : order;
}

/** Never negative. */
export function bigHash(value: bigint): i32 {
  const a = bigParts(value);
  let hash = a.negative ? word(1n) : word(0n);
  for (let i = 0; i < a.length; i++) {
    hash = wordMultiply(wordXor(hash, a.digits[i]), word(0x9e3779b97f4a7c15n));
    hash = wordXor(hash, wordShiftRight(hash, 32));
  }
  return wordLow(wordShiftRight(wordMultiply(hash, word(0x9e3779b97f4a7c15n)), 33));
}
