// What Buffer asks of the library. Positions are clamped here, against the bytes as they are now, so
// that a getter or a conversion that lies cannot reach outside them.

import { toNumber, toText } from "../../core/operations.ts";
import { hasListedKeys } from "../../core/property/listing.ts";
import {
  ArrayBufferPrototype,
  JsArrayBuffer,
  NOT_RESIZABLE,
} from "../../es/binary/array-buffer.ts";
import {
  JsFloat16Array,
  JsFloat32Array,
  JsFloat64Array,
  JsUint8Array,
} from "../../es/binary/kinds.ts";
import { reverseElements } from "../../es/binary/storage.ts";
import { JsView } from "../../es/binary/view.ts";
import { codedError, CodedTypeErrorPrototype } from "../../node/errors.ts";
import { utf8LengthOf } from "../../support/utf8.ts";
import { ByteRange, rangeOfBufferSource } from "../buffer-source.ts";
import { searchBytes } from "../byte-search.ts";
import { bytesToText, textToBytes, writeEncodedText } from "../encodings.ts";
import { isWellFormedUtf8 } from "../utf8-sequences.ts";

function rangeOf(source: unknown): ByteRange {
  const range = rangeOfBufferSource(source);
  if (range !== null) return range;
  throw codedError(CodedTypeErrorPrototype, "ERR_INVALID_ARG_TYPE", "argument must be a buffer");
}

function clamp(position: number, limit: i32): i32 {
  return position > 0 ? (position < limit ? position | 0 : limit) : 0;
}

/** The bytes of a view or an ArrayBuffer between two positions. */
function rangeBetween(source: unknown, start: number, end: number): ByteRange {
  const range = rangeOf(source);
  const last = clamp(end, range.count);
  const first = clamp(start, last);
  return new ByteRange(range.bytes, range.start + first, last - first);
}

export function bytesIsUint8Array(value: unknown): boolean {
  return value instanceof JsUint8Array;
}

export function bytesIsTypedArray(value: unknown): boolean {
  return value instanceof JsView;
}

export function bytesIsIntegerArray(value: unknown): boolean {
  if (value instanceof JsFloat16Array || value instanceof JsFloat32Array) return false;
  return value instanceof JsView && !(value instanceof JsFloat64Array);
}

export function bytesIsArrayBuffer(value: unknown): boolean {
  return value instanceof JsArrayBuffer;
}

/** Whether a typed array has any property besides its elements, without listing those. */
export function bytesHaveProperties(view: unknown): boolean {
  return view instanceof JsView && hasListedKeys(view);
}

export function bytesCount(source: unknown): number {
  return rangeOf(source).count;
}

/** Keeps a buffer that many views share from being detached under them. */
export function bytesPin(buffer: unknown): void {
  if (buffer instanceof JsArrayBuffer) buffer.pinned = true;
}

export function bytesCanDetach(buffer: unknown): boolean {
  return buffer instanceof JsArrayBuffer && !buffer.pinned && !buffer.detached;
}

export function bytesDetach(buffer: unknown): void {
  if (buffer instanceof JsArrayBuffer) buffer.detach();
}

export function bytesFillRandom(view: unknown, start: unknown, end: unknown): void {
  const range = rangeBetween(view, toNumber(start), toNumber(end));
  fillRandom(range.bytes, range.start, range.count);
}

export function bytesUtf8Length(text: unknown): number {
  return utf8LengthOf(toText(text));
}

export function bytesEncode(text: unknown, encoding: unknown): unknown {
  const bytes = textToBytes(toText(text), toText(encoding));
  return new JsArrayBuffer(ArrayBufferPrototype, bytes, NOT_RESIZABLE);
}

export function bytesDecode(
  view: unknown,
  start: unknown,
  end: unknown,
  encoding: unknown,
): string {
  const range = rangeBetween(view, toNumber(start), toNumber(end));
  return range.count === 0
    ? ""
    : bytesToText(range.bytes, range.start, range.count, toText(encoding));
}

export function bytesWrite(
  view: unknown,
  start: unknown,
  end: unknown,
  text: unknown,
  encoding: unknown,
): number {
  const source = toText(text);
  const range = rangeBetween(view, toNumber(start), toNumber(end));
  return writeEncodedText(range.bytes, range.start, range.count, source, toText(encoding));
}

/** Copies what fits, and gives the count. */
export function bytesCopy(
  target: unknown,
  at: unknown,
  source: unknown,
  start: unknown,
  end: unknown,
): number {
  const position = toNumber(at);
  const from = rangeBetween(source, toNumber(start), toNumber(end));
  const to = rangeBetween(target, position, Infinity);
  const count = min(from.count, to.count);
  copyBytes(to.bytes, to.start, from.bytes, from.start, count);
  return count;
}

/** -1, 0 or 1. */
export function bytesCompare(left: unknown, right: unknown): number {
  const a = rangeOf(left);
  const b = rangeOf(right);
  const shared = compareBytes(a.bytes, a.start, b.bytes, b.start, min(a.count, b.count));
  const order = shared === 0 ? a.count - b.count : shared;
  return order < 0 ? -1 : order > 0 ? 1 : 0;
}

export function bytesFind(
  view: unknown,
  sought: unknown,
  from: unknown,
  byPairs: unknown,
  forwards: unknown,
): number {
  const position = toNumber(from);
  const whole = rangeOf(view);
  const start = clamp(position, whole.count);
  return searchBytes(whole, rangeOf(sought), start, byPairs === true ? 1 : 0, forwards === true);
}

export function bytesFindByte(view: unknown, byte: unknown, from: unknown): number {
  const value = toNumber(byte) & 0xff;
  const position = toNumber(from);
  const range = rangeOf(view);
  const start: i32 = range.start + clamp(position, range.count);
  const found = findByte(range.bytes, start, range.start + range.count, value);
  return found < 0 ? -1 : found - range.start;
}

/** Reverses each whole group of `size` bytes. */
export function bytesSwap(view: unknown, size: unknown): void {
  const step = max(toNumber(size) | 0, 1);
  const range = rangeOf(view);
  for (let at: i32 = 0; at <= range.count - step; at += step) {
    reverseElements(range.bytes, range.start + at, step, 0);
  }
}

export function bytesAreUtf8(source: unknown): boolean {
  const range = rangeOf(source);
  return isWellFormedUtf8(range.bytes, range.start, range.start + range.count);
}
