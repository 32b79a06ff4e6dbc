// @opaque
// Text to bytes and back, in Buffer's encodings. Each goes by its canonical name.

import { checkStringLength, flatUnitAt } from "../core/string/flat.ts";
import { flatten, stringFromBytes, substring } from "../core/strings.ts";
import { hexadecimalValue } from "../es/unicode/code-points.ts";
import { decodeUtf8, encodeUtf8 } from "../support/utf8.ts";
import { decodeBase64, encodeBase64 } from "./base64.ts";
import { wholeUtf8Within } from "./utf8-sequences.ts";

const LOWER_HEX_DIGITS = bytesOf("0123456789abcdef");

/** The result is the caller's own. */
export function textToBytes(text: string, encoding: string): Bytes {
  if (encoding === "utf8") return encodeUtf8(text);
  if (encoding === "hex") return hexToBytes(text);
  if (encoding === "utf16le") return unitsToPairs(text);
  return encoding === "latin1" || encoding === "ascii" ? unitsToBytes(text) : decodeBase64(text);
}

/** Writes as much as fits in `room`, leaving no part of a UTF-8 sequence or a code unit. */
export function writeEncodedText(
  target: Bytes,
  at: i32,
  room: i32,
  text: string,
  encoding: string,
): i32 {
  // Only base64 can skip characters. The one extra keeps the last pair that could fit whole.
  const needed = encoding === "base64" || encoding === "base64url" ? text.length : room * 2 + 1;
  const bytes = textToBytes(substring(text, 0, min(text.length, needed) | 0), encoding);
  const limit = encoding === "utf16le" ? room & ~1 : room;
  const count = encoding === "utf8" ? wholeUtf8Within(bytes, room) : min(bytes.length, limit);
  copyBytes(target, at, bytes, 0, count);
  return count;
}

/** The result does not share `bytes`. */
export function bytesToText(bytes: Bytes, start: i32, count: i32, encoding: string): string {
  if (encoding === "utf8") return decodeUtf8(bytes, start, count);
  if (encoding === "hex") return bytesToHex(bytes, start, count);
  if (encoding === "base64") return encodeBase64(bytes, start, count, false);
  if (encoding === "base64url") return encodeBase64(bytes, start, count, true);
  const wide = encoding === "utf16le";
  const length = wide ? count >> 1 : count;
  checkStringLength(length);
  const copy = newBytes(count);
  copyBytes(copy, 0, bytes, start, count);
  if (encoding === "ascii") for (let i = 0; i < count; i++) copy[i] &= 0x7f;
  return stringFromBytes(copy, 0, length, wide);
}

function unitsToBytes(text: string): Bytes {
  const flat = flatten(text);
  const bytes = newBytes(flat.length);
  if (flat.wide) for (let i = 0; i < flat.length; i++) bytes[i] = flatUnitAt(flat, i) & 0xff;
  else copyBytes(bytes, 0, cast<Bytes>(flat.bytes), flat.offset, flat.length);
  return bytes;
}

function unitsToPairs(text: string): Bytes {
  const flat = flatten(text);
  const bytes = newBytes(flat.length * 2);
  for (let i = 0; i < flat.length; i++) storeUint16(bytes, i * 2, flatUnitAt(flat, i));
  return bytes;
}

/** Stops at the first pair that is not two digits. Node reads only each unit's low byte. */
function hexToBytes(text: string): Bytes {
  const flat = flatten(text);
  const bytes = newBytes(flat.length >> 1);
  let count: i32 = 0;
  for (; count < bytes.length; count++) {
    const high = hexadecimalValue(flatUnitAt(flat, count * 2) & 0xff);
    const low = hexadecimalValue(flatUnitAt(flat, count * 2 + 1) & 0xff);
    if (high < 0 || low < 0) break;
    bytes[count] = (high << 4) | low;
  }
  return leadingBytes(bytes, count);
}

/** A copy if need be: `setByteLength` would tell the compiler that buffers can shrink. */
export function leadingBytes(bytes: Bytes, count: i32): Bytes {
  if (count === bytes.length) return bytes;
  const kept = newBytes(count);
  copyBytes(kept, 0, bytes, 0, count);
  return kept;
}

function bytesToHex(bytes: Bytes, start: i32, count: i32): string {
  checkStringLength(count * 2);
  const digits = newBytes(count * 2);
  for (let i = 0; i < count; i++) {
    digits[i * 2] = LOWER_HEX_DIGITS[bytes[start + i] >> 4];
    digits[i * 2 + 1] = LOWER_HEX_DIGITS[bytes[start + i] & 15];
  }
  return stringFromBytes(digits, 0, digits.length, false);
}
