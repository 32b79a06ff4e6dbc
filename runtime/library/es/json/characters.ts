// @opaque

import { firstMarkedByte } from "../../core/string/short.ts";

export const JSON_QUOTE = 0x22;
export const JSON_COMMA = 0x2c;
export const JSON_COLON = 0x3a;
export const JSON_OPEN_BRACKET = 0x5b;
export const JSON_BACKSLASH = 0x5c;
export const JSON_CLOSE_BRACKET = 0x5d;
export const JSON_OPEN_BRACE = 0x7b;
export const JSON_CLOSE_BRACE = 0x7d;

/** The letters that may follow a backslash, apart from "u", and what each stands for. */
export const JSON_ESCAPE_LETTERS = 'n"\\trbf/';
export const JSON_ESCAPED_UNITS = '\n"\\\t\r\b\f/';

/**
 * Whether a code unit cannot stand for itself between quotes.
 * @inline
 */
export function needsJsonEscape(unit: i32): boolean {
  return unit < 0x20 || unit === JSON_QUOTE || unit === JSON_BACKSLASH;
}

/**
 * The index of the first byte from `start` up to `end` that needs an escape, or else `end`.
 * @inline
 */
export function findJsonEscape(bytes: Bytes, start: i32, end: i32): i32 {
  for (let index: i32 = start; ; index += 8) {
    // Past the end come zeros, which need an escape.
    const marks = markEscapes(loadPrefix(bytes, index, end - index));
    if (!wordEquals(marks, word(0n))) return index + firstMarkedByte(marks);
  }
}

/**
 * Tests eight bytes at once, and sets the top bit of the first that needs an escape (and perhaps of
 * later ones). Subtracting n from each byte sets the top bit of those below n, and an exclusive or
 * first turns the bytes that equal a given one into zeros, which are below 1.
 * @inline
 */
function markEscapes(eight: Word): Word {
  const ones = word(0x0101010101010101n);
  const tops = word(0x8080808080808080n);
  const controls = wordSubtract(eight, word(0x2020202020202020n));
  const quotes = wordSubtract(wordXor(eight, word(0x2222222222222222n)), ones);
  const backslashes = wordSubtract(wordXor(eight, word(0x5c5c5c5c5c5c5c5cn)), ones);
  const found = wordAnd(wordOr(controls, wordOr(quotes, backslashes)), wordXor(eight, tops));
  return wordAnd(found, tops);
}
