// The state of a writable stream, with that of its controller, and of its writer.

import type { AbortController, AbortSignal } from "../web/abort.ts";
import { countOne, invalidState, type Strategy } from "./arguments.ts";
import { doNothing, Outcome, promiseOf } from "./promises.ts";
import { Queue, SizedQueue } from "./queue.ts";

export interface Sink {
  start?(stream: WritableCore): unknown;
  write(chunk: unknown): Promise<unknown>;
  close(): Promise<unknown>;
  abort(reason: unknown): Promise<unknown>;
}

type Request = PromiseWithResolvers<void>;

interface Abortion {
  request: Request;
  reason: unknown;
  /** The stream was failing already, so the sink is not told. */
  cameLate: boolean;
}

const SPENT: Sink = { write: doNothing, close: doNothing, abort: doNothing };

export class WritableCore {
  state: "writable" | "erroring" | "errored" | "closed" = "writable";
  storedError: unknown;
  writer: Writer | undefined;
  backpressure: boolean;
  /** For `stream.finished`, which does not lock the stream. */
  readonly ended = new Outcome();
  readonly #highWaterMark: number;
  readonly #chunks = new SizedQueue();
  readonly #writes = new Queue<Request>();
  #size: Strategy["size"];
  #sink = SPENT;
  #started = false;
  /** The write or the close that the sink is busy with. */
  #inFlight: Request | undefined;
  #closing: Request | undefined;
  #abortion: Abortion | undefined;
  #aborter: AbortController | undefined;
  #signalled: { reason: unknown } | undefined;

  constructor(strategy: Strategy) {
    this.#highWaterMark = strategy.highWaterMark;
    this.#size = strategy.size;
    this.backpressure = strategy.highWaterMark <= 0;
  }

  get isClosing(): boolean {
    return this.#closing !== undefined;
  }

  get isFailing(): boolean {
    return this.state === "erroring" || this.state === "errored";
  }

  get desiredSize(): number | null {
    if (this.isFailing) return null;
    return this.state === "closed" ? 0 : this.#highWaterMark - this.#chunks.totalSize;
  }

  /** Made on demand, so that a sink which does not look at it does not link events. */
  get signal(): AbortSignal {
    if (this.#aborter === undefined) {
      this.#aborter = new (hostExport<typeof AbortController>("web/abort.ts", "AbortController"))();
      if (this.#signalled !== undefined) this.#aborter.abort(this.#signalled.reason);
    }
    return this.#aborter.signal;
  }

  get #isOver(): boolean {
    return this.state === "closed" || this.state === "errored";
  }

  start(sink: Sink): this {
    this.#sink = sink;
    promiseOf(sink.start?.(this)).then(
      () => {
        this.#started = true;
        this.#advance();
      },
      (reason) => {
        this.#started = true;
        this.#afterRejection(reason);
      },
    );
    return this;
  }

  measure(chunk: unknown): unknown {
    try {
      return this.#size(chunk);
    } catch (error) {
      this.error(error);
      return 1;
    }
  }

  write(chunk: unknown, size: unknown): Promise<void> {
    if (this.state === "errored") return Promise.reject(this.storedError);
    if (this.isClosing || this.state === "closed") {
      return Promise.reject(invalidState("WritableStream is closed"));
    }
    if (this.state === "erroring") return Promise.reject(this.storedError);
    const request = Promise.withResolvers<void>();
    this.#writes.add(request);
    try {
      this.#chunks.add(chunk, size);
    } catch (error) {
      this.error(error);
      return request.promise;
    }
    this.#updateBackpressure();
    this.#advance();
    return request.promise;
  }

  close(): Promise<void> {
    if (this.#isOver) return Promise.reject(invalidState("WritableStream is closed"));
    const request = (this.#closing = Promise.withResolvers<void>());
    if (this.backpressure && this.state === "writable") this.writer?.ready.reach();
    this.#advance();
    return request.promise;
  }

  abort(reason: unknown): Promise<void> {
    if (this.#isOver) return Promise.resolve();
    this.#signalled ??= { reason };
    this.#aborter?.abort(reason);
    // The signal's listeners may have done anything.
    if (this.#isOver) return Promise.resolve();
    if (this.#abortion !== undefined) return this.#abortion.request.promise;
    const request = Promise.withResolvers<void>();
    const cameLate = this.state === "erroring";
    this.#abortion = { request, reason, cameLate };
    if (!cameLate) this.#startErroring(reason);
    return request.promise;
  }

  error(reason: unknown): void {
    if (this.state !== "writable") return;
    this.#dropSink();
    this.#startErroring(reason);
  }

  #dropSink(): Sink {
    const sink = this.#sink;
    this.#sink = SPENT;
    this.#size = countOne;
    return sink;
  }

  #updateBackpressure(): void {
    if (this.isClosing || this.state !== "writable") return;
    const backpressure = this.#highWaterMark <= this.#chunks.totalSize;
    if (backpressure === this.backpressure) return;
    this.backpressure = backpressure;
    if (this.writer === undefined) return;
    if (backpressure) this.writer.ready = new Outcome();
    else this.writer.ready.reach();
  }

  #advance(): void {
    if (!this.#started || this.#inFlight !== undefined || this.#isOver) return;
    if (this.state === "erroring") this.#finishErroring();
    else if (!this.#chunks.isEmpty) this.#sendChunk();
    else if (this.#closing !== undefined) this.#sendClose(this.#closing);
  }

  #sendChunk(): void {
    const request = (this.#inFlight = this.#writes.take());
    this.#sink.write(this.#chunks.peek()).then(
      () => {
        request.resolve();
        this.#inFlight = undefined;
        this.#chunks.take();
        this.#updateBackpressure();
        this.#advance();
      },
      (reason) => {
        if (this.state === "writable") this.#dropSink();
        request.reject(reason);
        this.#inFlight = undefined;
        this.#afterRejection(reason);
      },
    );
  }

  #sendClose(request: Request): void {
    this.#inFlight = request;
    const closed = this.#sink.close();
    this.#dropSink();
    closed.then(
      () => {
        request.resolve();
        this.#endClosing()?.resolve();
        this.storedError = undefined;
        this.state = "closed";
        this.writer?.closed.reach();
        this.ended.reach();
      },
      (reason) => {
        request.reject(reason);
        this.#endClosing()?.reject(reason);
        this.#afterRejection(reason);
      },
    );
  }

  /** Gives the request to abort that came meanwhile, which shares the fate of the close. */
  #endClosing(): Request | undefined {
    const overtaken = this.#abortion?.request;
    this.#inFlight = this.#closing = this.#abortion = undefined;
    return overtaken;
  }

  #afterRejection(reason: unknown): void {
    if (this.state === "writable") this.#startErroring(reason);
    else this.#finishErroring();
  }

  #startErroring(reason: unknown): void {
    this.state = "erroring";
    this.storedError = reason;
    if (this.writer !== undefined) this.writer.ready = this.writer.ready.failed(reason);
    this.#advance();
  }

  #finishErroring(): void {
    this.state = "errored";
    this.#chunks.clear();
    for (const request of this.#writes.takeAll()) request.reject(this.storedError);
    const abortion = this.#abortion;
    this.#abortion = undefined;
    if (abortion !== undefined && !abortion.cameLate) return this.#sendAbort(abortion);
    abortion?.request.reject(this.storedError);
    this.#announceFailure();
  }

  #sendAbort({ request, reason }: Abortion): void {
    this.#dropSink()
      .abort(reason)
      .then(
        () => {
          request.resolve();
          this.#announceFailure();
        },
        (error) => {
          request.reject(error);
          this.#announceFailure();
        },
      );
  }

  #announceFailure(): void {
    this.#closing?.reject(this.storedError);
    this.#closing = undefined;
    this.ended.fail(this.storedError);
    this.writer?.closed.fail(this.storedError);
  }
}

export class Writer {
  stream: WritableCore | undefined;
  ready = new Outcome();
  closed = new Outcome();

  constructor(stream: WritableCore) {
    if (stream.writer !== undefined) throw invalidState("WritableStream is locked");
    this.stream = stream;
    stream.writer = this;
    const mustWait = stream.state === "writable" && stream.backpressure && !stream.isClosing;
    if (stream.isFailing) this.ready.fail(stream.storedError);
    else if (!mustWait) this.ready.reach();
    if (stream.state === "closed") this.closed.reach();
    else if (stream.state === "errored") this.closed.fail(stream.storedError);
  }

  attachedStream(): WritableCore {
    if (this.stream === undefined) throw invalidState("Writer is not bound to a WritableStream");
    return this.stream;
  }

  write(chunk: unknown): Promise<void> {
    const stream = this.attachedStream();
    const size = stream.measure(chunk);
    if (stream === this.stream) return stream.write(chunk, size);
    return Promise.reject(invalidState("Mismatched WritableStreams"));
  }

  release(): void {
    if (this.stream === undefined) return;
    const error = invalidState("Writer has been released");
    this.ready = this.ready.failed(error);
    this.closed = this.closed.failed(error);
    this.stream.writer = undefined;
    this.stream = undefined;
  }
}
