// @opaque
// The conversions that the language itself performs.

import { bigToText } from "../../es/bigint/arithmetic.ts";
import { toPrimitive } from "../../es/conversions.ts";
import { integerToText, numberToText } from "../../es/number/format.ts";
import { textToNumber } from "../../es/number/parse.ts";
import { throwTypeError } from "../errors.ts";
import {
  BigIntPrototype,
  BooleanPrototype,
  NumberPrototype,
  StringPrototype,
  SymbolPrototype,
} from "../intrinsics.ts";
import {
  type JsBigInt,
  JsFunction,
  JsObject,
  JsPrimitiveWrapper,
  JsStringWrapper,
  JsSymbol,
} from "../structs.ts";

/** @inline */
export function primitiveOf(value: unknown, hint: string): unknown {
  return value instanceof JsObject ? toPrimitive(value, hint) : value;
}

export function toBoolean(value: unknown): boolean {
  if (typeof value === "boolean") return value;
  if (value instanceof JsObject) return true;
  if (value === undefined || value === null) return false;
  if (typeof value === "number") return value > 0 || value < 0;
  if (typeof value === "string") return value.length > 0;
  return typeof value !== "bigint" || cast<JsBigInt>(value).length > 0;
}

export function toNumber(value: unknown): number {
  return typeof value === "number" ? value : primitiveToNumber(primitiveOf(value, "number"));
}

function primitiveToNumber(value: unknown): number {
  if (typeof value === "number") return value;
  if (typeof value === "string") return textToNumber(value);
  if (value === undefined) return NaN;
  if (value === true) return 1;
  if (value === false || value === null) return 0;
  if (typeof value === "bigint") throwTypeError("Cannot convert a BigInt value to a number");
  throwTypeError("Cannot convert a Symbol value to a number");
}

export function toNumeric(value: unknown): number | bigint {
  return typeof value === "number" || typeof value === "bigint" ? value : convertToNumeric(value);
}

function convertToNumeric(value: unknown): number | bigint {
  const primitive = primitiveOf(value, "number");
  return typeof primitive === "bigint" ? primitive : primitiveToNumber(primitive);
}

/** ToString. */
export function toText(value: unknown): string {
  return typeof value === "string" ? value : primitiveToText(primitiveOf(value, "string"));
}

export function primitiveToText(value: unknown): string {
  if (typeof value === "string") return value;
  if (isInt32(value)) return integerToText(value);
  if (typeof value === "number") return numberToText(value);
  if (typeof value === "boolean") return value ? "true" : "false";
  if (value === undefined) return "undefined";
  if (value === null) return "null";
  if (typeof value === "bigint") return bigToText(value, 10);
  throwTypeError("Cannot convert a Symbol value to a string");
}

export function toPropertyKey(value: unknown): string | symbol {
  const primitive = primitiveOf(value, "string");
  return typeof primitive === "symbol" ? primitive : primitiveToText(primitive);
}

export function toObject(value: unknown): JsObject {
  return value instanceof JsObject ? value : wrap(value);
}

function wrap(value: unknown): JsObject {
  if (value === undefined || value === null) {
    throwTypeError("Cannot convert undefined or null to object");
  }
  if (typeof value === "string") return new JsStringWrapper(StringPrototype, value);
  return new JsPrimitiveWrapper(prototypeOfPrimitive(value), value);
}

/** The value is not nullish. */
export function prototypeOfPrimitive(value: unknown): JsObject {
  if (typeof value === "string") return StringPrototype;
  if (typeof value === "number") return NumberPrototype;
  if (typeof value === "boolean") return BooleanPrototype;
  return typeof value === "bigint" ? BigIntPrototype : SymbolPrototype;
}

export function typeOf(value: unknown): string {
  if (value instanceof JsObject) return value instanceof JsFunction ? "function" : "object";
  if (typeof value === "string") return "string";
  if (typeof value === "number") return "number";
  if (typeof value === "boolean") return "boolean";
  if (value === undefined) return "undefined";
  if (value === null) return "object";
  return typeof value === "bigint" ? "bigint" : "symbol";
}

export function newSymbol(description: string | null, isPrivate: boolean): symbol {
  return cast<symbol>(new JsSymbol(description, isPrivate));
}
