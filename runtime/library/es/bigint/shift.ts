// @opaque

import type { JsBigInt } from "../../core/structs.ts";
import { hasLowBits, incrementDigits, shiftDigitsLeft, shiftDigitsRight } from "./digits.ts";
import {
  MAX_BIGINT_BITS,
  bigFromDigits,
  bigFromInteger,
  bigFromWord,
  bigParts,
  lowestDigit,
  newBigDigitsWithCarry,
} from "./value.ts";

export function bigShiftLeft(a: bigint, count: bigint): bigint {
  const b = bigParts(count);
  return b.negative ? bigShiftRightBy(a, shiftCount(b)) : bigShiftLeftBy(a, shiftCount(b));
}

export function bigShiftRight(a: bigint, count: bigint): bigint {
  const b = bigParts(count);
  return b.negative ? bigShiftLeftBy(a, shiftCount(b)) : bigShiftRightBy(a, shiftCount(b));
}

/** @inline Every count from the size limit upwards has the same effect. */
function shiftCount(count: JsBigInt): i32 {
  const digit = lowestDigit(count);
  if (count.length > 1 || wordLess(toWord(MAX_BIGINT_BITS), digit)) return MAX_BIGINT_BITS;
  return wordLow(digit);
}

export function bigShiftLeftBy(value: bigint, count: i32): bigint {
  const a = bigParts(value);
  if (a.length === 0 || count === 0) return value;
  if (a.length === 1 && count <= wordLeadingZeros(a.digits[0])) {
    return bigFromWord(a.negative, wordShiftLeft(a.digits[0], count));
  }
  const whole = count >> 6;
  const length = a.length + whole;
  const digits = newBigDigitsWithCarry(length);
  digits[length] = shiftDigitsLeft(digits, whole, a.digits, a.length, count & 63);
  return bigFromDigits(a.negative, digits, length + 1);
}

/** Rounds towards minus infinity. */
export function bigShiftRightBy(value: bigint, count: i32): bigint {
  const a = bigParts(value);
  const whole = count >> 6;
  const length = a.length - whole;
  if (length <= 0) return bigFromInteger(a.negative ? -1 : 0);
  if (length === 1 && !a.negative) {
    return bigFromWord(false, wordShiftRight(a.digits[whole], count & 63));
  }
  const roundsAway = a.negative && hasLowBits(a.digits, count);
  const digits = newWords(roundsAway ? length + 1 : length);
  shiftDigitsRight(digits, a.digits, whole, length, count & 63);
  if (roundsAway) incrementDigits(digits);
  return bigFromDigits(a.negative, digits, digits.length);
}
