// @opaque
// Writes text so that it can stand in a pattern, and a pattern so that it can stand between slashes.

import { codeUnitAt } from "../../core/strings.ts";
import { StringBuilder } from "../../support/string-builder.ts";
import { isBlank } from "../number/characters.ts";
import {
  appendHexadecimal,
  codePointStartingAt,
  holdsUnit,
  isAsciiDigit,
  isAsciiLetter,
  isLineTerminator,
  isSurrogate,
  unitCountOf,
} from "../unicode/code-points.ts";
import { PATTERN_SYNTAX_CHARACTERS } from "./syntax/escapes.ts";

const OTHER_PUNCTUATORS = ",-=<>#&!%:;@~'`\"";
/** The escapes of the characters from tab to carriage return. */
const CONTROL_LETTERS = "tnvfr";
const SLASH = 0x2f;
const OPEN_BRACKET = 0x5b;
const BACKSLASH = 0x5c;
const CLOSE_BRACKET = 0x5d;

/** RegExp.escape. */
export function escapeForPattern(text: string): string {
  const out = new StringBuilder();
  for (let index: i32 = 0; index < text.length;) {
    const point = codePointStartingAt(text, index);
    // A letter or digit at the start could be taken for the end of an escape before it.
    const continuesEscape = index === 0 && (isAsciiLetter(point) || isAsciiDigit(point));
    if (holdsUnit(PATTERN_SYNTAX_CHARACTERS, point)) {
      out.appendUnit(BACKSLASH);
      out.appendUnit(point);
    } else if (continuesEscape || isUnsafe(point)) {
      appendEscape(out, point);
    } else {
      out.appendCodePoint(point);
    }
    index += unitCountOf(point);
  }
  return out.finish();
}

function isUnsafe(point: i32): boolean {
  return holdsUnit(OTHER_PUNCTUATORS, point) || isBlank(point) || isSurrogate(point);
}

function appendEscape(out: StringBuilder, unit: i32): void {
  out.appendUnit(BACKSLASH);
  if (unit >= 0x09 && unit <= 0x0d) {
    out.appendUnit(codeUnitAt(CONTROL_LETTERS, unit - 0x09));
  } else {
    out.append(unit <= 0xff ? "x" : "u");
    appendHexadecimal(out, unit, unit <= 0xff ? 2 : 4, false);
  }
}

/** EscapeRegExpPattern. */
export function escapePatternSource(source: string): string {
  if (source.length === 0) return "(?:)";
  const out = new StringBuilder();
  let inClass = false;
  for (let i: i32 = 0; i < source.length; i++) {
    const unit = codeUnitAt(source, i);
    if (isLineTerminator(unit)) {
      appendEscape(out, unit);
    } else if (unit === BACKSLASH) {
      // An escaped line terminator is about to get a backslash of its own.
      if (isLineTerminator(codeUnitAt(source, i + 1))) continue;
      out.appendUnit(unit);
      out.appendUnit(codeUnitAt(source, ++i));
    } else {
      if (unit === OPEN_BRACKET || unit === CLOSE_BRACKET) inClass = unit === OPEN_BRACKET;
      if (unit === SLASH && !inClass) out.appendUnit(BACKSLASH);
      out.appendUnit(unit);
    }
  }
  return out.finish();
}
