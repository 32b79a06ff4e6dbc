// @opaque
// Reads JSON's strings, numbers and words.

import { isSameText } from "../../core/string/short.ts";
import { codeUnitAt, flatten, intern, substring } from "../../core/strings.ts";
import { StringBuilder } from "../../support/string-builder.ts";
import {
  DECIMAL_POINT,
  isExponentMark,
  isSignCharacter,
  MINUS_SIGN,
  ZERO_DIGIT,
} from "../number/characters.ts";
import { parseDecimal } from "../number/parse.ts";
import { hasTextAt } from "../string/algorithms.ts";
import { hexadecimalValue, indexOfUnit, isAsciiDigit } from "../unicode/code-points.ts";
import {
  findJsonEscape,
  JSON_BACKSLASH,
  JSON_ESCAPE_LETTERS,
  JSON_ESCAPED_UNITS,
  JSON_QUOTE,
  needsJsonEscape,
} from "./characters.ts";
import { throwJsonError, throwUnexpectedJson } from "./syntax-errors.ts";

const SMALL_U = 0x75;
/** So many digits always fit in an int32. */
const SMALL_INTEGER_DIGITS = 9;

const KEY_CACHE_SIZE = 1024;
/** 2^32 divided by the golden ratio, as an int32. */
const HASH_MULTIPLIER = -0x61c88647;
const LONGEST_CACHED_KEY = 64;
/** Recent keys, by a hash of their text. Most keys recur, and then need no string of their own. */
let keyCache: Slots | null = null;
/** The same keys, by the identity of the key that last came before each. */
let successors: Slots | null = null;

export class JsonLexer {
  text: string;
  bytes: Bytes;
  offset: i32;
  wide: boolean;
  length: i32;
  position: i32 = 0;

  constructor(text: string) {
    const flat = flatten(text);
    this.text = text;
    this.bytes = flat.bytes as Bytes;
    this.offset = flat.offset;
    this.wide = flat.wide;
    this.length = flat.length;
  }

  /**
   * The code unit at an index, or -1 past the end.
   * @inline
   */
  unitAt(index: i32): i32 {
    if (index >= this.length) return -1;
    if (this.wide) return loadUint16(this.bytes, this.offset + (index << 1));
    return this.bytes[this.offset + index];
  }

  /**
   * Skips white space, and gives the code unit after it.
   * @inline
   */
  peek(): i32 {
    const unit = this.unitAt(this.position);
    return unit > 0x20 ? unit : this.skipSpace();
  }

  skipSpace(): i32 {
    for (let index: i32 = this.position; ; index++) {
      const unit = this.unitAt(index);
      if (unit === 0x20 || unit === 0x0a || unit === 0x0d || unit === 0x09) continue;
      this.position = index;
      return unit;
    }
  }

  fail(problem: string, position: i32): never {
    throwJsonError(problem, this.text, position);
  }

  readWord(spelling: string): void {
    for (let i = 1; i < spelling.length; i++) {
      const index = this.position + i;
      if (this.unitAt(index) !== codeUnitAt(spelling, i)) throwUnexpectedJson(this.text, index);
    }
    this.position += spelling.length;
  }

  readNumber(): number {
    const start = this.position;
    const digits = this.unitAt(start) === MINUS_SIGN ? start + 1 : start;
    const integerEnd = this.skipDigits(digits, "No number after minus sign in");
    if (integerEnd > digits + 1 && this.unitAt(digits) === ZERO_DIGIT) {
      this.fail("Unexpected number in", digits + 1);
    }
    const end = this.skipFractionAndExponent(integerEnd);
    this.position = end;
    if (end !== integerEnd || end - digits > SMALL_INTEGER_DIGITS) {
      return parseDecimal(this.text, start, end);
    }
    let magnitude: i32 = 0;
    for (let i = digits; i < end; i++) magnitude = imul(magnitude, 10) + (this.unitAt(i) & 15);
    return digits > start ? -magnitude : magnitude;
  }

  /** @inline */
  skipFractionAndExponent(from: i32): i32 {
    let end: i32 = from;
    if (this.unitAt(end) === DECIMAL_POINT) {
      end = this.skipDigits(end + 1, "Unterminated fractional number in");
    }
    if (!isExponentMark(this.unitAt(end))) return end;
    end += isSignCharacter(this.unitAt(end + 1)) ? 2 : 1;
    return this.skipDigits(end, "Exponent part is missing a number in");
  }

  skipDigits(from: i32, problemIfNone: string): i32 {
    let end: i32 = from;
    while (isAsciiDigit(this.unitAt(end))) end++;
    if (end === from) this.fail(problemIfNone, from);
    return end;
  }

  /**
   * Where the characters that stand for themselves end.
   * @inline
   */
  endOfPlainText(from: i32): i32 {
    const offset = this.offset;
    if (!this.wide) return findJsonEscape(this.bytes, offset + from, offset + this.length) - offset;
    let end: i32 = from;
    while (!needsJsonEscape(this.unitAt(end))) end++;
    return end;
  }

  /** Starts at the opening quote. */
  readString(): string {
    const start = this.position + 1;
    const end = this.endOfPlainText(start);
    if (this.unitAt(end) !== JSON_QUOTE) return this.readEscapedString(start, end);
    this.position = end + 1;
    return substring(this.text, start, end);
  }

  /** Objects of one kind list their keys in one order, so the key that came before is a good clue. */
  readKey(previous: string): string {
    const known = (successors ??= newSlots<unknown>(KEY_CACHE_SIZE));
    const place = identityHash(previous) & (KEY_CACHE_SIZE - 1);
    const guess = known[place];
    if (typeof guess === "string") {
      const start = this.position + 1;
      const end = start + guess.length;
      if (this.unitAt(end) === JSON_QUOTE && this.spells(guess, start, end)) {
        this.position = end + 1;
        return guess;
      }
    }
    return this.scanKey(known, place);
  }

  /** A plain key becomes the guess at that place. */
  scanKey(guesses: Slots, guessPlace: i32): string {
    const start = this.position + 1;
    const end = this.endOfPlainText(start);
    if (this.unitAt(end) !== JSON_QUOTE || end - start > LONGEST_CACHED_KEY) {
      return this.readString();
    }
    this.position = end + 1;
    const recent = (keyCache ??= newSlots<unknown>(KEY_CACHE_SIZE));
    const place = this.sampleHash(start, end) & (KEY_CACHE_SIZE - 1);
    const cached = recent[place];
    const isCached = typeof cached === "string" && this.spells(cached, start, end);
    const key = isCached ? cached : intern(substring(this.text, start, end));
    recent[place] = key;
    guesses[guessPlace] = key;
    return key;
  }

  /**
   * Three units and the length tell the keys of most documents apart.
   * @inline
   */
  sampleHash(start: i32, end: i32): i32 {
    const ends = this.unitAt(start) | (this.unitAt(end - 1) << 8);
    const sample = ends ^ (this.unitAt((start + end) >> 1) << 16) ^ ((end - start) << 24);
    return imul(sample, HASH_MULTIPLIER) >> 22;
  }

  /** @inline */
  spells(key: string, start: i32, end: i32): boolean {
    if (key.length !== end - start) return false;
    const flat = flatten(key);
    if (flat.wide || this.wide) return hasTextAt(this.text, key, start);
    const keyBytes = flat.bytes as Bytes;
    return isSameText(this.bytes, this.offset + start, keyBytes, flat.offset, key.length);
  }

  readEscapedString(start: i32, firstEscape: i32): string {
    const out = new StringBuilder();
    // Room for the plain text and a little more spares most strings a second buffer.
    out.reserve(firstEscape - start + 32, this.wide);
    out.appendSlice(this.text, start, firstEscape);
    let end: i32 = firstEscape;
    while (this.unitAt(end) !== JSON_QUOTE) {
      if (end >= this.length) this.fail("Unterminated string in", end);
      if (this.unitAt(end) !== JSON_BACKSLASH) {
        this.fail("Bad control character in string literal in", end);
      }
      const plain = this.appendEscaped(out, end + 1);
      end = this.endOfPlainText(plain);
      out.appendSlice(this.text, plain, end);
    }
    this.position = end + 1;
    return out.finish();
  }

  /** Starts after the backslash, and gives where the escape ends. */
  appendEscaped(out: StringBuilder, start: i32): i32 {
    const letter = this.unitAt(start);
    if (letter === SMALL_U) {
      out.appendUnit(this.hexadecimalUnit(start + 1));
      return start + 5;
    }
    if (letter < 0 || letter > 0xff) throwUnexpectedJson(this.text, start);
    const index = indexOfUnit(JSON_ESCAPE_LETTERS, letter);
    if (index < 0) this.fail("Bad escaped character in", start);
    out.appendUnit(codeUnitAt(JSON_ESCAPED_UNITS, index));
    return start + 1;
  }

  hexadecimalUnit(start: i32): i32 {
    let unit: i32 = 0;
    for (let i = start; i < start + 4; i++) {
      const digit = hexadecimalValue(this.unitAt(i));
      if (digit < 0) this.fail("Bad Unicode escape in", i);
      unit = (unit << 4) | digit;
    }
    return unit;
  }
}
