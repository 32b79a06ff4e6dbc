// @opaque

import { checkStringLength, flatUnitAt } from "../core/string/flat.ts";
import { flatten, stringFromBytes } from "../core/strings.ts";
import { leadingBytes } from "./encodings.ts";

const STANDARD_DIGITS = bytesOf("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/");
const URL_DIGITS = bytesOf("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_");
const PADDING = 0x3d;
const NOT_A_DIGIT = 0xff;

let digitValues: Bytes | null = null;

function valuesOfDigits(): Bytes {
  if (digitValues !== null) return digitValues;
  const values = newBytes(256);
  fillBytes(values, 0, 256, NOT_A_DIGIT);
  for (let value = 0; value < 64; value++) {
    values[STANDARD_DIGITS[value]] = value;
    values[URL_DIGITS[value]] = value;
  }
  digitValues = values;
  return values;
}

/** The form for URLs has no padding. */
export function encodeBase64(bytes: Bytes, start: i32, count: i32, forUrl: boolean): string {
  const unpadded: i53 = ceil((count * 4) / 3);
  const padded: i53 = ceil(count / 3) * 4;
  checkStringLength(padded);
  const alphabet = forUrl ? URL_DIGITS : STANDARD_DIGITS;
  const text = newBytes(padded | 0);
  const end: i32 = start + count;
  let at: i32 = 0;
  for (let i: i32 = start; i < end; i += 3) {
    const second = i + 1 < end ? bytes[i + 1] : 0;
    const group = (bytes[i] << 16) | (second << 8) | (i + 2 < end ? bytes[i + 2] : 0);
    text[at++] = alphabet[group >> 18];
    text[at++] = alphabet[(group >> 12) & 63];
    text[at++] = alphabet[(group >> 6) & 63];
    text[at++] = alphabet[group & 63];
  }
  for (let i: i32 = unpadded | 0; i < text.length; i++) text[i] = PADDING;
  return stringFromBytes(text, 0, forUrl ? unpadded | 0 : text.length, false);
}

/** Takes both alphabets, skips anything else, and stops at padding. Node reads only low bytes. */
export function decodeBase64(text: string): Bytes {
  const flat = flatten(text);
  const values = valuesOfDigits();
  let end: i32 = flat.length;
  while (end > 0 && flatUnitAt(flat, end - 1) === PADDING) end--;
  const bytes = newBytes((end * 3) >> 2);
  let count: i32 = 0;
  let bits: i32 = 0;
  let bitCount: i32 = 0;
  for (let i = 0; i < end; i++) {
    const unit = flatUnitAt(flat, i) & 0xff;
    if (unit === PADDING) break;
    if (values[unit] === NOT_A_DIGIT) continue;
    bits = (bits << 6) | values[unit];
    bitCount += 6;
    if (bitCount >= 8) {
      bitCount -= 8;
      bytes[count++] = (bits >> bitCount) & 0xff;
    }
  }
  return leadingBytes(bytes, count);
}
