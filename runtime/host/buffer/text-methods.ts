// Buffer's methods that decode or write text.

import { codedRangeError, codedTypeError } from "../errors/codes.ts";
import { outOfBounds, positionOr } from "./checks.ts";
import { type Encoding, requireEncoding } from "./encodings.ts";
import { bufferMethods as methods } from "./storage.ts";

declare function bytesCount(view: Uint8Array): number;
declare function bytesDecode(view: Uint8Array, start: number, end: number, as: Encoding): string;
declare function bytesWrite(
  view: Uint8Array,
  start: number,
  end: number,
  text: string,
  encoding: Encoding,
): number;

function indexOr(value: number | undefined, fallback: number, limit: number): number {
  const index = value === undefined ? fallback : Math.trunc(value) || 0;
  if (index < 0 || index > limit) throw codedRangeError("ERR_OUT_OF_RANGE", "Index out of range");
  return index;
}

function decodeSlice(bytes: Uint8Array, encoding: Encoding, start?: number, end?: number): string {
  const count = bytesCount(bytes);
  if (count === 0) return "";
  return bytesDecode(bytes, indexOr(start, 0, count), indexOr(end, count, count), encoding);
}

function writeWithin(
  bytes: Uint8Array,
  encoding: Encoding,
  text: unknown,
  offset?: number,
  length?: number,
): number {
  const count = bytesCount(bytes);
  if (typeof text !== "string") {
    throw codedTypeError("ERR_INVALID_ARG_TYPE", "argument must be a string");
  }
  const start = indexOr(offset, 0, Infinity);
  if (start > count) throw outOfBounds("offset");
  return bytesWrite(bytes, start, start + indexOr(length, count, Infinity), text, encoding);
}

/** The encodings whose methods refuse a length that is too long, rather than shortening it. */
function writeExactly(
  bytes: Uint8Array,
  encoding: Encoding,
  text: unknown,
  offset = 0,
  length = bytes.byteLength - offset,
): number {
  if (offset < 0 || offset > bytes.byteLength) throw outOfBounds("offset");
  if (length < 0 || length > bytes.byteLength - offset) throw outOfBounds("length");
  return writeWithin(bytes, encoding, text, offset, length);
}

export function toString(
  this: Uint8Array,
  encoding?: unknown,
  start?: number,
  end?: number,
): string {
  const length = Math.min(bytesCount(this), this.length);
  const first = start !== undefined && start > 0 ? Math.trunc(start) : 0;
  const last = end === undefined || end > length ? length : Math.trunc(end) || 0;
  if (last <= first) return "";
  return bytesDecode(
    this,
    first,
    last,
    encoding === undefined ? "utf8" : requireEncoding(encoding),
  );
}

export function write(
  this: Uint8Array,
  text: unknown,
  offset: unknown,
  length: unknown,
  encoding: unknown,
): number {
  if (offset === undefined) return writeWithin(this, "utf8", text);
  if (length === undefined && typeof offset === "string") {
    return writeWithin(this, requireEncoding(offset || "utf8"), text);
  }
  const start = positionOr(offset, 0, "offset", this.length);
  const namesEncoding = typeof length === "string";
  const count = namesEncoding
    ? this.length
    : positionOr(length, this.length, "length", this.length);
  const name = namesEncoding ? length : encoding;
  return writeWithin(this, requireEncoding(name || "utf8"), text, start, count);
}

methods.asciiSlice = function (start?: number, end?: number) {
  return decodeSlice(this, "ascii", start, end);
};
methods.base64Slice = function (start?: number, end?: number) {
  return decodeSlice(this, "base64", start, end);
};
methods.base64urlSlice = function (start?: number, end?: number) {
  return decodeSlice(this, "base64url", start, end);
};
methods.latin1Slice = function (start?: number, end?: number) {
  return decodeSlice(this, "latin1", start, end);
};
methods.hexSlice = function (start?: number, end?: number) {
  return decodeSlice(this, "hex", start, end);
};
methods.ucs2Slice = function (start?: number, end?: number) {
  return decodeSlice(this, "utf16le", start, end);
};
methods.utf8Slice = function (start?: number, end?: number) {
  return decodeSlice(this, "utf8", start, end);
};

methods.asciiWrite = function (text: unknown, offset?: number, length?: number) {
  return writeExactly(this, "ascii", text, offset, length);
};
methods.base64Write = function (text: unknown, offset?: number, length?: number) {
  return writeWithin(this, "base64", text, offset, length);
};
methods.base64urlWrite = function (text: unknown, offset?: number, length?: number) {
  return writeWithin(this, "base64url", text, offset, length);
};
methods.latin1Write = function (text: unknown, offset?: number, length?: number) {
  return writeExactly(this, "latin1", text, offset, length);
};
methods.hexWrite = function (text: unknown, offset?: number, length?: number) {
  return writeWithin(this, "hex", text, offset, length);
};
methods.ucs2Write = function (text: unknown, offset?: number, length?: number) {
  return writeWithin(this, "utf16le", text, offset, length);
};
methods.utf8Write = function (text: unknown, offset?: number, length?: number) {
  return writeExactly(this, "utf8", text, offset, length);
};
