// Running a child to its end while the event loop waits.

import { Buffer } from "../buffer/buffer.ts";
import { inInnerLoop } from "../io/handles.ts";
import type { StreamHandle } from "../io/streams.ts";
import { type Status, WAITING } from "../io/transport.ts";
import type { Command } from "./command.ts";
import { launch, type ProcessHandle } from "./launch.ts";

declare function elapsedTime(): number;
declare function hostIoClose(handle: number): void;

const ENOBUFS = -105;
const ETIMEDOUT = -110;
const LONGEST_WAIT = 1e6;

export interface Limits {
  /** In milliseconds, or zero for none. */
  timeout: number;
  /** In bytes, of all outputs together, or zero for none. */
  maxBuffer: number;
  killSignal: number;
}

export class BlockingRun {
  /** The first failure, or zero. */
  errno = 0;
  status: number | null = null;
  signal: string | null = null;
  pid = 0;
  /** By descriptor, what each pipe has given. Null if the child never started. */
  output: (Buffer[] | null)[] | null = null;

  readonly #limits: Limits;
  readonly #open = new Set<StreamHandle>();
  #running: ProcessHandle | undefined = undefined;
  #deadline = Infinity;
  #size = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  run(command: Command, sources: number[], input: Uint8Array | undefined): void {
    const failure = inInnerLoop((turn) => {
      this.#start(command, sources, input);
      while (this.#running !== undefined || this.#open.size > 0) {
        const left = this.#deadline - elapsedTime();
        if (left > 0) turn(Math.min(left, LONGEST_WAIT));
        else this.#stop(ETIMEDOUT);
      }
    });
    if (typeof failure === "number") this.errno = failure;
  }

  #start(command: Command, sources: number[], input: Uint8Array | undefined): void {
    const launched = launch(command, sources, (code, signal) => {
      this.#running = undefined;
      this.status = code;
      this.signal = signal;
    });
    if (typeof launched === "number") return this.#note(launched);
    const { handle, pipes } = launched;
    this.#running = handle;
    this.pid = handle.pid;
    if (this.#limits.timeout > 0) this.#deadline = elapsedTime() + this.#limits.timeout;
    this.output = pipes.map((pipe, i) => (pipe === null || i === 0 ? null : this.#collect(pipe)));
    if (pipes[0] !== null) this.#feed(pipes[0], input);
  }

  #feed(pipe: StreamHandle, input: Uint8Array | undefined): void {
    this.#open.add(pipe);
    const done = (status: Status): void => this.#close(pipe, status);
    const status = input === undefined || input.length === 0 ? 0 : pipe.write(input, done);
    if (status !== WAITING) done(status);
  }

  #collect(pipe: StreamHandle): Buffer[] {
    const chunks: Buffer[] = [];
    this.#open.add(pipe);
    pipe.receiver = {
      onData: (bytes, length) => {
        chunks.push(Buffer.from(bytes.subarray(0, length)));
        this.#size += length;
        if (this.#size > (this.#limits.maxBuffer || Infinity)) this.#stop(ENOBUFS);
      },
      onEnd: (status) => this.#close(pipe, status),
    };
    pipe.setReading(true);
    return chunks;
  }

  #note(errno: number): void {
    this.errno ||= errno;
  }

  /** The stream's own `close` would leave work for the event loop. */
  #close(pipe: StreamHandle, status: Status): void {
    this.#note(status as number);
    this.#open.delete(pipe);
    hostIoClose(pipe.id);
    pipe.forget();
  }

  /** The pipes close too, since a child's own children may keep them open. */
  #stop(errno: number): void {
    this.#note(errno);
    this.#deadline = Infinity;
    this.#running?.kill(this.#limits.killSignal);
    for (const pipe of this.#open) this.#close(pipe, 0);
  }
}
