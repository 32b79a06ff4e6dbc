// Opening files, and reading and writing through descriptors.

import { invalidArgType, invalidArgValue, outOfRange } from "../errors/codes.ts";
import { parseFileMode, validateInteger, validateObject } from "../errors/validators.ts";
import { findEncoding } from "../buffer/encodings.ts";
import { encodeData } from "../system/encodings.ts";
import { CURRENT_POSITION, readSome, writeSome } from "../system/transfer.ts";
import { checkedDescriptor, openFlags } from "./options.ts";
import { check, checkedPath } from "./paths.ts";

declare function hostOpen(path: unknown, flags: number, mode: number): number;
declare function hostClose(descriptor: number): number;
declare function hostResize(descriptor: number, size: number): number;
declare function hostSync(descriptor: number): number;

export const VIEW_TYPES = "an instance of Buffer, TypedArray, or DataView";

interface Span {
  offset?: unknown;
  length?: unknown;
  position?: unknown;
}

export function bytesIn(view: ArrayBufferView): Uint8Array {
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}

export function openSync(given: unknown, flags: unknown, mode: unknown): number {
  const path = checkedPath(given);
  return check(
    hostOpen(path, openFlags(flags), parseFileMode(mode ?? 0o666, "mode")),
    "open",
    path,
  );
}

export function closeSync(given: unknown): void {
  const descriptor = checkedDescriptor(given);
  check(hostClose(descriptor), "close", descriptor);
}

/** Keeps the file open for as long as `use` runs. */
export function withFile(
  path: unknown,
  flags: unknown,
  mode: unknown,
  use: (descriptor: number) => void,
): void {
  const descriptor = openSync(path, flags, mode);
  try {
    use(descriptor);
  } finally {
    closeSync(descriptor);
  }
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
function writePosition(position: unknown): number {
  return Number.isSafeInteger(position) ? (position as number) : CURRENT_POSITION;
}

function checkedLength(length: number, room: number): number {
  if (length < 0) throw outOfRange("length", ">= 0", length);
  if (length > room) throw outOfRange("length", `<= ${room}`, length);
  return length;
}

function readSpan(descriptor: unknown, view: ArrayBufferView, span: Span): number {
  const { offset = 0 } = span;
  validateInteger(offset, "offset", 0);
  const length =
    (span.length === undefined ? view.byteLength - offset : (span.length as number)) | 0;
  const position = readPosition(span.position);
  if (length === 0) return 0;
  if (view.byteLength === 0)
    throw invalidArgValue("buffer", view, "is empty and cannot be written");
  const end = offset + checkedLength(length, view.byteLength - offset);
  return readSome(checkedDescriptor(descriptor), bytesIn(view).subarray(offset, end), position);
}

export function readSync(
  descriptor: unknown,
  view: unknown,
  offset: unknown,
  length: unknown,
  position: unknown,
): number {
  if (!ArrayBuffer.isView(view)) throw invalidArgType("buffer", VIEW_TYPES, view);
  if (arguments.length > 3 && typeof offset !== "object") {
    return readSpan(descriptor, view, { offset, length: length ?? 0, position });
  }
  const options = offset ?? {};
  validateObject(options, "options");
  return readSpan(descriptor, view, options);
}

function writeSpan(descriptor: unknown, view: ArrayBufferView, span: Span): number {
  const offset = span.offset ?? 0;
  validateInteger(offset, "offset", 0);
  if (offset > view.byteLength) throw outOfRange("offset", `<= ${view.byteLength}`, offset);
  const room = view.byteLength - offset;
  const length = typeof span.length === "number" ? checkedLength(span.length, room) : room;
  validateInteger(length, "length");
  const bytes = bytesIn(view).subarray(offset, offset + length);
  return writeSome(checkedDescriptor(descriptor), bytes, writePosition(span.position));
}

/** After a string come its position and its encoding. */
export function writeSync(
  descriptor: unknown,
  data: unknown,
  offset: unknown,
  length: unknown,
  position: unknown,
): number {
  if (ArrayBuffer.isView(data)) {
    return writeSpan(
      descriptor,
      data,
      typeof offset === "object" ? (offset ?? {}) : { offset, length, position },
    );
  }
  if (typeof data !== "string")
    throw invalidArgType("buffer", `of type string or ${VIEW_TYPES}`, data);
  const bytes = encodeData(data, typeof length === "string" ? findEncoding(length) : undefined);
  return writeSome(checkedDescriptor(descriptor), bytes, writePosition(offset));
}

function checkedViews(views: unknown): Uint8Array[] {
  if (Array.isArray(views) && views.every((view) => ArrayBuffer.isView(view)))
    return views.map(bytesIn);
  throw invalidArgType("buffers", "an ArrayBufferView[]", views);
}

function roomFor(parts: Uint8Array[]): Uint8Array {
  return new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
}

export function readvSync(descriptor: unknown, views: unknown, position: unknown): number {
  const parts = checkedViews(views);
  const all = roomFor(parts);
  const count = readSome(checkedDescriptor(descriptor), all, writePosition(position));
  let start = 0;
  for (const part of parts) {
    part.set(all.subarray(start, Math.min(start + part.length, count)));
    start += part.length;
  }
  return count;
}

export function writevSync(descriptor: unknown, views: unknown, position: unknown): number {
  const parts = checkedViews(views);
  if (parts.length === 0) return 0;
  const all = roomFor(parts);
  let start = 0;
  for (const part of parts) {
    all.set(part, start);
    start += part.length;
  }
  return writeSome(checkedDescriptor(descriptor), all, writePosition(position));
}

export function ftruncateSync(given: unknown, size: unknown = 0): void {
  validateInteger(size, "len");
  const descriptor = checkedDescriptor(given);
  check(hostResize(descriptor, Math.max(size, 0)), "ftruncate", descriptor);
}

export function truncateSync(path: unknown, size: unknown): void {
  withFile(path, "r+", undefined, (descriptor) => ftruncateSync(descriptor, size));
}

export function fsyncSync(given: unknown): void {
  const descriptor = checkedDescriptor(given);
  check(hostSync(descriptor), "fsync", descriptor);
}

export function fdatasyncSync(given: unknown): void {
  const descriptor = checkedDescriptor(given);
  check(hostSync(descriptor), "fdatasync", descriptor);
}
