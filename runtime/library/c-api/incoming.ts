// The values that C gives, read from their addresses. Text, buffers and lists are a pointer and a count.

import { throwTypeError } from "../core/errors.ts";
import { arrayAppend, arrayElement } from "../core/operations.ts";
import type { JsArray } from "../core/structs.ts";
import { bigFromSignedWord } from "../es/bigint/value.ts";
import { Uint8ArrayPrototype } from "../es/binary/constructors.ts";
import { JsUint8Array } from "../es/binary/kinds.ts";
import { decodeUtf8 } from "../support/utf8.ts";
import { isWellFormedUtf8 } from "../web/utf8-sequences.ts";
import { API_BAD_ARGUMENT } from "./statuses.ts";

const MOST_BYTES = 0x7fffffff;
/** Each byte may become a code unit. */
const MOST_TEXT_BYTES = 0x1fffffe8;
const MOST_ELEMENTS = 0x8000000;

/** The status for the last value that was refused. */
let refusal: i32 = API_BAD_ARGUMENT;

export function refuseFromC(status: i32, problem: string): never {
  refusal = status;
  throwTypeError(problem);
}

export function takeRefusalStatus(): i32 {
  const status = refusal;
  refusal = API_BAD_ARGUMENT;
  return status;
}

export function cApiNumberAt(address: i53): number {
  return apiLoadNumber(address);
}

export function cApiBooleanAt(address: i53): boolean {
  return apiLoadFlag(address);
}

export function cApiBigIntAt(address: i53): bigint {
  return bigFromSignedWord(apiLoadWord(address));
}

function countAt(address: i53, most: i32): i32 {
  const count = apiLoadWord(address + 8);
  if (wordLess(toWord(most), count)) refuseFromC(API_BAD_ARGUMENT, "the length is too large");
  if (wordLow(count) > 0 && wordEquals(apiLoadWord(address), toWord(0)))
    refuseFromC(API_BAD_ARGUMENT, "the pointer is null");
  return wordLow(count);
}

function bytesAt(address: i53, count: i32): Bytes {
  const bytes = tryNewBytes(count);
  if (bytes === null) refuseFromC(API_BAD_ARGUMENT, "there is no memory for a copy");
  if (count > 0) apiCopyIn(bytes, wordToInteger(apiLoadWord(address)));
  return bytes;
}

/** Unlike a buffer, an empty text must have a pointer too: null is C's usual way to have none. @shared */
export function cApiTextAt(address: i53): string {
  if (wordEquals(apiLoadWord(address), toWord(0)))
    refuseFromC(API_BAD_ARGUMENT, "the pointer is null");
  const bytes = bytesAt(address, countAt(address, MOST_TEXT_BYTES));
  if (!isWellFormedUtf8(bytes, 0, bytes.length))
    refuseFromC(API_BAD_ARGUMENT, "the text is not valid UTF-8");
  return decodeUtf8(bytes, 0, bytes.length);
}

/** Each element has two to the power of `shift` bytes. */
export function cApiBytesAt(address: i53, shift: i32): JsUint8Array {
  const bytes = bytesAt(address, countAt(address, MOST_BYTES >> shift) << shift);
  const array = new JsUint8Array(Uint8ArrayPrototype);
  array.cover(bytes, 0, bytes.length);
  return array;
}

/** The function takes an element's address. */
export function cApiListAt(address: i53, stride: i32, elementAt: unknown): JsArray {
  const count = countAt(address, MOST_ELEMENTS);
  const first = wordToInteger(apiLoadWord(address));
  const list: JsArray = [];
  for (let i = 0; i < count; i++) arrayAppend(list, call(elementAt, undefined, first + i * stride));
  return list;
}

export function cApiAppendAll(list: JsArray, more: JsArray): void {
  for (let i = 0; i < more.length; i++) arrayAppend(list, arrayElement(more, i));
}
