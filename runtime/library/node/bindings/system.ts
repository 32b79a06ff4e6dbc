// The kernel's calls on the process and the machine, for the host layer.

import { toText } from "../../core/operations.ts";
import { decodeUtf8, encodeUtf8 } from "../../support/utf8.ts";
import { flushStandardOutput } from "../output.ts";
import { isWindows } from "../platform.ts";
import { integerArgument, outputBytes } from "./files.ts";

export function hostIsTerminal(descriptor: unknown): boolean {
  return isTerminal(integerArgument(descriptor));
}

export function hostSetFileMask(mask: unknown): i32 {
  return setFileMask(integerArgument(mask));
}

export function hostSignalNumber(name: unknown): i32 {
  return signalNumber(encodeUtf8(toText(name)));
}

/** The signal may end this very process, so what it has printed goes out first. */
export function hostSendSignal(process: unknown, signal: unknown): i32 {
  flushStandardOutput();
  return sendSignal(integerArgument(process), integerArgument(signal));
}

export function hostResourceUsage(figures: unknown): void {
  resourceUsage(outputBytes(figures));
}

export function hostMachineFigure(which: unknown): number {
  return machineFigure(integerArgument(which));
}

/** Whether the kernel has its own table of time zones, for want of the system's. */
export function hostCarriesZones(): boolean {
  const platform = platformName();
  return isWindows() || decodeUtf8(platform, 0, platform.length) === "wasi";
}

export function hostHeapSize(): number {
  return heapSize();
}

export function hostSystemNames(): string {
  const bytes = systemNames();
  return decodeUtf8(bytes, 0, bytes.length);
}

export function hostUserRecord(): string {
  const bytes = userRecord();
  return decodeUtf8(bytes, 0, bytes.length);
}

/** Unlike Math.random, a program cannot replace it. */
export function hostRandomInteger(): u32 {
  return wordLow(randomSeed()) >>> 0;
}
