// @opaque
// The double nearest to a decimal. One wide multiplication settles nearly every case (after Eisel and
// Lemire); exact integers settle those that come too close to the middle between two doubles.

import { codeUnitAt } from "../../core/strings.ts";
import { compareDigits, lowBitsMask, wordIsZero } from "../bigint/digits.ts";
import { MIN_BINARY_EXPONENT, binaryExponentOf, significandOf } from "./bits.ts";
import { DECIMAL_POINT, ZERO_DIGIT } from "./characters.ts";
import { Natural } from "./natural.ts";
import { MIN_POWER_OF_TEN, log2OfPowerOfTen, powerOfTenUpper } from "./powers-of-ten.ts";

export const MAX_WORD_DIGITS = 19;
/** No point midway between two doubles has more significant digits. */
const MAX_EXACT_DIGITS = 768;
/** By how many units the product may fall short, with all the digits and with only the first 19. */
const ERROR_BOUND = 2;
const TRUNCATED_ERROR_BOUND = 20;

const EXACT_POWERS_OF_TEN = float64sOf([
  1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17,
  1e18, 1e19, 1e20, 1e21, 1e22,
]);

/**
 * The decimal has `count` significant digits, found in the text from `from` with perhaps a point
 * among them. Cut to the first 19 of them it is `leading` * 10^exponent.
 */
export function nearestDouble(
  leading: Word,
  exponent: i32,
  text: string,
  from: i32,
  count: i32,
): number {
  if (wordIsZero(leading) || exponent < MIN_POWER_OF_TEN) return 0;
  if (exponent > 308) return Infinity;
  if (wordLess(leading, word(0x20000000000000n)) && exponent >= -22 && exponent <= 22) {
    // Both operands are exact, so there is only one rounding.
    const whole = wordToInteger(leading);
    return exponent < 0
      ? whole / EXACT_POWERS_OF_TEN[-exponent]
      : whole * EXACT_POWERS_OF_TEN[exponent];
  }

  const zeros = wordLeadingZeros(leading);
  const product = wordMultiplyHigh(wordShiftLeft(leading, zeros), powerOfTenUpper(exponent));
  const productExponent = log2OfPowerOfTen(exponent) + 1 - zeros;
  const dropped = max(11 - wordLeadingZeros(product), MIN_BINARY_EXPONENT - productExponent);
  if (dropped > 63) return roundExactly(0, exponent, text, from, count);
  const below = assemble(wordShiftRight(product, dropped), productExponent + dropped);
  if (below === Infinity) return below;

  const rest = wordAnd(product, lowBitsMask(dropped));
  const half = wordShiftLeft(word(1n), dropped - 1);
  if (wordLess(half, rest)) return nextDouble(below);
  const error = toWord(count > MAX_WORD_DIGITS ? TRUNCATED_ERROR_BOUND : ERROR_BOUND);
  if (wordLess(wordAdd(rest, error), half)) return below;
  return roundExactly(below, exponent, text, from, count);
}

/** @inline Adding the significand lets its leading bit raise the exponent field by one. */
function assemble(significand: Word, exponent: i32): number {
  if (exponent > 971) return Infinity;
  const field = wordShiftLeft(toWord(exponent - MIN_BINARY_EXPONENT), 52);
  return bitsToNumber(wordAdd(field, significand));
}

/** @inline */
function nextDouble(x: number): number {
  return bitsToNumber(wordAdd(numberToBits(x), word(1n)));
}

/** @cold Chooses between `below` and the next double, by comparing the decimal with their middle. */
function roundExactly(
  below: number,
  leadingExponent: i32,
  text: string,
  from: i32,
  count: i32,
): number {
  const kept = min(count, MAX_EXACT_DIGITS + 1);
  const exponent = leadingExponent + min(count, MAX_WORD_DIGITS) - kept;
  const bits = 4 * (kept + abs(exponent)) + 128;
  const decimal = readDigits(text, from, count, bits);
  const middle = new Natural(wordOr(wordShiftLeft(significandOf(below), 1), word(1n)), bits);
  const twos = exponent - (binaryExponentOf(below) - 1);
  decimal.scale(max(twos, 0), max(exponent, 0));
  middle.scale(max(0 - twos, 0), max(0 - exponent, 0));
  const order = compareDigits(decimal.digits, decimal.length, middle.digits, middle.length);
  const isEven = (wordLow(significandOf(below)) & 1) === 0;
  return order < 0 || (order === 0 && isEven) ? below : nextDouble(below);
}

/** One last digit stands for all those past the limit: they can only break a tie. */
function readDigits(text: string, from: i32, count: i32, bits: i32): Natural {
  const value = new Natural(word(0n), bits);
  let beyond = word(0n);
  for (let at: i32 = from, read: i32 = 0; read < count; at++) {
    const unit = codeUnitAt(text, at);
    if (unit === DECIMAL_POINT) continue;
    if (read++ < MAX_EXACT_DIGITS) value.multiplyAdd(word(10n), toWord(unit - ZERO_DIGIT));
    else if (unit !== ZERO_DIGIT) beyond = word(1n);
  }
  if (count > MAX_EXACT_DIGITS) value.multiplyAdd(word(10n), beyond);
  return value;
}
