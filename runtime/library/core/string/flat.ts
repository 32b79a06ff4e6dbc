// @opaque
// Making and reading strings whose code units lie side by side.

import { throwRangeError } from "../errors.ts";
import { JsString } from "../structs.ts";
import { flatten } from "./ropes.ts";
import { copyText } from "./short.ts";

/** V8's limit, 2^29 - 24. */
export const MAX_STRING_LENGTH = 536870888;

/** A shorter piece of a large string is copied, so that it does not keep its parent alive. */
const SHORTEST_SLICE = 13;
const SMALL_PARENT_BYTES = 256;
/** One size for all such pieces makes both the allocation and the copy quick. */
const SHORT_PIECE_BYTES = 16;
let latin1Strings: Slots | null = null;

/** @inline */
export function checkStringLength(length: i53): void {
  if (length > MAX_STRING_LENGTH) throwRangeError("Invalid string length");
}

/**
 * The string takes the bytes over: they must not change afterwards. `offset` counts bytes and
 * `length` code units.
 */
export function stringFromBytes(bytes: Bytes, offset: i32, length: i32, wide: boolean): string {
  const flat = new JsString();
  flat.length = length;
  flat.offset = offset;
  flat.wide = wide;
  flat.bytes = bytes;
  return cast<string>(flat);
}

/**
 * The index is unchecked.
 * @inline
 */
export function codeUnitAt(text: string, index: i32): i32 {
  return flatUnitAt(flatten(text), index);
}

/** @inline */
export function flatUnitAt(flat: JsString, index: i32): i32 {
  const bytes = cast<Bytes>(flat.bytes);
  return flat.wide ? loadUint16(bytes, flat.offset + index * 2) : bytes[flat.offset + index];
}

/**
 * @removable
 * @inline
 */
export function stringFromUnit(unit: i32): string {
  const known = latin1Strings;
  if (unit <= 0xff && known !== null && known[unit] !== HOLE) return cast<string>(known[unit]);
  return makeUnitString(unit);
}

/** @cold */
function makeUnitString(unit: i32): string {
  const bytes = newBytes(2);
  storeUint16(bytes, 0, unit);
  const text = stringFromBytes(bytes, 0, 1, unit > 0xff);
  if (unit <= 0xff) rememberUnitString(unit, text);
  return text;
}

/** Makes `text` the string that `stringFromUnit` gives for a Latin-1 unit. */
export function rememberUnitString(unit: i32, text: string): void {
  if (latin1Strings === null) latin1Strings = newSlots(256);
  latin1Strings[unit] = text;
}

/**
 * Both positions are within the string.
 * @removable
 */
export function substring(text: string, from: i32, to: i32): string {
  const length = to - from;
  if (length <= 0) return "";
  if (length === text.length) return text;
  const flat = flatten(text);
  if (length === 1) return stringFromUnit(flatUnitAt(flat, from));
  const bytes = cast<Bytes>(flat.bytes);
  if (length >= SHORTEST_SLICE || bytes.length <= SMALL_PARENT_BYTES) {
    return stringFromBytes(bytes, flat.offset + (flat.wide ? from * 2 : from), length, flat.wide);
  }
  if (flat.wide) return stringFromBytes(copyOfUnits(flat, from, to), 0, length, true);
  const piece = newBytes(SHORT_PIECE_BYTES);
  appendBytes(piece, 0, bytes, flat.offset + from, length);
  return stringFromBytes(piece, 0, length, false);
}

export function copyOfUnits(flat: JsString, from: i32, to: i32): Bytes {
  const bytes = newBytes(flat.wide ? (to - from) * 2 : to - from);
  copyUnits(bytes, 0, flat.wide, flat, from, to);
  return bytes;
}

/** Copies a range of code units to the byte offset `at`. If the source is wide, so is the target. */
export function copyUnits(
  target: Bytes,
  at: i32,
  wide: boolean,
  source: JsString,
  from: i32,
  to: i32,
): void {
  const bytes = cast<Bytes>(source.bytes);
  const count = to - from;
  if (wide === source.wide) {
    const shift = wide ? 1 : 0;
    if (count > 0) copyText(target, at, bytes, source.offset + (from << shift), count << shift);
  } else {
    widenUnits(target, at, bytes, source.offset + from, count);
  }
}

function widenUnits(target: Bytes, at: i32, source: Bytes, start: i32, count: i32): void {
  for (let i = 0; i < count; i++) storeUint16(target, at + i * 2, source[start + i]);
}
