// Buffer's prototype, in Node's order.

import "./number-methods.ts";
import { codedRangeError, outOfRange } from "../errors/codes.ts";
import { customInspect } from "../web/interfaces.ts";
import { notBytes, positionOr, validateBytes } from "./checks.ts";
import { fillBuffer } from "./fill.ts";
import { inspect } from "./inspect.ts";
import { search } from "./search.ts";
import { bufferMethods as methods, bufferOver, FastBuffer } from "./storage.ts";
import { toString, write } from "./text-methods.ts";
import type { Buffer } from "./types.ts";

declare function bytesCompare(left: Uint8Array, right: Uint8Array): number;
declare function bytesSwap(view: Uint8Array, size: number): void;
declare function bytesCopy(
  target: ArrayBufferView,
  at: number,
  source: ArrayBufferView,
  start: number,
  end: number,
): number;

function copyPosition(value: number | undefined, fallback: number): number {
  if (value === undefined) return fallback;
  if (Number.isInteger(value)) return value;
  const number = +value;
  return Math.abs(number) <= Number.MAX_SAFE_INTEGER ? Math.floor(number) : 0;
}

function slicePosition(value: number | undefined, length: number): number {
  const position = Math.trunc(value as number) || 0;
  return position < 0 ? Math.max(position + length, 0) : Math.min(position, length);
}

function part(bytes: Uint8Array, start: number, end: number): Buffer {
  return bufferOver(bytes.buffer, bytes.byteOffset + start, Math.max(end - start, 0));
}

function swap(bytes: Buffer, size: number): Buffer {
  if (bytes.length % size !== 0) {
    const message = `Buffer size must be a multiple of ${size * 8}-bits`;
    throw codedRangeError("ERR_INVALID_BUFFER_SIZE", message);
  }
  bytesSwap(bytes, size);
  return bytes;
}

Object.defineProperty(methods, "parent", {
  enumerable: true,
  get(this: unknown) {
    return this instanceof FastBuffer ? this.buffer : undefined;
  },
});

Object.defineProperty(methods, "offset", {
  enumerable: true,
  get(this: unknown) {
    return this instanceof FastBuffer ? this.byteOffset : undefined;
  },
});

methods.copy = function copy(
  target: unknown,
  targetStart?: number,
  sourceStart?: number,
  sourceEnd?: number,
) {
  if (!ArrayBuffer.isView(this)) throw notBytes("source", this);
  if (!ArrayBuffer.isView(target)) throw notBytes("target", target);
  const at = copyPosition(targetStart, 0);
  if (at < 0) throw outOfRange("targetStart", ">= 0", at);
  const start = copyPosition(sourceStart, 0);
  if (start < 0 || start > this.byteLength) {
    throw outOfRange("sourceStart", `>= 0 && <= ${this.byteLength}`, start);
  }
  const end = copyPosition(sourceEnd, this.byteLength);
  if (end < 0) throw outOfRange("sourceEnd", ">= 0", end);
  return bytesCopy(target, at, this, start, end);
};

methods.toString = toString;

methods.equals = function equals(other: unknown) {
  validateBytes(other, "otherBuffer");
  return this.byteLength === other.byteLength && bytesCompare(this, other) === 0;
};

methods[customInspect] = inspect;
methods.inspect = inspect;

methods.compare = function compare(
  target: unknown,
  targetStart: unknown,
  targetEnd: unknown,
  sourceStart: unknown,
  sourceEnd: unknown,
) {
  validateBytes(target, "target");
  if (arguments.length === 1) return bytesCompare(this, target);
  const theirStart = positionOr(targetStart, 0, "targetStart");
  const theirEnd = positionOr(targetEnd, target.length, "targetEnd", target.length);
  const start = positionOr(sourceStart, 0, "sourceStart");
  const end = positionOr(sourceEnd, this.length, "sourceEnd", this.length);
  const theirs = part(target, Math.min(theirStart, theirEnd), theirEnd);
  return bytesCompare(part(this, Math.min(start, end), end), theirs);
};

methods.indexOf = function indexOf(value: unknown, position: unknown, encoding: unknown) {
  return search(this, value, position, encoding, true);
};

methods.lastIndexOf = function lastIndexOf(value: unknown, position: unknown, encoding: unknown) {
  return search(this, value, position, encoding, false);
};

methods.includes = function includes(value: unknown, position: unknown, encoding: unknown) {
  return search(this, value, position, encoding, true) !== -1;
};

methods.fill = function fill(value: unknown, offset: unknown, end: unknown, encoding: unknown) {
  fillBuffer(this, value, offset, end, encoding);
  return this;
};

methods.write = write;

methods.toJSON = function toJSON() {
  const data: number[] = [];
  for (let i = 0; i < this.length; i++) data.push(this[i]);
  return { type: "Buffer", data };
};

methods.subarray = function subarray(start?: number, end?: number) {
  const length = this.length;
  const first = slicePosition(start, length);
  return part(this, first, end === undefined ? length : slicePosition(end, length));
};

methods.slice = function slice(start?: number, end?: number) {
  return this.subarray(start, end);
};

methods.swap16 = function swap16() {
  return swap(this, 2);
};

methods.swap32 = function swap32() {
  return swap(this, 4);
};

methods.swap64 = function swap64() {
  return swap(this, 8);
};

methods.toLocaleString = toString;
