// @opaque
// The type tests. The optimiser expands each of them in place.

import { JsFunction, JsObject } from "../structs.ts";

export function isNullish(value: unknown): value is null | undefined {
  return value === undefined || value === null;
}

export function isNumber(value: unknown): value is number {
  return typeof value === "number";
}

export function isString(value: unknown): value is string {
  return typeof value === "string";
}

export function isBoolean(value: unknown): value is boolean {
  return typeof value === "boolean";
}

export function isSymbol(value: unknown): value is symbol {
  return typeof value === "symbol";
}

export function isBigInt(value: unknown): value is bigint {
  return typeof value === "bigint";
}

export function isObject(value: unknown): value is JsObject {
  return value instanceof JsObject;
}

export function isCallable(value: unknown): value is JsFunction {
  return value instanceof JsFunction;
}
