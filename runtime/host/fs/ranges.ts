// The arguments of `read`, `write` and their kin: which bytes, and where in the file.

import { findEncoding } from "../buffer/encodings.ts";
import { invalidArgType, invalidArgValue, outOfRange } from "../errors/codes.ts";
import { validateInteger, validateObject } from "../errors/validators.ts";
import { encodeData } from "../system/encodings.ts";
import { CURRENT_POSITION } from "../system/transfer.ts";

export const VIEW_TYPES = "an instance of Buffer, TypedArray, or DataView";

export interface Span {
  offset?: unknown;
  length?: unknown;
  position?: unknown;
}

export interface Range {
  bytes: Uint8Array;
  position: number;
}

export function bytesIn(view: ArrayBufferView): Uint8Array {
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}

function readPosition(position: unknown): number {
  if (position === undefined || position === null) return CURRENT_POSITION;
  if (typeof position !== "number" && typeof position !== "bigint") {
    throw invalidArgType("position", "of type bigint or integer", position);
  }
  const number = Number(position);
  validateInteger(number, "position", CURRENT_POSITION);
  return number;
}

/** Whatever is not a position stands for the current one. */
export function writePosition(position: unknown): number {
  return Number.isSafeInteger(position) ? (position as number) : CURRENT_POSITION;
}

function checkedLength(length: number, room: number): number {
  if (length < 0) throw outOfRange("length", ">= 0", length);
  if (length > room) throw outOfRange("length", `<= ${room}`, length);
  return length;
}

export function validateTarget(view: unknown): asserts view is ArrayBufferView {
  if (!ArrayBuffer.isView(view)) throw invalidArgType("buffer", VIEW_TYPES, view);
}

export function spanIn(given: unknown): Span {
  const options = given ?? {};
  validateObject(options, "options");
  return options;
}

export function rangeToRead(view: ArrayBufferView, span: Span): Range {
  const { offset = 0 } = span;
  validateInteger(offset, "offset", 0);
  const length =
    (span.length === undefined ? view.byteLength - offset : (span.length as number)) | 0;
  const position = readPosition(span.position);
  if (length !== 0 && view.byteLength === 0)
    throw invalidArgValue("buffer", view, "is empty and cannot be written");
  if (length !== 0) checkedLength(length, view.byteLength - offset);
  return { bytes: bytesIn(view).subarray(offset, offset + length), position };
}

function rangeOfView(view: ArrayBufferView, span: Span): Range {
  const offset = span.offset ?? 0;
  validateInteger(offset, "offset", 0);
  if (offset > view.byteLength) throw outOfRange("offset", `<= ${view.byteLength}`, offset);
  const room = view.byteLength - offset;
  const length = typeof span.length === "number" ? checkedLength(span.length, room) : room;
  validateInteger(length, "length");
  const bytes = bytesIn(view).subarray(offset, offset + length);
  return { bytes, position: writePosition(span.position) };
}

/** After a string come its position and its encoding. */
export function rangeToWrite(
  data: unknown,
  offset: unknown,
  length: unknown,
  position: unknown,
): Range {
  if (ArrayBuffer.isView(data))
    return rangeOfView(
      data,
      typeof offset === "object" ? (offset ?? {}) : { offset, length, position },
    );
  if (typeof data !== "string")
    throw invalidArgType("buffer", `of type string or ${VIEW_TYPES}`, data);
  const bytes = encodeData(data, typeof length === "string" ? findEncoding(length) : undefined);
  return { bytes, position: writePosition(offset) };
}

export function checkedViews(views: unknown): Uint8Array[] {
  if (Array.isArray(views) && views.every((view) => ArrayBuffer.isView(view)))
    return views.map(bytesIn);
  throw invalidArgType("buffers", "an ArrayBufferView[]", views);
}

export function roomFor(parts: Uint8Array[]): Uint8Array {
  return new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
}

export function scatter(bytes: Uint8Array, parts: Uint8Array[]): void {
  let start = 0;
  for (const part of parts) {
    part.set(bytes.subarray(start, start + part.length));
    start += part.length;
  }
}

export function gather(parts: Uint8Array[]): Uint8Array {
  const all = roomFor(parts);
  let start = 0;
  for (const part of parts) {
    all.set(part, start);
    start += part.length;
  }
  return all;
}
