// A writable stream's last steps: `_final`, "prefinish" and "finish".

import { codedError } from "../errors/codes.ts";
import { later } from "./basics.ts";
import { alreadyDestroyed, multipleCallback } from "./errors.ts";
import { fail } from "./lifecycle.ts";
import type { Callback, Stream } from "./types.ts";
import type { WritableState } from "./writable-state.ts";

/** `refusal` is the error, if any, of the last chunk's write. */
export function end(stream: Stream, refusal: Error | null, callback: Callback | undefined): void {
  const state = stream._writableState;
  const error = refusal ?? beginEnding(stream);
  if (typeof callback !== "function") return;
  const outcome = error ?? state.errored;
  if (outcome || state.finished) later(() => callback(outcome));
  else state.endCallbacks.push(callback);
}

function beginEnding(stream: Stream): Error | null {
  const state = stream._writableState;
  if (!state.ending && !state.errored) {
    state.ending = true;
    finishIfDone(stream, true);
    state.ended = true;
    return null;
  }
  if (state.finished) {
    return codedError("ERR_STREAM_ALREADY_FINISHED", "Cannot call end after a stream was finished");
  }
  return state.destroyed ? alreadyDestroyed("end") : null;
}

function isDrained(state: WritableState): boolean {
  if (!state.ending || !state.constructed || state.finished) return false;
  if (state.destroyed || state.errored || state.errorEmitted || state.closeEmitted) return false;
  return !state.writing && state.length === 0 && state.buffered.length === 0;
}

export function finishIfDone(stream: Stream, deferred: boolean): void {
  const state = stream._writableState;
  if (!isDrained(state)) return;
  if (!state.prefinished && !state.finalCalled) runFinal(stream);
  if (state.pendingcb !== 0) return;
  if (deferred) {
    state.pendingcb++;
    later(() => {
      if (isDrained(state)) finish(stream);
      else state.pendingcb--;
    });
  } else if (isDrained(state)) {
    state.pendingcb++;
    finish(stream);
  }
}

function runFinal(stream: Stream): void {
  const state = stream._writableState;
  state.finalCalled = true;
  if (typeof stream._final !== "function") return emitPrefinish(stream);
  state.sync = true;
  state.pendingcb++;
  try {
    stream._final((error: unknown) => afterFinal(stream, error));
  } catch (error) {
    afterFinal(stream, error);
  }
  state.sync = false;
}

function emitPrefinish(stream: Stream): void {
  stream._writableState.prefinished = true;
  stream.emit("prefinish");
}

function afterFinal(stream: Stream, error: unknown): void {
  const state = stream._writableState;
  if (state.prefinished) return fail(stream, error ?? multipleCallback());
  state.pendingcb--;
  if (error) {
    for (const callback of state.endCallbacks.splice(0)) callback(error);
    fail(stream, error, state.sync);
  } else if (isDrained(state)) {
    emitPrefinish(stream);
    state.pendingcb++;
    later(() => finish(stream));
  }
}

function finish(stream: Stream): void {
  const state = stream._writableState;
  state.pendingcb--;
  state.finished = true;
  for (const callback of state.endCallbacks.splice(0)) callback(null);
  stream.emit("finish");
  if (!state.autoDestroy) return;
  const other = stream._readableState;
  if (!other || (other.autoDestroy && (other.endEmitted || other.readable === false)))
    stream.destroy();
}
