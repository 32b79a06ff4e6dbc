// The way between the host layer's runtime/host/c and the kernel.

import { describe, throwTypeError } from "../core/errors.ts";
import { toNumber } from "../core/operations.ts";
import { JsFunction } from "../core/structs.ts";
import { Uint8ArrayPrototype } from "../es/binary/constructors.ts";
import { JsDataView } from "../es/binary/data-view.ts";
import { JsUint8Array } from "../es/binary/kinds.ts";
import { allocateStorage, MAX_BYTE_LENGTH } from "../es/binary/storage.ts";
import { JsView } from "../es/binary/view.ts";
import { shareProcess } from "../node/output.ts";
import { decodeUtf8, encodeUtf8 } from "../support/utf8.ts";
import { rangeOfView } from "../web/buffer-source.ts";
import { isWellFormedUtf8 } from "../web/utf8-sequences.ts";

/** Generated code calls this before any module runs. */
export function startCallingC(): void {
  shareProcess(
    (): void => foreign_flushOutput(),
    (code: unknown): void => foreign_exit(toNumber(code) | 0),
  );
}

function arrayOver(bytes: Bytes): JsUint8Array {
  const array = new JsUint8Array(Uint8ArrayPrototype);
  array.cover(bytes, 0, bytes.length);
  return array;
}

function bytesAt(holder: unknown, address: unknown, count: number): Bytes {
  const bytes = allocateStorage(count);
  foreign_copyInto(bytes, holder, toNumber(address));
  return bytes;
}

/** Such as "Int32Array" or "DataView". Empty for anything but a view whose bytes are still there. */
export function hostKindOfView(value: unknown): string {
  if (value instanceof JsView) return value.isOutOfBounds() ? "" : value.kindName();
  return value instanceof JsDataView && !value.isOutOfBounds() ? "DataView" : "";
}

export function hostAddressOfView(view: unknown): number {
  const range = rangeOfView(view);
  return range === null ? 0 : foreign_addressIn(range.bytes, range.start);
}

export function hostSizeOfView(view: unknown): i32 {
  const range = rangeOfView(view);
  return range === null ? 0 : range.count;
}

export function hostNewStorage(size: unknown): unknown {
  return arrayOver(allocateStorage(toNumber(size)));
}

/** The text's UTF-8, and a zero. */
export function hostTerminatedText(text: unknown): unknown {
  return arrayOver(encodeUtf8((typeof text === "string" ? text : "") + "\0"));
}

export function hostCopyMemory(
  holder: unknown,
  to: unknown,
  source: unknown,
  from: unknown,
  count: unknown,
): void {
  foreign_copy(holder, toNumber(to), source, toNumber(from), toNumber(count));
}

export function hostBytesAt(holder: unknown, address: unknown, count: unknown): unknown {
  return arrayOver(bytesAt(holder, address, toNumber(count)));
}

export function hostTextLengthAt(holder: unknown, address: unknown, limit: unknown): i32 {
  return foreign_textLength(holder, toNumber(address), min(toNumber(limit), MAX_BYTE_LENGTH) | 0);
}

export function hostTextAt(
  holder: unknown,
  address: unknown,
  count: unknown,
  what: unknown,
): string {
  const bytes = bytesAt(holder, address, toNumber(count));
  if (!isWellFormedUtf8(bytes, 0, bytes.length))
    throwTypeError(describe(what) + " is not valid UTF-8");
  return decodeUtf8(bytes, 0, bytes.length);
}

export function hostLastCError(): i32 {
  return foreign_lastError();
}

export function hostClaimSlot(site: unknown, entry: unknown): i32 {
  if (!(entry instanceof JsFunction)) return -1;
  return foreign_claimSlot(toNumber(site), entry.info.call, entry);
}

export function hostReleaseSlot(site: unknown, slot: unknown): void {
  foreign_releaseSlot(toNumber(site), toNumber(slot) | 0);
}

export function hostSlotFunction(site: unknown, slot: unknown): number {
  return foreign_slotFunction(toNumber(site), toNumber(slot) | 0);
}
