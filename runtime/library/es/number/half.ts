// @opaque
// IEEE 754's 16-bit format.

import { biasedExponentOf, powerOfTwo, upperHalfOf } from "./bits.ts";

const SIGN_BIT = 0x8000;
const INFINITY_BITS = 0x7c00;
const NAN_BITS = 0x7e00;
const MIN_EXPONENT = -14;
/** Midway from the largest finite value to the next power of two. */
const OVERFLOW = 65520;
/** A sum with this has no fraction left, so adding it rounds to the nearest even integer. */
export const ROUNDING_ADDEND = 0x10000000000000;

/** Rounds straight from the double, since going through 32 bits would round twice. */
export function numberToHalfBits(x: number): i32 {
  if (x !== x) return NAN_BITS;
  const sign = upperHalfOf(x) < 0 ? SIGN_BIT : 0;
  if (abs(x) >= OVERFLOW) return sign | INFINITY_BITS;
  const exponent = max(biasedExponentOf(x) - 1023, MIN_EXPONENT);
  const significand = abs(x) * powerOfTwo(10 - exponent) + ROUNDING_ADDEND - ROUNDING_ADDEND;
  return sign | (((exponent - MIN_EXPONENT) << 10) + significand);
}

export function halfBitsToNumber(bits: i32): number {
  const sign = (bits & SIGN_BIT) === 0 ? 1 : -1;
  const biased = (bits >> 10) & 31;
  const fraction = bits & 0x3ff;
  if (biased === 31) return fraction === 0 ? sign * Infinity : NaN;
  if (biased === 0) return sign * (fraction * powerOfTwo(MIN_EXPONENT - 10));
  return sign * ((fraction + 0x400) * powerOfTwo(biased - 25));
}
