// @opaque
// The bytes behind buffers and their views.

import { throwRangeError, throwTypeError } from "../../core/errors.ts";
import { ROUNDING_ADDEND } from "../number/half.ts";

/** Offsets and lengths are 32-bit integers. */
export const MAX_BYTE_LENGTH = 0x7fffffff;
/** If even this much cannot be had, neither can the error that would report it. */
const SMALL_BYTE_LENGTH = 0x100000;

/** @inline */
export function allocateStorage(length: number): Bytes {
  return length <= SMALL_BYTE_LENGTH ? newBytes(length) : allocateLargeStorage(length);
}

/** @cold */
function allocateLargeStorage(length: number): Bytes {
  const bytes = length <= MAX_BYTE_LENGTH ? tryNewBytes(length) : null;
  if (bytes === null) throwRangeError("Array buffer allocation failed");
  return bytes;
}

/** Views see the change, since they hold the same bytes. What is added is zero. */
export function resizeStorage(bytes: Bytes, length: i32): void {
  const old = bytes.length;
  if (length !== old) setByteLength(bytes, length);
  if (length > old) fillBytes(bytes, old, length - old, 0);
}

/** V8 says the same of a view that a shrunken buffer no longer covers. */
export function throwDetached(operation: string): never {
  throwTypeError("Cannot perform " + operation + " on a detached ArrayBuffer");
}

/** @inline ToUint8Clamp. */
export function clampToByte(x: number): i32 {
  if (!(x > 0)) return 0;
  return x < 255 ? wordLow(numberToBits(x + ROUNDING_ADDEND)) & 255 : 255;
}

/** @inline An element of 2^shift bytes as an unsigned word. */
export function loadRawElement(bytes: Bytes, at: i32, shift: i32): Word {
  if (shift === 3) return loadWord(bytes, at);
  if (shift === 2) return toWord(loadInt32(bytes, at) >>> 0);
  return toWord(shift === 1 ? loadUint16(bytes, at) : bytes[at]);
}

/** @inline */
export function storeRawElement(bytes: Bytes, at: i32, shift: i32, value: Word): void {
  if (shift === 3) storeWord(bytes, at, value);
  else if (shift === 2) storeInt32(bytes, at, wordLow(value));
  else if (shift === 1) storeUint16(bytes, at, wordLow(value) & 0xffff);
  else bytes[at] = wordLow(value) & 0xff;
}

/** Copies the element at `start` over the `count - 1` after it. */
export function repeatElement(bytes: Bytes, start: i32, count: i32, shift: i32): void {
  const total = count << shift;
  if (shift === 0 || wordEquals(loadRawElement(bytes, start, shift), word(0n))) {
    fillBytes(bytes, start, total, bytes[start]);
    return;
  }
  for (let done: i32 = 1 << shift; done < total;) {
    const step = min(done, total - done);
    copyBytes(bytes, start + done, bytes, start, step);
    done += step;
  }
}

export function reverseElements(bytes: Bytes, start: i32, count: i32, shift: i32): void {
  const size = 1 << shift;
  let high: i32 = start + (count << shift) - size;
  for (let low: i32 = start; low < high; low += size, high -= size) {
    const kept = loadRawElement(bytes, low, shift);
    storeRawElement(bytes, low, shift, loadRawElement(bytes, high, shift));
    storeRawElement(bytes, high, shift, kept);
  }
}

/** Unlike `copyBytes`, it reads what it has itself written if the ranges overlap. */
export function copyBytesForwards(to: Bytes, at: i32, from: Bytes, start: i32, count: i32): void {
  if (to !== from) copyBytes(to, at, from, start, count);
  else for (let i = 0; i < count; i++) to[at + i] = from[start + i];
}
