// The state of a readable stream and of its reader. The public classes are shells around these, so
// that piping, teeing and the host layer are not affected by a program that patches their methods.

import { invalidState } from "./arguments.ts";
import { doNothing, ignore, Outcome, promiseOf } from "./promises.ts";
import { Queue } from "./queue.ts";

export interface ReadRequest {
  chunk(chunk: unknown): void;
  /** A read into the reader's own buffer gets that back. */
  close(view?: ArrayBufferView): void;
  error(reason: unknown): void;
}

export interface Source<C> {
  start?(controller: C): unknown;
  pull(controller: C): Promise<unknown>;
  cancel(reason: unknown): Promise<unknown>;
}

export class ReadableCore {
  state: "readable" | "closed" | "errored" = "readable";
  storedError: unknown;
  disturbed = false;
  reader: Reader | undefined;
  controller!: Controller;
  /** For `stream.finished`, which does not lock the stream. */
  readonly ended = new Outcome();

  get pendingReads(): number {
    return this.reader === undefined ? 0 : this.reader.requests.length;
  }

  cancel(reason: unknown): Promise<void> {
    this.disturbed = true;
    if (this.state === "closed") return Promise.resolve();
    if (this.state === "errored") return Promise.reject(this.storedError);
    this.close();
    if (this.reader?.bringsBuffers) this.reader.closeRequests();
    return this.controller.cancel(reason).then(ignore);
  }

  close(): void {
    this.state = "closed";
    this.ended.reach();
    this.reader?.closed.reach();
    if (this.reader?.bringsBuffers === false) this.reader.closeRequests();
  }

  error(reason: unknown): void {
    this.state = "errored";
    this.storedError = reason;
    this.ended.fail(reason);
    this.reader?.closed.fail(reason);
    this.reader?.failRequests(reason);
  }

  takeRequest(): ReadRequest {
    return this.reader!.requests.take();
  }
}

// Shared, as in Node: every pipe and loop releases a reader, and hardly any looks at these.
let releasedError: Error | undefined;
let releasingError: Error | undefined;

export class Reader {
  stream: ReadableCore | undefined;
  closed = new Outcome();
  readonly requests = new Queue<ReadRequest>();
  readonly bringsBuffers: boolean;

  constructor(stream: ReadableCore, bringsBuffers = false) {
    if (stream.reader !== undefined) throw invalidState("ReadableStream is locked");
    this.stream = stream;
    this.bringsBuffers = bringsBuffers;
    stream.reader = this;
    if (stream.state === "closed") this.closed.reach();
    else if (stream.state === "errored") this.closed.fail(stream.storedError);
  }

  attachedStream(): ReadableCore {
    if (this.stream === undefined) throw invalidState("The reader is not attached to a stream");
    return this.stream;
  }

  read(request: ReadRequest): void {
    const stream = this.attachedStream();
    stream.disturbed = true;
    if (stream.state === "closed") request.close();
    else if (stream.state === "errored") request.error(stream.storedError);
    else stream.controller.read(request);
  }

  release(): void {
    if (this.stream === undefined) return;
    this.closed = this.closed.failed((releasedError ??= invalidState("Reader released")));
    this.stream.controller.forgetReader();
    this.stream.reader = undefined;
    this.stream = undefined;
    this.failRequests((releasingError ??= invalidState("Releasing reader")));
  }

  closeRequests(): void {
    for (const request of this.requests.takeAll()) request.close();
  }

  failRequests(reason: unknown): void {
    for (const request of this.requests.takeAll()) request.error(reason);
  }
}

const SPENT: Source<unknown> = { pull: doNothing, cancel: doNothing };

/** What the controllers of both kinds of stream share: when to ask the source for more. */
export abstract class Controller {
  readonly stream = new ReadableCore();
  closeRequested = false;
  readonly #highWaterMark: number;
  #source: Source<this> = SPENT;
  #started = false;
  #pulling = false;
  #pullAgain = false;

  constructor(highWaterMark: number) {
    this.#highWaterMark = highWaterMark;
    this.stream.controller = this;
  }

  abstract get carriesBytes(): boolean;
  abstract read(request: ReadRequest): void;
  protected abstract get queuedSize(): number;
  protected abstract clearQueue(): void;

  get desiredSize(): number | null {
    if (this.stream.state === "errored") return null;
    return this.stream.state === "closed" ? 0 : this.#highWaterMark - this.queuedSize;
  }

  get isOpen(): boolean {
    return !this.closeRequested && this.stream.state === "readable";
  }

  get wantsMore(): boolean {
    if (!this.isOpen || !this.#started) return false;
    return this.stream.pendingReads > 0 || this.#highWaterMark > this.queuedSize;
  }

  start(source: Source<this>): this {
    this.#source = source;
    const begin = (): void => {
      this.#started = true;
      this.pullIfNeeded();
    };
    promiseOf(source.start?.(this)).then(begin, (reason) => this.error(reason));
    return this;
  }

  error(reason: unknown): void {
    if (this.stream.state !== "readable") return;
    this.clearQueue();
    this.#source = SPENT;
    this.stream.error(reason);
  }

  cancel(reason: unknown): Promise<unknown> {
    this.clearQueue();
    const result = this.#source.cancel(reason);
    this.#source = SPENT;
    return result;
  }

  forgetReader(): void {}

  protected finish(): void {
    this.#source = SPENT;
    this.stream.close();
  }

  protected pullIfNeeded(): void {
    if (!this.wantsMore) return;
    if (this.#pulling) {
      this.#pullAgain = true;
      return;
    }
    this.#pulling = true;
    this.#source.pull(this).then(
      () => this.#afterPull(),
      (reason) => this.error(reason),
    );
  }

  #afterPull(): void {
    this.#pulling = false;
    if (!this.#pullAgain) return;
    this.#pullAgain = false;
    this.pullIfNeeded();
  }
}
