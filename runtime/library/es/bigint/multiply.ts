// @opaque

import { throwRangeError } from "../../core/errors.ts";
import {
  addDigitProduct,
  addDigits,
  hasLowBits,
  multiplyByDigit,
  subtractDigits,
} from "./digits.ts";
import { bigShiftLeftBy } from "./shift.ts";
import {
  MAX_BIGINT_BITS,
  bigBitLength,
  bigFromDigits,
  bigFromInteger,
  bigFromTwoWords,
  bigParts,
  lowestDigit,
  newBigDigits,
  throwBigIntTooBig,
} from "./value.ts";

/** The length of the shorter operand from which Karatsuba's method wins. */
const KARATSUBA_THRESHOLD = 36;

export function bigMultiply(left: bigint, right: bigint): bigint {
  const a = bigParts(left);
  const b = bigParts(right);
  const negative = a.negative !== b.negative;
  if (a.length === 0) return left;
  if (b.length === 0) return right;
  if ((a.length | b.length) === 1) {
    const x = a.digits[0];
    const y = b.digits[0];
    return bigFromTwoWords(negative, wordMultiplyHigh(x, y), wordMultiply(x, y));
  }
  const product = newBigDigits(a.length + b.length);
  multiplyDigits(product, 0, a.digits, 0, a.length, b.digits, 0, b.length);
  return bigFromDigits(negative, product, product.length);
}

/** Stores all `aLength + bLength` digits of the product. Neither length is zero. */
function multiplyDigits(
  to: Words,
  at: i32,
  a: Words,
  aAt: i32,
  aLength: i32,
  b: Words,
  bAt: i32,
  bLength: i32,
): void {
  if (aLength < bLength) {
    multiplyDigits(to, at, b, bAt, bLength, a, aAt, aLength);
  } else if (bLength < KARATSUBA_THRESHOLD) {
    to[at + aLength] = multiplyByDigit(to, at, a, aAt, aLength, b[bAt], word(0n));
    for (let i = 1; i < bLength; i++) {
      to[at + aLength + i] = addDigitProduct(to, at + i, a, aAt, aLength, b[bAt + i]);
    }
  } else if (bLength <= (aLength + 1) >> 1) {
    multiplyLopsided(to, at, a, aAt, aLength, b, bAt, bLength);
  } else {
    multiplyKaratsuba(to, at, a, aAt, aLength, b, bAt, bLength);
  }
}

/** Cuts `a` into pieces as long as `b`. */
function multiplyLopsided(
  to: Words,
  at: i32,
  a: Words,
  aAt: i32,
  aLength: i32,
  b: Words,
  bAt: i32,
  bLength: i32,
): void {
  multiplyDigits(to, at, a, aAt, bLength, b, bAt, bLength);
  const piece = newWords(2 * bLength);
  for (let done: i32 = bLength; done < aLength; done += bLength) {
    const count = aLength - done < bLength ? aLength - done : bLength;
    multiplyDigits(piece, 0, a, aAt + done, count, b, bAt, bLength);
    addDigits(to, at + done, piece, 0, count + bLength, to, at + done, bLength);
  }
}

/** With both operands cut in two, the middle term is (a0 + a1)(b0 + b1) - a0 b0 - a1 b1. */
function multiplyKaratsuba(
  to: Words,
  at: i32,
  a: Words,
  aAt: i32,
  aLength: i32,
  b: Words,
  bAt: i32,
  bLength: i32,
): void {
  const half = (aLength + 1) >> 1;
  const aUpper = aLength - half;
  const bUpper = bLength - half;
  multiplyDigits(to, at, a, aAt, half, b, bAt, half);
  multiplyDigits(to, at + 2 * half, a, aAt + half, aUpper, b, bAt + half, bUpper);

  // The scratch space holds the two sums, then their product.
  const sumLength = half + 1;
  const middle = 2 * sumLength;
  const scratch = newWords(2 * middle);
  scratch[half] = addDigits(scratch, 0, a, aAt, half, a, aAt + half, aUpper);
  scratch[middle - 1] = addDigits(scratch, sumLength, b, bAt, half, b, bAt + half, bUpper);
  multiplyDigits(scratch, middle, scratch, 0, sumLength, scratch, sumLength, sumLength);
  subtractDigits(scratch, middle, scratch, middle, middle, to, at, 2 * half);
  subtractDigits(scratch, middle, scratch, middle, middle, to, at + 2 * half, aUpper + bUpper);

  const room = aLength + bLength - half;
  addDigits(to, at + half, to, at + half, room, scratch, middle, middle < room ? middle : room);
}

export function bigExponentiate(base: bigint, exponent: bigint): bigint {
  const a = bigParts(base);
  const b = bigParts(exponent);
  // The odd wording is Node 24's.
  if (b.negative) throwRangeError("undefined must be positive");
  if (b.length === 0) return bigFromInteger(1);
  if (a.length === 0) return base;
  const log2 = bigBitLength(a) - 1;
  const sign = a.negative && (wordLow(b.digits[0]) & 1) !== 0 ? -1 : 1;
  if (log2 === 0) return bigFromInteger(sign);
  if (b.length > 1 || log2 * wordToNumber(lowestDigit(b)) >= MAX_BIGINT_BITS) throwBigIntTooBig();
  const count = wordLow(b.digits[0]);
  if (!hasLowBits(a.digits, log2)) return bigShiftLeftBy(bigFromInteger(sign), log2 * count);
  return squareAndMultiply(base, count);
}

function squareAndMultiply(base: bigint, exponent: i32): bigint {
  let result = base;
  for (let bit = 30 - clz32(exponent); bit >= 0; bit--) {
    result = bigMultiply(result, result);
    if (((exponent >> bit) & 1) !== 0) result = bigMultiply(result, base);
  }
  return result;
}
