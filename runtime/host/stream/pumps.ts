// The ways in which a pipeline moves chunks into a writable stream.

import type { WritableStreamDefaultWriter } from "../web-streams/writer.ts";
import { ignore, later } from "./basics.ts";
import { combineErrors, isPrematureClose, prematureClose } from "./errors.ts";
import { whenFinished } from "./finished.ts";
import { hasFinishedReading } from "./status.ts";
import type { Callback, Chunk, Stream } from "./types.ts";

export interface Progress {
  /** Announces one more piece of work, and gives what to call when it is over. */
  begin(): Callback;
  fail(error: unknown): void;
}

/** Gives the function that stops watching the target. */
export function pumpStream(
  source: Stream,
  target: Stream,
  ends: boolean,
  progress: Progress,
): () => void {
  const onSourceDone = progress.begin();
  const onTargetDone = progress.begin();
  let hasEnded = false;
  function endTarget(): void {
    hasEnded = true;
    target.end();
  }
  target.on("close", () => void (hasEnded || progress.fail(prematureClose())));
  // `pipe` would not end standard output.
  source.pipe(target, { end: false });
  if (!ends) onTargetDone();
  else if (hasFinishedReading(source, false)) later(endTarget);
  else source.once("end", endTarget);
  whenFinished(source, { readable: true, writable: false }, (error) => {
    const state = source._readableState;
    // Some packages emit "close" ahead of "end".
    const endIsDue =
      isPrematureClose(error) && state?.ended && !state.errored && !state.errorEmitted;
    if (!endIsDue) return onSourceDone(error);
    source.once("end", onSourceDone);
    source.once("error", onSourceDone);
  });
  return whenFinished(target, { readable: false, writable: true }, onTargetDone);
}

export async function pumpIterable(
  source: AsyncIterable<Chunk>,
  target: Stream,
  ends: boolean,
  done: Callback,
): Promise<void> {
  let failure: unknown;
  let wake: (() => void) | null = null;
  function onProgress(error: unknown): void {
    if (error) failure = error;
    wake?.();
    wake = null;
  }
  function nextProgress(): Promise<void> {
    if (failure) return Promise.reject(failure);
    return new Promise((resolve, reject) => (wake = () => (failure ? reject(failure) : resolve())));
  }
  target.on("drain", onProgress);
  const stopWatching = whenFinished(target, { readable: false }, onProgress);
  try {
    if (target.writableNeedDrain) await nextProgress();
    for await (const chunk of source) if (!target.write(chunk)) await nextProgress();
    if (ends) {
      target.end();
      await nextProgress();
    }
    done();
  } catch (error) {
    done(combineErrors(failure, error));
  } finally {
    stopWatching();
    target.off("drain", onProgress);
  }
}

export async function pumpToWeb(
  source: AsyncIterable<Chunk>,
  writer: WritableStreamDefaultWriter,
  ends: boolean,
  done: Callback,
): Promise<void> {
  try {
    for await (const chunk of source) {
      await writer.ready;
      // A write that fails makes the next wait fail too.
      writer.write(chunk).catch(ignore);
    }
    await writer.ready;
    if (ends) await writer.close();
    done();
  } catch (error) {
    writer.abort(error).then(() => done(error), done);
  }
}
