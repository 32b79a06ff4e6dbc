// @opaque
// Comparing, searching and hashing by code unit, whatever the width of either string.

import type { JsString } from "../structs.ts";
import { flatUnitAt } from "./flat.ts";
import { flatten } from "./ropes.ts";
import { compareText, isSameText } from "./short.ts";

/** @removable */
export function stringsEqual(first: string, second: string): boolean {
  const a = cast<JsString>(first);
  const b = cast<JsString>(second);
  if (identical(a, b)) return true;
  if (a.length !== b.length || (a.interned && b.interned)) return false;
  return haveSameUnits(first, second);
}

/** For strings of one length. */
function haveSameUnits(first: string, second: string): boolean {
  return occursAt(flatten(first), 0, flatten(second));
}

/**
 * The code unit of a string that has just one, which is never a rope; or else -1.
 * @removable
 * @inline
 */
export function soleUnit(text: string): i32 {
  return text.length === 1 ? flatUnitAt(cast<JsString>(text), 0) : -1;
}

/** Whether `part`, which fits, is found in `whole` at the position. @inline */
export function occursAt(whole: JsString, position: i32, part: JsString): boolean {
  if (whole.wide !== part.wide) return occursInOtherWidth(whole, position, part);
  const shift = part.wide ? 1 : 0;
  const start = whole.offset + (position << shift);
  const bytes = cast<Bytes>(whole.bytes);
  return isSameText(bytes, start, cast<Bytes>(part.bytes), part.offset, part.length << shift);
}

function occursInOtherWidth(whole: JsString, position: i32, part: JsString): boolean {
  for (let i = 0; i < part.length; i++) {
    if (flatUnitAt(whole, position + i) !== flatUnitAt(part, i)) return false;
  }
  return true;
}

/** Negative, zero or positive. @removable @inline */
export function compareStrings(first: string, second: string): i32 {
  if (first.length !== 1 || second.length !== 1) return compareUnits(first, second);
  return flatUnitAt(cast<JsString>(first), 0) - flatUnitAt(cast<JsString>(second), 0);
}

function compareUnits(first: string, second: string): i32 {
  const a = flatten(first);
  const b = flatten(second);
  const common = a.length < b.length ? a.length : b.length;
  if (!a.wide && !b.wide) {
    const bytes = cast<Bytes>(a.bytes);
    const order = compareText(bytes, a.offset, cast<Bytes>(b.bytes), b.offset, common);
    return order !== 0 ? order : a.length - b.length;
  }
  for (let i = 0; i < common; i++) {
    const order = flatUnitAt(a, i) - flatUnitAt(b, i);
    if (order !== 0) return order;
  }
  return a.length - b.length;
}

/**
 * The first position, from the non-negative `from` on, where `search` occurs, or -1.
 * @removable
 */
export function stringIndexOf(text: string, search: string, from: i32): i32 {
  const last = text.length - search.length;
  if (from > last) return -1;
  if (search.length === 0) return from;
  const whole = flatten(text);
  const part = flatten(search);
  const first = flatUnitAt(part, 0);
  if (part.length === 1) return findUnit(whole, first, from, last + 1);
  // Candidates are cheap to reject in ordinary text; repetitive text gets the linear search.
  let budget: i53 = 4096;
  let at: i32 = findUnit(whole, first, from, last + 1);
  while (at >= 0 && !occursAt(whole, at, part)) {
    budget -= part.length;
    if (budget + (at - from) * 16 < 0) return searchLinearly(whole, part, at + 1);
    at = findUnit(whole, first, at + 1, last + 1);
  }
  return at;
}

function findUnit(flat: JsString, unit: i32, from: i32, end: i32): i32 {
  const bytes = cast<Bytes>(flat.bytes);
  const offset = flat.offset;
  if (flat.wide) return findWideUnit(bytes, offset, unit, from, end);
  if (unit > 0xff) return -1;
  const found = findByte(bytes, offset + from, offset + end, unit);
  return found < 0 ? -1 : found - offset;
}

/** Looks for the low byte alone, which is many times as fast, until that has misled too often. */
function findWideUnit(bytes: Bytes, offset: i32, unit: i32, from: i32, end: i32): i32 {
  let at: i32 = from;
  for (let misses: i32 = 0; misses <= 2 + ((at - from) >> 4); misses++) {
    const found = findByte(bytes, offset + at * 2, offset + end * 2, unit & 0xff);
    if (found < 0) return -1;
    at = (found - offset) >> 1;
    if (loadUint16(bytes, offset + at * 2) === unit) return at;
    at++;
  }
  for (; at < end; at++) if (loadUint16(bytes, offset + at * 2) === unit) return at;
  return -1;
}

/** The Knuth-Morris-Pratt search. */
function searchLinearly(whole: JsString, part: JsString, from: i32): i32 {
  const borders = newInt32s(part.length);
  for (let i = 1; i < part.length; i++) {
    borders[i] = extendMatch(part, borders, borders[i - 1], flatUnitAt(part, i));
  }
  let matched: i32 = 0;
  for (let i = from; i < whole.length; i++) {
    matched = extendMatch(part, borders, matched, flatUnitAt(whole, i));
    if (matched === part.length) return i + 1 - matched;
  }
  return -1;
}

function extendMatch(part: JsString, borders: Int32s, matched: i32, unit: i32): i32 {
  let length: i32 = matched;
  while (flatUnitAt(part, length) !== unit) {
    if (length === 0) return 0;
    length = borders[length - 1];
  }
  return length + 1;
}
