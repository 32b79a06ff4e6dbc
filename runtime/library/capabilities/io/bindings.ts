// The intrinsics of this folder, for runtime/host/io.

import { toBoolean, toNumber } from "../../core/operations.ts";
import {
  integerArgument,
  outputBytes,
  pathBytes,
  rangeArgument,
} from "../../node/bindings/files.ts";
import { flushStandardOutput } from "../../node/output.ts";

const OPEN_FILE = 3;

/** By handle, the bytes that the kernel is using. Their view may be detached meanwhile. */
let held: Slots<Bytes | null> | null = null;

function hold(handle: i32, bytes: Bytes): i32 {
  if (handle < 0) return handle;
  if (held === null) held = newSlots<Bytes | null>(0);
  if (handle >= held.length) held = resizeSlots(held, ((handle + 1) * 2) | 0);
  held[handle] = bytes;
  return handle;
}

export function hostIoRelease(handle: unknown): void {
  const index = integerArgument(handle);
  if (held !== null && index >= 0 && index < held.length) held[index] = null;
}

export function hostHasIo(): boolean {
  return ioIsLinked();
}

export function hostIoWait(milliseconds: unknown): void {
  ioWait(toNumber(milliseconds));
}

export function hostIoNextEvent(event: unknown, data: unknown): boolean {
  return ioNextEvent(outputBytes(event), outputBytes(data));
}

export function hostIoHandOver(): boolean {
  return ioHandOver();
}

export function hostIoUseInnerLoop(isInner: unknown): i32 {
  return ioUseInnerLoop(toBoolean(isInner));
}

export function hostIoClose(handle: unknown): void {
  ioClose(integerArgument(handle));
}

export function hostIoListen(
  address: unknown,
  port: unknown,
  backlog: unknown,
  flags: unknown,
): i32 {
  return ioListen(
    pathBytes(address),
    integerArgument(port),
    integerArgument(backlog),
    integerArgument(flags),
  );
}

export function hostIoConnect(
  address: unknown,
  port: unknown,
  from: unknown,
  fromPort: unknown,
): i32 {
  return ioConnect(
    pathBytes(address),
    integerArgument(port),
    pathBytes(from),
    integerArgument(fromPort),
  );
}

export function hostIoOpenStream(descriptor: unknown): i32 {
  return ioOpenStream(integerArgument(descriptor));
}

export function hostIoAddress(handle: unknown, ofPeer: unknown, result: unknown): i32 {
  return ioAddress(integerArgument(handle), toBoolean(ofPeer), outputBytes(result));
}

export function hostIoSetOption(handle: unknown, option: unknown, value: unknown): i32 {
  return ioSetOption(integerArgument(handle), integerArgument(option), integerArgument(value));
}

export function hostIoTryWrite(handle: unknown, view: unknown, length: unknown): i32 {
  const count = integerArgument(length);
  const range = rangeArgument(view);
  return ioTryWrite(
    integerArgument(handle),
    range.bytes,
    range.start,
    max(min(count, range.count), 0),
  );
}

export function hostIoWrite(handle: unknown, view: unknown): i32 {
  const range = rangeArgument(view);
  return ioWrite(hold(integerArgument(handle), range.bytes), range.bytes, range.start, range.count);
}

export function hostIoShutDown(handle: unknown): i32 {
  return ioShutDown(integerArgument(handle));
}

/** The child may write where we do. */
export function hostIoSpawn(texts: unknown, numbers: unknown): i32 {
  flushStandardOutput();
  return ioSpawn(pathBytes(texts), outputBytes(numbers));
}

export function hostIoKill(handle: unknown, signal: unknown): i32 {
  return ioKill(integerArgument(handle), integerArgument(signal));
}

export function hostIoLookUp(name: unknown, family: unknown, flags: unknown): i32 {
  return ioLookUp(pathBytes(name), integerArgument(family), integerArgument(flags));
}

/** Any descriptor may lead where standard output does. */
export function hostIoWorkOnFile(
  operation: unknown,
  descriptor: unknown,
  view: unknown,
  position: unknown,
): i32 {
  flushStandardOutput();
  const at = toNumber(position);
  const range = rangeArgument(view);
  const handle = ioWorkOnFile(
    integerArgument(operation),
    integerArgument(descriptor),
    range.bytes,
    range.start,
    range.count,
    at,
  );
  return hold(handle, range.bytes);
}

export function hostIoOpenFile(path: unknown, flags: unknown, mode: unknown): i32 {
  const bytes = pathBytes(path);
  return hold(
    ioWorkOnFile(OPEN_FILE, -1, bytes, integerArgument(flags), integerArgument(mode), -1),
    bytes,
  );
}

export function hostIoWatch(path: unknown): i32 {
  return ioWatch(pathBytes(path));
}
