// BigInt.

import { describe, throwRangeError, throwSyntaxError, throwTypeError } from "../../core/errors.ts";
import { BigIntPrototype, globalObject } from "../../core/intrinsics.ts";
import { substring } from "../../core/strings.ts";
import { JsPrimitiveWrapper } from "../../core/structs.ts";
import { toStringTagSymbol } from "../../core/symbols.ts";
import { CONFIGURABLE } from "../../support/descriptor.ts";
import { toIntegerOrInfinity, toPrimitive } from "../conversions.ts";
import { numberInLocale } from "../intl/methods.ts";
import { MAX_SAFE_INTEGER } from "../number/bits.ts";
import { numberToText } from "../number/format.ts";
import { isIntegralNumber, toRadix } from "../number/number.ts";
import { bigAsSigned, bigAsUnsigned } from "./bitwise.ts";
import { bigFromNumber } from "./doubles.ts";
import { bigToText } from "./format.ts";
import { textToBigInt } from "./parse.ts";
import { bigFromInteger } from "./value.ts";

/** How much of a malformed string V8 quotes. */
const MAX_QUOTED_LENGTH = 1000;

function BigInt(this: unknown, value: unknown): bigint {
  if (newTarget() !== undefined) throwTypeError("BigInt is not a constructor");
  const primitive = toPrimitive(value, "number");
  if (isInt32(primitive)) return bigFromInteger(primitive);
  if (typeof primitive !== "number") return primitiveToBigInt(primitive);
  if (!isIntegralNumber(primitive)) throwNotInteger(primitive);
  return bigFromNumber(primitive);
}

function throwNotInteger(x: number): never {
  const subject = "The number " + numberToText(x);
  throwRangeError(subject + " cannot be converted to a BigInt because it is not an integer");
}

/** @inline ToBigInt. */
export function toBigInt(value: unknown): bigint {
  return typeof value === "bigint" ? value : primitiveToBigInt(toPrimitive(value, "number"));
}

function primitiveToBigInt(value: unknown): bigint {
  if (typeof value === "bigint") return value;
  if (typeof value === "boolean") return bigFromInteger(value ? 1 : 0);
  if (typeof value !== "string")
    throwTypeError("Cannot convert " + describe(value) + " to a BigInt");
  const parsed = textToBigInt(value);
  return parsed === null ? throwMalformed(value) : parsed;
}

function throwMalformed(text: string): never {
  const quoted =
    text.length > MAX_QUOTED_LENGTH ? substring(text, 0, MAX_QUOTED_LENGTH) + "…" : text;
  throwSyntaxError("Cannot convert " + quoted + " to a BigInt");
}

/** @inline */
function toBitCount(value: unknown): i53 {
  const bits = toIntegerOrInfinity(value);
  if (bits < 0 || bits > MAX_SAFE_INTEGER) {
    throwRangeError("Invalid value: not (convertible to) a safe integer");
  }
  return bits;
}

function thisBigInt(value: unknown, method: string): bigint {
  const primitive = value instanceof JsPrimitiveWrapper ? value.value : value;
  if (typeof primitive !== "bigint") {
    throwTypeError("BigInt.prototype." + method + " requires that 'this' be a BigInt");
  }
  return primitive;
}

export const BigIntConstructor = builtinConstructor(BigInt, BigIntPrototype);
defineMembers(globalObject, { BigInt: BigIntConstructor });

defineMembers(BigIntConstructor, {
  asUintN(bits: unknown, value: unknown): bigint {
    return bigAsUnsigned(toBitCount(bits), toBigInt(value));
  },

  asIntN(bits: unknown, value: unknown): bigint {
    return bigAsSigned(toBitCount(bits), toBigInt(value));
  },
});

defineMembers(BigIntPrototype, {
  toLocaleString(this: unknown, locales?: unknown, options?: unknown): unknown {
    return numberInLocale(thisBigInt(this, "toLocaleString"), locales, options);
  },

  toString(this: unknown, radix?: unknown): string {
    return bigToText(thisBigInt(this, "toString"), toRadix(radix));
  },

  valueOf(this: unknown): bigint {
    return thisBigInt(this, "valueOf");
  },
});
defineMembers(BigIntPrototype, { [toStringTagSymbol]: "BigInt" }, CONFIGURABLE);
