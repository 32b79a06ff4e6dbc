// Number, and the global functions that belong with it.

import { throwRangeError, throwTypeError } from "../../core/errors.ts";
import { NumberPrototype, globalObject } from "../../core/intrinsics.ts";
import { prototypeFor, toNumber, toNumeric, toText } from "../../core/operations.ts";
import { JsPrimitiveWrapper } from "../../core/structs.ts";
import { bigToNumber } from "../bigint/doubles.ts";
import { toInt32, toIntegerOrInfinity } from "../conversions.ts";
import { numberInLocale } from "../intl/methods.ts";
import { MAX_SAFE_INTEGER } from "./bits.ts";
import { numberToText } from "./format.ts";
import { parseFloatPrefix, parseIntegerPrefix } from "./parse.ts";
import { numberToRadix } from "./radix.ts";
import { numberToFixed, numberToPrecision, numberToShortestExponential } from "./rounded.ts";

const MAX_DIGITS = 100;

function Number(this: unknown, value: unknown): unknown {
  const numeric = argumentCount() === 0 ? 0 : toNumeric(value);
  const number = typeof numeric === "number" ? numeric : bigToNumber(numeric);
  const target = newTarget();
  if (target === undefined) return number;
  return new JsPrimitiveWrapper(prototypeFor(target, NumberPrototype), number);
}

function parseFloat(text: unknown): number {
  return parseFloatPrefix(toText(text));
}

function parseInt(text: unknown, radix: unknown): number {
  return parseIntegerPrefix(toText(text), toInt32(radix));
}

/** @inline */
export function isIntegralNumber(value: unknown): boolean {
  if (isInt32(value)) return true;
  return typeof value === "number" && trunc(value) === value && abs(value) < Infinity;
}

/** @inline */
function thisNumber(value: unknown, method: string): number {
  if (typeof value === "number") return value;
  if (value instanceof JsPrimitiveWrapper) {
    const wrapped = value.value;
    if (typeof wrapped === "number") return wrapped;
  }
  // The specification makes the prototype a Number object too.
  return value === NumberPrototype ? 0 : throwNotNumber(method);
}

function throwNotNumber(method: string): never {
  throwTypeError("Number.prototype." + method + " requires that 'this' be a Number");
}

/** @inline The argument of a `toString` method. */
export function toRadix(value: unknown): i32 {
  const radix = value === undefined ? 10 : toIntegerOrInfinity(value);
  if (radix < 2 || radix > 36)
    throwRangeError("toString() radix argument must be between 2 and 36");
  return radix;
}

export const NumberConstructor = builtinConstructor(Number, NumberPrototype);

defineMembers(globalObject, {
  Number: NumberConstructor,
  parseFloat: parseFloat,
  parseInt: parseInt,

  isFinite(value: unknown): boolean {
    return abs(toNumber(value)) < Infinity;
  },

  isNaN(value: unknown): boolean {
    const x = toNumber(value);
    return x !== x;
  },
});

defineMembers(NumberConstructor, {
  isFinite(value: unknown): boolean {
    return typeof value === "number" && abs(value) < Infinity;
  },

  isInteger(value: unknown): boolean {
    return isIntegralNumber(value);
  },

  isNaN(value: unknown): boolean {
    return typeof value === "number" && value !== value;
  },

  isSafeInteger(value: unknown): boolean {
    return typeof value === "number" && trunc(value) === value && abs(value) <= MAX_SAFE_INTEGER;
  },

  parseFloat: parseFloat,
  parseInt: parseInt,
});

defineMembers(
  NumberConstructor,
  {
    MAX_VALUE: 1.7976931348623157e308,
    MIN_VALUE: 5e-324,
    NaN: NaN,
    NEGATIVE_INFINITY: -Infinity,
    POSITIVE_INFINITY: Infinity,
    MAX_SAFE_INTEGER: MAX_SAFE_INTEGER,
    MIN_SAFE_INTEGER: -MAX_SAFE_INTEGER,
    EPSILON: 2.220446049250313e-16,
  },
  0,
);

defineMembers(NumberPrototype, {
  toExponential(this: unknown, fractionDigits: unknown): string {
    const x = thisNumber(this, "toExponential");
    const places = toIntegerOrInfinity(fractionDigits);
    if (!(abs(x) < Infinity)) return numberToText(x);
    if (places < 0 || places > MAX_DIGITS) {
      throwRangeError("toExponential() argument must be between 0 and 100");
    }
    if (fractionDigits === undefined) return numberToShortestExponential(x);
    return numberToPrecision(x, places + 1, true);
  },

  toFixed(this: unknown, fractionDigits: unknown): string {
    const x = thisNumber(this, "toFixed");
    const places = toIntegerOrInfinity(fractionDigits);
    if (places < 0 || places > MAX_DIGITS) {
      throwRangeError("toFixed() digits argument must be between 0 and 100");
    }
    return abs(x) < 1e21 ? numberToFixed(x, places) : numberToText(x);
  },

  toPrecision(this: unknown, precision: unknown): string {
    const x = thisNumber(this, "toPrecision");
    if (precision === undefined) return numberToText(x);
    const digits = toIntegerOrInfinity(precision);
    if (!(abs(x) < Infinity)) return numberToText(x);
    if (digits < 1 || digits > MAX_DIGITS) {
      throwRangeError("toPrecision() argument must be between 1 and 100");
    }
    return numberToPrecision(x, digits, false);
  },

  toString(this: unknown, radix: unknown): string {
    const x = thisNumber(this, "toString");
    return radix === undefined ? toText(x) : numberToRadix(x, toRadix(radix));
  },

  valueOf(this: unknown): number {
    return thisNumber(this, "valueOf");
  },

  toLocaleString(this: unknown, locales?: unknown, options?: unknown): unknown {
    return numberInLocale(thisNumber(this, "toLocaleString"), locales, options);
  },
});
