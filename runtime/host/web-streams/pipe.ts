// `pipeTo`: moves chunks while the destination wants them, and carries the end of either stream to the other.

import { validateAbortSignal } from "../errors/validators.ts";
import { listen, type Signal } from "../events/sources.ts";
import { invalidState, optionalDictionary } from "./arguments.ts";
import { ignore, inMicrotask, markHandled } from "./promises.ts";
import { type ReadableCore, Reader } from "./readable-core.ts";
import { type WritableCore, Writer } from "./writable-core.ts";
import { writableArgument } from "./writer.ts";

interface PipeOptions {
  preventAbort: boolean;
  preventCancel: boolean;
  preventClose: boolean;
  signal: Signal | undefined;
}

/** Boxed, since any value can be a reason, even undefined. */
type Failure = { reason: unknown } | undefined;
type Action = (() => Promise<unknown>) | undefined;

class Pipe {
  readonly #source: ReadableCore;
  readonly #destination: WritableCore;
  readonly #reader: Reader;
  readonly #writer: Writer;
  readonly #options: PipeOptions;
  readonly #result = Promise.withResolvers<void>();
  #lastWrite: Promise<unknown> = Promise.resolve();
  #isShuttingDown = false;
  #stopListening = ignore;

  constructor(source: ReadableCore, destination: WritableCore, options: PipeOptions) {
    this.#source = source;
    this.#destination = destination;
    this.#reader = new Reader(source);
    this.#writer = new Writer(destination);
    this.#options = options;
    source.disturbed = true;
  }

  start(): Promise<void> {
    const signal = this.#options.signal;
    if (signal?.aborted) {
      this.#abort(signal.reason);
    } else {
      if (signal !== undefined) this.#listenTo(signal);
      this.#watchEnds();
      markHandled(this.#pump());
    }
    return this.#result.promise;
  }

  get #destinationIsOpen(): boolean {
    return this.#destination.state === "writable" && !this.#destination.isClosing;
  }

  #listenTo(signal: Signal): void {
    this.#stopListening = listen(signal, "abort", () => this.#abort(signal.reason), true);
  }

  async #pump(): Promise<void> {
    while (!this.#isShuttingDown) {
      const { backpressure, isFailing } = this.#destination;
      if (backpressure || isFailing) await this.#writer.ready.promise;
      if (this.#isShuttingDown || !(await this.#moveChunk())) return;
    }
  }

  /** The write waits a microtask, so that `enqueue` never calls into the sink. */
  #moveChunk(): Promise<boolean> {
    return new Promise((resolve, reject) => {
      const write = (chunk: unknown): void => {
        if (this.#writer.stream !== undefined) this.#lastWrite = this.#writer.write(chunk);
        markHandled(this.#lastWrite);
        resolve(true);
      };
      this.#reader.read({
        chunk: (chunk) => inMicrotask(() => write(chunk)),
        close: () => resolve(false),
        error: reject,
      });
    });
  }

  /** What has happened already counts in the standard's order. */
  #watchEnds(): void {
    const source = this.#source;
    const destination = this.#destination;
    if (source.state === "errored") return this.#sourceFailed(source.storedError);
    if (destination.state === "errored") return this.#destinationFailed(destination.storedError);
    if (source.state === "closed") return this.#sourceClosed();
    if (destination.isClosing || destination.state === "closed") {
      return this.#destinationFailed(invalidState("Destination WritableStream is closed"));
    }
    this.#reader.closed.promise.then(
      () => this.#sourceClosed(),
      (reason) => this.#sourceFailed(reason),
    );
    this.#writer.closed.promise.then(undefined, (reason) => this.#destinationFailed(reason));
  }

  #sourceFailed(reason: unknown): void {
    const abort = (): Promise<void> => this.#destination.abort(reason);
    this.#shutDown(this.#options.preventAbort ? undefined : abort, { reason });
  }

  #destinationFailed(reason: unknown): void {
    const cancel = (): Promise<void> => this.#source.cancel(reason);
    this.#shutDown(this.#options.preventCancel ? undefined : cancel, { reason });
  }

  #sourceClosed(): void {
    const close = (): Promise<void> => this.#closeDestination();
    this.#shutDown(this.#options.preventClose ? undefined : close, undefined);
  }

  #closeDestination(): Promise<void> {
    const destination = this.#destination;
    if (destination.isClosing || destination.state === "closed") return Promise.resolve();
    if (destination.state === "errored") return Promise.reject(destination.storedError);
    return destination.close();
  }

  #abort(reason: unknown): void {
    const { preventAbort, preventCancel } = this.#options;
    const stopBoth = (): Promise<unknown> =>
      Promise.all([
        !preventAbort && this.#destination.state === "writable" && this.#destination.abort(reason),
        !preventCancel && this.#source.state === "readable" && this.#source.cancel(reason),
      ]);
    this.#shutDown(stopBoth, { reason });
  }

  #shutDown(action: Action, failure: Failure): void {
    if (this.#isShuttingDown) return;
    this.#isShuttingDown = true;
    const proceed = (): void => {
      if (action === undefined) return this.#finish(failure);
      action().then(
        () => this.#finish(failure),
        (reason) => this.#finish({ reason }),
      );
    };
    if (this.#destinationIsOpen) this.#awaitWrites().then(proceed, proceed);
    else proceed();
  }

  /** A chunk that had been read may be written meanwhile. */
  async #awaitWrites(): Promise<void> {
    let awaited;
    do await (awaited = this.#lastWrite);
    while (awaited !== this.#lastWrite);
  }

  #finish(failure: Failure): void {
    this.#writer.release();
    this.#reader.release();
    this.#stopListening();
    if (failure === undefined) this.#result.resolve();
    else this.#result.reject(failure.reason);
  }
}

function readOptions(given: unknown): PipeOptions {
  const options = optionalDictionary(given, "options");
  const preventAbort = Boolean(options?.preventAbort);
  const preventCancel = Boolean(options?.preventCancel);
  const preventClose = Boolean(options?.preventClose);
  const signal = options?.signal as Signal | undefined;
  validateAbortSignal(signal, "options.signal");
  return { preventAbort, preventCancel, preventClose, signal };
}

/** Throws if the pipe cannot start. */
export function pipe(source: ReadableCore, target: unknown, given: unknown): Promise<void> {
  const destination = writableArgument(target, "transform.writable");
  const options = readOptions(given);
  if (source.reader !== undefined) throw invalidState("The ReadableStream is locked");
  if (destination.writer !== undefined) throw invalidState("The WritableStream is locked");
  return new Pipe(source, destination, options).start();
}
