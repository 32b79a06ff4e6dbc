// @opaque
// Both functions write x as k ln 2 + r, with |r| at most half of ln 2, and approximate exp(r).

import { powerOfTwo } from "../number/bits.ts";
import { magnitudeRank } from "./ranges.ts";

/** The first part ends in zeros, so that its product with an exponent is exact. */
export const LN2_HIGH = 6.9314718036912381649e-1;
export const LN2_LOW = 1.90821492927058770002e-10;
const INVERSE_LN2 = 1.442695040888963387;
const OVERFLOW = 7.09782712893383973096e2;
const UNDERFLOW = -7.4513321910194110842e2;
const UPPER_OF_HALF_LN2 = 0x3fd62e42;
const UPPER_OF_THREE_HALVES_LN2 = 0x3ff0a2b2;
const UPPER_OF_56_LN2 = 0x4043687a;

/** @inline */
function multipleOfLn2(x: number): i32 {
  if (magnitudeRank(x) <= UPPER_OF_HALF_LN2) return 0;
  if (magnitudeRank(x) < UPPER_OF_THREE_HALVES_LN2) return x < 0 ? -1 : 1;
  return (INVERSE_LN2 * x + (x < 0 ? -0.5 : 0.5)) | 0;
}

/** @inline Multiplies by 2^k, where that may itself be out of range. */
function scaleByPowerOfTwo(y: number, k: i32): number {
  if (k > 1023) return y * 2 * powerOfTwo(k - 1);
  return k >= -1021 ? y * powerOfTwo(k) : y * powerOfTwo(k + 1000) * powerOfTwo(-1000);
}

export function exponential(x: number): number {
  if (!(x <= OVERFLOW)) return x * Infinity;
  if (x < UNDERFLOW) return 0;
  // The formula is one unit off here, and V8 makes this case agree with Math.E.
  if (x === 1) return 2.718281828459045;
  if (abs(x) < powerOfTwo(-28)) return 1 + x;
  const k = multipleOfLn2(x);
  const high = x - k * LN2_HIGH;
  const low = k * LN2_LOW;
  const r = high - low;
  const c = r - expSeries(r * r);
  if (k === 0) return 1 - ((r * c) / (c - 2) - r);
  return scaleByPowerOfTwo(1 - (low - (r * c) / (2 - c) - high), k);
}

/** @inline */
function expSeries(t: number): number {
  const tail = -1.6533902205465251539e-6 + t * 4.13813679705723846039e-8;
  return (
    t *
    (1.66666666666666019037e-1 +
      t * (-2.77777777770155933842e-3 + t * (6.61375632143793436117e-5 + t * tail)))
  );
}

export function exponentialMinusOne(x: number): number {
  if (!(x <= OVERFLOW)) return x * Infinity;
  if (x < 0 && magnitudeRank(x) >= UPPER_OF_56_LN2) return -1;
  if (abs(x) < powerOfTwo(-54)) return x;
  const k = multipleOfLn2(x);
  const high = x - k * LN2_HIGH;
  const low = k * LN2_LOW;
  const r = high - low;
  const lost = high - r - low;

  const half = 0.5 * r;
  const halfSquare = r * half;
  const series = expm1Series(halfSquare);
  const t = 3 - series * half;
  const e = halfSquare * ((series - t) / (6 - r * t));
  if (k === 0) return r - (r * e - halfSquare);
  return scaleMinusOne(r, r * (e - lost) - lost - halfSquare, k);
}

/** @inline */
function expm1Series(t: number): number {
  const tail = 4.00821782732936239552e-6 + t * -2.01099218183624371326e-7;
  return (
    1 +
    t *
      (-3.33333333333331316428e-2 +
        t * (1.58730158725481460165e-3 + t * (-7.93650757867487942473e-5 + t * tail)))
  );
}

/** 2^k (1 + r - e) - 1, in whichever order loses least. */
function scaleMinusOne(r: number, e: number, k: i32): number {
  if (k === -1) return 0.5 * (r - e) - 0.5;
  if (k === 1) return r < -0.25 ? -2 * (e - (r + 0.5)) : 1 + 2 * (r - e);
  if (k <= -2 || k > 56) return scaleByPowerOfTwo(1 - (e - r), k) - 1;
  if (k < 20) return (1 - powerOfTwo(-k) - (e - r)) * powerOfTwo(k);
  return (r - (e + powerOfTwo(-k)) + 1) * powerOfTwo(k);
}
