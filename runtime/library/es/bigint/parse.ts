// @opaque

import { codeUnitAt } from "../../core/strings.ts";
import {
  MINUS_SIGN,
  digitValueOf,
  endOfDigits,
  isSignCharacter,
  radixOfPrefix,
  skipBlanks,
  skipBlanksBackwards,
  skipZeros,
} from "../number/characters.ts";
import { bigAdd } from "./add.ts";
import { bitsShiftedOut, multiplyByDigit } from "./digits.ts";
import { bigMultiply } from "./multiply.ts";
import { RadixChunks } from "./radix.ts";
import { MAX_BIGINT_BITS, bigFromDigits, bigFromInteger, bigWithSign } from "./value.ts";

/** The number of characters from which parsing by halves wins. */
const RECURSION_THRESHOLD = 2000;

/** StringToBigInt. Null if the text is malformed or, as in V8, too long. */
export function textToBigInt(text: string): bigint | null {
  const first = skipBlanks(text);
  if (first === text.length) return bigFromInteger(0);
  const end = skipBlanksBackwards(text);
  const radix = radixOfPrefix(text, first);
  const lead = codeUnitAt(text, first);
  const start = first + (radix !== 10 ? 2 : isSignCharacter(lead) ? 1 : 0);
  if (start === end || endOfDigits(text, start, radix) !== end) return null;

  const from = skipZeros(text, start, end);
  const bitsPerCharacter = radix === 10 ? 3.321928094887362 : 31 - clz32(radix);
  if ((end - from) * bitsPerCharacter > MAX_BIGINT_BITS) return null;
  if (radix !== 10) return parseBitGroups(text, from, end, 31 - clz32(radix));
  return bigWithSign(parseByHalves(text, from, end, new RadixChunks(10)), lead === MINUS_SIGN);
}

function parseBitGroups(text: string, from: i32, to: i32, bits: i32): bigint {
  const digits = newWords((((to - from) * bits) >> 6) + 2);
  for (let at = to - 1, position: i32 = 0; at >= from; at--, position += bits) {
    const group = toWord(digitValueOf(codeUnitAt(text, at)));
    const index = position >> 6;
    digits[index] = wordOr(digits[index], wordShiftLeft(group, position & 63));
    digits[index + 1] = bitsShiftedOut(group, position & 63);
  }
  return bigFromDigits(false, digits, digits.length);
}

function parseByHalves(text: string, from: i32, to: i32, chunks: RadixChunks): bigint {
  if (to - from < RECURSION_THRESHOLD) return parseChunks(text, from, to, chunks);
  const level = chunks.splitLevel(to - from);
  const middle = to - (chunks.width << level);
  const upper = bigMultiply(parseByHalves(text, from, middle, chunks), chunks.power(level));
  return bigAdd(upper, parseByHalves(text, middle, to, chunks));
}

function parseChunks(text: string, from: i32, to: i32, chunks: RadixChunks): bigint {
  const digits = newWords((((to - from) / chunks.width) | 0) + 1);
  let at: i32 = from;
  // The first chunk is the short one.
  let end: i32 = from + ((to - from) % chunks.width);
  for (let length = 0; length < digits.length; length++, end += chunks.width) {
    let chunk = word(0n);
    for (; at < end; at++) {
      const digit = toWord(digitValueOf(codeUnitAt(text, at)));
      chunk = wordAdd(wordMultiply(chunk, toWord(chunks.radix)), digit);
    }
    digits[length] = multiplyByDigit(digits, 0, digits, 0, length, chunks.scale, chunk);
  }
  return bigFromDigits(false, digits, digits.length);
}
