// @opaque
// The methods choose a formula by the upper half of a double, so their limits are written that way.

import { numberFromHalves, upperHalfOf } from "../number/bits.ts";

export const UPPER_OF_HALF = 0x3fe00000;
export const UPPER_OF_ONE = 0x3ff00000;

/** @inline The upper half of |x|. */
export function magnitudeRank(x: number): i32 {
  return upperHalfOf(x) & 0x7fffffff;
}

/** @inline Keeps 21 significant bits, so that a product of two such numbers is exact. */
export function leadingPartOf(x: number): number {
  return numberFromHalves(upperHalfOf(x), 0);
}
