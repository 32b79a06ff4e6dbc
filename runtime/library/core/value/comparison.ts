// @opaque
// The relational operators and `==`.

import { bigCompare, bigCompareNumber, textToBigInt } from "../../es/bigint/arithmetic.ts";
import { strictEquals } from "../equality.ts";
import { compareStrings } from "../strings.ts";
import { JsObject } from "../structs.ts";
import { primitiveOf, toNumber } from "./conversions.ts";

export function lessThan(a: unknown, b: unknown): boolean {
  if (isInt32(a) && isInt32(b)) return a < b;
  return typeof a === "number" && typeof b === "number" ? a < b : compareValues(a, b) < 0;
}

export function lessOrEqual(a: unknown, b: unknown): boolean {
  if (isInt32(a) && isInt32(b)) return a <= b;
  return typeof a === "number" && typeof b === "number" ? a <= b : compareValues(a, b) <= 0;
}

export function greaterThan(a: unknown, b: unknown): boolean {
  if (isInt32(a) && isInt32(b)) return a > b;
  return typeof a === "number" && typeof b === "number" ? a > b : compareValues(a, b) > 0;
}

export function greaterOrEqual(a: unknown, b: unknown): boolean {
  if (isInt32(a) && isInt32(b)) return a >= b;
  return typeof a === "number" && typeof b === "number" ? a >= b : compareValues(a, b) >= 0;
}

/** Negative, zero or positive, or NaN if the two have no order. */
function compareValues(left: unknown, right: unknown): number {
  if (typeof left === "string" && typeof right === "string") return compareStrings(left, right);
  const a = primitiveOf(left, "number");
  const b = primitiveOf(right, "number");
  if (typeof a === "string" && typeof b === "string") return compareStrings(a, b);
  if (typeof a === "bigint") return compareBigInt(a, b);
  if (typeof b === "bigint") return -compareBigInt(b, a);
  const x = toNumber(a);
  const y = toNumber(b);
  // Equal infinities would subtract to NaN.
  return x === y ? 0 : x - y;
}

function compareBigInt(big: bigint, primitive: unknown): number {
  if (typeof primitive === "bigint") return bigCompare(big, primitive);
  if (typeof primitive !== "string") return bigCompareNumber(big, toNumber(primitive));
  const parsed = textToBigInt(primitive);
  return parsed !== null ? bigCompare(big, parsed) : NaN;
}

export function looseEquals(left: unknown, right: unknown): boolean {
  if (typeof left === "number" && typeof right === "number") return left === right;
  if (left === undefined || left === null) return right === undefined || right === null;
  if (right === undefined || right === null) return false;
  if (left instanceof JsObject && right instanceof JsObject) return identical(left, right);
  const a = primitiveOf(left, "default");
  const b = primitiveOf(right, "default");
  if (strictEquals(a, b)) return true;
  if (typeof a === "string" && typeof b === "string") return false;
  return isComparable(a) && isComparable(b) && compareValues(a, b) === 0;
}

/** Whether `==` goes on to compare the primitive as a number. */
function isComparable(primitive: unknown): boolean {
  return primitive !== undefined && primitive !== null && typeof primitive !== "symbol";
}
