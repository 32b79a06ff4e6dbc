// @opaque
// Taking whole quarter turns out of an angle, with enough bits of pi that what is left is accurate.

import { biasedExponentOf, powerOfTwo } from "../number/bits.ts";
import { magnitudeRank } from "./ranges.ts";

const HALF_PI = 1.5707963267948966;
const INVERSE_HALF_PI = 6.36619772367581382433e-1;
/** Pi/2 in pieces of 33 bits, each with what remains after it. */
const PIECE_1 = 1.57079632673412561417;
const REST_1 = 6.07710050650619224932e-11;
const PIECE_2 = 6.0771005063039659766e-11;
const REST_2 = 2.02226624879595063154e-21;
const PIECE_3 = 2.0222662487111664558e-21;
const REST_3 = 8.47842766036889956997e-32;
const UPPER_OF_HALF_PI = 0x3ff921fb;
const UPPER_OF_THREE_QUARTERS_PI = 0x4002d97c;
/** Up to 2^19 quarter turns, a multiple of each piece is exact. */
const UPPER_OF_MODERATE = 0x413921fb;

// Huge angles are worked in digits of 24 bits, whose products a double holds exactly.
const DIGIT_BITS = 24;
const BASE = 0x1000000;
/** How many digits of the fraction are wanted after its leading zeros. */
const PRECISION = 4;
const MAX_DIGITS = 20;
const TWO_OVER_PI = int32sOf([
  0xa2f983, 0x6e4e44, 0x1529fc, 0x2757d1, 0xf534dd, 0xc0db62, 0x95993c, 0x439041, 0xfe5163,
  0xabdebb, 0xc561b7, 0x246e3a, 0x424dd2, 0xe00649, 0x2eea09, 0xd1921c, 0xfe1deb, 0x1cb129,
  0xa73ee8, 0x8235f5, 0x2ebb44, 0x84e99c, 0x7026b4, 0x5f7e41, 0x3991d6, 0x398353, 0x39f49c,
  0x845f8b, 0xbdf928, 0x3b1ff8, 0x97ffde, 0x05980f, 0xef2f11, 0x8b5a0a, 0x6d1f6d, 0x367ecf,
  0x27cb09, 0xb74f46, 0x3f669e, 0x5fea2d, 0x7527ba, 0xc7ebe5, 0xf17b3d, 0x0739f7, 0x8a5292,
  0xea6bfb, 0x5fb11f, 0x8d5d08, 0x560330, 0x46fc7b, 0x6babf0, 0xcfbc20, 0x9af436, 0x1da9e3,
  0x91615e, 0xe61b08, 0x659985, 0x5f14a0, 0x68408d, 0xffd880, 0x4d7327, 0x310606, 0x1556ca,
  0x73a8c9, 0x60e27b, 0xc08c6b,
]);
const HALF_PI_DIGITS = float64sOf([
  1.57079625129699707031, 7.54978941586159635335e-8, 5.39030252995776476554e-15,
  3.28200341580791294123e-22, 1.27065575308067607349e-29,
]);

/** Stands for quarterTurns * pi/2 + head + tail, give or take whole turns. */
export class ReducedAngle {
  quarterTurns: i32 = 0;
  head: number = 0;
  tail: number = 0;

  setDifference(minuend: number, subtrahend: number): void {
    this.head = minuend - subtrahend;
    this.tail = minuend - this.head - subtrahend;
  }

  negate(): void {
    this.quarterTurns = 0 - this.quarterTurns;
    this.head = -this.head;
    this.tail = -this.tail;
  }
}

let lastResult: ReducedAngle | null = null;

/** `x` is finite and beyond an eighth of a turn. The next call overwrites the result. */
export function reduceAngle(x: number): ReducedAngle {
  if (lastResult === null) lastResult = new ReducedAngle();
  const angle = lastResult;
  const rank = magnitudeRank(x);
  if (rank < UPPER_OF_THREE_QUARTERS_PI) {
    angle.quarterTurns = 1;
    if (rank !== UPPER_OF_HALF_PI) angle.setDifference(abs(x) - PIECE_1, REST_1);
    else angle.setDifference(abs(x) - PIECE_1 - PIECE_2, REST_2);
  } else if (rank <= UPPER_OF_MODERATE) {
    reduceModerate(angle, abs(x));
  } else {
    reduceHuge(angle, abs(x));
  }
  if (x < 0) angle.negate();
  return angle;
}

/** Cody and Waite's method: takes in a further piece of pi while too many bits cancel. */
function reduceModerate(angle: ReducedAngle, x: number): void {
  const turns = (x * INVERSE_HALF_PI + 0.5) | 0;
  angle.quarterTurns = turns;
  const first = x - turns * PIECE_1;
  angle.setDifference(first, turns * REST_1);
  if (turns < 32 && magnitudeRank(x) !== magnitudeRank(turns * HALF_PI)) return;
  if (biasedExponentOf(x) - biasedExponentOf(angle.head) <= 16) return;
  const second = first - turns * PIECE_2;
  angle.setDifference(second, turns * REST_2 - (first - second - turns * PIECE_2));
  if (biasedExponentOf(x) - biasedExponentOf(angle.head) <= 49) return;
  const third = second - turns * PIECE_3;
  angle.setDifference(third, turns * REST_3 - (second - third - turns * PIECE_3));
}

/** Payne and Hanek's method: multiplies by only those digits of 2/pi that affect the last turn. */
function reduceHuge(angle: ReducedAngle, x: number): void {
  const exponent = biasedExponentOf(x) - 1046;
  const skipped = max(((exponent - 3) / DIGIT_BITS) | 0, 0);
  const product = new TurnProduct(
    x * powerOfTwo(0 - exponent),
    skipped,
    exponent - DIGIT_BITS * (skipped + 1),
  );
  let count: i32 = PRECISION;
  product.multiply(count);
  while (product.leadingZeros(count) + PRECISION > count) {
    count = product.leadingZeros(count) + PRECISION;
    product.multiply(count);
  }
  product.toRadians(angle, product.splitFirstDigit(count));
}

/** The digits of an angle times 2/pi. The first, which weighs 2^scale, holds the quarter turns. */
class TurnProduct {
  angle: Float64s = newFloat64s(3);
  digits: Float64s = newFloat64s(MAX_DIGITS);
  skipped: i32;
  scale: i32;
  quarterTurns: i32 = 0;
  /** Whether the turns were rounded up, so that the digits hold what the angle lacks of them. */
  isShort: boolean = false;

  /** `significand` has 24 bits before its point. */
  constructor(significand: number, skipped: i32, scale: i32) {
    this.skipped = skipped;
    this.scale = scale;
    let rest = significand;
    for (let i = 0; i < 3; i++) {
      this.angle[i] = floor(rest);
      rest = (rest - floor(rest)) * BASE;
    }
  }

  column(index: i32): number {
    let sum = 0;
    for (let i = 0; i < 3 && i <= this.skipped + index; i++) {
      sum += this.angle[i] * TWO_OVER_PI[this.skipped + index - i];
    }
    return sum;
  }

  /** Leaves the distance to the nearest quarter turn in the digits from 0 to `count`. */
  multiply(count: i32): void {
    const digits = this.digits;
    let carry = 0;
    for (let i = count; i > 0; i--) {
      const sum = this.column(i) + carry;
      carry = floor(sum / BASE);
      digits[i] = sum - carry * BASE;
    }
    // With a positive scale, the lowest bits of the turns are in the second digit.
    const unit = powerOfTwo(0 - this.scale);
    const leading = ((this.column(0) + carry) % (4 * unit)) + digits[1] / BASE;
    const fraction = leading % unit;
    this.isShort = fraction >= unit / 2;
    this.quarterTurns = floor(leading / unit) + (this.isShort ? 1 : 0);
    digits[0] = floor(fraction);
    digits[1] = (fraction - digits[0]) * BASE;
    if (this.isShort) this.subtractFrom(unit, count);
  }

  subtractFrom(unit: number, count: i32): void {
    const digits = this.digits;
    digits[0] = floor(unit) - digits[0];
    digits[1] = (unit - floor(unit)) * BASE - digits[1];
    for (let i = 2; i <= count; i++) digits[i] = 0 - digits[i];
    for (let i = count; i > 0; i--) {
      if (digits[i] >= 0) continue;
      digits[i] += BASE;
      digits[i - 1] -= 1;
    }
  }

  /** How many digits after the first are lost to cancellation. */
  leadingZeros(count: i32): i32 {
    let zeros: i32 = 0;
    while (zeros <= count && this.digits[zeros] === 0) zeros++;
    return zeros;
  }

  /** The first digit can exceed the base, which would change how sums round. Gives the new count. */
  splitFirstDigit(count: i32): i32 {
    const digits = this.digits;
    if (digits[0] < BASE) return count;
    for (let i = count; i >= 0; i--) digits[i + 1] = digits[i];
    digits[0] = floor(digits[1] / BASE);
    digits[1] %= BASE;
    this.scale += DIGIT_BITS;
    return count + 1;
  }

  toRadians(angle: ReducedAngle, count: i32): void {
    const first = this.leadingZeros(count);
    let last: i32 = count;
    while (this.digits[last] === 0) last--;
    const terms = newFloat64s(last + 1);
    for (let i = first; i <= last; i++) {
      for (let k = 0; k < HALF_PI_DIGITS.length && k <= i; k++) {
        terms[i] +=
          HALF_PI_DIGITS[k] * (this.digits[i - k] * powerOfTwo(this.scale - DIGIT_BITS * (i - k)));
      }
    }
    let head = 0;
    for (let i = last; i >= first; i--) head += terms[i];
    let tail = terms[first] - head;
    for (let i = first + 1; i <= last; i++) tail += terms[i];
    angle.quarterTurns = this.quarterTurns;
    angle.head = this.isShort ? -head : head;
    angle.tail = this.isShort ? -tail : tail;
  }
}
