// @opaque
// An angle is reduced to within an eighth of a turn, as a head and a much smaller tail, and a
// polynomial does the rest.

import { isFiniteNumber, numberFromHalves, powerOfTwo } from "../number/bits.ts";
import { leadingPartOf, magnitudeRank } from "./ranges.ts";
import { reduceAngle } from "./reduction.ts";

const UPPER_OF_QUARTER_PI = 0x3fe921fb;
const QUARTER_PI = 0.7853981633974483;
const QUARTER_PI_LOW = 3.061616997868383e-17;
const SINE_CUBIC = -1.66666666666666324348e-1;

/** @inline */
function isTiny(x: number): boolean {
  return abs(x) < powerOfTwo(-27);
}

export function sine(x: number): number {
  if (magnitudeRank(x) > UPPER_OF_QUARTER_PI) return turnedSine(x, 0);
  const z = x * x;
  return isTiny(x) ? x : x + z * x * (SINE_CUBIC + z * sineSeries(z));
}

export function cosine(x: number): number {
  return magnitudeRank(x) > UPPER_OF_QUARTER_PI ? turnedSine(x, 1) : reducedCosine(x, 0);
}

export function tangent(x: number): number {
  if (magnitudeRank(x) <= UPPER_OF_QUARTER_PI) return reducedTangent(x, 0, false);
  if (!isFiniteNumber(x)) return NaN;
  const angle = reduceAngle(x);
  return reducedTangent(angle.head, angle.tail, (angle.quarterTurns & 1) !== 0);
}

/** The sine of `x` plus some quarter turns. */
function turnedSine(x: number, quarterTurns: i32): number {
  if (!isFiniteNumber(x)) return NaN;
  const angle = reduceAngle(x);
  const turns = angle.quarterTurns + quarterTurns;
  const value =
    (turns & 1) === 0 ? reducedSine(angle.head, angle.tail) : reducedCosine(angle.head, angle.tail);
  return (turns & 2) === 0 ? value : -value;
}

/** @inline */
function sineSeries(z: number): number {
  const tail =
    2.75573137070700676789e-6 + z * (-2.50507602534068634195e-8 + z * 1.58969099521155010221e-10);
  return 8.33333333332248946124e-3 + z * (-1.98412698298579493134e-4 + z * tail);
}

function reducedSine(x: number, tail: number): number {
  if (isTiny(x)) return x;
  const z = x * x;
  const cube = z * x;
  return x - (z * (0.5 * tail - cube * sineSeries(z)) - tail - cube * SINE_CUBIC);
}

/** @inline */
function cosineSeries(z: number): number {
  const tail =
    -2.75573143513906633035e-7 + z * (2.0875723212981748279e-9 + z * -1.13596475577881948265e-11);
  return (
    z *
    (4.16666666666666019037e-2 +
      z * (-1.38888888888741095749e-3 + z * (2.48015872894767294178e-5 + z * tail)))
  );
}

function reducedCosine(x: number, tail: number): number {
  if (isTiny(x)) return 1;
  const z = x * x;
  const rest = z * cosineSeries(z) - x * tail;
  const rank = magnitudeRank(x);
  if (rank < 0x3fd33333) return 1 - (0.5 * z - rest);
  // Taking about a quarter of x from both terms makes each subtraction exact.
  const shared = rank > 0x3fe90000 ? 0.28125 : numberFromHalves(rank - 0x200000, 0);
  return 1 - shared - (0.5 * z - shared - rest);
}

/** With `isTurned`, the tangent of the angle plus a quarter turn. */
function reducedTangent(x: number, tail: number, isTurned: boolean): number {
  if (abs(x) < powerOfTwo(-28)) return isTurned ? negativeReciprocal(x, tail) : x;
  if (magnitudeRank(x) >= 0x3fe59428) {
    return x < 0 ? -steepTangent(-x, -tail, isTurned) : steepTangent(x, tail, isTurned);
  }
  const excess = tangentExcess(x, tail);
  return isTurned ? negativeReciprocal(x, excess) : x + excess;
}

/** From the tangent of what the angle lacks of an eighth of a turn. */
function steepTangent(x: number, tail: number, isTurned: boolean): number {
  const lack = QUARTER_PI - x + (QUARTER_PI_LOW - tail);
  const excess = tangentExcess(lack, 0);
  const t = lack + excess;
  const one = isTurned ? -1 : 1;
  return one - 2 * (lack - ((t * t) / (t + one) - excess));
}

/** tan(x + tail) - x. */
function tangentExcess(x: number, tail: number): number {
  const z = x * x;
  const w = z * z;
  const oddTail =
    5.88041240820264096874e-4 + w * (7.817944429395570923e-5 + w * -1.85586374855275456654e-5);
  const odd =
    1.33333333333201242699e-1 +
    w * (2.18694882948595424599e-2 + w * (3.59207910759131235356e-3 + w * oddTail));
  const evenTail =
    2.46463134818469906812e-4 + w * (7.14072491382608190305e-5 + w * 2.59073051863633712884e-5);
  const even =
    5.39682539762260521377e-2 +
    w * (8.86323982359930005737e-3 + w * (1.45620945432529025516e-3 + w * evenTail));
  const cube = z * x;
  return tail + z * (cube * (odd + z * even) + tail) + 3.33333333333334091986e-1 * cube;
}

/** -1 / (head + tail), more exactly than one division gives it. */
function negativeReciprocal(head: number, tail: number): number {
  const high = leadingPartOf(head + tail);
  const low = tail - (high - head);
  const rough = -1 / (head + tail);
  const t = leadingPartOf(rough);
  return t + rough * (1 + t * high + t * low);
}
