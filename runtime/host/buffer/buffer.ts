// The Buffer function and its static methods.

import "./methods.ts";
import { codedTypeError, describeReceived, invalidArgType } from "../errors/codes.ts";
import { validateArray, validateNumber } from "../errors/validators.ts";
import { MAX_LENGTH, notBytes, outOfBounds, positionOr, validateBytes } from "./checks.ts";
import { encodedLength, findEncoding, requireEncoding } from "./encodings.ts";
import { fillBuffer } from "./fill.ts";
import { allocate, allocateText, bufferOver, FastBuffer, newBuffer } from "./storage.ts";
import type { Buffer as BufferInstance, BufferConstructor } from "./types.ts";

declare function bytesIsUint8Array(value: unknown): value is Uint8Array;
declare function bytesIsTypedArray(value: unknown): value is Uint8Array;
declare function bytesIsArrayBuffer(value: unknown): value is ArrayBuffer;
declare function bytesCompare(left: Uint8Array, right: Uint8Array): number;
declare function bytesCopy(
  target: Uint8Array,
  at: number,
  source: Uint8Array,
  start: number,
  end: number,
): number;

interface Source {
  length?: unknown;
  buffer?: unknown;
  type?: unknown;
  data?: unknown;
  [Symbol.toPrimitive]?: unknown;
}

const SOURCE_TYPES =
  "of type string or an instance of Buffer, ArrayBuffer, or Array or an Array-like Object";

export type Buffer = BufferInstance;

export const Buffer = function Buffer(value: unknown, encodingOrOffset: unknown, length: unknown) {
  return construct(value, encodingOrOffset, length);
} as unknown as BufferConstructor;

function construct(value: unknown, encodingOrOffset: unknown, length: unknown): Buffer {
  if (typeof value !== "number") return Buffer.from(value, encodingOrOffset, length);
  if (typeof encodingOrOffset === "string") throw invalidArgType("string", "of type string", value);
  return Buffer.alloc(value);
}

function from(value: unknown, encodingOrOffset?: unknown, length?: unknown): Buffer {
  if (typeof value === "string") return fromText(value, encodingOrOffset);
  if (bytesIsArrayBuffer(value)) return fromArrayBuffer(value, encodingOrOffset, length);
  const isObject = typeof value === "object" && value !== null;
  const buffer = isObject ? fromObject(value, encodingOrOffset, length) : undefined;
  if (buffer !== undefined) return buffer;
  const message = `The first argument must be ${SOURCE_TYPES}. Received ${describeReceived(value)}`;
  throw codedTypeError("ERR_INVALID_ARG_TYPE", message);
}

function fromText(text: string, name: unknown): Buffer {
  const encoding = typeof name === "string" && name !== "" ? requireEncoding(name) : "utf8";
  return allocateText(text, encoding, Buffer.poolSize);
}

function fromArrayBuffer(bytes: ArrayBuffer, byteOffset: unknown, length: unknown): Buffer {
  const offset = +(byteOffset as number) || 0;
  const available = bytes.byteLength - offset;
  if (available < 0) throw outOfBounds("offset");
  if (length === undefined) return bufferOver(bytes, offset);
  const count = +(length as number);
  if (count > available) throw outOfBounds("length");
  return bufferOver(bytes, offset, count > 0 ? count : 0);
}

function fromObject(
  source: Source,
  encodingOrOffset: unknown,
  length: unknown,
): Buffer | undefined {
  const inner: unknown = source.valueOf && source.valueOf();
  if (
    typeof inner === "string" ||
    (typeof inner === "object" && inner !== null && inner !== source)
  ) {
    return from(inner, encodingOrOffset, length);
  }
  if (source.length !== undefined || bytesIsArrayBuffer(source.buffer)) {
    return typeof source.length === "number" ? fromList(source as ArrayLike<number>) : newBuffer(0);
  }
  if (source.type === "Buffer" && Array.isArray(source.data)) return fromList(source.data);
  const convert = source[Symbol.toPrimitive];
  const text: unknown = typeof convert === "function" ? convert.call(source, "string") : undefined;
  return typeof text === "string" ? fromText(text, encodingOrOffset) : undefined;
}

function fromList(list: ArrayLike<number>): Buffer {
  const buffer = allocate(list.length, Buffer.poolSize);
  if (buffer.length > 0) buffer.set(list);
  return buffer;
}

function copyBytesFrom(view: unknown, offset: unknown, length: unknown): Buffer {
  if (!bytesIsTypedArray(view)) throw invalidArgType("view", "an instance of TypedArray", view);
  if (view.length === 0) return newBuffer(0);
  const start = positionOr(offset, 0, "offset");
  if (start >= view.length) return newBuffer(0);
  const count = Math.min(positionOr(length, Infinity, "length"), view.length - start);
  const size = view.byteLength / view.length;
  const buffer = allocate(count * size, Buffer.poolSize);
  bytesCopy(buffer, 0, view, start * size, Infinity);
  return buffer;
}

function of(...items: number[]): Buffer {
  const buffer = newBuffer(items.length);
  buffer.set(items);
  return buffer;
}

function alloc(size: unknown, fill: unknown, encoding: unknown): Buffer {
  const buffer = allocUnsafeSlow(size);
  if (fill !== undefined && buffer.length > 0) fillBuffer(buffer, fill, 0, buffer.length, encoding);
  return buffer;
}

function allocUnsafe(size: unknown): Buffer {
  validateNumber(size, "size", 0, MAX_LENGTH);
  return allocate(size, Buffer.poolSize);
}

function allocUnsafeSlow(size: unknown): Buffer {
  validateNumber(size, "size", 0, MAX_LENGTH);
  return newBuffer(size);
}

function isBuffer(value: unknown): value is Buffer {
  return value instanceof FastBuffer;
}

function compare(left: unknown, right: unknown): number {
  validateBytes(left, "buf1");
  validateBytes(right, "buf2");
  return bytesCompare(left, right);
}

function isEncoding(name: unknown): boolean {
  return typeof name === "string" && findEncoding(name) !== undefined;
}

function concat(list: unknown, length: unknown): Buffer {
  validateArray(list, "list");
  if (list.length === 0) return newBuffer(0);
  const wanted = positionOr(length, -1, "length");
  let total = 0;
  for (let i = 0; i < list.length; i++) {
    const item = list[i];
    if (!bytesIsUint8Array(item)) throw notBytes(`list[${i}]`, item);
    total += item.byteLength;
  }
  const joined = allocate(wanted < 0 ? total : wanted, Buffer.poolSize);
  let at = 0;
  for (let i = 0; i < list.length; i++)
    at += bytesCopy(joined, at, list[i] as Uint8Array, 0, total);
  if (at < joined.length) fillBuffer(joined, 0, at, undefined, undefined);
  return joined;
}

function byteLength(value: unknown, encoding: unknown): number {
  if (typeof value === "string") {
    return encodedLength(value, (encoding ? findEncoding(encoding) : undefined) ?? "utf8");
  }
  if (ArrayBuffer.isView(value) || bytesIsArrayBuffer(value)) return value.byteLength;
  throw invalidArgType("string", "of type string or an instance of Buffer or ArrayBuffer", value);
}

FastBuffer.prototype.constructor = Buffer;
Buffer.prototype = FastBuffer.prototype as Buffer;
Buffer.poolSize = 8192;
Buffer.from = from;
Buffer.copyBytesFrom = copyBytesFrom;
Buffer.of = of;
Buffer.alloc = alloc;
Buffer.allocUnsafe = allocUnsafe;
Buffer.allocUnsafeSlow = allocUnsafeSlow;
Buffer.isBuffer = isBuffer;
Buffer.compare = compare;
Buffer.isEncoding = isEncoding;
Buffer.concat = concat;
Buffer.byteLength = byteLength;
Object.defineProperty(Buffer, Symbol.species, { configurable: true, get: () => FastBuffer });
Object.setPrototypeOf(Buffer, Uint8Array);
