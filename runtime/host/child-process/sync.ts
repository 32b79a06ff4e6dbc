// `spawnSync`, `execSync` and `execFileSync`.

import { Buffer } from "../buffer/buffer.ts";
import { invalidArgType } from "../errors/codes.ts";
import { process } from "../process/process.ts";
import { BlockingRun } from "./blocking-run.ts";
import { commandFor } from "./command.ts";
import { launchError } from "./launch.ts";
import { type Call, fileCall, maxBufferIn, shellCall, spawnCall, timeoutIn } from "./options.ts";
import { killSignalFrom } from "./signals.ts";
import { stdioFrom } from "./stdio.ts";

type Output = string | Buffer | null;

interface Result {
  error?: Error;
  status?: number | null;
  signal?: string | null;
  output?: Output[] | null;
  pid?: number;
  stdout?: Output;
  stderr?: Output;
}

function inputBytes(input: unknown, encoding: unknown): Uint8Array | undefined {
  if (!input) return undefined;
  if (typeof input === "string") return Buffer.from(input, encoding);
  if (ArrayBuffer.isView(input))
    return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  const expected = "of type string or an instance of Buffer, TypedArray, or DataView";
  throw invalidArgType("options.stdio[0]", expected, input);
}

function joined(chunks: Buffer[] | null, encoding: unknown): Output {
  if (chunks === null) return null;
  const bytes = Buffer.concat(chunks);
  return encoding ? bytes.toString(encoding) : bytes;
}

function run(call: Call): Result {
  const { options } = call;
  const command = commandFor(call);
  const child = new BlockingRun({
    timeout: timeoutIn(options),
    maxBuffer: maxBufferIn(options),
    killSignal: killSignalFrom(options.killSignal),
  });
  const encoding = options.encoding === "buffer" ? undefined : options.encoding;
  child.run(command, stdioFrom(options.stdio, true).sources, inputBytes(options.input, encoding));
  const result: Result = {};
  if (child.errno !== 0)
    result.error = launchError(child.errno, "spawnSync", command.file, command.args);
  result.status = child.status;
  result.signal = child.signal;
  result.output = child.output?.map((chunks) => joined(chunks, encoding)) ?? null;
  result.pid = child.pid;
  result.stdout = result.output?.[1];
  result.stderr = result.output?.[2];
  return result;
}

export function spawnSync(file: unknown, args: unknown, options: unknown): Result {
  return run(spawnCall(file, args, options));
}

function failureOf(result: Result, line: string): Error {
  const { error, stderr } = result;
  const failure: Error & Result =
    error ?? new Error(`Command failed: ${line}${stderr?.length ? `\n${stderr}` : ""}`);
  if (error !== undefined) failure.error = error;
  failure.status = result.status;
  failure.signal = result.signal;
  failure.output = result.output;
  failure.pid = result.pid;
  failure.stdout = result.stdout;
  failure.stderr = stderr;
  return failure;
}

/** Unless the caller has said where standard error goes, it is also passed on to ours. */
function outputOf(call: Call, name: unknown): Output | undefined {
  const result = run(call);
  if (!call.options.stdio && result.stderr) process.stderr.write(result.stderr as string);
  if (result.error === undefined && result.status === 0) return result.stdout;
  throw failureOf(result, [name].concat(call.args).join(" "));
}

export function execSync(command: unknown, options: unknown): Output | undefined {
  return outputOf(shellCall(command, options), command);
}

export function execFileSync(file: unknown, args: unknown, options: unknown): Output | undefined {
  const call = fileCall(file, args, options);
  return outputOf(call, call.options.argv0 || file);
}
