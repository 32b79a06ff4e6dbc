// `exec` and `execFile`, which collect a child's output for a callback.

import { Buffer } from "../buffer/buffer.ts";
import { findEncoding } from "../buffer/encodings.ts";
import { codedRangeError } from "../errors/codes.ts";
import type { Stream } from "../stream/types.ts";
import { clearTimeout, setTimeout, type Timer } from "../timers/callbacks.ts";
import type { Child } from "./child.ts";
import { commandFor } from "./command.ts";
import {
  type Call,
  fileCall,
  maxBufferIn,
  optionalCallback,
  shellCall,
  timeoutIn,
} from "./options.ts";
import { killSignalFrom, SIGTERM } from "./signals.ts";
import { start } from "./spawn.ts";

type Output = string | Buffer;

interface Failure extends Error {
  code?: unknown;
  killed?: boolean;
  signal?: string | null;
  cmd?: string;
  stdout?: Output;
  stderr?: Output;
}

/** One of the child's two outputs, up to a limit in bytes. */
class Collector {
  readonly stream: Stream;
  readonly #chunks: Output[] = [];
  #room: number;

  constructor(stream: Stream, encoding: unknown, limit: number, onOverflow: () => void) {
    this.stream = stream;
    this.#room = limit;
    if (encoding && findEncoding(encoding) !== undefined) stream.setEncoding(encoding);
    stream.on("data", (chunk: Output) => {
      if (!this.#add(chunk)) onOverflow();
    });
  }

  /** As in Node, text that overflows is cut to as many characters as there were bytes left. */
  #add(chunk: Output): boolean {
    const room = this.#room;
    this.#room -= Buffer.byteLength(chunk, this.stream.readableEncoding);
    this.#chunks.push(this.#room >= 0 ? chunk : (chunk.slice(0, Math.max(room, 0)) as Output));
    return this.#room >= 0;
  }

  result(): Output {
    return this.stream.readableEncoding ? this.#chunks.join("") : Buffer.concat(this.#chunks);
  }
}

class Execution {
  readonly child: Child;
  readonly #line: string;
  readonly #killSignal: number;
  readonly #stdout: Collector;
  readonly #stderr: Collector;
  readonly #timer: Timer | undefined;
  #callback: Function | undefined;
  #failure: Failure | undefined = undefined;
  #hasKilled = false;

  constructor(call: Call, callback: Function | undefined) {
    const { options } = call;
    const timeout = timeoutIn(options);
    const limit = maxBufferIn(options);
    const encoding = "encoding" in options ? options.encoding : "utf8";
    this.#killSignal = killSignalFrom(options.killSignal);
    this.#callback = callback;
    this.#line = call.args.length === 0 ? call.file : `${call.file} ${call.args.join(" ")}`;
    // An abort sends the usual signal, whatever `killSignal` says.
    const child = start(commandFor(withoutSpawnOptions(call)), options.signal, SIGTERM);
    this.child = child;
    this.#stdout = new Collector(child.stdout!, encoding, limit, () => this.#overflow("stdout"));
    this.#stderr = new Collector(child.stderr!, encoding, limit, () => this.#overflow("stderr"));
    this.#timer = timeout > 0 ? setTimeout(() => this.#kill(), timeout) : undefined;
    child.on("close", (code, signal) => this.#finish(code, signal));
    child.on("error", (error) => this.#fail(error));
  }

  #stopReading(): void {
    this.#stdout.stream.destroy();
    this.#stderr.stream.destroy();
  }

  #kill(): void {
    this.#stopReading();
    this.#hasKilled = true;
    this.child.kill(this.#killSignal);
  }

  #overflow(name: string): void {
    const message = `${name} maxBuffer length exceeded`;
    this.#failure = codedRangeError("ERR_CHILD_PROCESS_STDIO_MAXBUFFER", message);
    this.#kill();
  }

  #fail(error: Error): void {
    this.#failure = error;
    this.#stopReading();
    this.#finish(null, null);
  }

  #finish(code: number | null, signal: string | null): void {
    const callback = this.#callback;
    this.#callback = undefined;
    if (this.#timer !== undefined) clearTimeout(this.#timer);
    if (callback === undefined) return;
    const stderr = this.#stderr.result();
    const failure = this.#failure ?? (code === 0 ? null : this.#exitFailure(code, signal, stderr));
    if (failure !== null) failure.cmd = this.#line;
    callback(failure, this.#stdout.result(), stderr);
  }

  #exitFailure(code: number | null, signal: string | null, stderr: Output): Failure {
    const failure: Failure = new Error(`Command failed: ${this.#line}\n${stderr}`);
    failure.code = code;
    failure.killed = this.child.killed || this.#hasKilled;
    failure.signal = signal;
    return failure;
  }
}

/** Options such as `stdio` and `detached` are ignored. */
function withoutSpawnOptions({ file, args, options, shell }: Call): Call {
  const { cwd, env, uid, gid } = options;
  return { file, args, options: { cwd, env, uid, gid }, shell };
}

export function exec(command: unknown, options: unknown, callback: unknown): Child {
  const call = shellCall(command, options);
  return new Execution(call, optionalCallback(typeof options === "function" ? options : callback))
    .child;
}

export function execFile(file: unknown, args: unknown, options: unknown, callback: unknown): Child {
  const call = fileCall(file, args, options);
  const optionsAreSecond = typeof args === "object" && args !== null && !Array.isArray(args);
  const early = typeof args === "function" ? args : undefined;
  const last = optionsAreSecond || typeof options === "function" ? options : callback;
  return new Execution(call, optionalCallback(early ?? last)).child;
}

function promised(call: Call): Promise<unknown> {
  const { promise, resolve, reject } = Promise.withResolvers<unknown>();
  const { child } = new Execution(
    call,
    (failure: Failure | null, stdout: Output, stderr: Output) => {
      if (failure === null) return resolve({ stdout, stderr });
      failure.stdout = stdout;
      failure.stderr = stderr;
      reject(failure);
    },
  );
  (promise as { child?: Child }).child = child;
  return promise;
}

const promisified = Symbol.for("nodejs.util.promisify.custom");
const promisedForms = {
  exec: (command: unknown, options?: unknown) => promised(shellCall(command, options)),
  execFile: (file: unknown, args?: unknown, options?: unknown) =>
    promised(fileCall(file, args, options)),
};
Object.defineProperty(exec, promisified, { value: promisedForms.exec });
Object.defineProperty(execFile, promisified, { value: promisedForms.execFile });
