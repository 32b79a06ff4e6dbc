// @opaque
// Loops over runs of 64-bit digits, least significant first. None allocates. A result may take the
// place of an operand.

/** Below this many digits, computing a reciprocal costs more than it saves. */
const RECIPROCAL_THRESHOLD = 6;

/** @inline */
export function wordFromFlag(flag: boolean): Word {
  return toWord(flag ? 1 : 0);
}

/** @inline */
export function wordIsZero(value: Word): boolean {
  return wordEquals(value, word(0n));
}

/** @inline */
export function wordNot(value: Word): Word {
  return wordXor(value, word(0xffffffffffffffffn));
}

/** @inline A word with its lowest `count` bits set, from 0 to 63. */
export function lowBitsMask(count: i32): Word {
  return wordSubtract(wordShiftLeft(word(1n), count), word(1n));
}

/** The length without leading zeros. */
export function significantDigits(digits: Words, length: i32): i32 {
  let count: i32 = length;
  while (count > 0 && wordIsZero(digits[count - 1])) count--;
  return count;
}

/** -1, 0 or 1. Neither number has leading zeros. */
export function compareDigits(a: Words, aLength: i32, b: Words, bLength: i32): i32 {
  if (aLength !== bLength) return aLength < bLength ? -1 : 1;
  for (let i = aLength - 1; i >= 0; i--) {
    if (!wordEquals(a[i], b[i])) return wordLess(a[i], b[i]) ? -1 : 1;
  }
  return 0;
}

/** Stores the `aLength` digits of a + b and gives the carry. `b` is no longer than `a`. */
export function addDigits(
  to: Words,
  at: i32,
  a: Words,
  aAt: i32,
  aLength: i32,
  b: Words,
  bAt: i32,
  bLength: i32,
): Word {
  let carry = word(0n);
  for (let i = 0; i < bLength; i++) {
    const addend = b[bAt + i];
    const partial = wordAdd(a[aAt + i], addend);
    const sum = wordAdd(partial, carry);
    carry = wordOr(wordFromFlag(wordLess(partial, addend)), wordFromFlag(wordLess(sum, partial)));
    to[at + i] = sum;
  }
  for (let i = bLength; i < aLength; i++) {
    const sum = wordAdd(a[aAt + i], carry);
    carry = wordFromFlag(wordLess(sum, carry));
    to[at + i] = sum;
  }
  return carry;
}

/** Stores the `aLength` digits of a - b and gives the borrow. `b` is no longer than `a`. */
export function subtractDigits(
  to: Words,
  at: i32,
  a: Words,
  aAt: i32,
  aLength: i32,
  b: Words,
  bAt: i32,
  bLength: i32,
): Word {
  let borrow = word(0n);
  for (let i = 0; i < bLength; i++) {
    const minuend = a[aAt + i];
    const subtrahend = b[bAt + i];
    const partial = wordSubtract(minuend, subtrahend);
    to[at + i] = wordSubtract(partial, borrow);
    borrow = wordOr(
      wordFromFlag(wordLess(minuend, subtrahend)),
      wordFromFlag(wordLess(partial, borrow)),
    );
  }
  for (let i = bLength; i < aLength; i++) {
    const minuend = a[aAt + i];
    to[at + i] = wordSubtract(minuend, borrow);
    borrow = wordFromFlag(wordLess(minuend, borrow));
  }
  return borrow;
}

/** Stores from * factor + addend and gives the digit that does not fit. */
export function multiplyByDigit(
  to: Words,
  at: i32,
  from: Words,
  start: i32,
  count: i32,
  factor: Word,
  addend: Word,
): Word {
  let carry = addend;
  for (let i = 0; i < count; i++) {
    const digit = from[start + i];
    const low = wordAdd(wordMultiply(digit, factor), carry);
    carry = wordAdd(wordMultiplyHigh(digit, factor), wordFromFlag(wordLess(low, carry)));
    to[at + i] = low;
  }
  return carry;
}

/** @inline Adds from * factor to `to` and gives the carry. */
export function addDigitProduct(
  to: Words,
  at: i32,
  from: Words,
  start: i32,
  count: i32,
  factor: Word,
): Word {
  let carry = word(0n);
  for (let i = 0; i < count; i++) {
    const digit = from[start + i];
    const old = to[at + i];
    // The carry comes in last, which keeps the chain from one digit to the next short.
    const partial = wordAdd(wordMultiply(digit, factor), old);
    const high = wordAdd(wordMultiplyHigh(digit, factor), wordFromFlag(wordLess(partial, old)));
    const sum = wordAdd(partial, carry);
    carry = wordAdd(high, wordFromFlag(wordLess(sum, partial)));
    to[at + i] = sum;
  }
  return carry;
}

/** @inline Subtracts from * factor from `to` and gives the borrow. */
export function subtractDigitProduct(
  to: Words,
  at: i32,
  from: Words,
  count: i32,
  factor: Word,
): Word {
  let borrow = word(0n);
  for (let i = 0; i < count; i++) {
    const digit = from[i];
    const old = to[at + i];
    const low = wordMultiply(digit, factor);
    const partial = wordSubtract(old, low);
    const high = wordAdd(wordMultiplyHigh(digit, factor), wordFromFlag(wordLess(old, low)));
    to[at + i] = wordSubtract(partial, borrow);
    borrow = wordAdd(high, wordFromFlag(wordLess(partial, borrow)));
  }
  return borrow;
}

/** Stores the quotient and gives the remainder. */
export function divideByDigit(to: Words, from: Words, count: i32, divisor: Word): Word {
  let rest = word(0n);
  for (let i = count - 1; i >= 0; i--) {
    const digit = from[i];
    const quotient = wordDivideWide(rest, digit, divisor);
    rest = wordSubtract(digit, wordMultiply(quotient, divisor));
    to[i] = quotient;
  }
  return rest;
}

/**
 * The same, but quicker for a long dividend: it multiplies by a reciprocal (Möller and Granlund,
 * "Improved division by invariant integers").
 */
export function divideLongByDigit(to: Words, from: Words, count: i32, divisor: Word): Word {
  if (count < RECIPROCAL_THRESHOLD) return divideByDigit(to, from, count, divisor);
  const shift = wordLeadingZeros(divisor);
  const normal = wordShiftLeft(divisor, shift);
  const reciprocal = wordDivideWide(wordNot(normal), word(0xffffffffffffffffn), normal);
  let rest = bitsShiftedOut(from[count - 1], shift);
  for (let i = count - 1; i >= 0; i--) {
    const below = i > 0 ? from[i - 1] : word(0n);
    const digit = wordOr(wordShiftLeft(from[i], shift), bitsShiftedOut(below, shift));
    const fraction = wordAdd(wordMultiply(reciprocal, rest), digit);
    const estimate = wordAdd(wordMultiplyHigh(reciprocal, rest), wordAdd(rest, word(1n)));
    let quotient = wordAdd(estimate, wordFromFlag(wordLess(fraction, digit)));
    rest = wordSubtract(digit, wordMultiply(quotient, normal));
    // This correction is as likely as not, so a branch would be mispredicted.
    const overshot = wordSubtract(word(0n), wordFromFlag(wordLess(fraction, rest)));
    quotient = wordAdd(quotient, overshot);
    rest = wordAdd(rest, wordAnd(overshot, normal));
    if (!wordLess(rest, normal)) {
      quotient = wordAdd(quotient, word(1n));
      rest = wordSubtract(rest, normal);
    }
    to[i] = quotient;
  }
  return wordShiftRight(rest, shift);
}

/** @inline What a left shift by 0 to 63 drops. Two steps, since no shift may be by 64. */
export function bitsShiftedOut(digit: Word, shift: i32): Word {
  return wordShiftRight(wordShiftRight(digit, 1), 63 - shift);
}

/** Shifts by 0 to 63 bits and gives the digit that does not fit. `count` is not zero. */
export function shiftDigitsLeft(to: Words, at: i32, from: Words, count: i32, shift: i32): Word {
  const top = bitsShiftedOut(from[count - 1], shift);
  for (let i = count - 1; i > 0; i--) {
    to[at + i] = wordOr(wordShiftLeft(from[i], shift), bitsShiftedOut(from[i - 1], shift));
  }
  to[at] = wordShiftLeft(from[0], shift);
  return top;
}

/** Shifts by 0 to 63 bits. `count` is not zero. */
export function shiftDigitsRight(to: Words, from: Words, start: i32, count: i32, shift: i32): void {
  for (let i = 0; i < count - 1; i++) {
    const incoming = wordShiftLeft(wordShiftLeft(from[start + i + 1], 1), 63 - shift);
    to[i] = wordOr(wordShiftRight(from[start + i], shift), incoming);
  }
  to[count - 1] = wordShiftRight(from[start + count - 1], shift);
}

/** Adds one. The digits have room for the result. */
export function incrementDigits(digits: Words): void {
  let i: i32 = 0;
  do digits[i] = wordAdd(digits[i], word(1n));
  while (wordIsZero(digits[i++]));
}

/** Whether any of the lowest `count` bits is set. The digits have more bits than that. */
export function hasLowBits(digits: Words, count: i32): boolean {
  const whole = count >> 6;
  if (!wordIsZero(wordAnd(digits[whole], lowBitsMask(count & 63)))) return true;
  return significantDigits(digits, whole) > 0;
}

/** The 64 bits from bit `position` upwards, which may start below zero or end past the top. */
export function bitsAt(digits: Words, length: i32, position: i32): Word {
  const index = position >> 6;
  const shift = position & 63;
  const low = index >= 0 && index < length ? digits[index] : word(0n);
  const high = index >= -1 && index + 1 < length ? digits[index + 1] : word(0n);
  return wordOr(wordShiftRight(low, shift), wordShiftLeft(wordShiftLeft(high, 1), 63 - shift));
}

/** The number has no leading zeros. */
export function bitLengthOf(digits: Words, length: i32): i32 {
  return length === 0 ? 0 : length * 64 - wordLeadingZeros(digits[length - 1]);
}
