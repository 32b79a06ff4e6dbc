// @opaque
// Percent-encoding, in the UTF-8 form of URIs and the older form of `escape`.

import { throwUriError } from "../../core/errors.ts";
import { codeUnitAt, stringIndexOf } from "../../core/strings.ts";
import { StringBuilder } from "../../support/string-builder.ts";
import {
  appendHexadecimal,
  codePointStartingAt,
  hexadecimalAt,
  holdsUnit,
  isAsciiDigit,
  isAsciiLetter,
  isSurrogate,
  MAX_CODE_POINT,
  unitCountOf,
} from "../unicode/code-points.ts";

const PERCENT = 0x25;
const SMALL_U = 0x75;
/** By the count of continuation bytes: the marks of the first byte, and the least code point. */
const FIRST_BYTE_MARKS = int32sOf([0x00, 0xc0, 0xe0, 0xf0]);
const LEAST_CODE_POINTS = int32sOf([0, 0x80, 0x800, 0x10000]);

function throwMalformed(): never {
  throwUriError("URI malformed");
}

function isKept(point: i32, marks: string): boolean {
  return isAsciiLetter(point) || isAsciiDigit(point) || holdsUnit(marks, point);
}

function appendByte(out: StringBuilder, byte: i32): void {
  out.appendUnit(PERCENT);
  appendHexadecimal(out, byte, 2, true);
}

/** Encodes all but letters, digits and the given marks. */
export function percentEncode(text: string, keptMarks: string): string {
  const out = new StringBuilder();
  for (let index: i32 = 0; index < text.length;) {
    const point = codePointStartingAt(text, index);
    if (isKept(point, keptMarks)) out.appendUnit(point);
    else appendAsUtf8(out, point);
    index += unitCountOf(point);
  }
  return out.finish();
}

function appendAsUtf8(out: StringBuilder, point: i32): void {
  if (isSurrogate(point)) throwMalformed();
  const continuations = point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
  appendByte(out, FIRST_BYTE_MARKS[continuations] | (point >> (continuations * 6)));
  for (let shift: i32 = continuations * 6 - 6; shift >= 0; shift -= 6) {
    appendByte(out, 0x80 | ((point >> shift) & 0x3f));
  }
}

/** Decodes all but the escapes of the given marks. */
export function percentDecode(text: string, keptMarks: string): string {
  let at: i32 = stringIndexOf(text, "%", 0);
  if (at < 0) return text;
  const out = new StringBuilder();
  let copied: i32 = 0;
  while (at >= 0) {
    if (holdsUnit(keptMarks, byteAt(text, at))) {
      at = stringIndexOf(text, "%", at + 3);
    } else {
      out.appendSlice(text, copied, at);
      copied = decodeCharacter(text, at, out);
      at = stringIndexOf(text, "%", copied);
    }
  }
  out.appendSlice(text, copied, text.length);
  return out.finish();
}

function byteAt(text: string, at: i32): i32 {
  const byte = hexadecimalAt(text, at + 1, 2);
  if (byte < 0 || codeUnitAt(text, at) !== PERCENT) throwMalformed();
  return byte;
}

/** Appends the character whose escapes start at `start`, and gives where they end. */
function decodeCharacter(text: string, start: i32, out: StringBuilder): i32 {
  const first = byteAt(text, start);
  if ((first >= 0x80 && first < 0xc0) || first >= 0xf8) throwMalformed();
  const continuations = first < 0x80 ? 0 : first < 0xe0 ? 1 : first < 0xf0 ? 2 : 3;
  let point: i32 = first ^ FIRST_BYTE_MARKS[continuations];
  let end: i32 = start + 3;
  for (let i = 0; i < continuations; i++) {
    const byte = byteAt(text, end);
    if ((byte & 0xc0) !== 0x80) throwMalformed();
    point = (point << 6) | (byte & 0x3f);
    end += 3;
  }
  if (point < LEAST_CODE_POINTS[continuations] || point > MAX_CODE_POINT || isSurrogate(point)) {
    throwMalformed();
  }
  out.appendCodePoint(point);
  return end;
}

export function legacyEscape(text: string): string {
  const out = new StringBuilder();
  for (let i = 0; i < text.length; i++) {
    const unit = codeUnitAt(text, i);
    if (isKept(unit, "@*_+-./")) {
      out.appendUnit(unit);
    } else if (unit <= 0xff) {
      appendByte(out, unit);
    } else {
      out.append("%u");
      appendHexadecimal(out, unit, 4, true);
    }
  }
  return out.finish();
}

export function legacyUnescape(text: string): string {
  const out = new StringBuilder();
  for (let i: i32 = 0; i < text.length; i++) {
    let unit: i32 = codeUnitAt(text, i);
    if (unit === PERCENT && i + 1 < text.length) {
      const long = codeUnitAt(text, i + 1) === SMALL_U;
      const escaped = long ? hexadecimalAt(text, i + 2, 4) : hexadecimalAt(text, i + 1, 2);
      if (escaped >= 0) {
        unit = escaped;
        i += long ? 5 : 2;
      }
    }
    out.appendUnit(unit);
  }
  return out.finish();
}
