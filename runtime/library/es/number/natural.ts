// @opaque

import {
  divideByDigit,
  multiplyByDigit,
  shiftDigitsLeft,
  shiftDigitsRight,
  significantDigits,
  wordIsZero,
} from "../bigint/digits.ts";

/** The highest power of five that fits a word. */
const FIVES_PER_WORD = 27;

/** The exponent is from 0 to 27. */
export function powerOfFive(exponent: i32): Word {
  let power = word(1n);
  for (let i = 0; i < exponent; i++) power = wordMultiply(power, word(5n));
  return power;
}

/**
 * A non-negative integer that changes in place: all that exact conversion between binary and decimal
 * needs, in far less code than bigints bring with them.
 */
export class Natural {
  digits: Words;
  length: i32;

  /** `bits` bounds every value that it will hold. */
  constructor(value: Word, bits: i32) {
    this.digits = newWords((bits >> 6) + 2);
    this.digits[0] = value;
    this.length = wordIsZero(value) ? 0 : 1;
  }

  multiplyAdd(factor: Word, addend: Word): void {
    const carry = multiplyByDigit(this.digits, 0, this.digits, 0, this.length, factor, addend);
    if (!wordIsZero(carry)) this.digits[this.length++] = carry;
  }

  /** Gives the remainder. */
  divide(divisor: Word): Word {
    const rest = divideByDigit(this.digits, this.digits, this.length, divisor);
    this.length = significantDigits(this.digits, this.length);
    return rest;
  }

  /** Multiplies by 2^twos * 5^fives, and rounds down. */
  scale(twos: i32, fives: i32): void {
    for (let left: i32 = fives; left > 0; left -= FIVES_PER_WORD) {
      this.multiplyAdd(powerOfFive(min(left, FIVES_PER_WORD)), word(0n));
    }
    if (twos > 0) this.shiftLeft(twos);
    if (twos < 0) this.shiftRight(-twos);
    for (let left: i32 = 0 - fives; left > 0; left -= FIVES_PER_WORD) {
      this.divide(powerOfFive(min(left, FIVES_PER_WORD)));
    }
  }

  shiftLeft(count: i32): void {
    if (this.length === 0) return;
    const digits = this.digits;
    const whole = count >> 6;
    const top = this.length + whole;
    digits[top] = shiftDigitsLeft(digits, whole, digits, this.length, count & 63);
    for (let i = 0; i < whole; i++) digits[i] = word(0n);
    this.length = significantDigits(digits, top + 1);
  }

  shiftRight(count: i32): void {
    const kept = this.length - (count >> 6);
    if (kept > 0) shiftDigitsRight(this.digits, this.digits, count >> 6, kept, count & 63);
    this.length = kept > 0 ? significantDigits(this.digits, kept) : 0;
  }
}
