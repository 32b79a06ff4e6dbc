// @opaque

import { throwRangeError } from "../../core/errors.ts";
import type { JsBigInt } from "../../core/structs.ts";
import { bigAdd, bigSubtract } from "./add.ts";
import {
  addDigits,
  divideLongByDigit,
  shiftDigitsLeft,
  shiftDigitsRight,
  subtractDigitProduct,
  wordIsZero,
} from "./digits.ts";
import { bigMultiply } from "./multiply.ts";
import { bigShiftLeftBy, bigShiftRightBy } from "./shift.ts";
import {
  bigFromDigits,
  bigFromInteger,
  bigFromWord,
  bigParts,
  bigSlice,
  bigWithSign,
  compareMagnitudes,
} from "./value.ts";

/** The length of divisor and quotient from which dividing by halves wins. */
const RECURSION_THRESHOLD = 120;

/** Neither part is negative. */
export class BigDivision {
  quotient: bigint;
  remainder: bigint;

  constructor(quotient: bigint, remainder: bigint) {
    this.quotient = quotient;
    this.remainder = remainder;
  }
}

export function bigDivide(dividend: bigint, divisor: bigint): bigint {
  const a = bigParts(dividend);
  const b = nonZero(divisor);
  const negative = a.negative !== b.negative;
  if (compareMagnitudes(a, b) < 0) return bigFromInteger(0);
  if (a.length === 1) return bigFromWord(negative, wordDivide(a.digits[0], b.digits[0]));
  if (isLargeDivision(a, b))
    return bigWithSign(divideMagnitudes(dividend, divisor).quotient, negative);
  const quotient = newWords(a.length - b.length + 1);
  if (b.length === 1) divideLongByDigit(quotient, a.digits, a.length, b.digits[0]);
  else divideSchoolbook(quotient, a, b);
  return bigFromDigits(negative, quotient, quotient.length);
}

export function bigRemainder(dividend: bigint, divisor: bigint): bigint {
  const a = bigParts(dividend);
  const b = nonZero(divisor);
  if (compareMagnitudes(a, b) < 0) return dividend;
  if (b.length === 1) return bigFromWord(a.negative, remainderByDigit(a, b.digits[0]));
  if (isLargeDivision(a, b))
    return bigWithSign(divideMagnitudes(dividend, divisor).remainder, a.negative);
  return bigFromDigits(a.negative, divideSchoolbook(null, a, b), b.length);
}

/** @inline */
function nonZero(divisor: bigint): JsBigInt {
  const b = bigParts(divisor);
  if (b.length === 0) throwRangeError("Division by zero");
  return b;
}

/** @inline */
function isLargeDivision(a: JsBigInt, b: JsBigInt): boolean {
  return b.length >= RECURSION_THRESHOLD && a.length - b.length >= RECURSION_THRESHOLD;
}

function remainderByDigit(a: JsBigInt, divisor: Word): Word {
  let rest = word(0n);
  for (let i = a.length - 1; i >= 0; i--) {
    const digit = a.digits[i];
    if (wordIsZero(rest) && wordLess(digit, divisor)) rest = digit;
    else rest = wordSubtract(digit, wordMultiply(wordDivideWide(rest, digit, divisor), divisor));
  }
  return rest;
}

/**
 * Knuth's Algorithm D. Stores the quotient if there is somewhere to, and gives digits whose lowest
 * `b.length` are the remainder. `a` is at least as long as `b`, which has two digits or more.
 */
function divideSchoolbook(quotient: Words | null, a: JsBigInt, b: JsBigInt): Words {
  const length = b.length;
  const shift = wordLeadingZeros(b.digits[length - 1]);
  const divisor = shift === 0 ? b.digits : newWords(length);
  if (shift !== 0) shiftDigitsLeft(divisor, 0, b.digits, length, shift);
  const rest = newWords(a.length + 1);
  rest[a.length] = shiftDigitsLeft(rest, 0, a.digits, a.length, shift);

  for (let at = a.length - length; at >= 0; at--) {
    let digit = estimateDigit(rest, at + length, divisor[length - 1], divisor[length - 2]);
    if (wordLess(rest[at + length], subtractDigitProduct(rest, at, divisor, length, digit))) {
      digit = wordSubtract(digit, word(1n));
      addDigits(rest, at, rest, at, length, divisor, 0, length);
    }
    if (quotient !== null) quotient[at] = digit;
  }
  shiftDigitsRight(rest, rest, 0, length, shift);
  return rest;
}

/** @inline The next digit of the quotient or one more, from three digits of the rest and two of the divisor. */
function estimateDigit(rest: Words, top: i32, first: Word, second: Word): Word {
  if (!wordLess(rest[top], first)) return word(0xffffffffffffffffn);
  let digit = wordDivideWide(rest[top], rest[top - 1], first);
  let left = wordSubtract(rest[top - 1], wordMultiply(digit, first));
  while (productExceeds(digit, second, left, rest[top - 2])) {
    digit = wordSubtract(digit, word(1n));
    left = wordAdd(left, first);
    if (wordLess(left, first)) break;
  }
  return digit;
}

/** @inline */
function productExceeds(a: Word, b: Word, high: Word, low: Word): boolean {
  const upper = wordMultiplyHigh(a, b);
  return wordLess(high, upper) || (wordEquals(high, upper) && wordLess(low, wordMultiply(a, b)));
}

/** Ignores the signs. The divisor has two digits or more. */
export function divideMagnitudes(dividend: bigint, divisor: bigint): BigDivision {
  const a = bigParts(dividend);
  const b = bigParts(divisor);
  if (a.length < b.length) return new BigDivision(bigFromInteger(0), bigWithSign(dividend, false));
  const extra = a.length - b.length;
  if (!isLargeDivision(a, b)) {
    const quotient = newWords(extra + 1);
    const rest = bigFromDigits(false, divideSchoolbook(quotient, a, b), b.length);
    return new BigDivision(bigFromDigits(false, quotient, extra + 1), rest);
  }
  if (extra + 2 < b.length) return divideByLeadingDigits(dividend, divisor, b.length - extra - 2);
  return divideInHalves(dividend, divisor, extra >> 1);
}

/** Finds the upper digits of the quotient, then the `lower` others. */
function divideInHalves(dividend: bigint, divisor: bigint, lower: i32): BigDivision {
  const upper = divideMagnitudes(bigSlice(dividend, lower, bigParts(dividend).length), divisor);
  const rest = bigAdd(bigShiftLeftBy(upper.remainder, lower * 64), bigSlice(dividend, 0, lower));
  const result = divideMagnitudes(rest, divisor);
  result.quotient = bigAdd(bigShiftLeftBy(upper.quotient, lower * 64), result.quotient);
  return result;
}

/**
 * A short quotient hardly depends on the `dropped` lowest digits of the operands: without them it
 * is right or one too large. This turns most of the work into one multiplication.
 */
function divideByLeadingDigits(dividend: bigint, signedDivisor: bigint, dropped: i32): BigDivision {
  const divisor = bigWithSign(signedDivisor, false);
  const result = divideMagnitudes(
    bigSlice(dividend, dropped, bigParts(dividend).length),
    bigShiftRightBy(divisor, dropped * 64),
  );
  const rest = bigAdd(
    bigShiftLeftBy(result.remainder, dropped * 64),
    bigSlice(dividend, 0, dropped),
  );
  result.remainder = bigSubtract(rest, bigMultiply(result.quotient, bigSlice(divisor, 0, dropped)));
  if (bigParts(result.remainder).negative) {
    result.quotient = bigSubtract(result.quotient, bigFromInteger(1));
    result.remainder = bigAdd(result.remainder, divisor);
  }
  return result;
}
