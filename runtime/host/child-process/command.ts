// What is to be run: the program, its arguments, and the process that it gets.

import { invalidArgType } from "../errors/codes.ts";
import { validateBoolean } from "../errors/validators.ts";
import { checkedPath, pathText } from "../fs/paths.ts";
import { warnDeprecated } from "../process/deprecation.ts";
import { process } from "../process/process.ts";
import { type Call, checkedText, isGiven, withoutZero } from "./options.ts";

/** With the names that `ChildProcess.prototype.spawn` takes. */
export interface Command {
  file: string;
  /** From the zeroth. */
  args: string[];
  cwd?: string;
  envPairs?: string[];
  detached?: boolean;
  uid?: number;
  gid?: number;
  stdio?: unknown;
  serialization?: unknown;
}

function flag(value: unknown, name: string): boolean {
  if (isGiven(value)) validateBoolean(value, name);
  return value === true;
}

function identity(value: unknown, name: string): number | undefined {
  if (!isGiven(value)) return undefined;
  if (typeof value === "number" && value === (value | 0)) return value;
  throw invalidArgType(name, "int32", value);
}

/** Inherited variables count, as in Node. */
export function environmentPairs(env: Record<string, unknown>): string[] {
  const pairs: string[] = [];
  for (const name in env) {
    const value = env[name];
    if (value === undefined) continue;
    const label = `options.env['${name}']`;
    pairs.push(`${withoutZero(name, label)}=${withoutZero(`${value}`, label)}`);
  }
  return pairs;
}

function shellFrom(shell: unknown): string | undefined {
  if (isGiven(shell) && typeof shell !== "boolean" && typeof shell !== "string")
    throw invalidArgType("options.shell", "one of type boolean or string", shell);
  if (!shell) return undefined;
  if (typeof shell === "string") return withoutZero(shell, "options.shell");
  return process.platform === "android" ? "/system/bin/sh" : "/bin/sh";
}

function shellArguments({ file, args }: Call): string[] {
  if (args.length === 0) return ["-c", file];
  warnDeprecated(
    "Passing args to a child process with shell option true can lead to security vulnerabilities, as the arguments are not escaped, only concatenated.",
    "DEP0190",
  );
  return ["-c", `${file} ${args.join(" ")}`];
}

export function commandFor(call: Call): Command {
  const { options } = call;
  const args = Array.from(call.args, (arg, i) => withoutZero(String(arg), `args[${i}]`));
  const cwd = isGiven(options.cwd) ? pathText(checkedPath(options.cwd, "options.cwd")) : undefined;
  const detached = flag(options.detached, "options.detached");
  const uid = identity(options.uid, "options.uid");
  const gid = identity(options.gid, "options.gid");
  const shell = shellFrom(call.shell);
  const file = shell ?? call.file;
  const name = isGiven(options.argv0) ? checkedText(options.argv0, "options.argv0") : file;
  flag(options.windowsHide, "options.windowsHide");
  flag(options.windowsVerbatimArguments, "options.windowsVerbatimArguments");
  return {
    file,
    args: [name].concat(shell === undefined ? args : shellArguments(call)),
    cwd,
    envPairs: environmentPairs(options.env || process.env),
    detached,
    uid,
    gid,
    stdio: options.stdio,
    serialization: options.serialization,
  };
}
