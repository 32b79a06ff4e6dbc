// @opaque

import { powerOfTwo, upperHalfOf } from "../number/bits.ts";
import { leadingPartOf, magnitudeRank } from "./ranges.ts";

const PI = 3.141592653589793;
const PI_LOW = 1.2246467991473532e-16;
const HALF_PI = 1.5707963267948966;
const HALF_PI_LOW = 6.123233995736766e-17;
const QUARTER_PI = 0.7853981633974483;
const QUARTER_PI_LOW = 3.061616997868383e-17;

/** (asin(x) - x) / x, from the square of an x of at most one half. */
function arcSineRatio(t: number): number {
  const tail =
    -4.00555345006794114027e-2 + t * (7.91534994289814532176e-4 + t * 3.4793310759602116757e-5);
  const p =
    t *
    (1.66666666666666657415e-1 +
      t * (-3.25565818622400915405e-1 + t * (2.01212532134862925881e-1 + t * tail)));
  const rest =
    2.02094576023350569471 + t * (-6.8828397160545329303e-1 + t * 7.70381505559019352791e-2);
  return p / (1 + t * (-2.40339491173441421878 + t * rest));
}

export function arcSine(x: number): number {
  const size = abs(x);
  if (!(size < 1)) return size === 1 ? x * HALF_PI : NaN;
  if (size < powerOfTwo(-27)) return x;
  if (size < 0.5) return x + x * arcSineRatio(x * x);
  return x < 0 ? -steepArcSine(size) : steepArcSine(size);
}

/** By asin(x) = pi/2 - 2 asin(sqrt((1 - x) / 2)). */
function steepArcSine(x: number): number {
  const square = (1 - x) * 0.5;
  const root = sqrt(square);
  const ratio = arcSineRatio(square);
  if (magnitudeRank(x) >= 0x3fef3333) return HALF_PI - (2 * (root + root * ratio) - HALF_PI_LOW);
  const high = leadingPartOf(root);
  const low = (square - high * high) / (root + high);
  return QUARTER_PI - (2 * root * ratio - (HALF_PI_LOW - 2 * low) - (QUARTER_PI - 2 * high));
}

export function arcCosine(x: number): number {
  const size = abs(x);
  if (!(size < 1)) return x === 1 ? 0 : x === -1 ? PI : NaN;
  if (size < 0.5) return HALF_PI - (x - (HALF_PI_LOW - x * arcSineRatio(x * x)));
  const square = (1 - size) * 0.5;
  const root = sqrt(square);
  const excess = arcSineRatio(square) * root;
  if (x < 0) return PI - 2 * (root + (excess - HALF_PI_LOW));
  const high = leadingPartOf(root);
  return 2 * (high + (excess + (square - high * high) / (root + high)));
}

/** x - atan(x), for an x of at most 7/16. */
function arcTangentShortfall(x: number): number {
  const z = x * x;
  const w = z * z;
  const oddTail =
    6.66107313738753120669e-2 + w * (4.97687799461593236017e-2 + w * 1.62858201153657823623e-2);
  const odd =
    3.33333333333329318027e-1 +
    w * (1.42857142725034663711e-1 + w * (9.09088713343650656196e-2 + w * oddTail));
  const evenTail =
    -7.69187620504482999495e-2 + w * (-5.83357013379057348645e-2 + w * -3.6531572744216915527e-2);
  const even = -1.99999999998764832476e-1 + w * (-1.1111110405462355788e-1 + w * evenTail);
  return x * (z * odd + w * even);
}

/** @inline A known angle, in two parts, plus atan(x). */
function offsetArcTangent(high: number, low: number, x: number): number {
  return high - (arcTangentShortfall(x) - low - x);
}

export function arcTangent(x: number): number {
  if (abs(x) < 0.4375) return abs(x) < powerOfTwo(-27) ? x : x - arcTangentShortfall(x);
  return x < 0 ? -steepArcTangent(-x) : steepArcTangent(x);
}

/** Measures from the nearest of atan(1/2), atan(1), atan(3/2) and a right angle. */
function steepArcTangent(x: number): number {
  if (x < 0.6875) {
    return offsetArcTangent(
      4.63647609000806093515e-1,
      2.26987774529616870924e-17,
      (2 * x - 1) / (2 + x),
    );
  }
  if (x < 1.1875) return offsetArcTangent(QUARTER_PI, QUARTER_PI_LOW, (x - 1) / (x + 1));
  if (x < 2.4375) {
    return offsetArcTangent(
      9.82793723247329054082e-1,
      1.39033110312309984516e-17,
      (x - 1.5) / (1 + 1.5 * x),
    );
  }
  return offsetArcTangent(HALF_PI, HALF_PI_LOW, -1 / x);
}

export function arcTangentOfRatio(y: number, x: number): number {
  if (x !== x || y !== y) return NaN;
  if (x === 1) return arcTangent(y);
  const angle = upperAngle(abs(y), x);
  return upperHalfOf(y) < 0 ? -angle : angle;
}

/** The angle of a point that is not below the horizontal axis. */
function upperAngle(y: number, x: number): number {
  const isLeft = upperHalfOf(x) < 0;
  if (y === 0) return isLeft ? PI : 0;
  if (abs(x) === Infinity) {
    if (y === Infinity) return isLeft ? 3 * QUARTER_PI : QUARTER_PI;
    return isLeft ? PI : 0;
  }
  const log2OfSlope = (magnitudeRank(y) - magnitudeRank(x)) >> 20;
  if (x === 0 || y === Infinity || log2OfSlope > 60) return HALF_PI;
  if (!isLeft) return arcTangent(y / x);
  return log2OfSlope < -60 ? PI : PI - (arcTangent(y / -x) - PI_LOW);
}
