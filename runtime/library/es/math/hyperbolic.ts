// @opaque
// The hyperbolic functions and their inverses, each range by the formula that cancels least.

import { powerOfTwo } from "../number/bits.ts";
import { exponential, exponentialMinusOne } from "./exponential.ts";
import { logarithm, logarithmOfOnePlus } from "./logarithm.ts";
import { magnitudeRank } from "./ranges.ts";

const LN2 = 0.6931471805599453;
/** From here on, exp(-x) is too small to count beside exp(x). */
const ONE_SIDED = 22;
/** From here on, exp(x) nears overflow although half of it does not. */
const NEAR_OVERFLOW = 709.7822265625;
const UPPER_OF_TWO = 0x40000000;
const UPPER_OF_2_TO_28 = 0x41b00000;

/** @inline */
function isTiny(x: number): boolean {
  return abs(x) < powerOfTwo(-28);
}

/** @inline */
function withSignOf(x: number, magnitude: number): number {
  return x < 0 ? -magnitude : magnitude;
}

function halfOfHugeExponential(x: number): number {
  const root = exponential(0.5 * x);
  return 0.5 * root * root;
}

export function hyperbolicSine(x: number): number {
  if (isTiny(x)) return x;
  const size = abs(x);
  if (size >= NEAR_OVERFLOW) return withSignOf(x, halfOfHugeExponential(size));
  if (size >= ONE_SIDED) return withSignOf(x, 0.5 * exponential(size));
  const t = exponentialMinusOne(size);
  return withSignOf(x, 0.5 * (size < 1 ? 2 * t - (t * t) / (t + 1) : t + t / (t + 1)));
}

export function hyperbolicCosine(x: number): number {
  const size = abs(x);
  if (magnitudeRank(x) < 0x3fd62e43) {
    const t = exponentialMinusOne(size);
    return 1 + (t * t) / (2 * (1 + t));
  }
  if (size >= NEAR_OVERFLOW) return halfOfHugeExponential(size);
  const t = exponential(size);
  return size < ONE_SIDED ? 0.5 * t + 0.5 / t : 0.5 * t;
}

export function hyperbolicTangent(x: number): number {
  if (isTiny(x)) return x;
  const size = abs(x);
  if (size >= ONE_SIDED) return withSignOf(x, 1);
  if (size >= 1) return withSignOf(x, 1 - 2 / (exponentialMinusOne(2 * size) + 2));
  const t = exponentialMinusOne(-2 * size);
  return withSignOf(x, -t / (t + 2));
}

export function areaSine(x: number): number {
  if (isTiny(x)) return x;
  const size = abs(x);
  if (magnitudeRank(x) > UPPER_OF_2_TO_28) return withSignOf(x, logarithm(size) + LN2);
  const square = x * x;
  if (magnitudeRank(x) > UPPER_OF_TWO) {
    return withSignOf(x, logarithm(2 * size + 1 / (sqrt(square + 1) + size)));
  }
  return withSignOf(x, logarithmOfOnePlus(size + square / (1 + sqrt(1 + square))));
}

export function areaCosine(x: number): number {
  if (!(x >= 1)) return NaN;
  if (magnitudeRank(x) >= UPPER_OF_2_TO_28) return logarithm(x) + LN2;
  if (magnitudeRank(x) > UPPER_OF_TWO) return logarithm(2 * x - 1 / (x + sqrt(x * x - 1)));
  const t = x - 1;
  return logarithmOfOnePlus(t + sqrt(2 * t + t * t));
}

export function areaTangent(x: number): number {
  if (isTiny(x)) return x;
  const size = abs(x);
  if (!(size <= 1)) return NaN;
  const twice = size + size;
  const ratio = size < 0.5 ? twice + (twice * size) / (1 - size) : twice / (1 - size);
  return withSignOf(x, 0.5 * logarithmOfOnePlus(ratio));
}
