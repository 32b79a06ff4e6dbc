// Opening files, and reading and writing through descriptors.

import { parseFileMode, validateInteger } from "../errors/validators.ts";
import { readSome, writeSome } from "../system/transfer.ts";
import { checkedDescriptor, openFlags } from "./options.ts";
import { check, checkedPath } from "./paths.ts";
import {
  checkedViews,
  gather,
  rangeToRead,
  rangeToWrite,
  roomFor,
  scatter,
  spanIn,
  validateTarget,
  writePosition,
} from "./ranges.ts";

declare function hostOpen(path: unknown, flags: number, mode: number): number;
declare function hostClose(descriptor: number): number;
declare function hostResize(descriptor: number, size: number): number;
declare function hostSync(descriptor: number): number;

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

export function readSync(
  descriptor: unknown,
  view: unknown,
  offset: unknown,
  length: unknown,
  position: unknown,
): number {
  validateTarget(view);
  const isListed = arguments.length > 3 && typeof offset !== "object";
  const range = rangeToRead(
    view,
    isListed ? { offset, length: length ?? 0, position } : spanIn(offset),
  );
  if (range.bytes.length === 0) return 0;
  return readSome(checkedDescriptor(descriptor), range.bytes, range.position);
}

export function writeSync(
  descriptor: unknown,
  data: unknown,
  offset: unknown,
  length: unknown,
  position: unknown,
): number {
  const range = rangeToWrite(data, offset, length, position);
  return writeSome(checkedDescriptor(descriptor), range.bytes, range.position);
}

export function readvSync(descriptor: unknown, views: unknown, position: unknown): number {
  const parts = checkedViews(views);
  const all = roomFor(parts);
  const count = readSome(checkedDescriptor(descriptor), all, writePosition(position));
  scatter(all.subarray(0, count), parts);
  return count;
}

export function writevSync(descriptor: unknown, views: unknown, position: unknown): number {
  const parts = checkedViews(views);
  if (parts.length === 0) return 0;
  return writeSome(checkedDescriptor(descriptor), gather(parts), writePosition(position));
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
