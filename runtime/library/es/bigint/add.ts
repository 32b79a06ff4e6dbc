// @opaque

import type { JsBigInt } from "../../core/structs.ts";
import { addDigits, subtractDigits, wordFromFlag } from "./digits.ts";
import {
  bigFromDigits,
  bigFromTwoWords,
  bigFromWord,
  bigParts,
  bigWithSign,
  compareMagnitudes,
  lowestDigit,
  newBigDigitsWithCarry,
} from "./value.ts";

export function bigAdd(a: bigint, b: bigint): bigint {
  return addSigned(bigParts(a), bigParts(b), bigParts(b).negative);
}

export function bigSubtract(a: bigint, b: bigint): bigint {
  return addSigned(bigParts(a), bigParts(b), !bigParts(b).negative);
}

export function bigNegate(a: bigint): bigint {
  return bigWithSign(a, !bigParts(a).negative);
}

/** Adds the magnitude of `b` with the given sign. */
function addSigned(a: JsBigInt, b: JsBigInt, bNegative: boolean): bigint {
  if ((a.length | b.length) <= 1) {
    return addSignedWords(lowestDigit(a), a.negative, lowestDigit(b), bNegative);
  }
  if (a.negative === bNegative) {
    return a.length < b.length ? addMagnitudes(bNegative, b, a) : addMagnitudes(bNegative, a, b);
  }
  if (compareMagnitudes(a, b) < 0) return subtractMagnitudes(bNegative, b, a);
  return subtractMagnitudes(a.negative, a, b);
}

/** @inline */
function addSignedWords(a: Word, aNegative: boolean, b: Word, bNegative: boolean): bigint {
  if (aNegative === bNegative) {
    const sum = wordAdd(a, b);
    return bigFromTwoWords(aNegative, wordFromFlag(wordLess(sum, a)), sum);
  }
  if (wordLess(a, b)) return bigFromWord(bNegative, wordSubtract(b, a));
  return bigFromWord(aNegative, wordSubtract(a, b));
}

function addMagnitudes(negative: boolean, longer: JsBigInt, shorter: JsBigInt): bigint {
  const length = longer.length;
  const sum = newBigDigitsWithCarry(length);
  sum[length] = addDigits(sum, 0, longer.digits, 0, length, shorter.digits, 0, shorter.length);
  return bigFromDigits(negative, sum, length + 1);
}

function subtractMagnitudes(negative: boolean, larger: JsBigInt, smaller: JsBigInt): bigint {
  const length = larger.length;
  const difference = newWords(length);
  subtractDigits(difference, 0, larger.digits, 0, length, smaller.digits, 0, smaller.length);
  return bigFromDigits(negative, difference, length);
}
