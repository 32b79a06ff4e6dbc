// Math. The specification leaves the last bits of the transcendental functions open, and the system's
// C library differs from Node in them. So the files here follow the methods of Sun's fdlibm, as V8
// does, and the order of their floating-point operations must not change.

import { ObjectPrototype, globalObject } from "../../core/intrinsics.ts";
import { toNumber } from "../../core/operations.ts";
import { toStringTagSymbol } from "../../core/symbols.ts";
import { CONFIGURABLE } from "../../support/descriptor.ts";
import { toInt32 } from "../conversions.ts";
import { halfBitsToNumber, numberToHalfBits } from "../number/half.ts";
import { exponential, exponentialMinusOne } from "./exponential.ts";
import {
  areaCosine,
  areaSine,
  areaTangent,
  hyperbolicCosine,
  hyperbolicSine,
  hyperbolicTangent,
} from "./hyperbolic.ts";
import { arcCosine, arcSine, arcTangent, arcTangentOfRatio } from "./inverse-trigonometry.ts";
import { binaryLogarithm, commonLogarithm, logarithm, logarithmOfOnePlus } from "./logarithm.ts";
import { nextRandom } from "./random.ts";
import { cubeRoot, hypotenuse, vectorLength } from "./roots.ts";
import { cosine, sine, tangent } from "./trigonometry.ts";

export const MathObject = builtinObject(ObjectPrototype);
defineMembers(globalObject, { Math: MathObject });

function lengthOfArguments(first: number, second: number, rest: unknown[]): number {
  const components = newFloat64s(rest.length + 2);
  components[0] = first;
  components[1] = second;
  for (let i = 0; i < rest.length; i++) components[i + 2] = toNumber(rest[i]);
  return vectorLength(components);
}

defineMembers(MathObject, {
  /** @inline */
  abs(x: unknown): number {
    return abs(toNumber(x));
  },

  acos(x: unknown): number {
    return arcCosine(toNumber(x));
  },

  acosh(x: unknown): number {
    return areaCosine(toNumber(x));
  },

  asin(x: unknown): number {
    return arcSine(toNumber(x));
  },

  asinh(x: unknown): number {
    return areaSine(toNumber(x));
  },

  atan(x: unknown): number {
    return arcTangent(toNumber(x));
  },

  atanh(x: unknown): number {
    return areaTangent(toNumber(x));
  },

  atan2(y: unknown, x: unknown): number {
    return arcTangentOfRatio(toNumber(y), toNumber(x));
  },

  /** @inline */
  ceil(x: unknown): number {
    return ceil(toNumber(x));
  },

  cbrt(x: unknown): number {
    return cubeRoot(toNumber(x));
  },

  expm1(x: unknown): number {
    return exponentialMinusOne(toNumber(x));
  },

  /** @inline */
  clz32(x: unknown): i32 {
    return clz32(toInt32(x));
  },

  cos(x: unknown): number {
    return cosine(toNumber(x));
  },

  cosh(x: unknown): number {
    return hyperbolicCosine(toNumber(x));
  },

  exp(x: unknown): number {
    return exponential(toNumber(x));
  },

  /** @inline */
  floor(x: unknown): number {
    return floor(toNumber(x));
  },

  fround(x: unknown): number {
    return fround(toNumber(x));
  },

  hypot(first: unknown, second: unknown, ...rest: unknown[]): number {
    if (argumentCount() === 2) return hypotenuse(toNumber(first), toNumber(second));
    if (argumentCount() < 2) return argumentCount() === 0 ? 0 : abs(toNumber(first));
    return lengthOfArguments(toNumber(first), toNumber(second), rest);
  },

  /** @inline */
  imul(a: unknown, b: unknown): i32 {
    return imul(toInt32(a), toInt32(b));
  },

  log(x: unknown): number {
    return logarithm(toNumber(x));
  },

  log1p(x: unknown): number {
    return logarithmOfOnePlus(toNumber(x));
  },

  log2(x: unknown): number {
    return binaryLogarithm(toNumber(x));
  },

  log10(x: unknown): number {
    return commonLogarithm(toNumber(x));
  },

  /** @inline */
  max(first: unknown, second: unknown, third?: unknown, ...rest: unknown[]): number {
    if (argumentCount() === 2) return max(toNumber(first), toNumber(second));
    if (argumentCount() < 2) return argumentCount() === 0 ? -Infinity : toNumber(first);
    let result = max(max(toNumber(first), toNumber(second)), toNumber(third));
    for (let i = 0; i < rest.length; i++) result = max(result, toNumber(rest[i]));
    return result;
  },

  /** @inline */
  min(first: unknown, second: unknown, third?: unknown, ...rest: unknown[]): number {
    if (argumentCount() === 2) return min(toNumber(first), toNumber(second));
    if (argumentCount() < 2) return argumentCount() === 0 ? Infinity : toNumber(first);
    let result = min(min(toNumber(first), toNumber(second)), toNumber(third));
    for (let i = 0; i < rest.length; i++) result = min(result, toNumber(rest[i]));
    return result;
  },

  pow(base: unknown, exponent: unknown): number {
    return pow(toNumber(base), toNumber(exponent));
  },

  random(): number {
    return nextRandom();
  },

  /** @inline */
  round(x: unknown): number {
    return round(toNumber(x));
  },

  sign(value: unknown): number {
    const x = toNumber(value);
    return x > 0 ? 1 : x < 0 ? -1 : x;
  },

  sin(x: unknown): number {
    return sine(toNumber(x));
  },

  sinh(x: unknown): number {
    return hyperbolicSine(toNumber(x));
  },

  sqrt(x: unknown): number {
    return sqrt(toNumber(x));
  },

  tan(x: unknown): number {
    return tangent(toNumber(x));
  },

  tanh(x: unknown): number {
    return hyperbolicTangent(toNumber(x));
  },

  /** @inline */
  trunc(x: unknown): number {
    return trunc(toNumber(x));
  },
});

defineMembers(
  MathObject,
  {
    E: 2.718281828459045,
    LN10: 2.302585092994046,
    LN2: 0.6931471805599453,
    LOG10E: 0.4342944819032518,
    LOG2E: 1.4426950408889634,
    PI: 3.141592653589793,
    SQRT1_2: 0.7071067811865476,
    SQRT2: 1.4142135623730951,
  },
  0,
);

defineMembers(MathObject, {
  f16round(x: unknown): number {
    return halfBitsToNumber(numberToHalfBits(toNumber(x)));
  },
});
defineMembers(MathObject, { [toStringTagSymbol]: "Math" }, CONFIGURABLE);
