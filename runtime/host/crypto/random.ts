// Random values, all of which come straight from the system.

import { Buffer } from "../buffer/buffer.ts";
import { invalidArgType, outOfRange } from "../errors/codes.ts";
import { MAX_INT32, validateFunction, validateNumber } from "../errors/validators.ts";
import { queueIoTask } from "../io/phases.ts";

type Bytes = (ArrayBuffer | ArrayBufferView) & { BYTES_PER_ELEMENT?: number };

declare function bytesIsArrayBuffer(value: unknown): value is ArrayBuffer;
declare function bytesFillRandom(bytes: Bytes, start: number, end: number): void;

const INTEGER_BYTES = 6;
const WIDEST_RANGE = 2 ** 48 - 1;

function requireBytes(value: unknown): Bytes {
  if (bytesIsArrayBuffer(value) || ArrayBuffer.isView(value)) return value;
  throw invalidArgType("buf", "an instance of ArrayBuffer or ArrayBufferView", value);
}

function byteCount(elements: unknown, unit: number, name: string, limit: number): number {
  validateNumber(elements, name);
  const count = elements * unit;
  if (!(count >= 0 && count <= limit)) throw outOfRange(name, `>= 0 && <= ${limit}`, count);
  return Math.floor(count);
}

/** Gives how many bytes it filled. */
function fill(bytes: Bytes, offset: unknown, size: unknown): number {
  const unit = bytes.BYTES_PER_ELEMENT || 1;
  const length = bytes.byteLength;
  const start = byteCount(offset, unit, "offset", length);
  const end = size === undefined ? length : start + byteCount(size, unit, "size", MAX_INT32);
  if (end > length) throw outOfRange("size + offset", `<= ${length}`, end);
  bytesFillRandom(bytes, start, end);
  return end - start;
}

export function randomFillSync(target: unknown, offset: unknown = 0, size?: unknown): unknown {
  fill(requireBytes(target), offset, size);
  return target;
}

export function randomFill(
  target: unknown,
  offset: unknown,
  size: unknown,
  callback: unknown,
): void {
  const bytes = requireBytes(target);
  const done = typeof offset === "function" ? offset : typeof size === "function" ? size : callback;
  validateFunction(done, "callback");
  const count =
    done === offset
      ? fill(bytes, 0, undefined)
      : fill(bytes, offset, done === size ? undefined : size);
  if (count === 0) done(null, target);
  else queueIoTask(() => done(null, target));
}

export function randomBytes(size: unknown, callback?: unknown): Buffer | undefined {
  const bytes = Buffer.allocUnsafeSlow(byteCount(size, 1, "size", MAX_INT32));
  if (callback === undefined) return randomFillSync(bytes) as Buffer;
  randomFill(bytes, 0, undefined, callback);
  return undefined;
}

function requireSafeInteger(value: unknown, name: string): number {
  if (!Number.isSafeInteger(value)) throw invalidArgType(name, "a safe integer", value);
  return value as number;
}

/** Draws again when the draw is past the last whole multiple of the range, which would be biased. */
function integerBelow(range: number): number {
  const bytes = new Uint8Array(INTEGER_BYTES);
  for (;;) {
    bytesFillRandom(bytes, 0, INTEGER_BYTES);
    const draw = bytes.reduce((sum, byte) => sum * 256 + byte, 0);
    if (draw < WIDEST_RANGE - (WIDEST_RANGE % range)) return draw % range;
  }
}

export function randomInt(first: unknown, second: unknown, third: unknown): number | undefined {
  const hasMin = second !== undefined && typeof second !== "function";
  const callback = hasMin ? third : second;
  if (callback !== undefined) validateFunction(callback, "callback");
  const min = hasMin ? requireSafeInteger(first, "min") : 0;
  const max = requireSafeInteger(hasMin ? second : first, "max");
  if (max <= min) throw outOfRange("max", `greater than the value of "min" (${min})`, max);
  if (max - min > WIDEST_RANGE) {
    throw outOfRange(hasMin ? "max - min" : "max", `<= ${WIDEST_RANGE}`, max - min);
  }
  const value = min + integerBelow(max - min);
  if (callback === undefined) return value;
  queueIoTask(() => callback(undefined, value));
  return undefined;
}
