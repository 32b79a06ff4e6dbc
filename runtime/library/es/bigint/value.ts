// @opaque
// Making bigints and looking inside them. They never change, so several may share their digits.

import { throwRangeError } from "../../core/errors.ts";
import { JsBigInt } from "../../core/structs.ts";
import { bitLengthOf, compareDigits, significantDigits, wordIsZero } from "./digits.ts";

/** V8's limit. */
export const MAX_BIGINT_BITS = 0x40000000;
const MAX_DIGITS = 0x1000000;

export function throwBigIntTooBig(): never {
  throwRangeError("Maximum BigInt size exceeded");
}

/** @inline */
export function bigParts(value: bigint): JsBigInt {
  return cast<JsBigInt>(value);
}

/** @inline Room for a result. */
export function newBigDigits(length: i32): Words {
  if (length > MAX_DIGITS) throwBigIntTooBig();
  return newWords(length);
}

/** @inline Room for a result and a carry that may turn out to be zero. */
export function newBigDigitsWithCarry(length: i32): Words {
  if (length > MAX_DIGITS) throwBigIntTooBig();
  return newWords(length + 1);
}

/** Takes over the first `length` digits, which may have leading zeros. */
export function bigFromDigits(negative: boolean, digits: Words, length: i32): bigint {
  const count = significantDigits(digits, length);
  if (count > MAX_DIGITS) throwBigIntTooBig();
  // A small result of large operands must not keep their worth of memory alive.
  const kept = digits.length > 2 * count + 16 ? copyOfDigits(digits, 0, count) : digits;
  return cast<bigint>(new JsBigInt(negative && count > 0, count, kept));
}

function copyOfDigits(digits: Words, start: i32, count: i32): Words {
  const copy = newWords(count);
  copyWords(copy, 0, digits, start, count);
  return copy;
}

/** @inline */
export function bigFromWord(negative: boolean, magnitude: Word): bigint {
  const digits = newWords(1);
  digits[0] = magnitude;
  const isZero = wordIsZero(magnitude);
  return cast<bigint>(new JsBigInt(negative && !isZero, isZero ? 0 : 1, digits));
}

/** @inline */
export function bigFromTwoWords(negative: boolean, high: Word, low: Word): bigint {
  if (wordIsZero(high)) return bigFromWord(negative, low);
  const digits = newWords(2);
  digits[0] = low;
  digits[1] = high;
  return cast<bigint>(new JsBigInt(negative, 2, digits));
}

/** Reads the word as two's complement. */
export function bigFromSignedWord(value: Word): bigint {
  const negative = !wordLess(value, word(0x8000000000000000n));
  return bigFromWord(negative, negative ? wordSubtract(word(0n), value) : value);
}

export function bigFromInteger(value: i53): bigint {
  return bigFromSignedWord(toWord(value));
}

/** @inline The lowest digit of the magnitude. */
export function lowestDigit(a: JsBigInt): Word {
  return a.length === 0 ? word(0n) : a.digits[0];
}

/** The lowest 64 bits in two's complement. */
export function bigToWord(value: bigint): Word {
  const a = bigParts(value);
  return a.negative ? wordSubtract(word(0n), a.digits[0]) : lowestDigit(a);
}

export function bigWithSign(value: bigint, negative: boolean): bigint {
  const a = bigParts(value);
  if (a.negative === negative || a.length === 0) return value;
  return cast<bigint>(new JsBigInt(negative, a.length, a.digits));
}

/** The non-negative number that the digits from `start` up to `end` make. */
export function bigSlice(value: bigint, start: i32, end: i32): bigint {
  const a = bigParts(value);
  const count = (end < a.length ? end : a.length) - start;
  if (count <= 0) return bigFromWord(false, word(0n));
  return bigFromDigits(false, copyOfDigits(a.digits, start, count), count);
}

/** Of the magnitude. */
export function bigBitLength(a: JsBigInt): i32 {
  return bitLengthOf(a.digits, a.length);
}

/** @inline */
export function compareMagnitudes(a: JsBigInt, b: JsBigInt): i32 {
  return compareDigits(a.digits, a.length, b.digits, b.length);
}
