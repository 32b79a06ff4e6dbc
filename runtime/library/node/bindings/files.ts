// The kernel's calls on files, for runtime/host/system/calls.ts, which describes them. Arguments
// have been checked there. A target is a descriptor or a path, and a path is a string or bytes.

import { toBoolean, toNumber, toText } from "../../core/operations.ts";
import { decodeUtf8, encodeUtf8 } from "../../support/utf8.ts";
import { ByteRange, rangeOfView } from "../../web/buffer-source.ts";
import { JsView } from "../../es/binary/view.ts";
import { flushStandardOutput } from "../output.ts";

const NO_DESCRIPTOR = -1;

export function integerArgument(value: unknown): i32 {
  return toNumber(value) | 0;
}

export function rangeArgument(view: unknown): ByteRange {
  const range = rangeOfView(view);
  return range === null ? new ByteRange(newBytes(0), 0, 0) : range;
}

/** With the zero that ends it. */
export function pathBytes(path: unknown): Bytes {
  if (typeof path === "string") return encodeUtf8(path + "\0");
  const range = rangeArgument(path);
  const bytes = newBytes(range.count + 1);
  copyBytes(bytes, 0, range.bytes, range.start, range.count);
  return bytes;
}

function descriptorIn(target: unknown): i32 {
  return typeof target === "number" ? target | 0 : NO_DESCRIPTOR;
}

export function hostDecodeUtf8(view: unknown): string {
  const range = rangeArgument(view);
  return decodeUtf8(range.bytes, range.start, range.count);
}

export function hostOpen(path: unknown, flags: unknown, mode: unknown): i32 {
  return openFile(pathBytes(path), integerArgument(flags), integerArgument(mode));
}

// Any descriptor may lead where standard output does, so what is buffered for that goes first.

export function hostClose(descriptor: unknown): i32 {
  flushStandardOutput();
  return closeFile(integerArgument(descriptor));
}

export function hostRead(descriptor: unknown, view: unknown, position: unknown): i32 {
  flushStandardOutput();
  const at = toNumber(position);
  const range = rangeArgument(view);
  return readSome(descriptorIn(descriptor), range.bytes, range.start, range.count, at);
}

export function hostWrite(descriptor: unknown, view: unknown, position: unknown): i32 {
  flushStandardOutput();
  const at = toNumber(position);
  const range = rangeArgument(view);
  return writeSome(descriptorIn(descriptor), range.bytes, range.start, range.count, at);
}

/** The bytes of a typed array that the host layer made for the kernel to fill. */
export function outputBytes(view: unknown): Bytes {
  return view instanceof JsView ? view.bytes : newBytes(0);
}

export function hostStatus(target: unknown, follow: unknown, fields: unknown): i32 {
  return fileStatus(
    descriptorIn(target),
    pathBytes(target),
    toBoolean(follow),
    outputBytes(fields),
  );
}

export function hostAccess(path: unknown, mode: unknown): i32 {
  return checkAccess(pathBytes(path), integerArgument(mode));
}

export function hostMakeDirectory(path: unknown, mode: unknown): i32 {
  return makeDirectory(pathBytes(path), integerArgument(mode));
}

export function hostListDirectory(path: unknown, sorted: unknown, entries: unknown): i32 {
  return listDirectory(pathBytes(path), toBoolean(sorted), outputBytes(entries));
}

export function hostRemove(path: unknown, isDirectory: unknown): i32 {
  return removeEntry(pathBytes(path), toBoolean(isDirectory));
}

export function hostRename(from: unknown, to: unknown): i32 {
  return renameEntry(pathBytes(from), pathBytes(to));
}

export function hostLink(target: unknown, path: unknown, symbolic: unknown): i32 {
  return makeLink(pathBytes(target), pathBytes(path), toBoolean(symbolic));
}

export function hostReadLink(path: unknown, result: unknown): i32 {
  return readLink(pathBytes(path), outputBytes(result));
}

export function hostRealPath(path: unknown, result: unknown): i32 {
  return realPath(pathBytes(path), outputBytes(result));
}

export function hostChangeMode(target: unknown, mode: unknown): i32 {
  return changeMode(descriptorIn(target), pathBytes(target), integerArgument(mode));
}

export function hostChangeOwner(
  target: unknown,
  follow: unknown,
  user: unknown,
  group: unknown,
): i32 {
  return changeOwner(
    descriptorIn(target),
    pathBytes(target),
    toBoolean(follow),
    integerArgument(user),
    integerArgument(group),
  );
}

export function hostChangeTimes(
  target: unknown,
  follow: unknown,
  accessed: unknown,
  modified: unknown,
): i32 {
  return changeTimes(
    descriptorIn(target),
    pathBytes(target),
    toBoolean(follow),
    toNumber(accessed),
    toNumber(modified),
  );
}

export function hostResize(descriptor: unknown, size: unknown): i32 {
  return resizeFile(integerArgument(descriptor), toNumber(size));
}

export function hostSync(descriptor: unknown): i32 {
  flushStandardOutput();
  return syncFile(integerArgument(descriptor));
}

export function hostChangeDirectory(path: unknown): i32 {
  return changeDirectory(pathBytes(path));
}

/** Gives the number of bytes, which `result` holds if it has room. */
export function hostEncodeUtf8(text: unknown, result: unknown): i32 {
  const bytes = encodeUtf8(toText(text));
  const to = outputBytes(result);
  if (bytes.length <= to.length) copyBytes(to, 0, bytes, 0, bytes.length);
  return bytes.length;
}
