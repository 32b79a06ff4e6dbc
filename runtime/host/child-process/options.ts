// The arguments and options that the functions of `child_process` share.

import { invalidArgType, invalidArgValue, outOfRange } from "../errors/codes.ts";
import { validateFunction, validateObject, validateString } from "../errors/validators.ts";
import type { Signal } from "../events/sources.ts";

const USUAL_MAX_BUFFER = 1024 * 1024;

export interface Options {
  argv0?: unknown;
  cwd?: unknown;
  detached?: unknown;
  encoding?: unknown;
  env?: Record<string, unknown>;
  gid?: unknown;
  input?: unknown;
  killSignal?: unknown;
  maxBuffer?: unknown;
  serialization?: unknown;
  shell?: unknown;
  signal?: Signal;
  stdio?: unknown;
  timeout?: unknown;
  uid?: unknown;
  windowsHide?: unknown;
  windowsVerbatimArguments?: unknown;
}

/** A call's arguments, each in its place. */
export interface Call {
  file: string;
  args: unknown[];
  options: Options;
  /** True for the system's own, a shell's path, or falsy for none. */
  shell: unknown;
}

export function isGiven(value: unknown): boolean {
  return value !== undefined && value !== null;
}

/** The system would take a zero for the text's end. */
export function withoutZero(text: string, name: string): string {
  if (text.includes("\0")) throw invalidArgValue(name, text, "must be a string without null bytes");
  return text;
}

export function checkedText(value: unknown, name: string): string {
  validateString(value, name);
  return withoutZero(value, name);
}

export function checkedFile(file: unknown): string {
  if (file === "") throw invalidArgValue("file", file, "cannot be empty");
  return checkedText(file, "file");
}

/** For `spawn` and `spawnSync`. */
export function spawnCall(file: unknown, second: unknown, third: unknown): Call {
  const checked = checkedFile(file);
  if (isGiven(second) && typeof second !== "object")
    throw invalidArgType("args", "of type object", second);
  const given = Array.isArray(second) || !isGiven(second) ? third : second;
  if (given !== undefined) validateObject(given, "options");
  const options: Options = given ?? {};
  return {
    file: checked,
    args: Array.isArray(second) ? second : [],
    options,
    shell: options.shell,
  };
}

/** For `execFile` and `execFileSync`, whose options may also be null, or be left out before a callback. */
export function fileCall(file: unknown, second: unknown, third: unknown): Call {
  const asOptions = (value: unknown): unknown =>
    typeof value === "function" || value === null ? undefined : value;
  return spawnCall(file, asOptions(second), typeof second === "function" ? {} : asOptions(third));
}

/** For `exec` and `execSync`. */
export function shellCall(command: unknown, given: unknown): Call {
  const file = checkedFile(checkedText(command, "command"));
  const options: Options = typeof given === "object" && given !== null ? given : {};
  return {
    file,
    args: [],
    options,
    shell: typeof options.shell === "string" ? options.shell : true,
  };
}

export function optionalCallback(callback: unknown): Function | undefined {
  if (!isGiven(callback)) return undefined;
  validateFunction(callback, "callback");
  return callback;
}

/** Zero for none. */
export function timeoutIn({ timeout }: Options): number {
  if (!isGiven(timeout)) return 0;
  if (typeof timeout === "number" && Number.isInteger(timeout) && timeout >= 0) return timeout;
  throw outOfRange("timeout", "an unsigned integer", timeout);
}

export function maxBufferIn(options: Options): number {
  if (!("maxBuffer" in options)) return USUAL_MAX_BUFFER;
  const limit = options.maxBuffer ?? Infinity;
  if (typeof limit === "number" && limit >= 0) return limit;
  throw outOfRange("options.maxBuffer", "a positive number", limit);
}
