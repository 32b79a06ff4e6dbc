// @opaque

import { throwRangeError } from "../../core/errors.ts";
import { stringFromBytes } from "../../core/strings.ts";
import type { JsBigInt } from "../../core/structs.ts";
import {
  MINUS_SIGN,
  ZERO_DIGIT,
  digitCharacter,
  writeDecimalDigits,
} from "../number/characters.ts";
import { bitsAt, divideLongByDigit, significantDigits, wordIsZero } from "./digits.ts";
import { divideMagnitudes } from "./divide.ts";
import { RadixChunks } from "./radix.ts";
import { bigBitLength, bigParts } from "./value.ts";

/** The number of digits from which printing by halves wins. */
const RECURSION_THRESHOLD = 40;
const MAX_STRING_LENGTH = 0x1fffffe8;

export function bigToText(value: bigint, radix: i32): string {
  const a = bigParts(value);
  if (a.length === 0) return "0";
  const bitsPerCharacter = 31 - clz32(radix);
  const end = ((bigBitLength(a) / bitsPerCharacter) | 0) + 2;
  const isPowerOfTwo = (radix & (radix - 1)) === 0;
  if (isPowerOfTwo && end - 2 > MAX_STRING_LENGTH) throwRangeError("Invalid string length");
  const text = newBytes(end);
  fillBytes(text, 0, end, ZERO_DIGIT);
  if (isPowerOfTwo) writeBitGroups(text, a, bitsPerCharacter);
  else if (a.length === 1) writeChunk(text, end, a.digits[0], radix);
  else writeByHalves(text, end, value, new RadixChunks(radix));
  let start: i32 = 1;
  while (text[start] === ZERO_DIGIT) start++;
  if (a.negative) text[--start] = MINUS_SIGN;
  return stringFromBytes(text, start, end - start, false);
}

// Each of these writes backwards from the end into text that is all zeros, so none has to pad.

function writeBitGroups(text: Bytes, a: JsBigInt, bits: i32): void {
  const mask = (1 << bits) - 1;
  for (let at = text.length - 1, position: i32 = 0; at > 0; at--, position += bits) {
    text[at] = digitCharacter(wordLow(bitsAt(a.digits, a.length, position)) & mask);
  }
}

function writeByHalves(text: Bytes, end: i32, value: bigint, chunks: RadixChunks): void {
  const a = bigParts(value);
  if (a.length < RECURSION_THRESHOLD) {
    writeChunks(text, end, a, chunks);
    return;
  }
  const level = chunks.splitLevel(a.length * chunks.width);
  const halves = divideMagnitudes(value, chunks.power(level));
  writeByHalves(text, end, halves.remainder, chunks);
  writeByHalves(text, end - (chunks.width << level), halves.quotient, chunks);
}

function writeChunks(text: Bytes, end: i32, a: JsBigInt, chunks: RadixChunks): void {
  const rest = newWords(a.length);
  copyWords(rest, 0, a.digits, 0, a.length);
  for (let length: i32 = a.length, at: i32 = end; length > 0; at -= chunks.width) {
    writeChunk(text, at, divideLongByDigit(rest, rest, length, chunks.scale), chunks.radix);
    length = significantDigits(rest, length);
  }
}

function writeChunk(text: Bytes, end: i32, chunk: Word, radix: i32): void {
  if (radix === 10) {
    writeDecimalDigits(text, end, chunk);
    return;
  }
  for (let rest = chunk, at: i32 = end; !wordIsZero(rest);) {
    const next = wordDivide(rest, toWord(radix));
    text[--at] = digitCharacter(wordLow(wordSubtract(rest, wordMultiply(next, toWord(radix)))));
    rest = next;
  }
}
