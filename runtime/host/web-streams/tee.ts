// Splitting a readable stream in two.

import { process } from "../process/process.ts";
import { countingTo } from "./arguments.ts";
import { inMicrotask } from "./promises.ts";
import { type Controller, type ReadableCore, Reader, type ReadRequest } from "./readable-core.ts";
import { ValueController } from "./value-controller.ts";

export class Branch<C extends Controller> {
  readonly controller: C;
  cancelled = false;
  reason: unknown;
  /** It asked for more while a read was under way. */
  isWaiting = false;

  constructor(controller: C) {
    this.controller = controller;
  }
}

/** One read of the stream at a time serves both branches. The stream is cancelled once both are. */
export abstract class Tee<C extends Controller> {
  protected readonly stream: ReadableCore;
  protected readonly branches: Branch<C>[];
  protected reader: Reader;
  protected isReading = false;
  readonly #cancelled = Promise.withResolvers<void>();

  constructor(stream: ReadableCore, first: C, second: C) {
    this.stream = stream;
    this.reader = new Reader(stream);
    this.branches = [new Branch(first), new Branch(second)];
  }

  protected abstract readFor(branch: Branch<C>): void;

  start(): ReadableCore[] {
    for (const branch of this.branches) {
      branch.controller.start({
        pull: async () => this.#pull(branch),
        cancel: (reason) => this.#cancel(branch, reason),
      });
    }
    this.forwardError(this.reader);
    return this.branches.map((branch) => branch.controller.stream);
  }

  protected forwardError(reader: Reader): void {
    reader.closed.promise.then(undefined, (reason) => {
      if (reader !== this.reader) return;
      for (const branch of this.branches) branch.controller.error(reason);
      this.noteEnd();
    });
  }

  /** A cancelled branch need no longer wait for the other. */
  protected noteEnd(): void {
    if (!this.branches.every((branch) => branch.cancelled)) this.#cancelled.resolve();
  }

  /** The chunk waits a microtask, as an error does, so that it cannot overtake one. */
  protected request<T>(share: (chunk: T) => void, close: ReadRequest["close"]): ReadRequest {
    return {
      chunk: (chunk) => inMicrotask(() => this.#deliver(share, chunk as T)),
      close,
      error: () => (this.isReading = false),
    };
  }

  #deliver<T>(share: (chunk: T) => void, chunk: T): void {
    for (const branch of this.branches) branch.isWaiting = false;
    share(chunk);
    this.isReading = false;
    const waiting = this.branches.find((branch) => branch.isWaiting);
    if (waiting !== undefined) this.#pull(waiting);
  }

  #pull(branch: Branch<C>): void {
    if (this.isReading) {
      branch.isWaiting = true;
      return;
    }
    this.isReading = true;
    this.readFor(branch);
  }

  #cancel(branch: Branch<C>, reason: unknown): Promise<void> {
    branch.cancelled = true;
    branch.reason = reason;
    const [first, second] = this.branches;
    if (first.cancelled && second.cancelled) {
      this.#cancelled.resolve(this.stream.cancel([first.reason, second.reason]));
    }
    return this.#cancelled.promise;
  }
}

class ValueTee extends Tee<ValueController> {
  protected readFor(): void {
    const share = (chunk: unknown): void => {
      for (const branch of this.branches) branch.controller.enqueue(chunk);
    };
    // Node closes the branches in a tick of their own.
    this.reader.read(this.request(share, () => process.nextTick(() => this.#close())));
  }

  #close(): void {
    this.isReading = false;
    for (const branch of this.branches) branch.controller.close();
    this.noteEnd();
  }
}

export function teeValues(stream: ReadableCore): ReadableCore[] {
  const strategy = countingTo(1);
  return new ValueTee(stream, new ValueController(strategy), new ValueController(strategy)).start();
}
