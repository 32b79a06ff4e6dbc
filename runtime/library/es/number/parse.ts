// @opaque
// The grammars by which text becomes a number.

import { flatUnitAt } from "../../core/string/flat.ts";
import { codeUnitAt, flatten } from "../../core/strings.ts";
import { wordFromFlag, wordIsZero } from "../bigint/digits.ts";
import { powerOfTwo } from "./bits.ts";
import {
  DECIMAL_POINT,
  MINUS_SIGN,
  ZERO_DIGIT,
  digitValueOf,
  endOfDigits,
  isExponentMark,
  isSignCharacter,
  radixOfPrefix,
  skipBlanks,
  skipBlanksBackwards,
  skipZeros,
  unitOrZero,
} from "./characters.ts";
import { MAX_WORD_DIGITS, nearestDouble } from "./nearest.ts";

const INFINITY_TEXT = "Infinity";
/** No string has enough digits to make up for a larger exponent. */
const EXPONENT_LIMIT = 1000000000;

/** StringToNumber. */
export function textToNumber(text: string): number {
  const start = skipBlanks(text);
  if (start === text.length) return 0;
  const end = skipBlanksBackwards(text);
  const radix = radixOfPrefix(text, start);
  if (radix === 10) return parseLiteral(text, start, end, true);
  if (start + 2 === end || endOfDigits(text, start + 2, radix) !== end) return NaN;
  return parseBitGroups(text, start + 2, end, radix);
}

/** `parseFloat`. */
export function parseFloatPrefix(text: string): number {
  return parseLiteral(text, skipBlanks(text), text.length, false);
}

/** `parseInt`. A radix of zero asks for the default. */
export function parseIntegerPrefix(text: string, givenRadix: i32): number {
  if (givenRadix !== 0 && (givenRadix < 2 || givenRadix > 36)) return NaN;
  const first = skipBlanks(text);
  const unsigned = skipSign(text, first);
  const hasPrefix = (givenRadix === 0 || givenRadix === 16) && radixOfPrefix(text, unsigned) === 16;
  const radix = hasPrefix ? 16 : givenRadix === 0 ? 10 : givenRadix;
  const start = hasPrefix ? unsigned + 2 : unsigned;
  const end = endOfDigits(text, start, radix);
  if (end === start) return NaN;
  const magnitude = parseDigits(text, start, end, radix);
  return codeUnitAt(text, first) === MINUS_SIGN ? -magnitude : magnitude;
}

/** @inline */
function skipSign(text: string, at: i32): i32 {
  return isSignCharacter(unitOrZero(text, at)) ? at + 1 : at;
}

/** The range holds a valid decimal literal, perhaps with a sign. */
export function parseDecimal(text: string, from: i32, to: i32): number {
  return parseLiteral(text, from, to, true);
}

/** The longest StrDecimalLiteral at `from`. NaN if there is none, or it must reach `to` and does not. */
function parseLiteral(text: string, from: i32, to: i32, isWhole: boolean): number {
  const start = skipSign(text, from);
  const magnitude = parseUnsigned(text, start, to, isWhole);
  return start > from && codeUnitAt(text, from) === MINUS_SIGN ? -magnitude : magnitude;
}

/** @inline */
function parseUnsigned(text: string, start: i32, to: i32, isWhole: boolean): number {
  const flat = flatten(text);
  let leading = word(0n);
  let count: i32 = 0;
  let point: i32 = -1;
  let at: i32 = start;
  for (; at < to; at++) {
    const digit = flatUnitAt(flat, at) - ZERO_DIGIT;
    if (digit >= 0 && digit <= 9) {
      if (count < MAX_WORD_DIGITS)
        leading = wordAdd(wordMultiply(leading, word(10n)), toWord(digit));
      if (!wordIsZero(leading)) count++;
    } else if (digit === DECIMAL_POINT - ZERO_DIGIT && point < 0) {
      point = at;
    } else {
      break;
    }
  }
  if (at === (point < 0 ? start : start + 1)) return parseInfinity(text, start, to, isWhole);
  const end = at < to ? endOfExponent(text, at) : at;
  if (isWhole && end !== to) return NaN;
  const places = point < 0 ? 0 : at - point - 1;
  const written = end > at ? parseExponent(text, at + 1, end) : 0;
  const exponent = written - places + max(count - MAX_WORD_DIGITS, 0);
  const firstSignificant = at - count - (point >= 0 && places < count ? 1 : 0);
  return nearestDouble(leading, exponent, text, firstSignificant, count);
}

function parseInfinity(text: string, start: i32, to: i32, isWhole: boolean): number {
  for (let i = 0; i < INFINITY_TEXT.length; i++) {
    if (unitOrZero(text, start + i) !== codeUnitAt(INFINITY_TEXT, i)) return NaN;
  }
  return isWhole && start + INFINITY_TEXT.length !== to ? NaN : Infinity;
}

/** `from` itself if no exponent starts there. */
function endOfExponent(text: string, from: i32): i32 {
  if (!isExponentMark(codeUnitAt(text, from))) return from;
  const digits = skipSign(text, from + 1);
  const end = endOfDigits(text, digits, 10);
  return end === digits ? from : end;
}

function parseExponent(text: string, from: i32, to: i32): i32 {
  let value: i32 = 0;
  for (let at = skipSign(text, from); at < to; at++) {
    value = min(value * 10 + codeUnitAt(text, at) - ZERO_DIGIT, EXPONENT_LIMIT);
  }
  return codeUnitAt(text, from) === MINUS_SIGN ? 0 - value : value;
}

function parseDigits(text: string, from: i32, to: i32, radix: i32): number {
  if (radix === 10) return parseDecimal(text, from, to);
  if ((radix & (radix - 1)) === 0) return parseBitGroups(text, from, to, radix);
  return parseRoughly(text, from, to, radix);
}

/** Exact, for a radix that is a power of two. */
function parseBitGroups(text: string, from: i32, to: i32, radix: i32): number {
  const bits = 31 - clz32(radix);
  let leading = word(0n);
  let dropped: i32 = 0;
  for (let at = from; at < to; at++) {
    const digit = digitValueOf(codeUnitAt(text, at));
    if (wordIsZero(wordShiftRight(leading, 64 - bits))) {
      leading = wordOr(wordShiftLeft(leading, bits), toWord(digit));
    } else {
      // The lowest bit stands for all the dropped ones, so that only a true tie looks like one.
      leading = wordOr(leading, wordFromFlag(digit !== 0));
      dropped += bits;
      if (dropped > 1023) return Infinity;
    }
  }
  return wordToNumber(leading) * powerOfTwo(dropped);
}

/** The specification allows an approximation. V8's rounds once for each run that fits 32 bits. */
function parseRoughly(text: string, from: i32, to: i32, radix: i32): number {
  let value = 0;
  let at: i32 = skipZeros(text, from, to);
  while (at < to) {
    let run: i32 = 0;
    let scale: i32 = 1;
    for (; at < to && scale * radix <= 0xffffffff / 36; at++, scale *= radix) {
      run = run * radix + digitValueOf(codeUnitAt(text, at));
    }
    value = value * scale + run;
  }
  return value;
}
