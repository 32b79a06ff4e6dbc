// @opaque
// Text with a chosen number of digits. The exact value is rounded, and a tie goes away from zero.

import { wordIsZero } from "../bigint/digits.ts";
import { binaryExponentOf, significandOf } from "./bits.ts";
import { ZERO_DIGIT, writeDecimalDigits } from "./characters.ts";
import { exponentialText, positionalText, shortestToText } from "./format.ts";
import { Natural, powerOfFive } from "./natural.ts";

const DIGITS_PER_WORD = 19;
/** For a sign and "0.00000" before the digits, and an exponent after them. */
const ROOM_BEFORE = 9;
const ROOM_AFTER = 5;

/** The magnitude of `x` is below 1e21. */
export function numberToFixed(x: number, places: i32): string {
  const end = places + (abs(x) < 1e9 ? 12 : 24);
  const text = newBytes(end);
  return positionalText(x < 0, text, writeScaled(text, end, x, places), end, places);
}

/** `x` is finite. */
export function numberToShortestExponential(x: number): string {
  return x === 0 ? "0e+0" : shortestToText(x, true);
}

/** `x` is finite. */
export function numberToPrecision(x: number, precision: i32, alwaysExponential: boolean): string {
  const end = ROOM_BEFORE + precision;
  const text = newBytes(end + ROOM_AFTER);
  let exponent: i32 = x === 0 ? 0 : estimateExponent(x);
  if (x === 0) fillBytes(text, ROOM_BEFORE, precision, ZERO_DIGIT);
  else while (writeScaled(text, end, x, precision - 1 - exponent) < ROOM_BEFORE) exponent++;
  if (alwaysExponential || exponent < -6 || exponent >= precision) {
    return exponentialText(x < 0, text, ROOM_BEFORE, end, exponent);
  }
  return positionalText(x < 0, text, ROOM_BEFORE, end, precision - 1 - exponent);
}

/** floor(log10(|x|)), or one less. */
function estimateExponent(x: number): i32 {
  const log2 = binaryExponentOf(x) + 63 - wordLeadingZeros(significandOf(x));
  return imul(log2, 1262611) >> 22;
}

/** Writes |x| * 10^places, rounded to an integer, backwards from `end`, and gives the start. */
function writeScaled(text: Bytes, end: i32, x: number, places: i32): i32 {
  // One more bit is kept, to round by.
  const twos = binaryExponentOf(x) + places + 1;
  if (places >= 0 && places <= 27 && twos < 0 && twos > -64) {
    const fives = powerOfFive(places);
    const high = wordMultiplyHigh(significandOf(x), fives);
    if (wordIsZero(wordShiftRight(high, -1 - twos))) {
      const low = wordShiftRight(wordMultiply(significandOf(x), fives), -twos);
      const doubled = wordOr(wordShiftLeft(high, 64 + twos), low);
      return writeDecimalDigits(text, end, wordShiftRight(wordAdd(doubled, word(1n)), 1));
    }
  }
  const scaled = new Natural(significandOf(x), 64 + max(twos, 0) + 3 * max(places, 0));
  scaled.scale(twos, places);
  scaled.multiplyAdd(word(1n), word(1n));
  scaled.shiftRight(1);
  return writeNatural(text, end, scaled);
}

function writeNatural(text: Bytes, end: i32, value: Natural): i32 {
  for (let at: i32 = end; ; at -= DIGITS_PER_WORD) {
    const start = writeDecimalDigits(text, at, value.divide(word(10000000000000000000n)));
    if (value.length === 0) return start;
    fillBytes(text, at - DIGITS_PER_WORD, start - (at - DIGITS_PER_WORD), ZERO_DIGIT);
  }
}
