// What a process can change about itself and others.

import { codedTypeError, invalidArgType } from "../errors/codes.ts";
import { errnoError, systemCallError } from "../errors/system.ts";
import { parseFileMode, validateString } from "../errors/validators.ts";
import { process } from "./process.ts";

declare function hostChangeDirectory(path: string): number;
declare function hostSetFileMask(mask: number): number;
declare function hostSignalNumber(name: string): number;
declare function hostSendSignal(pid: number, signal: number): number;

export function chdir(directory: unknown): void {
  validateString(directory, "directory");
  const result = hostChangeDirectory(directory);
  if (result < 0) throw systemCallError(result, "chdir", process.cwd(), directory);
}

export function umask(mask: unknown): number {
  if (mask !== undefined) return hostSetFileMask(parseFileMode(mask, "mask"));
  // The system tells the mask only in exchange for another.
  const current = hostSetFileMask(0);
  hostSetFileMask(current);
  return current;
}

function signalNumberOf(signal: unknown): number {
  if (typeof signal === "number" && signal === (signal | 0)) return signal;
  const number = hostSignalNumber(signal ? String(signal) : "SIGTERM");
  if (number === 0) throw codedTypeError("ERR_UNKNOWN_SIGNAL", `Unknown signal: ${String(signal)}`);
  return number;
}

export function kill(pid: number, signal: unknown): true {
  // The loose comparison lets a numeral pass, as Node does.
  if (pid != (pid | 0)) throw invalidArgType("pid", "of type number", pid);
  const result = hostSendSignal(pid, signalNumberOf(signal));
  if (result < 0) throw errnoError(result, "kill");
  return true;
}

export function abort(): void {
  kill(process.pid, "SIGABRT");
}
