import { execFile } from "node:child_process";
import * as path from "node:path";

export const ROOT = path.dirname(import.meta.dirname);
export const NTS = path.join(ROOT, "nts");

const END_OF_OPTIONS = process.argv.includes("--") ? process.argv.indexOf("--") : Infinity;
export const OWN_ARGUMENTS = process.argv.slice(2, END_OF_OPTIONS);
/** For every build. */
export const NTS_FLAGS = process.argv.slice(END_OF_OPTIONS + 1);

export interface Outcome {
  /** The exit code, or the signal that ended it. */
  status: number | string;
  stdout: string;
  stderr: string;
}

export interface Limits {
  seconds: number;
  env?: Record<string, string>;
}

export function run(command: string, words: string[], limits: Limits): Promise<Outcome> {
  const env = { ...process.env, ...limits.env };
  const options = { env, timeout: 1000 * limits.seconds, maxBuffer: 2 ** 28 };
  return new Promise((resolve) => {
    execFile(command, words, options, (error, stdout, stderr) =>
      resolve({ status: error?.signal ?? error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** Says how an outcome differs from ending well with this output, if it does. */
export function differenceFrom(expected: string, outcome: Outcome): string | undefined {
  if (outcome.status !== 0) return `ends with ${outcome.status}: ${outcome.stderr.trim()}`;
  if (outcome.stdout === expected) return undefined;
  const wanted = expected.split("\n");
  const got = outcome.stdout.split("\n");
  const at = got.findIndex((line, i) => line !== wanted[i] || i === got.length - 1);
  return `line ${at + 1} is '${got[at]}', and in Node '${wanted[at] ?? ""}'`;
}
