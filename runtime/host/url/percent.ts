// Percent-encoding. A set lists the printable ASCII characters that it encodes; all sets encode
// controls and whatever is not ASCII.

declare function bytesEncode(text: string, encoding: "utf8"): ArrayBuffer;

export const CONTROLS_SET = "";
export const FRAGMENT_SET = ' "<>`';
export const QUERY_SET = ' "#<>';
export const SPECIAL_QUERY_SET = " \"#<>'";
export const PATH_SET = ' "#<>?^`{}';
export const USERINFO_SET = ' "#<>?^`{}/:;=@[\\]|';
export const COMPONENT_SET = ' "#<>?^`{}/:;=@[\\]|$%&+,';
export const FORM_SET = " \"#<>?^`{}/:;=@[\\]|$%&+,!'()~";

const HEX_DIGITS = "0123456789ABCDEF";
const PERCENT = 0x25;

export function isDigit(unit: number): boolean {
  return unit >= 0x30 && unit <= 0x39;
}

export function isLetter(unit: number): boolean {
  return (unit | 0x20) >= 0x61 && (unit | 0x20) <= 0x7a;
}

/** -1 if the unit is not a digit. */
export function hexValue(unit: number): number {
  if (isDigit(unit)) return unit - 0x30;
  return (unit | 0x20) >= 0x61 && (unit | 0x20) <= 0x66 ? (unit | 0x20) - 0x57 : -1;
}

/** The byte that an escape at this position stands for, or -1. */
export function escapeAt(text: string, at: number): number {
  if (text.charCodeAt(at) !== PERCENT) return -1;
  const high = hexValue(text.charCodeAt(at + 1));
  const low = hexValue(text.charCodeAt(at + 2));
  return high < 0 || low < 0 ? -1 : high * 16 + low;
}

export function escapeByte(byte: number): string {
  return "%" + HEX_DIGITS[byte >> 4] + HEX_DIGITS[byte & 15];
}

/** The first position from `start` that holds one of the characters, or the length. */
export function findAny(text: string, characters: string, start: number): number {
  let at = start;
  while (at < text.length && !characters.includes(text[at])) at++;
  return at;
}

/** A lone surrogate is encoded as U+FFFD. */
export function percentEncode(text: string, set: string): string {
  let encoded = "";
  let copied = 0;
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    if (isLetter(unit) || (unit >= 0x20 && unit < 0x7f && !set.includes(text[at]))) continue;
    encoded += text.slice(copied, at);
    if (unit < 0x80) {
      encoded += escapeByte(unit);
    } else {
      const start = at;
      while (text.charCodeAt(at + 1) >= 0x80) at++;
      const bytes = new Uint8Array(bytesEncode(text.slice(start, at + 1), "utf8"));
      for (let i = 0; i < bytes.length; i++) encoded += escapeByte(bytes[i]);
    }
    copied = at + 1;
  }
  return encoded + text.slice(copied);
}

/** Gives one character for each byte. Anything that is not an escape stays as it is. */
export function unescapeBytes(text: string): string {
  let bytes = "";
  let copied = 0;
  for (let at = text.indexOf("%"); at >= 0; at = text.indexOf("%", at + 1)) {
    const byte = escapeAt(text, at);
    if (byte < 0) continue;
    bytes += text.slice(copied, at) + String.fromCharCode(byte);
    copied = at + 3;
  }
  return bytes + text.slice(copied);
}

export function hasEscape(text: string): boolean {
  for (let at = text.indexOf("%"); at >= 0; at = text.indexOf("%", at + 1)) {
    if (escapeAt(text, at) >= 0) return true;
  }
  return false;
}
