// @opaque
// UTF-8 as the WHATWG Encoding Standard has it: what is ill-formed becomes U+FFFD.

import { checkStringLength, flatUnitAt } from "../core/string/flat.ts";
import { flatten, stringFromBytes } from "../core/strings.ts";
import type { JsString } from "../core/structs.ts";
import { StringBuilder } from "./string-builder.ts";

const REPLACEMENT = 0xfffd;

/** The result is the caller's own. */
export function encodeUtf8(text: string): Bytes {
  const flat = flatten(text);
  const size = encodedSize(flat);
  const bytes = newBytes(size);
  if (size === flat.length && !flat.wide) {
    copyBytes(bytes, 0, cast<Bytes>(flat.bytes), flat.offset, size);
    return bytes;
  }
  let at: i32 = 0;
  for (let i: i32 = 0; i < flat.length; i++) {
    const scalar = scalarAt(flat, i);
    if (scalar > 0xffff) i++;
    at = encodeScalar(bytes, at, scalar);
  }
  return bytes;
}

export function utf8LengthOf(text: string): i32 {
  return encodedSize(flatten(text));
}

export function isAllAscii(bytes: Bytes, start: i32, count: i32): boolean {
  for (let done: i32 = 0; done < count; done += 8) {
    const eight = loadPrefix(bytes, (start + done) | 0, (count - done) | 0);
    if (!wordEquals(wordAnd(eight, word(0x8080808080808080n)), word(0n))) return false;
  }
  return true;
}

function encodedSize(flat: JsString): i32 {
  if (!flat.wide && isAllAscii(cast<Bytes>(flat.bytes), flat.offset, flat.length))
    return flat.length;
  let size: i32 = 0;
  for (let i: i32 = 0; i < flat.length; i++) {
    const scalar = scalarAt(flat, i);
    if (scalar > 0xffff) i++;
    size += sequenceLength(scalar);
  }
  return size;
}

/** @inline */
function scalarAt(flat: JsString, index: i32): i32 {
  const unit = flatUnitAt(flat, index);
  return (unit & 0xf800) === 0xd800 ? surrogateScalarAt(flat, index, unit) : unit;
}

function surrogateScalarAt(flat: JsString, index: i32, lead: i32): i32 {
  if (lead >= 0xdc00 || index + 1 === flat.length) return REPLACEMENT;
  const trail = flatUnitAt(flat, index + 1);
  if ((trail & 0xfc00) !== 0xdc00) return REPLACEMENT;
  return 0x10000 + ((lead & 0x3ff) << 10) + (trail & 0x3ff);
}

function sequenceLength(scalar: i32): i32 {
  if (scalar < 0x80) return 1;
  if (scalar < 0x800) return 2;
  return scalar < 0x10000 ? 3 : 4;
}

function encodeScalar(bytes: Bytes, at: i32, scalar: i32): i32 {
  const length = sequenceLength(scalar);
  const marker = length === 1 ? 0 : (0xf00 >> length) & 0xff;
  bytes[at] = marker | (scalar >> (6 * (length - 1)));
  for (let i = 1; i < length; i++) {
    bytes[at + i] = 0x80 | ((scalar >> (6 * (length - 1 - i))) & 0x3f);
  }
  return at + length;
}

/** The result does not share `bytes`. A byte order mark is kept. */
export function decodeUtf8(bytes: Bytes, start: i32, count: i32): string {
  const end: i32 = start + count;
  let at: i32 = endOfAscii(bytes, start, end);
  if (at === end) {
    checkStringLength(count);
    const copy = newBytes(count);
    copyBytes(copy, 0, bytes, start, count);
    return stringFromBytes(copy, 0, count, false);
  }
  const text = new StringBuilder();
  const asLatin1 = stringFromBytes(bytes, start, count, false);
  text.appendSlice(asLatin1, 0, at - start);
  while (at < end) {
    if (end - at >= 8 && areEightAscii(bytes, at)) {
      const from = at;
      at = endOfAscii(bytes, at, end);
      text.appendSlice(asLatin1, from - start, at - start);
    } else {
      at = decodeSequence(text, bytes, at, end);
    }
  }
  return text.finish();
}

/** @inline */
function areEightAscii(bytes: Bytes, at: i32): boolean {
  return ((loadInt32(bytes, at) | loadInt32(bytes, at + 4)) & 0x80808080) === 0;
}

function endOfAscii(bytes: Bytes, start: i32, end: i32): i32 {
  let at: i32 = start;
  while (end - at >= 8 && areEightAscii(bytes, at)) at += 8;
  while (at < end && bytes[at] < 0x80) at++;
  return at;
}

/** Appends one scalar and gives the position after the bytes that it used. */
function decodeSequence(text: StringBuilder, bytes: Bytes, start: i32, end: i32): i32 {
  const lead = bytes[start];
  let at: i32 = start + 1;
  if (lead < 0xc2 || lead > 0xf4) {
    text.appendUnit(lead < 0x80 ? lead : REPLACEMENT);
    return at;
  }
  const trailing = lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3;
  // The second byte's range rules out overlong forms, surrogates and anything past U+10FFFF.
  let lowest = lead === 0xe0 ? 0xa0 : lead === 0xf0 ? 0x90 : 0x80;
  let highest = lead === 0xed ? 0x9f : lead === 0xf4 ? 0x8f : 0xbf;
  let scalar = lead & (0x3f >> trailing);
  for (let i = 0; i < trailing; i++) {
    if (at === end || bytes[at] < lowest || bytes[at] > highest) {
      text.appendUnit(REPLACEMENT);
      return at;
    }
    scalar = (scalar << 6) | (bytes[at++] & 0x3f);
    lowest = 0x80;
    highest = 0xbf;
  }
  text.appendCodePoint(scalar);
  return at;
}
