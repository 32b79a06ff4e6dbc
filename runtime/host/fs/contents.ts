// Whole files.

import { invalidArgType } from "../errors/codes.ts";
import { asBuffer, encodeData } from "../system/encodings.ts";
import { decodeText, readToEnd, writeAll } from "../system/transfer.ts";
import { constants } from "./constants.ts";
import { closeSync, fsyncSync, openSync, withFile } from "./descriptors.ts";
import {
  flagOption,
  isDescriptor,
  type OptionsArgument,
  optionsIn,
  validateOptions,
} from "./options.ts";
import { bytesIn, VIEW_TYPES } from "./ranges.ts";
import { statusOf } from "./status.ts";

/** Zero if only reading can tell. */
export function expectedSize(descriptor: number): number {
  const status = statusOf(descriptor, true, "fstat");
  return status.type === constants.S_IFREG ? status.size : 0;
}

export function decodeContents(bytes: Uint8Array, encoding: unknown): string | Uint8Array {
  if (encoding === "utf8" || encoding === "utf-8") return decodeText(bytes);
  return encoding ? asBuffer(bytes).toString(encoding) : asBuffer(bytes);
}

function readDescriptor(descriptor: number): Uint8Array {
  return readToEnd(descriptor, expectedSize(descriptor));
}

function readPath(path: unknown, flags: unknown): Uint8Array {
  const descriptor = openSync(path, flags, undefined);
  try {
    return readDescriptor(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export function readFileSync(target: unknown, options: OptionsArgument): string | Uint8Array {
  validateOptions(options);
  // Read in place, so that the analysis sees whether this function's callers want only UTF-8.
  const encoding = typeof options === "string" ? options : options?.encoding;
  const bytes = isDescriptor(target)
    ? readDescriptor(target)
    : readPath(target, optionsIn(options).flag);
  return decodeContents(bytes, encoding);
}

export function wantsFlush(flush: unknown): boolean {
  return flagOption(flush ?? undefined, "options.flush", false);
}

export function dataBytes(data: unknown, options: OptionsArgument): Uint8Array {
  if (typeof data === "string")
    return encodeData(data, typeof options === "string" ? options : options?.encoding);
  if (ArrayBuffer.isView(data)) return bytesIn(data);
  throw invalidArgType("data", `of type string or ${VIEW_TYPES}`, data);
}

function writeContents(
  target: unknown,
  data: unknown,
  options: OptionsArgument,
  usualFlags: string,
): void {
  validateOptions(options);
  const { flag, flush, mode } = optionsIn(options);
  const flushes = wantsFlush(flush);
  const bytes = dataBytes(data, options);
  const write = (descriptor: number): void => {
    writeAll(descriptor, bytes);
    if (flushes) fsyncSync(descriptor);
  };
  if (isDescriptor(target)) write(target);
  else withFile(target, flag || usualFlags, mode, write);
}

export function writeFileSync(target: unknown, data: unknown, options: OptionsArgument): void {
  writeContents(target, data, options, "w");
}

export function appendFileSync(target: unknown, data: unknown, options: OptionsArgument): void {
  writeContents(target, data, options, "a");
}
