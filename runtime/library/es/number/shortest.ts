// @opaque
// The shortest decimal that reads back as a given double, by Giulietti's Schubfach method. Scaled by
// a suitable power of ten, the interval of reals that round to the double holds at least one integer
// and at most one multiple of ten, so only four candidates need a look.

import { wordFromFlag, wordIsZero } from "../bigint/digits.ts";
import { biasedExponentOf, binaryExponentOf, significandOf } from "./bits.ts";
import { log2OfPowerOfTen, powerOfTenLower, powerOfTenUpper } from "./powers-of-ten.ts";

/** The powers of ten from 0 up to this one fit in 128 bits. */
const LAST_EXACT_POWER = 55;

/** @inline At a power of two the gap to the double below is half the gap to the one above. */
function hasNarrowLowerGap(x: number): boolean {
  return wordEquals(significandOf(x), word(0x10000000000000n)) && biasedExponentOf(x) > 1;
}

/** @inline floor(log10) of the width of the interval that rounds to `x`. */
export function shortestExponent(x: number): i32 {
  return (imul(binaryExponentOf(x), 1262611) - (hasNarrowLowerGap(x) ? 524031 : 0)) >> 22;
}

/**
 * The digits, which may end in zeros, to be multiplied by 10^shortestExponent(x). The sign is
 * ignored, and `x` is finite and not zero.
 */
export function shortestDigits(x: number): Word {
  const power = 0 - shortestExponent(x);
  const upper = powerOfTenUpper(power);
  const lower = wordAdd(
    powerOfTenLower(power),
    wordFromFlag(power < 0 || power > LAST_EXACT_POWER),
  );
  const shift = binaryExponentOf(x) + log2OfPowerOfTen(power) + 1;

  // In quarters of a unit. An odd significand loses ties, so its bounds are not its own.
  const centre = wordShiftLeft(significandOf(x), 2);
  const below = wordSubtract(centre, hasNarrowLowerGap(x) ? word(1n) : word(2n));
  const above = wordAdd(centre, word(2n));
  const odd = wordAnd(significandOf(x), word(1n));
  return chooseDigits(
    wordAdd(scaleToOdd(upper, lower, wordShiftLeft(below, shift)), odd),
    scaleToOdd(upper, lower, wordShiftLeft(centre, shift)),
    wordSubtract(scaleToOdd(upper, lower, wordShiftLeft(above, shift)), odd),
  );
}

/** @inline The top word of the product, made odd if it is inexact, which keeps comparisons exact. */
function scaleToOdd(upper: Word, lower: Word, value: Word): Word {
  const partial = wordMultiply(upper, value);
  const middle = wordAdd(partial, wordMultiplyHigh(lower, value));
  const top = wordAdd(wordMultiplyHigh(upper, value), wordFromFlag(wordLess(middle, partial)));
  return wordOr(top, wordFromFlag(wordLess(word(1n), middle)));
}

/** @inline The bounds are inclusive, and all three are in quarters. */
function chooseDigits(least: Word, exact: Word, most: Word): Word {
  const down = wordShiftRight(exact, 2);
  if (!wordLess(down, word(10n))) {
    const tensDown = wordMultiply(wordDivide(down, word(10n)), word(10n));
    const tensUp = wordAdd(tensDown, word(10n));
    if (!wordLess(wordShiftLeft(tensDown, 2), least)) return tensDown;
    if (!wordLess(most, wordShiftLeft(tensUp, 2))) return tensUp;
  }
  const up = wordAdd(down, word(1n));
  if (wordLess(wordShiftLeft(down, 2), least)) return up;
  if (wordLess(most, wordShiftLeft(up, 2))) return down;
  const quarters = wordLow(exact) & 3;
  if (quarters === 2) return wordIsZero(wordAnd(down, word(1n))) ? down : up;
  return quarters < 2 ? down : up;
}
