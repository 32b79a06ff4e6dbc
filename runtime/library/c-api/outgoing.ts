// The values that C is given, written to their addresses. A declared type may lie, so each is tested.

import { describe, throwRangeError, throwTypeError } from "../core/errors.ts";
import { get } from "../core/operations.ts";
import { JsArray } from "../core/structs.ts";
import { bigFromSignedWord, bigToWord } from "../es/bigint/value.ts";
import { encodeUtf8 } from "../support/utf8.ts";
import { rangeOfBufferSource } from "../web/buffer-source.ts";

/** @param wanted with its article */
export function cApiThrowMismatch(value: unknown, wanted: string): never {
  const given = typeof value === "string" ? "a string" : describe(value);
  throwTypeError("C must be given " + wanted + ", and not " + given);
}

export function cApiNumber(value: unknown): number {
  if (typeof value !== "number") cApiThrowMismatch(value, "a number");
  return value;
}

export function cApiBoolean(value: unknown): boolean {
  if (typeof value !== "boolean") cApiThrowMismatch(value, "a boolean");
  return value;
}

export function cApiPutNumber(address: i53, value: unknown): void {
  apiStoreNumber(address, cApiNumber(value));
}

export function cApiPutBoolean(address: i53, value: unknown): void {
  apiStoreFlag(address, cApiBoolean(value));
}

export function cApiPutBigInt(address: i53, value: unknown): void {
  if (typeof value !== "bigint") cApiThrowMismatch(value, "a bigint");
  const bits = bigToWord(value);
  if (bigFromSignedWord(bits) !== value) throwRangeError("the bigint does not fit an int64_t");
  apiStoreWord(address, bits);
}

/** Gives where the elements go. A zero byte follows them, which makes a C string of a text. */
function lendElements(address: i53, count: i53, bytes: i53): i53 {
  const elements = apiLend(bytes + 1);
  apiStoreWord(address, toWord(elements));
  apiStoreWord(address + 8, toWord(count));
  return elements;
}

/** @shared */
export function cApiPutText(address: i53, value: unknown): void {
  if (typeof value !== "string") cApiThrowMismatch(value, "a string");
  const bytes = encodeUtf8(value);
  apiCopyOut(lendElements(address, bytes.length, bytes.length), bytes, 0, bytes.length);
}

/** For a value that was found to be an instance of the right class, which may also lie. */
export function cApiPutBytes(address: i53, value: unknown, shift: i32): void {
  const range = rangeOfBufferSource(value);
  if (range === null) cApiThrowMismatch(value, "binary data");
  const count = range.count;
  apiCopyOut(lendElements(address, count >> shift, count), range.bytes, range.start, count);
}

/** The function takes an element's address and value. */
export function cApiPutList(address: i53, value: unknown, stride: i32, putElement: unknown): void {
  if (!(value instanceof JsArray)) cApiThrowMismatch(value, "an array");
  const count = value.length;
  const first = lendElements(address, count, count * stride);
  for (let i = 0; i < count; i++) call(putElement, undefined, first + i * stride, get(value, i));
}

export function cApiPutZeros(address: i53, size: i32): void {
  for (let i = 0; i < size; i++) apiStoreFlag(address + i, false);
}

export function cApiOffset(address: i53, offset: i32): i53 {
  return address + offset;
}

export function cApiOpenLoan(): void {
  apiOpenLoan();
}

export function cApiLend(size: i32): i53 {
  return apiLend(size);
}

export function cApiCloseLoan(isResult: boolean): void {
  apiCloseLoan(isResult);
}
