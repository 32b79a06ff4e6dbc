// The conversions that String's methods share. Each folds away for a proved string or int32.

import { toText } from "../../core/operations.ts";
import { requireObjectCoercible, toIntegerOrInfinity, toUint32 } from "../conversions.ts";

/**
 * `method` is the full name of the built-in.
 * @inline
 */
export function receiverText(receiver: unknown, method: string): string {
  if (typeof receiver === "string") return receiver;
  requireObjectCoercible(receiver, method);
  return toText(receiver);
}

/**
 * ToIntegerOrInfinity, clamped to the range from 0 to `length`.
 * @inline
 */
export function clampPosition(value: unknown, length: i32): i32 {
  if (isInt32(value)) return value < 0 ? 0 : value < length ? value : length;
  if (value === undefined) return 0;
  return min(max(toIntegerOrInfinity(value), 0), length) | 0;
}

/**
 * ToIntegerOrInfinity, but only as exact as an index into a string needs to be.
 * @inline
 */
export function toStringIndex(value: unknown): i32 {
  if (isInt32(value)) return value;
  return min(max(toIntegerOrInfinity(value), -0x7fffffff), 0x7fffffff) | 0;
}

/** @inline */
export function splitLimit(limit: unknown): u32 {
  return limit === undefined ? 0xffffffff : toUint32(limit);
}
