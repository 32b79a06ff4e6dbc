// @opaque
// The characters that numbers are written with.

import { codeUnitAt } from "../../core/strings.ts";
import { wordIsZero } from "../bigint/digits.ts";

export const PLUS_SIGN = 0x2b;
export const MINUS_SIGN = 0x2d;
export const DECIMAL_POINT = 0x2e;
export const ZERO_DIGIT = 0x30;
export const EXPONENT_MARK = 0x65;
const LOWER_A = 0x61;
const LOWER_CASE_BIT = 0x20;

/** @inline */
export function isSignCharacter(unit: i32): boolean {
  return unit === PLUS_SIGN || unit === MINUS_SIGN;
}

/** @inline */
export function isExponentMark(unit: i32): boolean {
  return (unit | LOWER_CASE_BIT) === EXPONENT_MARK;
}

/** @inline The value of a digit or letter, or else 36, which is too much for any radix. */
export function digitValueOf(unit: i32): i32 {
  if (unit >= ZERO_DIGIT && unit <= ZERO_DIGIT + 9) return unit - ZERO_DIGIT;
  const letter = (unit | LOWER_CASE_BIT) - LOWER_A;
  return letter >= 0 && letter < 26 ? letter + 10 : 36;
}

/** @inline */
export function digitCharacter(value: i32): i32 {
  return value < 10 ? ZERO_DIGIT + value : LOWER_A + value - 10;
}

/** @inline Zero past the end. */
export function unitOrZero(text: string, at: i32): i32 {
  return at < text.length ? codeUnitAt(text, at) : 0;
}

export function endOfDigits(text: string, from: i32, radix: i32): i32 {
  let at: i32 = from;
  while (at < text.length && digitValueOf(codeUnitAt(text, at)) < radix) at++;
  return at;
}

export function skipZeros(text: string, from: i32, to: i32): i32 {
  let at: i32 = from;
  while (at < to && codeUnitAt(text, at) === ZERO_DIGIT) at++;
  return at;
}

/** The radix that a prefix such as `0x` announces, or 10 if there is none. */
export function radixOfPrefix(text: string, at: i32): i32 {
  if (unitOrZero(text, at) !== ZERO_DIGIT) return 10;
  const letter = unitOrZero(text, at + 1) | LOWER_CASE_BIT;
  if (letter === 0x78) return 16;
  if (letter === 0x6f) return 8;
  return letter === 0x62 ? 2 : 10;
}

/** WhiteSpace or LineTerminator. */
export function isBlank(unit: i32): boolean {
  if (unit < 0x1680) return unit === 0x20 || (unit >= 9 && unit <= 13) || unit === 0xa0;
  if (unit <= 0x200a) return unit === 0x1680 || unit >= 0x2000;
  if (unit <= 0x202f) return unit === 0x2028 || unit === 0x2029 || unit === 0x202f;
  return unit === 0x205f || unit === 0x3000 || unit === 0xfeff;
}

export function skipBlanks(text: string): i32 {
  let at: i32 = 0;
  while (at < text.length && isBlank(codeUnitAt(text, at))) at++;
  return at;
}

export function skipBlanksBackwards(text: string): i32 {
  let end: i32 = text.length;
  while (end > 0 && isBlank(codeUnitAt(text, end - 1))) end--;
  return end;
}

/** Writes backwards from `end` and gives the start. Zero has no digits. */
export function writeDecimalDigits(text: Bytes, end: i32, value: Word): i32 {
  let at: i32 = end;
  let rest = value;
  // Two at a time halves the chain of dependent divisions.
  while (!wordLess(rest, word(10n))) {
    const next = wordDivide(rest, word(100n));
    const pair = wordLow(wordSubtract(rest, wordMultiply(next, word(100n)))) & 127;
    const tens = (pair * 103) >> 10;
    text[--at] = ZERO_DIGIT + pair - tens * 10;
    text[--at] = ZERO_DIGIT + tens;
    rest = next;
  }
  if (!wordIsZero(rest)) text[--at] = ZERO_DIGIT + wordLow(rest);
  return at;
}
