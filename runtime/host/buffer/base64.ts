// `atob` and `btoa`.

import { missingArgs } from "../errors/codes.ts";
import { DOMException } from "../web/dom-exception.ts";
import type { Encoding } from "./encodings.ts";

declare function bytesEncode(text: string, encoding: Encoding): ArrayBuffer;
declare function bytesDecode(bytes: ArrayBuffer, start: number, end: number, as: Encoding): string;

const PADDING = 0x3d;

function invalidCharacter(message = "Invalid character"): DOMException {
  return new DOMException(message, "InvalidCharacterError");
}

function isDigit(unit: number): boolean {
  const letter = unit | 0x20;
  return (letter >= 0x61 && letter <= 0x7a) || (unit >= 0x2f && unit <= 0x39) || unit === 0x2b;
}

function isSpace(unit: number): boolean {
  return unit === 0x20 || unit === 0x09 || unit === 0x0a || unit === 0x0c || unit === 0x0d;
}

function validateBase64(text: string): void {
  let digits = 0;
  let padding = 0;
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    if (padding === 0 && isDigit(unit)) digits++;
    else if (padding < 2 && unit === PADDING) padding++;
    else if (!isSpace(unit)) throw invalidCharacter();
  }
  if (digits % 4 === 1)
    throw invalidCharacter("The string to be decoded is not correctly encoded.");
  if (padding > 0 && (digits % 4) + padding !== 4) throw invalidCharacter();
}

export function atob(input: unknown): string {
  if (arguments.length === 0) throw missingArgs('"input" argument');
  const text = `${input}`;
  validateBase64(text);
  return bytesDecode(bytesEncode(text, "base64"), 0, Infinity, "latin1");
}

export function btoa(input: unknown): string {
  if (arguments.length === 0) throw missingArgs('"input" argument');
  const text = `${input}`;
  for (let i = 0; i < text.length; i++) if (text.charCodeAt(i) > 0xff) throw invalidCharacter();
  return bytesDecode(bytesEncode(text, "latin1"), 0, Infinity, "base64");
}
