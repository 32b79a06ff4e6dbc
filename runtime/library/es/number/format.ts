// @opaque
// Number::toString in radix ten. Text is built backwards in its own bytes, with no copy.

import { stringFromBytes, stringFromUnit } from "../../core/strings.ts";
import { MAX_SAFE_INTEGER, isFiniteNumber } from "./bits.ts";
import {
  DECIMAL_POINT,
  EXPONENT_MARK,
  MINUS_SIGN,
  PLUS_SIGN,
  ZERO_DIGIT,
  writeDecimalDigits,
} from "./characters.ts";
import { shortestDigits, shortestExponent } from "./shortest.ts";

/** Where the digits end: a sign, "0.00000" and 17 digits fit before it, and an exponent after. */
const DIGITS_END = 25;
const CAPACITY = 32;

export function integerToText(value: i32): string {
  if (value >= 0 && value < 10) return stringFromUnit(ZERO_DIGIT + value);
  return wholeToText(value < 0, toWord(abs(value)), abs(value) < 1e7 ? 8 : 11);
}

function wholeToText(negative: boolean, magnitude: Word, capacity: i32): string {
  const text = newBytes(capacity);
  return signedText(negative, text, writeDecimalDigits(text, capacity, magnitude), capacity);
}

/** There is room for the sign before `start`. */
export function signedText(negative: boolean, text: Bytes, start: i32, end: i32): string {
  if (!negative) return stringFromBytes(text, start, end - start, false);
  text[start - 1] = MINUS_SIGN;
  return stringFromBytes(text, start - 1, end - start + 1, false);
}

export function numberToText(x: number): string {
  if (!isFiniteNumber(x)) return x !== x ? "NaN" : x < 0 ? "-Infinity" : "Infinity";
  if (trunc(x) === x && abs(x) <= MAX_SAFE_INTEGER) {
    return abs(x) < 0x80000000 ? integerToText(x | 0) : wholeToText(x < 0, toWord(abs(x)), 17);
  }
  return shortestToText(x, false);
}

/** `x` is finite and not zero. */
export function shortestToText(x: number, alwaysExponential: boolean): string {
  let digits = shortestDigits(x);
  let exponent: i32 = shortestExponent(x);
  for (; isMultiple(digits, word(10000n)); exponent += 4) digits = wordDivide(digits, word(10000n));
  for (; isMultiple(digits, word(10n)); exponent++) digits = wordDivide(digits, word(10n));

  const text = newBytes(CAPACITY);
  const start = writeDecimalDigits(text, DIGITS_END, digits);
  const leading = exponent + (DIGITS_END - start) - 1;
  if (alwaysExponential || leading < -6 || leading >= 21) {
    return exponentialText(x < 0, text, start, DIGITS_END, leading);
  }
  if (exponent <= 0) return positionalText(x < 0, text, start, DIGITS_END, 0 - exponent);
  copyBytes(text, 1, text, start, DIGITS_END - start);
  fillBytes(text, 1 + DIGITS_END - start, exponent, ZERO_DIGIT);
  return signedText(x < 0, text, 1, leading + 2);
}

/** @inline */
function isMultiple(value: Word, divisor: Word): boolean {
  return wordEquals(wordMultiply(wordDivide(value, divisor), divisor), value);
}

/** Makes the last `places` digits a fraction. There is room before `start` for what that adds. */
export function positionalText(
  negative: boolean,
  text: Bytes,
  start: i32,
  end: i32,
  places: i32,
): string {
  const point = end - places;
  let first: i32 = start;
  while (first >= point) text[--first] = ZERO_DIGIT;
  if (places === 0) return signedText(negative, text, first, end);
  for (let i = first; i < point; i++) text[i - 1] = text[i];
  text[point - 1] = DECIMAL_POINT;
  return signedText(negative, text, first - 1, end);
}

/** There is room for two more characters before `start` and five after `end`. */
export function exponentialText(
  negative: boolean,
  text: Bytes,
  start: i32,
  end: i32,
  exponent: i32,
): string {
  const size = abs(exponent);
  const last = end + (size < 10 ? 3 : size < 100 ? 4 : 5);
  text[end] = EXPONENT_MARK;
  text[end + 1] = exponent < 0 ? MINUS_SIGN : PLUS_SIGN;
  text[end + 2] = ZERO_DIGIT;
  writeDecimalDigits(text, last, toWord(size));
  if (end - start === 1) return signedText(negative, text, start, last);
  text[start - 1] = text[start];
  text[start] = DECIMAL_POINT;
  return signedText(negative, text, start - 1, last);
}
