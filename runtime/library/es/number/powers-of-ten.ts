// @opaque
// The leading 128 bits of the powers of ten, rounded down. Each is worked out when it is first
// needed, which keeps a table of 10 KB out of every executable.

import { wordIsZero } from "../bigint/digits.ts";
import { Natural } from "./natural.ts";

export const MIN_POWER_OF_TEN = -342;
const MAX_POWER_OF_TEN = 324;

let table: Words | null = null;

/** @inline floor(log2(10^exponent)), for an exponent of magnitude up to 1233. */
export function log2OfPowerOfTen(exponent: i32): i32 {
  return imul(exponent, 1741647) >> 19;
}

/** @inline The first 64 bits, of which the top one is set. */
export function powerOfTenUpper(exponent: i32): Word {
  const index = 2 * (exponent - MIN_POWER_OF_TEN);
  return tableWith(exponent, index)[index];
}

/** @inline The next 64 bits. */
export function powerOfTenLower(exponent: i32): Word {
  const index = 2 * (exponent - MIN_POWER_OF_TEN);
  return tableWith(exponent, index)[index + 1];
}

/** @inline */
function tableWith(exponent: i32, index: i32): Words {
  const known = table;
  return known === null || wordIsZero(known[index]) ? addPower(exponent, index) : known;
}

/** @cold */
function addPower(exponent: i32, index: i32): Words {
  if (table === null) table = newWords(2 * (MAX_POWER_OF_TEN - MIN_POWER_OF_TEN + 1));
  const power = new Natural(word(1n), 1024);
  power.scale(127 - log2OfPowerOfTen(exponent) + exponent, exponent);
  table[index] = power.digits[1];
  table[index + 1] = power.digits[0];
  return table;
}
