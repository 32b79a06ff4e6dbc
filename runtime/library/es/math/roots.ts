// @opaque

import { isFiniteNumber, numberFromHalves, powerOfTwo } from "../number/bits.ts";
import { magnitudeRank } from "./ranges.ts";

/** Added to a third of the upper half, these give the root to five bits. */
const NORMAL_BIAS = 715094163;
const SUBNORMAL_BIAS = 696219795;

export function cubeRoot(x: number): number {
  if (x === 0 || !isFiniteNumber(x)) return x;
  const size = abs(x);
  const upper =
    magnitudeRank(x) < 0x100000
      ? ((magnitudeRank(x * powerOfTwo(54)) / 3) | 0) + SUBNORMAL_BIAS
      : ((magnitudeRank(x) / 3) | 0) + NORMAL_BIAS;
  const rough = numberFromHalves(upper, 0);

  const r = rough * rough * (rough / size);
  const better =
    rough *
    (1.87595182427177009643 +
      r * (-1.88497979543377169875 + r * 1.62142972010535446614) +
      r * r * r * (-0.758397934778766047437 + r * 0.145996192886612446982));

  // Rounded up to 23 bits, its square is exact. One step of Newton's method then gives all 53.
  const t = bitsToNumber(
    wordAnd(wordAdd(numberToBits(better), word(0x80000000n)), word(0xffffffffc0000000n)),
  );
  const quotient = size / (t * t);
  const root = t + t * ((quotient - t) / (t + t + quotient));
  return x < 0 ? -root : root;
}

export function hypotenuse(a: number, b: number): number {
  if (abs(a) === Infinity || abs(b) === Infinity) return Infinity;
  const largest = max(abs(a), abs(b));
  if (largest === 0) return 0;
  const x = a / largest;
  const y = b / largest;
  return sqrt(x * x + y * y) * largest;
}

/** Scales by the largest component against overflow, and sums by Kahan's method. */
export function vectorLength(components: Float64s): number {
  let largest = 0;
  for (let i = 0; i < components.length; i++) {
    if (abs(components[i]) === Infinity) return Infinity;
    largest = max(largest, abs(components[i]));
  }
  if (largest === 0) return 0;
  let sum = 0;
  let excess = 0;
  for (let i = 0; i < components.length; i++) {
    const scaled = components[i] / largest;
    const term = scaled * scaled - excess;
    const next = sum + term;
    excess = next - sum - term;
    sum = next;
  }
  return sqrt(sum) * largest;
}
