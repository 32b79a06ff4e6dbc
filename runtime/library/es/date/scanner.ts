// @opaque
// Cuts the text of a date into numbers, words and marks.

import { codeUnitAt } from "../../core/strings.ts";
import {
  MINUS_SIGN,
  PLUS_SIGN,
  ZERO_DIGIT,
  endOfDigits,
  isBlank,
  skipZeros,
  unitOrZero,
} from "../number/characters.ts";

// A token's kind is one of these, or else the character that it consists of.
export const TOKEN_END = 0;
export const TOKEN_NUMBER = -1;
export const TOKEN_WORD = -2;
export const TOKEN_BLANK = -3;
const TOKEN_COMMENT = -4;
export const OPENING_PARENTHESIS = 0x28;
export const CLOSING_PARENTHESIS = 0x29;
export const COLON_MARK = 0x3a;

/** Further significant digits are ignored. */
const MAX_DIGITS = 9;
const FIRST_LETTER = 0x41;

/** Describes the next token, which has not been taken yet. A zero character ends the text. */
export class DateScanner {
  text: string;
  kind: i32 = TOKEN_END;
  start: i32 = 0;
  end: i32 = 0;

  constructor(text: string) {
    this.text = text;
    this.advance();
  }

  advance(): void {
    const text = this.text;
    const start = this.end;
    const unit = unitOrZero(text, start);
    this.start = start;
    if (unit >= ZERO_DIGIT && unit <= ZERO_DIGIT + 9)
      this.found(TOKEN_NUMBER, endOfDigits(text, start, 10));
    else if (isWordCharacter(unit)) this.found(TOKEN_WORD, endOfWord(text, start));
    else if (unit === OPENING_PARENTHESIS) this.found(TOKEN_COMMENT, endOfComment(text, start));
    else this.found(isBlank(unit) ? TOKEN_BLANK : unit, unit === TOKEN_END ? start : start + 1);
  }

  found(kind: i32, end: i32): void {
    this.kind = kind;
    this.end = end;
  }

  width(): i32 {
    return this.end - this.start;
  }

  skip(kind: i32): boolean {
    if (this.kind !== kind) return false;
    this.advance();
    return true;
  }

  isSign(): boolean {
    return this.kind === PLUS_SIGN || this.kind === MINUS_SIGN;
  }

  /** Gives 1 or -1. */
  takeSign(): i32 {
    const sign = this.kind === MINUS_SIGN ? -1 : 1;
    this.advance();
    return sign;
  }

  /** Whether the token is a number of exactly `width` digits, within the bounds. */
  isNumber(width: i32, least: i32, most: i32): boolean {
    if (this.kind !== TOKEN_NUMBER || this.width() !== width) return false;
    return this.number() >= least && this.number() <= most;
  }

  number(): i32 {
    const first = skipZeros(this.text, this.start, this.end);
    let value: i32 = 0;
    for (let at = first; at < this.end && at < first + MAX_DIGITS; at++) {
      value = value * 10 + codeUnitAt(this.text, at) - ZERO_DIGIT;
    }
    return value;
  }

  takeNumber(): i32 {
    const value = this.number();
    this.advance();
    return value;
  }

  /** Reads the number as the fraction of a second. */
  takeMilliseconds(): i32 {
    let width: i32 = min(this.width(), MAX_DIGITS);
    let value: i32 = this.takeNumber();
    for (; width < 3; width++) value *= 10;
    for (; width > 3; width--) value = (value / 10) | 0;
    return value;
  }

  /** Whether the token is this word, in any case. */
  isWord(spelling: string): boolean {
    return this.width() === spelling.length && this.startsWith(spelling, 0, spelling.length);
  }

  /** Whether the token is a word that starts with these `count` letters, in any case. */
  startsWith(letters: string, from: i32, count: i32): boolean {
    if (this.kind !== TOKEN_WORD || this.width() < count) return false;
    for (let i = 0; i < count; i++) {
      const difference = codeUnitAt(this.text, this.start + i) ^ codeUnitAt(letters, from + i);
      if ((difference & ~0x20) !== 0) return false;
    }
    return true;
  }
}

/** V8 counts the line and paragraph separators as letters here. */
function isWordCharacter(unit: i32): boolean {
  return unit >= FIRST_LETTER && (!isBlank(unit) || unit === 0x2028 || unit === 0x2029);
}

function endOfWord(text: string, start: i32): i32 {
  let at: i32 = start;
  while (isWordCharacter(unitOrZero(text, at))) at++;
  return at;
}

/** Parentheses nest, and need not be closed. */
function endOfComment(text: string, start: i32): i32 {
  let at: i32 = start + 1;
  for (let depth: i32 = 1; depth > 0 && unitOrZero(text, at) !== TOKEN_END; at++) {
    if (codeUnitAt(text, at) === OPENING_PARENTHESIS) depth++;
    if (codeUnitAt(text, at) === CLOSING_PARENTHESIS) depth--;
  }
  return at;
}
