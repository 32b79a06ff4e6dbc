// Signals by name and by number.

import { codedTypeError, invalidArgType, showValue } from "../errors/codes.ts";
import { constants } from "../os/constants.ts";

declare function hostSignalNumber(name: string): number;

export const SIGTERM = 15;

export function signalName(signal: number): string | null {
  return Object.entries(constants.signals).find((entry) => entry[1] === signal)?.[0] ?? null;
}

export function signalNumber(signal: unknown): number {
  if (typeof signal === "number" && signalName(signal) !== null) return signal;
  const number = typeof signal === "string" ? hostSignalNumber(signal.toUpperCase()) : 0;
  if (number !== 0) return number;
  const shown = typeof signal === "string" ? signal : showValue(signal);
  throw codedTypeError("ERR_UNKNOWN_SIGNAL", `Unknown signal: ${shown}`);
}

/** For the option `killSignal`. */
export function killSignalFrom(given: unknown): number {
  if (given === undefined || given === null) return SIGTERM;
  if (typeof given === "string" || typeof given === "number") return signalNumber(given);
  throw invalidArgType("options.killSignal", "one of type string or number", given);
}
