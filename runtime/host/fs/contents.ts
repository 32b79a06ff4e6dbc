// Whole files.

import { invalidArgType } from "../errors/codes.ts";
import { asBuffer, encodeData } from "../system/encodings.ts";
import { decodeText, readToEnd, writeAll } from "../system/transfer.ts";
import { constants } from "./constants.ts";
import { bytesIn, closeSync, fsyncSync, openSync, VIEW_TYPES, withFile } from "./descriptors.ts";
import {
  flagOption,
  isDescriptor,
  type OptionsArgument,
  optionsIn,
  validateOptions,
} from "./options.ts";
import { statusOf } from "./status.ts";

function readDescriptor(descriptor: number): Uint8Array {
  const status = statusOf(descriptor, true, "fstat");
  return readToEnd(descriptor, status.type === constants.S_IFREG ? status.size : 0);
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
  if (encoding === "utf8" || encoding === "utf-8") return decodeText(bytes);
  return encoding ? asBuffer(bytes).toString(encoding) : asBuffer(bytes);
}

function dataBytes(data: unknown, options: OptionsArgument): Uint8Array {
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
  const flushes = flagOption(flush ?? undefined, "options.flush", false);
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
