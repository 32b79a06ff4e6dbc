// @opaque

import { bigEquals, bigHash } from "../es/bigint/arithmetic.ts";
import { hashString, stringsEqual } from "./strings.ts";

export function strictEquals(a: unknown, b: unknown): boolean {
  if (typeof a === "number") return typeof b === "number" && a === b;
  if (identical(a, b)) return true;
  if (typeof a === "string") return typeof b === "string" && stringsEqual(a, b);
  return typeof a === "bigint" && typeof b === "bigint" && bigEquals(a, b);
}

/** @removable */
export function sameValueZero(a: unknown, b: unknown): boolean {
  if (typeof a === "number") return typeof b === "number" && (a === b || (a !== a && b !== b));
  return strictEquals(a, b);
}

/** @removable */
export function sameValue(a: unknown, b: unknown): boolean {
  if (typeof a === "number" && typeof b === "number" && a === 0) return b === 0 && 1 / a === 1 / b;
  return sameValueZero(a, b);
}

/**
 * Non-negative, well mixed, and equal for values that `sameValueZero` finds equal.
 * @removable
 */
export function hashOf(value: unknown): i32 {
  if (isInt32(value)) return hashInt32(value);
  if (typeof value === "string") return hashString(value);
  if (typeof value === "number") return hashFraction(value);
  if (typeof value === "bigint") return hashInt32(bigHash(value));
  if (typeof value === "boolean") return value ? 1 : 2;
  if (value === undefined) return 3;
  return value === null ? 4 : identityHash(value);
}

/** @inline */
export function hashInt32(value: i32): i32 {
  const mixed = imul(value ^ (value >>> 16), -1640531535);
  return (mixed ^ (mixed >>> 15)) & 0x7fffffff;
}

/** For a number that is not an int32. */
function hashFraction(value: number): i32 {
  if (value === 0 || value !== value) return hashInt32(0);
  const bits = numberToBits(value);
  return hashInt32(hashInt32(wordLow(bits)) ^ wordLow(wordShiftRight(bits, 32)));
}
