// The loops over characters that HTTP has for every message. runtime/host/http has the rest.

import { arrayAppend, toBoolean, toNumber, toText } from "../../core/operations.ts";
import { flatUnitAt } from "../../core/string/flat.ts";
import { flatten, stringFromBytes } from "../../core/strings.ts";
import { JsArray } from "../../core/structs.ts";
import { JsView } from "../../es/binary/view.ts";

const TAB = 0x09;
const SPACE = 0x20;
const COLON = 0x3a;
const DELETE = 0x7f;
const LINE_FEED = 0x0a;

const FIELD_READ = 0;
const BAD_NAME = 1;
const BAD_VALUE = 2;

/** A bit for each ASCII character that RFC 9110 allows in a token. */
const LOW_TOKENS = word(0x03ff6cfa00000000n);
const HIGH_TOKENS = word(0x57ffffffc7fffffen);

/** @inline */
function isTokenUnit(unit: i32): boolean {
  return (
    unit < 128 &&
    (wordLow(wordShiftRight(unit < 64 ? LOW_TOKENS : HIGH_TOKENS, unit & 63)) & 1) !== 0
  );
}

/** @inline */
function isValueUnit(unit: i32): boolean {
  return unit >= SPACE ? unit !== DELETE && unit <= 0xff : unit === TAB;
}

/** @inline */
function isBlank(unit: i32): boolean {
  return unit === SPACE || unit === TAB;
}

/** @shared */
export function httpIsToken(text: unknown): boolean {
  const flat = flatten(toText(text));
  for (let i = 0; i < flat.length; i++) if (!isTokenUnit(flatUnitAt(flat, i))) return false;
  return flat.length > 0;
}

/** @shared */
export function httpIsFieldValue(text: unknown): boolean {
  const flat = flatten(toText(text));
  for (let i = 0; i < flat.length; i++) if (!isValueUnit(flatUnitAt(flat, i))) return false;
  return true;
}

/** Whether it is all visible characters of Latin-1. @shared */
export function httpIsTarget(text: unknown): boolean {
  const flat = flatten(toText(text));
  for (let i = 0; i < flat.length; i++) {
    const unit = flatUnitAt(flat, i);
    if (unit <= SPACE || unit > 0xff) return false;
  }
  return true;
}

/** Whether the text is the other, which is in lower case, in any case. @shared */
export function httpIsNamed(text: unknown, lowerCase: unknown): boolean {
  const given = flatten(toText(text));
  const wanted = flatten(toText(lowerCase));
  if (given.length !== wanted.length) return false;
  for (let i = 0; i < given.length; i++) {
    const unit = flatUnitAt(given, i);
    if ((unit >= 0x41 && unit <= 0x5a ? unit | 0x20 : unit) !== flatUnitAt(wanted, i)) return false;
  }
  return true;
}

function clamp(position: unknown, view: JsView): i32 {
  return max(min(toNumber(position) | 0, view.currentLength()), 0);
}

/** Where the next line feed is, or -1. */
export function httpFindLineEnd(view: unknown, start: unknown, end: unknown): i32 {
  if (!(view instanceof JsView)) return -1;
  const from = clamp(start, view);
  const to = clamp(end, view);
  if (from >= to) return -1;
  const found = findByte(view.bytes, (view.offset + from) | 0, (view.offset + to) | 0, LINE_FEED);
  return found < 0 ? -1 : (found - view.offset) | 0;
}

function copyOfLine(view: JsView, start: unknown, end: unknown): Bytes {
  const from = clamp(start, view);
  const line = newBytes(max(clamp(end, view) - from, 0) | 0);
  copyBytes(line, 0, view.bytes, (view.offset + from) | 0, line.length);
  return line;
}

/** As Latin-1. */
export function httpReadLine(view: unknown, start: unknown, end: unknown): string {
  if (!(view instanceof JsView)) return "";
  const line = copyOfLine(view, start, end);
  return stringFromBytes(line, 0, line.length, false);
}

/** Appends the name and the value of a line such as `Host: a`. Gives 0, 1 for a bad name, or 2 for a bad value. */
export function httpReadField(
  view: unknown,
  start: unknown,
  end: unknown,
  isLenient: unknown,
  list: unknown,
): i32 {
  if (!(view instanceof JsView) || !(list instanceof JsArray)) return BAD_NAME;
  const line = copyOfLine(view, start, end);
  let colon: i32 = 0;
  while (colon < line.length && isTokenUnit(line[colon])) colon++;
  if (colon === 0 || colon === line.length || line[colon] !== COLON) return BAD_NAME;
  let first: i32 = colon + 1;
  let last: i32 = line.length;
  while (first < last && isBlank(line[first])) first++;
  while (last > first && isBlank(line[last - 1])) last--;
  if (!toBoolean(isLenient))
    for (let i = first; i < last; i++) if (!isValueUnit(line[i])) return BAD_VALUE;
  arrayAppend(list, stringFromBytes(line, 0, colon, false));
  arrayAppend(list, stringFromBytes(line, first, (last - first) | 0, false));
  return FIELD_READ;
}
