// The ways of naming an endpoint that `connect` and `listen` share.

import { codedRangeError, describeReceived, outOfRange } from "../errors/codes.ts";
import { MAX_INT32, validateNumber } from "../errors/validators.ts";
import type { Listener } from "../events/constructor.ts";
import { process } from "../process/process.ts";
import type { Options } from "../stream/types.ts";

const LARGEST_PORT = 65535;

export type Normalized = [options: Options, callback: Listener | null];

export function isPath(value: unknown): value is string {
  return typeof value === "string" && !(Number(value) >= 0);
}

/** Takes `(options)`, `(path)` or `(port, host)`, each with a callback after it. */
export function normalizeArgs(args: unknown[]): Normalized {
  const first = args[0];
  const last = args[args.length - 1];
  const callback = typeof last === "function" ? (last as Listener) : null;
  if (args.length === 0) return [{}, null];
  if (typeof first === "object" && first !== null) return [first, callback];
  if (isPath(first)) return [{ path: first }, callback];
  return [typeof args[1] === "string" ? { port: first, host: args[1] } : { port: first }, callback];
}

export function checkedPort(port: unknown, name = "Port"): number {
  const isNumeral = typeof port === "number" || (typeof port === "string" && port.trim() !== "");
  const number = isNumeral ? Number(port) : NaN;
  if (Number.isInteger(number) && number >= 0 && number <= LARGEST_PORT) return number | 0;
  const message = `${name} should be >= 0 and < 65536. Received ${describeReceived(port)}.`;
  throw codedRangeError("ERR_SOCKET_BAD_PORT", message);
}

export function checkedDuration(milliseconds: unknown, name: string): number {
  validateNumber(milliseconds, name);
  if (milliseconds < 0 || !Number.isFinite(milliseconds))
    throw outOfRange(name, "a non-negative finite number", milliseconds);
  if (milliseconds <= MAX_INT32) return milliseconds;
  const warning = `${milliseconds} does not fit into a 32-bit signed integer.\nTimer duration was truncated to ${MAX_INT32}.`;
  process.emitWarning(warning, "TimeoutOverflowWarning");
  return MAX_INT32;
}
