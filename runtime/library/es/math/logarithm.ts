// @opaque
// Each function writes its argument as 2^k (1 + f), with 1 + f near one, and approximates
// log(1 + f) by a series in s = f / (2 + f).

import {
  biasedExponentOf,
  lowerHalfOf,
  numberFromHalves,
  powerOfTwo,
  upperHalfOf,
} from "../number/bits.ts";
import { LN2_HIGH, LN2_LOW } from "./exponential.ts";
import { UPPER_OF_HALF, UPPER_OF_ONE, leadingPartOf, magnitudeRank } from "./ranges.ts";

const L1 = 6.66666666666673513e-1;
const L2 = 3.999999999940941908e-1;
const L3 = 2.857142874366239149e-1;
const L4 = 2.222219843214978396e-1;
const L5 = 1.818357216161805012e-1;
const L6 = 1.531383769920937332e-1;
const L7 = 1.479819860511658591e-1;

const INVERSE_LN2_HIGH = 1.44269504072144627571;
const INVERSE_LN2_LOW = 1.67517131648865118353e-10;
const INVERSE_LN10 = 4.34294481903251816668e-1;
const LOG10_OF_2_HIGH = 3.01029995663611771306e-1;
const LOG10_OF_2_LOW = 3.69423907715893078616e-13;

const FRACTION_MASK = 0xfffff;
/** The first fraction bits from which a significand is halved: about those of the root of two. */
const HALVING_FRACTION = 0x6a09c;
const HALVING_FRACTION_OF_SUM = 0x6a09e;

/** @inline */
function isOutsideDomain(x: number): boolean {
  return !(x > 0 && x < Infinity);
}

function edgeLogarithm(x: number): number {
  return x === 0 ? -Infinity : x > 0 ? x : NaN;
}

/** @inline Scales a subnormal number, so that its significand has a leading one. */
function normalised(x: number): number {
  return biasedExponentOf(x) === 0 ? x * powerOfTwo(54) : x;
}

/** @inline floor(log2(x)). */
function exponentOf(x: number): i32 {
  return biasedExponentOf(normalised(x)) - (biasedExponentOf(x) === 0 ? 1077 : 1023);
}

/** @inline */
function leadingFraction(x: number): i32 {
  return upperHalfOf(normalised(x)) & FRACTION_MASK;
}

/** @inline From 1 up to 2, or half of that. */
function significand(x: number, halved: boolean): number {
  const upper = leadingFraction(x) | (halved ? UPPER_OF_HALF : UPPER_OF_ONE);
  return numberFromHalves(upper, lowerHalfOf(normalised(x)));
}

/** @inline */
function logSeries(s: number): number {
  const z = s * s;
  const w = z * z;
  return z * (L1 + w * (L3 + w * (L5 + w * L7))) + w * (L2 + w * (L4 + w * L6));
}

export function logarithm(x: number): number {
  if (isOutsideDomain(x)) return edgeLogarithm(x);
  const fraction = leadingFraction(x);
  const halved = fraction >= HALVING_FRACTION;
  const k = exponentOf(x) + (halved ? 1 : 0);
  const f = significand(x, halved) - 1;
  if (((fraction + 2) & FRACTION_MASK) < 3) {
    return k * LN2_HIGH - (f * f * (0.5 - 0.33333333333333333 * f) - k * LN2_LOW - f);
  }
  const s = f / (2 + f);
  const series = logSeries(s);
  if (fraction < 0x6147a || fraction > 0x6b851) {
    return k * LN2_HIGH - (s * (f - series) - k * LN2_LOW - f);
  }
  const halfSquare = 0.5 * f * f;
  return k * LN2_HIGH - (halfSquare - (s * (halfSquare + series) + k * LN2_LOW) - f);
}

export function binaryLogarithm(x: number): number {
  if (isOutsideDomain(x)) return edgeLogarithm(x);
  const halved = leadingFraction(x) >= HALVING_FRACTION;
  const k = exponentOf(x) + (halved ? 1 : 0);
  const f = significand(x, halved) - 1;
  const s = f / (2 + f);
  const halfSquare = 0.5 * f * f;

  // The natural logarithm and then the result are each kept in two parts.
  const high = leadingPartOf(f - halfSquare);
  const low = f - high - halfSquare + s * (halfSquare + logSeries(s));
  const major = high * INVERSE_LN2_HIGH;
  const minor = (low + high) * INVERSE_LN2_LOW + low * INVERSE_LN2_HIGH;
  const sum = k + major;
  return minor + (k - sum + major) + sum;
}

export function commonLogarithm(x: number): number {
  if (isOutsideDomain(x)) return edgeLogarithm(x);
  const halved = x < 1;
  const k = exponentOf(x) + (halved ? 1 : 0);
  return (
    k * LOG10_OF_2_LOW + INVERSE_LN10 * logarithm(significand(x, halved)) + k * LOG10_OF_2_HIGH
  );
}

export function logarithmOfOnePlus(x: number): number {
  if (isOutsideDomain(1 + x)) return edgeLogarithm(1 + x);
  if (abs(x) < powerOfTwo(-29)) return abs(x) < powerOfTwo(-54) ? x : x - x * x * 0.5;
  // From about -0.2929 to 0.4142, x itself serves as f.
  if (magnitudeRank(x) < (x < 0 ? 0x3fd2bec5 : 0x3fda827a)) return logOfScaled(0, x, 0);

  const isHuge = x >= powerOfTwo(53);
  const sum = isHuge ? x : 1 + x;
  const lost = isHuge ? 0 : (sum >= 2 ? 1 - (sum - x) : x - (sum - 1)) / sum;
  const fraction = leadingFraction(sum);
  const halved = fraction >= HALVING_FRACTION_OF_SUM;
  const k = exponentOf(sum) + (halved ? 1 : 0);
  const f = significand(sum, halved) - 1;
  if (fraction !== 0 && fraction <= FRACTION_MASK - 3) return logOfScaled(k, f, lost);
  const series = 0.5 * f * f * (1 - 0.66666666666666666 * f);
  return k * LN2_HIGH - (series - (k * LN2_LOW + lost) - f);
}

/** log(2^k (1 + f)) + correction. */
function logOfScaled(k: i32, f: number, correction: number): number {
  const halfSquare = 0.5 * f * f;
  const s = f / (2 + f);
  const z = s * s;
  const series = z * (L1 + z * (L2 + z * (L3 + z * (L4 + z * (L5 + z * (L6 + z * L7))))));
  if (k === 0) return f - (halfSquare - s * (halfSquare + series));
  return k * LN2_HIGH - (halfSquare - (s * (halfSquare + series) + (k * LN2_LOW + correction)) - f);
}
