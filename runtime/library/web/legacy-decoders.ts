// @opaque
// TextDecoder's encodings other than UTF-8.

import { isLeadSurrogate, isSurrogate, isTrailSurrogate } from "../es/unicode/code-points.ts";
import { StringBuilder } from "../support/string-builder.ts";

const REPLACEMENT = 0xfffd;

/** The bytes from 0x80 to 0x9F. The rest are as in Latin-1. */
const WINDOWS_1252 = uint16sOf([
  0x20ac, 0x81, 0x201a, 0x192, 0x201e, 0x2026, 0x2020, 0x2021, 0x2c6, 0x2030, 0x160, 0x2039, 0x152,
  0x8d, 0x17d, 0x8f, 0x90, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022, 0x2013, 0x2014, 0x2dc, 0x2122,
  0x161, 0x203a, 0x153, 0x9d, 0x17e, 0x178,
]);

export function decodeWindows1252(bytes: Bytes, start: i32, end: i32): string {
  const text = new StringBuilder();
  for (let at: i32 = start; at < end; at++) {
    const byte = bytes[at];
    text.appendUnit(byte >= 0x80 && byte < 0xa0 ? WINDOWS_1252[byte - 0x80] : byte);
  }
  return text.finish();
}

function unitAt(bytes: Bytes, at: i32, bigEndian: boolean): i32 {
  return bigEndian ? (bytes[at] << 8) | bytes[at + 1] : loadUint16(bytes, at);
}

/** How many bytes at the end are a character that more input could complete. */
export function unfinishedUtf16(bytes: Bytes, start: i32, end: i32, bigEndian: boolean): i32 {
  const odd = (end - start) & 1;
  const last: i32 = end - odd - 2;
  return last >= start && isLeadSurrogate(unitAt(bytes, last, bigEndian)) ? odd + 2 : odd;
}

/** What is ill-formed becomes U+FFFD, or if `fatal` makes the result null. */
export function decodeUtf16(
  bytes: Bytes,
  start: i32,
  end: i32,
  bigEndian: boolean,
  fatal: boolean,
): string | null {
  const text = new StringBuilder();
  const whole: i32 = end - unfinishedUtf16(bytes, start, end, bigEndian);
  if (fatal && whole < end) return null;
  for (let at: i32 = start; at < whole; at += 2) {
    const unit = unitAt(bytes, at, bigEndian);
    const next = at + 2 < whole ? unitAt(bytes, at + 2, bigEndian) : 0;
    if (isLeadSurrogate(unit) && isTrailSurrogate(next)) {
      text.appendUnit(unit);
      text.appendUnit(next);
      at += 2;
    } else {
      if (fatal && isSurrogate(unit)) return null;
      text.appendUnit(isSurrogate(unit) ? REPLACEMENT : unit);
    }
  }
  if (whole < end) text.appendUnit(REPLACEMENT);
  return text.finish();
}
