// @opaque
// UTF-16, and the small classes of characters that the language's grammar defines.

import { codeUnitAt } from "../../core/strings.ts";
import type { StringBuilder } from "../../support/string-builder.ts";

export const MAX_CODE_POINT = 0x10ffff;

/** @inline */
export function isLeadSurrogate(unit: i32): boolean {
  return unit >> 10 === 0x36;
}

/** @inline */
export function isTrailSurrogate(unit: i32): boolean {
  return unit >> 10 === 0x37;
}

/** @inline */
export function isSurrogate(point: i32): boolean {
  return point >> 11 === 0x1b;
}

/** @inline */
export function joinSurrogates(lead: i32, trail: i32): i32 {
  return 0x10000 + ((lead & 0x3ff) << 10) + (trail & 0x3ff);
}

export function leadSurrogateOf(point: i32): i32 {
  return 0xd800 + ((point - 0x10000) >> 10);
}

export function trailSurrogateOf(point: i32): i32 {
  return 0xdc00 + (point & 0x3ff);
}

/** @inline */
export function unitCountOf(point: i32): i32 {
  return point > 0xffff ? 2 : 1;
}

/**
 * The code point that starts at an index within the text. A lone surrogate stands for itself.
 * @inline
 */
export function codePointStartingAt(text: string, index: i32): i32 {
  const unit = codeUnitAt(text, index);
  if (!isLeadSurrogate(unit) || index + 1 === text.length) return unit;
  const trail = codeUnitAt(text, index + 1);
  return isTrailSurrogate(trail) ? joinSurrogates(unit, trail) : unit;
}

/** The code point that ends just before a positive index. */
export function codePointEndingAt(text: string, index: i32): i32 {
  const unit = codeUnitAt(text, index - 1);
  if (!isTrailSurrogate(unit) || index === 1) return unit;
  const lead = codeUnitAt(text, index - 2);
  return isLeadSurrogate(lead) ? joinSurrogates(lead, unit) : unit;
}

/** @inline */
export function isLineTerminator(unit: i32): boolean {
  return unit === 0x0a || unit === 0x0d || unit === 0x2028 || unit === 0x2029;
}

/** WhiteSpace and LineTerminator, as a set's boundaries. */
export const SPACE_CHARACTERS = int32sOf([
  0x09, 0x0e, 0x20, 0x21, 0xa0, 0xa1, 0x1680, 0x1681, 0x2000, 0x200b, 0x2028, 0x202a, 0x202f,
  0x2030, 0x205f, 0x2060, 0x3000, 0x3001, 0xfeff, 0xff00,
]);

/** @inline */
export function isAsciiDigit(unit: i32): boolean {
  return unit >= 0x30 && unit <= 0x39;
}

/** @inline */
export function isAsciiLetter(unit: i32): boolean {
  return (unit | 0x20) >= 0x61 && (unit | 0x20) <= 0x7a;
}

/** The value of a hexadecimal digit, or -1. */
export function hexadecimalValue(unit: i32): i32 {
  if (isAsciiDigit(unit)) return unit - 0x30;
  const lower = unit | 0x20;
  return lower >= 0x61 && lower <= 0x66 ? lower - 0x61 + 10 : -1;
}

/** The value of `count` hexadecimal digits from an index on, or -1 if the text has fewer. */
export function hexadecimalAt(text: string, index: i32, count: i32): i32 {
  if (index + count > text.length) return -1;
  let value: i32 = 0;
  for (let i = index; i < index + count; i++) {
    const digit = hexadecimalValue(codeUnitAt(text, i));
    if (digit < 0) return -1;
    value = (value << 4) | digit;
  }
  return value;
}

/** Where a short literal holds the code unit, or -1. */
export function indexOfUnit(text: string, unit: i32): i32 {
  for (let i = 0; i < text.length; i++) if (codeUnitAt(text, i) === unit) return i;
  return -1;
}

export function holdsUnit(text: string, unit: i32): boolean {
  return indexOfUnit(text, unit) >= 0;
}

export function appendHexadecimal(
  out: StringBuilder,
  value: i32,
  count: i32,
  upper: boolean,
): void {
  const digits = upper ? "0123456789ABCDEF" : "0123456789abcdef";
  for (let shift: i32 = (count - 1) << 2; shift >= 0; shift -= 4) {
    out.appendUnit(codeUnitAt(digits, (value >> shift) & 15));
  }
}
