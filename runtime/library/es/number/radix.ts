// @opaque
// Number::toString in a radix other than ten. The specification leaves the digits open; these are
// V8's, which come from floating-point steps and end once they single out the double.

import { concat, stringFromBytes } from "../../core/strings.ts";
import { binaryExponentOf, isFiniteNumber } from "./bits.ts";
import { DECIMAL_POINT, ZERO_DIGIT, digitCharacter, digitValueOf } from "./characters.ts";
import { numberToText, signedText } from "./format.ts";

const LARGEST_INT32 = 0x7fffffff;

export function numberToRadix(x: number, radix: i32): string {
  if (radix === 10 || !isFiniteNumber(x)) return numberToText(x);
  const magnitude = abs(x);
  const whole = floor(magnitude);
  if (whole === magnitude) return wholeToRadix(x < 0, whole, radix);
  // A fraction has no more digits than it has bits.
  const text = newBytes(2 - binaryExponentOf(x));
  const end = writeFraction(text, magnitude, radix);
  if (end === 0) return wholeToRadix(x < 0, whole + 1, radix);
  return concat(wholeToRadix(x < 0, whole, radix), stringFromBytes(text, 0, end, false));
}

function wholeToRadix(negative: boolean, whole: number, radix: i32): string {
  const end = max(2, 54 + binaryExponentOf(whole));
  const text = newBytes(end);
  let at: i32 = end;
  let rest = whole;
  // Digits below the double's precision are zeros.
  for (; binaryExponentOf(rest / radix) > 0; rest /= radix) text[--at] = ZERO_DIGIT;
  while (rest > LARGEST_INT32) {
    const digit = rest % radix;
    text[--at] = digitCharacter(digit | 0);
    rest = (rest - digit) / radix;
  }
  return signedText(negative, text, writeSmallWhole(text, at, rest | 0, radix), end);
}

/** Writes backwards from `end`, and gives the start. The usual radixes need no division. */
function writeSmallWhole(text: Bytes, end: i32, whole: i32, radix: i32): i32 {
  const bits = (radix & (radix - 1)) === 0 ? 31 - clz32(radix) : 0;
  let at: i32 = end;
  let rest: i32 = whole;
  do {
    const next: i32 = bits > 0 ? rest >> bits : (rest / radix) | 0;
    text[--at] = digitCharacter(rest - imul(next, radix));
    rest = next;
  } while (rest > 0);
  return at;
}

/** Writes the point and what follows, and gives the end, or zero if the fraction rounds to one. */
function writeFraction(text: Bytes, x: number, radix: i32): i32 {
  const next = bitsToNumber(wordAdd(numberToBits(x), word(1n)));
  let tolerance = max(0.5 * (next - x), 5e-324);
  let fraction = x - floor(x);
  let end: i32 = 0;
  text[end++] = DECIMAL_POINT;
  do {
    fraction *= radix;
    tolerance *= radix;
    const digit = fraction | 0;
    text[end++] = digitCharacter(digit);
    fraction -= digit;
    const isNearerAbove = fraction > 0.5 || (fraction === 0.5 && (digit & 1) !== 0);
    if (isNearerAbove && fraction + tolerance > 1) return roundFractionUp(text, end, radix);
  } while (fraction >= tolerance);
  return end;
}

function roundFractionUp(text: Bytes, end: i32, radix: i32): i32 {
  for (let at = end - 1; at > 0; at--) {
    const digit = digitValueOf(text[at]) + 1;
    if (digit < radix) {
      text[at] = digitCharacter(digit);
      return at + 1;
    }
  }
  return 0;
}
