// Checks of arguments, which throw what Node's own do.

import { invalidArgType, invalidArgValue, outOfRange } from "./codes.ts";

export const MAX_INT32 = 2147483647;
export const MAX_UINT32 = 4294967295;
const MAX_SAFE_INTEGER = 9007199254740991;

export function validateString(value: unknown, name: string): asserts value is string {
  if (typeof value !== "string") throw invalidArgType(name, "of type string", value);
}

export function validateBoolean(value: unknown, name: string): asserts value is boolean {
  if (typeof value !== "boolean") throw invalidArgType(name, "of type boolean", value);
}

export function validateFunction(value: unknown, name: string): asserts value is Function {
  if (typeof value !== "function") throw invalidArgType(name, "of type function", value);
}

export function validateArray(value: unknown, name: string): asserts value is unknown[] {
  if (!Array.isArray(value)) throw invalidArgType(name, "an instance of Array", value);
}

/** Refuses null, an array and a function. */
export function validateObject(value: unknown, name: string): asserts value is object {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw invalidArgType(name, "of type object", value);
  }
}

/** With a bound, refuses NaN too. */
export function validateNumber(
  value: unknown,
  name: string,
  min?: number,
  max?: number,
): asserts value is number {
  if (typeof value !== "number") throw invalidArgType(name, "of type number", value);
  if ((min === undefined || value >= min) && (max === undefined || value <= max)) return;
  const lower = min === undefined ? "" : `>= ${min}`;
  const upper = max === undefined ? "" : `<= ${max}`;
  throw outOfRange(name, lower + (lower && upper && " && ") + upper, value);
}

export function validateInteger(
  value: unknown,
  name: string,
  min = -MAX_SAFE_INTEGER,
  max = MAX_SAFE_INTEGER,
): asserts value is number {
  if (typeof value !== "number") throw invalidArgType(name, "of type number", value);
  if (!Number.isInteger(value)) throw outOfRange(name, "an integer", value);
  if (value < min || value > max) throw outOfRange(name, `>= ${min} && <= ${max}`, value);
}

export function validateInt32(
  value: unknown,
  name: string,
  min = -MAX_INT32 - 1,
  max = MAX_INT32,
): asserts value is number {
  validateInteger(value, name, min, max);
}

export function validateUint32(value: unknown, name: string): asserts value is number {
  validateInteger(value, name, 0, MAX_UINT32);
}

/** Lets undefined pass. */
export function validateAbortSignal(value: unknown, name: string): void {
  if (value === undefined) return;
  if (typeof value !== "object" || value === null || !("aborted" in value)) {
    throw invalidArgType(name, "an instance of AbortSignal", value);
  }
}

function isOctalNumeral(text: string): boolean {
  for (let i = 0; i < text.length; i++) if (text[i] < "0" || text[i] > "7") return false;
  return text !== "";
}

/** A file's permissions, as a number or as an octal numeral. */
export function parseFileMode(value: unknown, name: string): number {
  if (typeof value === "string" && !isOctalNumeral(value)) {
    throw invalidArgValue(name, value, "must be a 32-bit unsigned integer or an octal string");
  }
  const mode = typeof value === "string" ? parseInt(value, 8) : value;
  validateUint32(mode, name);
  return mode;
}
