// The arguments of `fs` other than paths.

import { findEncoding } from "../buffer/encodings.ts";
import {
  codedRangeError,
  codedTypeError,
  invalidArgType,
  invalidArgValue,
} from "../errors/codes.ts";
import { validateAbortSignal, validateBoolean, validateInt32 } from "../errors/validators.ts";
import type { Signal } from "../events/sources.ts";
import { constants } from "./constants.ts";

export interface Options {
  encoding?: unknown;
  flag?: unknown;
  flush?: unknown;
  mode?: unknown;
  recursive?: unknown;
  signal?: Signal;
  withFileTypes?: unknown;
}

/** An encoding alone may stand for the options. */
export type OptionsArgument = Options | string | null | undefined;

export function validateOptions(given: OptionsArgument): void {
  if (given === undefined || given === null || typeof given === "function") return;
  if (typeof given !== "string" && typeof given !== "object") {
    throw invalidArgType("options", "one of type string or object", given);
  }
  const encoding = typeof given === "string" ? given : given.encoding;
  if (
    encoding &&
    encoding !== "buffer" &&
    (typeof encoding !== "string" || !findEncoding(encoding))
  ) {
    throw invalidArgValue("encoding", encoding, "is invalid encoding");
  }
  if (typeof given === "object") validateAbortSignal(given.signal, "options.signal");
}

/** For the functions that give names. */
export function nameEncoding(given: OptionsArgument): unknown {
  validateOptions(given);
  return typeof given === "string" ? given : given?.encoding;
}

export function optionsIn(given: OptionsArgument): Options {
  return typeof given === "object" && given !== null ? given : {};
}

export function flagOption(value: unknown, name: string, fallback: boolean): boolean {
  if (value === undefined) return fallback;
  validateBoolean(value, name);
  return value;
}

export function checkedDescriptor(descriptor: unknown): number {
  validateInt32(descriptor, "fd", 0);
  return descriptor;
}

export function isDescriptor(value: unknown): value is number {
  return typeof value === "number" && value === (value | 0);
}

function accessFlags(letters: string): number | undefined {
  const { O_APPEND, O_CREAT, O_EXCL, O_SYNC, O_TRUNC } = constants;
  if (letters === "r") return 0;
  if (letters === "rs" || letters === "sr") return O_SYNC;
  if (letters === "w") return O_CREAT | O_TRUNC;
  if (letters === "wx" || letters === "xw") return O_CREAT | O_TRUNC | O_EXCL;
  if (letters === "a") return O_CREAT | O_APPEND;
  if (letters === "ax" || letters === "xa") return O_CREAT | O_APPEND | O_EXCL;
  return letters === "as" || letters === "sa" ? O_CREAT | O_APPEND | O_SYNC : undefined;
}

export function openFlags(given: unknown): number {
  if (given === undefined || given === null) return constants.O_RDONLY;
  if (typeof given === "number") {
    validateInt32(given, "flags");
    return given;
  }
  const text = typeof given === "string" ? given : "";
  const isBothWays = text.endsWith("+");
  const flags = accessFlags(isBothWays ? text.slice(0, -1) : text);
  if (flags === undefined) throw invalidArgValue("flags", given);
  if (isBothWays) return flags | constants.O_RDWR;
  return flags & constants.O_CREAT ? flags | constants.O_WRONLY : flags;
}

/** The `mode` of `access` and of `copyFile`, each of which is three flags. */
export function threeFlags(mode: unknown): number {
  if (mode === undefined || mode === null) return 0;
  if (typeof mode !== "number")
    throw codedTypeError("ERR_INVALID_ARG_TYPE", "mode must be int32 or null/undefined");
  if (!Number.isFinite(mode)) throw codedRangeError("ERR_OUT_OF_RANGE", "mode is out of range");
  const flags = Math.trunc(mode);
  if (flags >= 0 && flags <= 7) return flags;
  throw codedRangeError("ERR_OUT_OF_RANGE", "mode is out of range: >= 0 && <= 7");
}
