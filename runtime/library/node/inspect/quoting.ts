// @opaque
// Strings and keys as they would be written in source.

import { codeUnitAt, stringFromUnit, stringIndexOf, substring } from "../../core/strings.ts";
import { StringBuilder } from "../../support/string-builder.ts";
import { spaces, textIncludes } from "../../support/text.ts";
import { STRING_STYLE, stylize } from "./styles.ts";

const SINGLE_QUOTE = 0x27;
const BACKSLASH = 0x5c;

/** In whichever quotes save it an escape. */
export function quote(text: string): string {
  let mark: i32 = SINGLE_QUOTE;
  if (textIncludes(text, "'")) {
    if (!textIncludes(text, '"')) mark = 0x22;
    else if (!textIncludes(text, "`") && !textIncludes(text, "${")) mark = 0x60;
  }
  return stringFromUnit(mark) + escapeText(text, mark === SINGLE_QUOTE) + stringFromUnit(mark);
}

export function escapeText(text: string, escapesQuote: boolean): string {
  const result = new StringBuilder();
  for (let i = 0; i < text.length; i++) {
    const unit = codeUnitAt(text, i);
    if (unit === BACKSLASH || (unit === SINGLE_QUOTE && escapesQuote)) {
      result.appendUnit(BACKSLASH);
      result.appendUnit(unit);
    } else if (unit < 0x20 || (unit >= 0x7f && unit <= 0x9f)) {
      result.append(controlEscape(unit));
    } else if (isLoneSurrogate(text, i)) {
      result.append("\\u" + lowerHexByte(unit >> 8) + lowerHexByte(unit & 0xff));
    } else {
      result.appendUnit(unit);
    }
  }
  return result.finish();
}

function controlEscape(unit: i32): string {
  const index = stringIndexOf("\b\t\n\f\r", stringFromUnit(unit), 0);
  if (index >= 0) return "\\" + substring("btnfr", index, index + 1);
  return "\\x" + hexByte(unit, "0123456789ABCDEF");
}

function hexByte(byte: i32, digits: string): string {
  const high = stringFromUnit(codeUnitAt(digits, byte >> 4));
  return high + stringFromUnit(codeUnitAt(digits, byte & 15));
}

export function lowerHexByte(byte: i32): string {
  return hexByte(byte, "0123456789abcdef");
}

function isLoneSurrogate(text: string, index: i32): boolean {
  const half = codeUnitAt(text, index) & 0xfc00;
  if (half === 0xd800) {
    return index + 1 === text.length || (codeUnitAt(text, index + 1) & 0xfc00) !== 0xdc00;
  }
  return half === 0xdc00 && (index === 0 || (codeUnitAt(text, index - 1) & 0xfc00) !== 0xd800);
}

/** Each line quoted on its own, as a sum of strings. */
export function quoteLines(text: string, indentation: i32, colors: boolean): string {
  const result = new StringBuilder();
  for (let start: i32 = 0; start < text.length;) {
    const feed = stringIndexOf(text, "\n", start);
    const end: i32 = feed < 0 ? text.length : feed + 1;
    if (start > 0) result.append(" +\n" + spaces(indentation));
    result.append(stylize(quote(substring(text, start, end)), STRING_STYLE, colors));
    start = end;
  }
  return result.finish();
}

/** ASCII letters, digits and underscores, and no digit first. */
export function isBareKey(key: string): boolean {
  for (let i = 0; i < key.length; i++) {
    const unit = codeUnitAt(key, i);
    const isLetter = ((unit | 0x20) >= 0x61 && (unit | 0x20) <= 0x7a) || unit === 0x5f;
    if (!isLetter && (i === 0 || unit < 0x30 || unit > 0x39)) return false;
  }
  return key.length > 0;
}

/** The array index that the key spells, or -1. */
export function indexSpeltBy(key: string): i53 {
  if (key.length === 0 || key.length > 10) return -1;
  let index: i53 = 0;
  for (let i = 0; i < key.length; i++) {
    const digit = codeUnitAt(key, i) - 0x30;
    if (digit < 0 || digit > 9 || (i > 0 && index === 0)) return -1;
    index = index * 10 + digit;
  }
  return index < 0xffffffff ? index : -1;
}

/** Underscores between groups of three digits, counted from the point. */
export function withDigitSeparators(numeral: string): string {
  if (textIncludes(numeral, "e") || textIncludes(numeral, "N") || textIncludes(numeral, "I")) {
    return numeral;
  }
  const point = stringIndexOf(numeral + ".", ".", 0);
  const firstDigit = codeUnitAt(numeral, 0) === 0x2d ? 1 : 0;
  const result = new StringBuilder();
  for (let i = 0; i < numeral.length; i++) {
    const distance = i <= point ? point - i : i - point - 1;
    if (i > firstDigit && distance > 0 && distance % 3 === 0) result.append("_");
    result.appendUnit(codeUnitAt(numeral, i));
  }
  return result.finish();
}
