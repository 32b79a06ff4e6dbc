// Runs commands, for their output, time and memory.

import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { SCRATCH } from "./places.ts";

/** Something wrong with a program, a tool or the options, and not with the runner. */
export class Failure extends Error {}

export type Command = string[];
export type Environment = Record<string, string>;
export interface Finished {
  output: string;
  errors: string;
  milliseconds: number;
}

const REPORTED_LINES = 8;
/** Keeps Bun from sending reports. */
const BASE_ENVIRONMENT = { ...process.env, DO_NOT_TRACK: "1" };

export function run(command: Command, environment: Environment = {}): Finished {
  return runAs(basename(command[0]), command, environment);
}

/** Also gives the peak resident memory of the largest process that the command started. */
export function runWatchingMemory(
  command: Command,
  environment: Environment = {},
): Finished & { bytes: number } {
  mkdirSync(SCRATCH, { recursive: true });
  const file = join(SCRATCH, "peak-kilobytes");
  const watched = ["time", "--format=%M", `--output=${file}`, ...command];
  const finished = runAs(basename(command[0]), watched, environment);
  return { ...finished, bytes: Number(readFileSync(file, "utf8")) * 1024 };
}

export function requireGnuTime(): void {
  if (outputOf(["time", "--version"])?.includes("GNU")) return;
  throw new Failure("measuring memory needs GNU time; install it, as with 'apt install time'");
}

/** What the command prints, or nothing if it is missing or fails. */
export function outputOf([file, ...args]: Command): string | undefined {
  const child = spawnSync(file, args, { encoding: "utf8", env: BASE_ENVIRONMENT });
  return child.status === 0 ? child.stdout.trim() : undefined;
}

function runAs(name: string, [file, ...args]: Command, environment: Environment): Finished {
  const env = { ...BASE_ENVIRONMENT, ...environment };
  const start = performance.now();
  const child = spawnSync(file, args, { encoding: "utf8", env });
  const milliseconds = performance.now() - start;
  if (child.error) throw new Failure(`cannot run ${name}: ${child.error.message}`);
  if (child.status !== 0) {
    const cause = child.stderr.trim().split("\n").slice(0, REPORTED_LINES).join("\n");
    throw new Failure(`${name} ended with ${child.signal ?? child.status}\n${cause}`);
  }
  return { output: child.stdout, errors: child.stderr, milliseconds };
}
