// The guards that generated stubs put on numbers. `what` names the value, and its C type.

import { describe, throwTypeError } from "../core/errors.ts";
import { bigToNumber } from "../es/bigint/doubles.ts";
import { bigToText } from "../es/bigint/format.ts";
import { bigFromWord, bigParts, lowestDigit } from "../es/bigint/value.ts";
import { MAX_SAFE_INTEGER } from "../es/number/bits.ts";

function shown(value: unknown): string {
  if (typeof value === "string") return "a string";
  if (typeof value === "bigint") return bigToText(value, 10) + "n";
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : describe(value);
}

/** @shared */
function throwMisfit(what: string, expected: string, value: unknown): never {
  throwTypeError(what + " must be " + expected + ", not " + shown(value));
}

/** @shared */
function throwOutOfRange(what: string, low: number, high: number, value: unknown): never {
  throwMisfit(what, "an integer from " + describe(low) + " to " + describe(high), value);
}

/** @inline */
export function fitCInteger(value: unknown, low: i53, high: i53, what: string): i53 {
  if (isInt32(value)) {
    if (value >= low && value <= high) return value;
  } else if (typeof value === "number" && value >= low && value <= high && trunc(value) === value) {
    return cast<i53>(value + 0);
  }
  throwOutOfRange(what, low, high, value);
}

/** @inline For a type that takes bigints, on a target where it is narrow. */
export function narrowedForC(value: unknown): unknown {
  return typeof value === "bigint" ? bigToNumber(value) : value;
}

/** @inline */
function fitsWord(value: bigint, signed: boolean): boolean {
  const parts = bigParts(value);
  if (parts.length > 1) return false;
  if (!signed) return !parts.negative;
  return wordLess(
    lowestDigit(parts),
    parts.negative ? word(0x8000000000000001n) : word(0x8000000000000000n),
  );
}

/** @inline Gives the value itself, for `toCWord`. */
export function fitCWord(value: unknown, signed: boolean, what: string): unknown {
  if (typeof value === "number") {
    if (trunc(value) === value && abs(value) <= MAX_SAFE_INTEGER && (signed || value >= 0))
      return value;
  } else if (typeof value === "bigint") {
    if (fitsWord(value, signed)) return value;
  }
  const range = signed ? "a signed" : "an unsigned";
  throwMisfit(what, range + " 64-bit integer, as a bigint or a safe number", value);
}

/** @inline */
export function toCWord(value: unknown): Word {
  if (typeof value === "bigint") {
    const parts = bigParts(value);
    return parts.negative ? wordSubtract(word(0n), lowestDigit(parts)) : lowestDigit(parts);
  }
  return toWord(typeof value === "number" ? cast<i53>(value + 0) : 0);
}

/** @inline */
export function bigIntOfCWord(value: Word, signed: boolean): bigint {
  const negative = signed && !wordLess(value, word(0x8000000000000000n));
  return bigFromWord(negative, negative ? wordSubtract(word(0n), value) : value);
}

/** @inline */
export function numberOfCWord(value: Word, signed: boolean, what: string): i53 {
  const isSafe = signed
    ? wordLess(wordAdd(value, word(0x1fffffffffffffn)), word(0x3fffffffffffffn))
    : wordLess(value, word(0x20000000000000n));
  if (!isSafe) throwUnsafe(value, signed, what);
  return wordToInteger(value);
}

/** @shared */
function throwUnsafe(value: Word, signed: boolean, what: string): never {
  const digits = bigToText(bigIntOfCWord(value, signed), 10);
  throwTypeError(what + " is " + digits + ", which no number holds; give it the rule `bigint`");
}

/** @inline */
export function fitCDouble(value: unknown, what: string): number {
  if (typeof value !== "number") throwMisfit(what, "a number", value);
  return value;
}

/** @inline It may be rounded, but not to infinity. */
export function fitCFloat(value: unknown, what: string): number {
  const number = fitCDouble(value, what);
  if (abs(fround(number)) === Infinity && abs(number) !== Infinity)
    throwMisfit(what, "within the range of a float", value);
  return number;
}

/** @inline */
export function fitCBool(value: unknown, what: string): i32 {
  if (typeof value !== "boolean") throwMisfit(what, "a boolean", value);
  return value ? 1 : 0;
}

/** @inline For what C gives a callback. */
export function int32FromC(value: unknown): i32 {
  return cast<i32>(value);
}

/** @inline */
export function numberFromC(value: unknown): number {
  return cast<number>(value);
}

export function hostThrowMisfit(what: unknown, expected: unknown, value: unknown): never {
  throwMisfit(describe(what), describe(expected), value);
}
