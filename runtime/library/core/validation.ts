// @opaque
// What a validating build calls to test a proved fact. Nothing here is itself tested so.

import { decodeUtf8 } from "../support/utf8.ts";
import { fault } from "./errors.ts";
import { JsObject } from "./structs.ts";

// The bits of the compiler's Flow.
const UNDEFINED = 1;
const NULL = 1 << 1;
const TRUE = 1 << 2;
const FALSE = 1 << 3;
const IS_HOLE = 1 << 4;
const RANGE = 1 << 5;
const FRACTION = 1 << 6;
const NAN = 1 << 7;
const MINUS_ZERO = 1 << 8;
const STRING = 1 << 9;
const SYMBOL = 1 << 10;
const BIGINT = 1 << 11;
const OBJECT = 1 << 12;
const STRUCT = 1 << 13;

function kindOfNumber(value: number): i32 {
  if (value !== value) return NAN;
  if (value === 0 && 1 / value < 0) return MINUS_ZERO;
  return floor(value) === value ? RANGE : FRACTION;
}

function kindOf(value: unknown): i32 {
  if (typeof value === "number") return kindOfNumber(value);
  if (value instanceof JsObject) return OBJECT;
  if (typeof value === "string") return STRING;
  if (typeof value === "boolean") return value ? TRUE : FALSE;
  if (typeof value === "symbol") return SYMBOL;
  if (typeof value === "bigint") return BIGINT;
  if (value === undefined) return UNDEFINED;
  if (value === null) return NULL;
  return value === HOLE ? IS_HOLE : STRUCT;
}

/** @cold */
export function checkFact(
  value: unknown,
  kinds: i32,
  low: number,
  high: number,
  place: Bytes,
): void {
  const kind = kindOf(value);
  // What a weak slot holds may only stand for the value that the fact is about.
  if ((kind & kinds) === 0 && kindOf(strengthen(value)) === kind) failFact(place);
  if (typeof value !== "number" || (kind & (RANGE | FRACTION)) === 0) return;
  if (value < low || value > high) failFact(place);
}

export function failFact(place: Bytes): never {
  fault("a proved fact is false at " + decodeUtf8(place, 0, place.length));
}
