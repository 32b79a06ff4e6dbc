// The encodings in which a string may be written to a stream.

import { codeUnitAt, stringIndexOf, stringFromUnit } from "../../core/strings.ts";
import { asciiLowerCase, isOneOf } from "../../support/text.ts";
import { encodeUtf8 } from "../../support/utf8.ts";
import { codedError, CodedTypeErrorPrototype } from "../errors.ts";

const BASE64_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const HEX_DIGITS = "0123456789abcdef";

/** @shared */
export function encodeAs(text: string, encoding: string): Bytes {
  const name = asciiLowerCase(encoding);
  if (isOneOf(name, " utf8 utf-8 buffer ")) return encodeUtf8(text);
  if (isOneOf(name, " latin1 binary ascii ")) return unitsToBytes(text, 1);
  if (isOneOf(name, " utf16le utf-16le ucs2 ucs-2 ")) return unitsToBytes(text, 2);
  if (isOneOf(name, " base64 base64url ")) return base64ToBytes(text);
  if (name === "hex") return hexToBytes(asciiLowerCase(text));
  const message = "Unknown encoding: " + encoding;
  throw codedError(CodedTypeErrorPrototype, "ERR_UNKNOWN_ENCODING", message);
}

function unitsToBytes(text: string, size: i32): Bytes {
  const bytes = newBytes(text.length * size);
  for (let i = 0; i < text.length; i++) {
    if (size === 1) bytes[i] = codeUnitAt(text, i);
    else storeUint16(bytes, i * 2, codeUnitAt(text, i));
  }
  return bytes;
}

function digitAt(text: string, index: i32, digits: string): i32 {
  return stringIndexOf(digits, stringFromUnit(codeUnitAt(text, index)), 0);
}

/** Stops at the first pair that is not two digits. */
function hexToBytes(text: string): Bytes {
  const bytes = newBytes(text.length >> 1);
  let count: i32 = 0;
  for (; count < bytes.length; count++) {
    const high = digitAt(text, count * 2, HEX_DIGITS);
    const low = digitAt(text, count * 2 + 1, HEX_DIGITS);
    if (high < 0 || low < 0) break;
    bytes[count] = (high << 4) | low;
  }
  setByteLength(bytes, count);
  return bytes;
}

/** Takes both alphabets, skips anything else, and stops at padding. */
function base64ToBytes(text: string): Bytes {
  const bytes = newBytes(text.length);
  let count: i32 = 0;
  let bits: i32 = 0;
  let bitCount: i32 = 0;
  for (let i = 0; i < text.length && codeUnitAt(text, i) !== 0x3d; i++) {
    const urlDigit = digitAt(text, i, "-_");
    const digit = urlDigit >= 0 ? 62 + urlDigit : digitAt(text, i, BASE64_DIGITS);
    if (digit < 0) continue;
    bits = (bits << 6) | digit;
    bitCount += 6;
    if (bitCount >= 8) {
      bitCount -= 8;
      bytes[count++] = bits >> bitCount;
    }
  }
  setByteLength(bytes, count);
  return bytes;
}
