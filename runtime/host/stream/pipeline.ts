// Joins streams, iterables and functions in a row, and destroys them all if one fails.

import { codedError, invalidArgType, missingArgs } from "../errors/codes.ts";
import { validateAbortSignal, validateFunction } from "../errors/validators.ts";
import { abortError, addAbortListener, type Signal } from "../events/sources.ts";
import { AbortController } from "../web/abort.ts";
import { isTransformStream, isWebStream } from "../web-streams/access.ts";
import { later, onlyOnce } from "./basics.ts";
import { toDuplex } from "./duplex-from.ts";
import { alreadyDestroyed, invalidReturn, isPrematureClose } from "./errors.ts";
import { whenFinished } from "./finished.ts";
import { iterate } from "./iteration.ts";
import { destroyAny } from "./lifecycle.ts";
import { type Progress, pumpIterable, pumpStream, pumpToWeb } from "./pumps.ts";
import { hasReadableSide, isAsyncIterable, isIterable, isReadable, isStream } from "./status.ts";
import { PassThrough } from "./transform.ts";
import type { Callback, Chunk, Options, Stream } from "./types.ts";

/** A stream, an iterable or a function. */
export type Stage = any;

const SOURCE_TYPES = "an instance of Readable, Iterable, or AsyncIterable";

/** Such an error is usually the echo of another, which is the one to report. */
function isConsequence(error: any): boolean {
  return isPrematureClose(error) || error.name === "AbortError";
}

async function* chunksOf(stream: Stream): AsyncGenerator<Chunk> {
  yield* iterate(stream);
}

function toIterable(source: Stage): AsyncIterable<Chunk> {
  if (isTransformStream(source)) return source.readable;
  if (isIterable(source)) return source;
  if (hasReadableSide(source)) return chunksOf(source);
  throw invalidArgType("val", SOURCE_TYPES, source);
}

class Pipeline implements Progress {
  private readonly callback: Callback;
  private readonly endsLast: boolean;
  private readonly controller = new AbortController();
  private readonly destroyers: Callback[] = [];
  /** On success these free the last stream, which its reader may go on using. */
  private readonly releasers: (() => void)[] = [];
  private abortListening: Disposable | undefined;
  private unfinished = 0;
  private error: unknown;
  private result: unknown;

  constructor(callback: Callback, endsLast: boolean) {
    this.callback = callback;
    this.endsLast = endsLast;
  }

  run(stages: Stage[], signal: Signal | undefined): Stream {
    const abort = (): void => this.fail(abortError(signal));
    if (signal) this.abortListening = addAbortListener(signal, abort);
    let output: Stage;
    for (let i = 0; i < stages.length; i++) {
      const isLast = i === stages.length - 1;
      if (isStream(stages[i])) this.guard(stages[i], i > 0, isLast, stages[i + 1]);
      output = i === 0 ? this.open(stages[0]) : this.attach(output, stages[i], i, isLast);
    }
    if (signal?.aborted || this.controller.signal.aborted) later(abort);
    return output;
  }

  begin(): Callback {
    this.unfinished++;
    return (error) => this.settle(error, --this.unfinished === 0);
  }

  fail(error: unknown): void {
    this.settle(error, false);
  }

  private settle(error: unknown, isFinal: boolean): void {
    if (error && (!this.error || isConsequence(this.error))) this.error = error;
    if (!this.error && !isFinal) return;
    while (this.destroyers.length > 0) this.destroyers.shift()?.(this.error);
    this.abortListening?.[Symbol.dispose]();
    this.controller.abort();
    if (!isFinal) return;
    if (!this.error) for (const release of this.releasers) release();
    const { error: outcome, result, callback } = this;
    later(() => callback(outcome, result));
  }

  private guard(stream: Stream, isWritten: boolean, isLast: boolean, next: Stage): void {
    if (next?.closed || next?.destroyed) {
      throw codedError("ERR_STREAM_UNABLE_TO_PIPE", "Cannot pipe to a closed or destroyed stream");
    }
    const isHandedOn = isLast && isReadable(stream);
    if (!isLast || this.endsLast) {
      const release = this.destroyUnlessDone(stream, !isLast, isWritten);
      if (isHandedOn) this.releasers.push(release);
    }
    const onError = (error: unknown): void => {
      if (error && !isConsequence(error)) this.fail(error);
    };
    stream.on("error", onError);
    if (isHandedOn) this.releasers.push(() => stream.removeListener("error", onError));
  }

  private destroyUnlessDone(stream: Stream, readable: boolean, writable: boolean): () => void {
    let isDone = false;
    stream.on("close", () => void (isDone = true));
    this.destroyers.push((error) => {
      if (!isDone) destroyAny(stream, error || alreadyDestroyed("pipe"));
    });
    return whenFinished(stream, { readable, writable }, (error) => (isDone = !error));
  }

  private open(stage: Stage): Stage {
    if (typeof stage !== "function") {
      const isSource = isIterable(stage) || hasReadableSide(stage) || isTransformStream(stage);
      return isSource ? stage : toDuplex(stage, "body");
    }
    const source = stage({ signal: this.controller.signal });
    if (isIterable(source)) return source;
    throw invalidReturn("Iterable, AsyncIterable or Stream", "source", source);
  }

  private attach(source: Stage, stage: Stage, index: number, isLast: boolean): Stage {
    if (isStream(stage)) return this.pump(source, stage, isLast);
    if (isWebStream(stage)) return this.pumpWeb(source, stage, isLast);
    if (typeof stage !== "function") return toDuplex(stage, "body");
    const output = stage(toIterable(source), { signal: this.controller.signal });
    if (isLast) return this.collect(output);
    if (isAsyncIterable(output)) return output;
    throw invalidReturn("AsyncIterable", `transform[${index - 1}]`, output);
  }

  private pump(source: Stage, target: Stream, isLast: boolean): Stream {
    const ends = !isLast || this.endsLast;
    if (hasReadableSide(source)) {
      const release = pumpStream(source, target, ends, this);
      if (isLast && isReadable(target)) this.releasers.push(release);
    } else {
      void pumpIterable(toIterable(source), target, ends, this.begin());
    }
    return target;
  }

  private pumpWeb(source: Stage, target: Stage, isLast: boolean): Stage {
    const sink = isTransformStream(target) ? target.writable : target;
    void pumpToWeb(toIterable(source), sink.getWriter(), !isLast || this.endsLast, this.begin());
    return target;
  }

  /** A pipeline gives a stream even if it ends in a function. */
  private collect(output: Stage): Stream {
    const stream = new PassThrough({ objectMode: true });
    if (typeof output?.then === "function") this.awaitResult(output, stream);
    else if (isAsyncIterable(output))
      void pumpIterable(output, stream, this.endsLast, this.begin());
    else throw invalidReturn("AsyncIterable or Promise", "destination", output);
    this.releasers.push(this.destroyUnlessDone(stream, false, true));
    return stream;
  }

  private awaitResult(promise: PromiseLike<unknown>, stream: Stream): void {
    const done = this.begin();
    promise.then(
      (result) => {
        this.result = result;
        if (result !== undefined && result !== null) stream.write(result);
        if (this.endsLast) stream.end();
        later(done);
      },
      (error) => {
        stream.destroy(error);
        later(() => done(error));
      },
    );
  }
}

function start(given: Stage[], callback: Callback, options: Options | undefined): Stream {
  const stages = given.length === 1 && Array.isArray(given[0]) ? given[0] : given;
  if (stages.length < 2) throw missingArgs('"streams" argument');
  validateAbortSignal(options?.signal, "options.signal");
  return new Pipeline(callback, options?.end !== false).run(stages, options?.signal);
}

export function pipeline(...stages: Stage[]): Stream {
  const callback = stages.pop();
  validateFunction(callback, "streams[stream.length - 1]");
  return start(stages, onlyOnce(callback as Callback), undefined);
}

export function promisePipeline(stages: Stage[]): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const last = stages.at(-1);
    const isStage = isStream(last) || isIterable(last) || isWebStream(last);
    const hasOptions = typeof last === "object" && last !== null && !isStage;
    const options = hasOptions ? stages.pop() : undefined;
    start(stages, (error, result) => (error ? reject(error) : resolve(result)), options);
  });
}
