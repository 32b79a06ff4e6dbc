// @opaque
// Operations that see a bigint as an endless string of bits in two's complement.

import type { JsBigInt } from "../../core/structs.ts";
import { bigSubtract } from "./add.ts";
import { lowBitsMask, wordFromFlag, wordIsZero, wordNot } from "./digits.ts";
import {
  bigBitLength,
  bigFromDigits,
  bigFromInteger,
  bigFromSignedWord,
  bigFromWord,
  bigParts,
  bigToWord,
  lowestDigit,
  newBigDigits,
  throwBigIntTooBig,
  MAX_BIGINT_BITS,
} from "./value.ts";

const AND = 0;
const OR = 1;
const XOR = 2;

export function bigAnd(a: bigint, b: bigint): bigint {
  const x = bigParts(a);
  const y = bigParts(b);
  // A mask of one digit needs only one digit of the other operand.
  if (y.length <= 1 && !y.negative)
    return bigFromWord(false, wordAnd(bigToWord(a), lowestDigit(y)));
  return combine(AND, x, y);
}

export function bigOr(a: bigint, b: bigint): bigint {
  return combine(OR, bigParts(a), bigParts(b));
}

export function bigXor(a: bigint, b: bigint): bigint {
  return combine(XOR, bigParts(a), bigParts(b));
}

export function bigNot(a: bigint): bigint {
  return bigSubtract(bigFromInteger(-1), a);
}

/** @inline */
function combineWords(operator: i32, a: Word, b: Word): Word {
  if (operator === AND) return wordAnd(a, b);
  return operator === OR ? wordOr(a, b) : wordXor(a, b);
}

/** @inline */
function combine(operator: i32, a: JsBigInt, b: JsBigInt): bigint {
  if ((a.length | b.length) <= 1 && !a.negative && !b.negative) {
    return bigFromWord(false, combineWords(operator, lowestDigit(a), lowestDigit(b)));
  }
  return combineLong(operator, a, b);
}

function combineLong(operator: i32, a: JsBigInt, b: JsBigInt): bigint {
  const length = combinedLength(operator, a, b);
  const digits = twosComplement(a, length);
  const other = !b.negative && b.length >= length ? b.digits : twosComplement(b, length);
  for (let i = 0; i < length; i++) digits[i] = combineWords(operator, digits[i], other[i]);
  const sign = combineWords(operator, wordFromFlag(a.negative), wordFromFlag(b.negative));
  const negative = !wordIsZero(sign);
  if (negative) negateDigits(digits);
  return bigFromDigits(negative, digits, length);
}

function combinedLength(operator: i32, a: JsBigInt, b: JsBigInt): i32 {
  if (operator === AND && !a.negative && (b.negative || a.length <= b.length)) return a.length;
  if (operator === AND && !b.negative) return b.length;
  const longer = a.length < b.length ? b.length : a.length;
  return a.negative || b.negative ? longer + 1 : longer;
}

/** A copy of the lowest `length` digits. */
function twosComplement(a: JsBigInt, length: i32): Words {
  return fillTwosComplement(newWords(length), a);
}

function fillTwosComplement(digits: Words, a: JsBigInt): Words {
  copyWords(digits, 0, a.digits, 0, a.length < digits.length ? a.length : digits.length);
  if (a.negative) negateDigits(digits);
  return digits;
}

function negateDigits(digits: Words): void {
  let carry = word(1n);
  for (let i = 0; i < digits.length; i++) {
    digits[i] = wordAdd(wordNot(digits[i]), carry);
    carry = wordFromFlag(wordLess(digits[i], carry));
  }
}

/** The digits hold `bits` bits, rounded up to a whole digit. */
function clearBitsAbove(digits: Words, bits: i32): void {
  if ((bits & 63) !== 0) digits[bits >> 6] = wordAnd(digits[bits >> 6], lowBitsMask(bits & 63));
}

function lowBits(a: JsBigInt, bits: i32): Words {
  const digits = fillTwosComplement(newBigDigits((bits + 63) >> 6), a);
  clearBitsAbove(digits, bits);
  return digits;
}

export function bigAsUnsigned(bits: i53, value: bigint): bigint {
  if (bits === 64) return bigFromWord(false, bigToWord(value));
  if (bits < 64) return bigFromWord(false, wordAnd(bigToWord(value), lowBitsMask(bits)));
  const a = bigParts(value);
  if (!a.negative && bits >= bigBitLength(a)) return value;
  if (bits > MAX_BIGINT_BITS) throwBigIntTooBig();
  const digits = lowBits(a, bits);
  return bigFromDigits(false, digits, digits.length);
}

export function bigAsSigned(bits: i53, value: bigint): bigint {
  const a = bigParts(value);
  if (bits > bigBitLength(a)) return value;
  if (bits === 0) return bigFromInteger(0);
  if (bits === 64) return bigFromSignedWord(bigToWord(value));
  const digits = lowBits(a, bits);
  const negative = !wordIsZero(wordShiftRight(digits[digits.length - 1], (bits - 1) & 63));
  if (negative) {
    negateDigits(digits);
    clearBitsAbove(digits, bits);
  }
  return bigFromDigits(negative, digits, digits.length);
}
