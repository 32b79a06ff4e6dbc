// Learning that a stream has ended, finished, failed or closed too early.

import {
  validateAbortSignal,
  validateBoolean,
  validateFunction,
  validateObject,
} from "../errors/validators.ts";
import { invalidArgType } from "../errors/codes.ts";
import { abortError, addAbortListener, type Signal } from "../events/sources.ts";
import { bindToContext } from "../context/frames.ts";
import { findReadable, findWritable } from "../web-streams/access.ts";
import { ignore, later, onlyOnce } from "./basics.ts";
import { notAStream, prematureClose } from "./errors.ts";
import { Subscriptions } from "./legacy.ts";
import {
  hasFinishedReading,
  hasFinishedWriting,
  hasReadableSide,
  hasWritableSide,
  isClosed,
  isReadable,
  isStream,
  isWritable,
  willEmitClose,
} from "./status.ts";
import type { Callback, Options, Stream } from "./types.ts";

class Watch {
  private readonly stream: Stream;
  private readonly links = new Subscriptions();
  private callback: Callback;
  private readonly watchesReading: boolean;
  private readonly watchesWriting: boolean;
  private hasEnded: boolean;
  private hasFinished: boolean;
  /** "close" will come, and is then the moment to report. */
  private awaitsClose: boolean;

  constructor(stream: Stream, options: Options, callback: Callback) {
    this.stream = stream;
    this.callback = callback;
    this.watchesReading = options.readable ?? hasReadableSide(stream);
    this.watchesWriting = options.writable ?? hasWritableSide(stream);
    this.hasEnded = hasFinishedReading(stream, true) === true;
    this.hasFinished = hasFinishedWriting(stream, true) === true;
    this.awaitsClose =
      willEmitClose(stream) &&
      hasReadableSide(stream) === this.watchesReading &&
      hasWritableSide(stream) === this.watchesWriting;
  }

  start(options: Options): void {
    const { stream, links } = this;
    if (this.watchesWriting && !stream._writableState) {
      // An old stream has no "finish".
      const finishIfStopped = (): void => void (stream.writable || this.onFinish());
      links.on(stream, "end", finishIfStopped);
      links.on(stream, "close", finishIfStopped);
    }
    if (!this.awaitsClose && typeof stream.aborted === "boolean") {
      links.on(stream, "aborted", () => this.onClose());
    }
    links.on(stream, "end", () => this.onEnd());
    links.on(stream, "finish", () => this.onFinish());
    if (options.error !== false)
      links.on(stream, "error", (error) => this.callback.call(stream, error));
    links.on(stream, "close", () => this.onClose());
    if (isClosed(stream)) later(() => this.onClose());
    else if (this.isAlreadyOver()) later(() => this.report(false));
    if (options.signal && !isClosed(stream)) this.obey(options.signal);
  }

  cancel(): void {
    this.callback = ignore;
    this.links.cancel();
  }

  private isAlreadyOver(): boolean {
    const { stream, awaitsClose } = this;
    const writing = stream._writableState;
    if (writing?.errorEmitted || stream._readableState?.errorEmitted) return !awaitsClose;
    if (!this.watchesReading && (!awaitsClose || isReadable(stream))) {
      const isIdle = !writing?.pendingcb;
      if ((this.hasFinished || isWritable(stream) === false) && isIdle) return true;
    }
    if (this.watchesWriting || (awaitsClose && !isWritable(stream))) return false;
    return this.hasEnded || isReadable(stream) === false;
  }

  private obey(signal: Signal): void {
    const abort = (): void => {
      const callback = this.callback;
      this.cancel();
      callback.call(this.stream, abortError(signal));
    };
    if (signal.aborted) return later(abort);
    const listening = addAbortListener(signal, abort);
    const callback = this.callback;
    this.callback = onlyOnce((...args) => {
      listening[Symbol.dispose]();
      callback.apply(this.stream, args);
    });
  }

  private onFinish(): void {
    this.hasFinished = true;
    this.onSideDone(this.watchesReading, this.stream.readable, this.hasEnded);
  }

  private onEnd(): void {
    this.hasEnded = true;
    this.onSideDone(this.watchesWriting, this.stream.writable, this.hasFinished);
  }

  private onSideDone(watchesOther: boolean, otherIsOpen: boolean, otherIsDone: boolean): void {
    // A package that destroyed the stream in its own way may never emit "close".
    if (this.stream.destroyed) this.awaitsClose = false;
    if (this.awaitsClose && (!otherIsOpen || watchesOther)) return;
    if (!watchesOther || otherIsDone) this.callback.call(this.stream);
  }

  private onClose(): void {
    this.report(this.wasCutShort());
  }

  private report(isPremature: boolean): void {
    const stream = this.stream;
    const error =
      stream.writableErrored ||
      stream._writableState?.errored ||
      stream.readableErrored ||
      stream._readableState?.errored;
    if (error && typeof error !== "boolean") this.callback.call(stream, error);
    else if (isPremature) this.callback.call(stream, prematureClose());
    else this.callback.call(stream);
  }

  private wasCutShort(): boolean {
    const stream = this.stream;
    const canFlow = typeof stream.pause === "function" && typeof stream.resume === "function";
    if (this.watchesReading && !this.hasEnded && canFlow && hasReadableSide(stream)) {
      if (!hasFinishedReading(stream, true)) return true;
    }
    return this.watchesWriting && !this.hasFinished && !hasFinishedWriting(stream, true);
  }
}

function whenWebFinished(
  stream: object,
  ended: Promise<void>,
  options: Options,
  callback: Callback,
): () => void {
  const signal = options.signal;
  const report = onlyOnce((...args) => {
    listening?.[Symbol.dispose]();
    callback.apply(stream, args);
  });
  const listening = signal && addAbortListener(signal, () => report(abortError(signal)));
  const reportLater = (error: unknown): void => later(() => report(error));
  ended.then(reportLater, reportLater);
  return ignore;
}

function failAny(stream: Stream, error: Error): void {
  const web = findReadable(stream)?.controller ?? findWritable(stream);
  if (web === undefined) stream.destroy(error);
  else web.error(error);
}

/** Gives the function that stops watching. */
export function whenFinished(stream: Stream, options: Options, callback: Callback): () => void {
  const web = findReadable(stream) ?? findWritable(stream);
  if (web !== undefined)
    return whenWebFinished(stream, web.ended.promise, options, bindToContext(callback));
  if (!isStream(stream)) throw notAStream(stream);
  const watch = new Watch(stream, options, onlyOnce(bindToContext(callback)));
  watch.start(options);
  return () => watch.cancel();
}

export function eos(stream: Stream, second: unknown, third?: unknown): () => void {
  const hasOptions = arguments.length !== 2;
  const options = (hasOptions && second !== undefined && second !== null ? second : {}) as Options;
  const callback = hasOptions ? third : second;
  validateObject(options, "options");
  validateFunction(callback, "callback");
  validateAbortSignal(options.signal, "options.signal");
  return whenFinished(stream, options, callback as Callback);
}

export function finished(stream: Stream, options: Options | undefined): Promise<void> {
  if (options?.cleanup) validateBoolean(options.cleanup, "cleanup");
  return new Promise((resolve, reject) => {
    const cancel = eos(stream, options, (error: unknown) => {
      if (options?.cleanup) cancel();
      if (error) reject(error);
      else resolve();
    });
  });
}

export function addAbortSignal(signal: Signal, stream: Stream): Stream {
  if (typeof signal !== "object" || !("aborted" in signal)) {
    throw invalidArgType("signal", "an instance of AbortSignal", signal);
  }
  if (!isStream(stream) && !findReadable(stream) && !findWritable(stream)) throw notAStream(stream);
  const abort = (): void => failAny(stream, abortError(signal));
  if (signal.aborted) {
    abort();
  } else {
    const listening = addAbortListener(signal, abort);
    whenFinished(stream, {}, () => listening[Symbol.dispose]());
  }
  return stream;
}

/** What `await using` does with a stream. */
export async function dispose(stream: Stream, isComplete: boolean): Promise<void> {
  let reason: unknown;
  if (!stream.destroyed) {
    reason = isComplete ? null : abortError();
    stream.destroy(reason);
  }
  await new Promise((resolve, reject) => {
    whenFinished(stream, {}, (error) =>
      error && error !== reason ? reject(error) : resolve(null),
    );
  });
}
