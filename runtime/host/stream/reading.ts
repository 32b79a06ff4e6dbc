// Moving chunks out of a readable stream: `read`, the "readable" event, flowing, and the end.

import { outOfRange } from "../errors/codes.ts";
import { later } from "./basics.ts";
import { fail } from "./lifecycle.ts";
import type { ReadableState } from "./readable-state.ts";
import type { Chunk, Stream } from "./types.ts";

const LARGEST_READ = 2 ** 30;

/** A power of two, so that slowly growing reads do not raise the mark every time. */
function markFor(size: number): number {
  if (size > LARGEST_READ) throw outOfRange("size", "<= 1GiB", size);
  return 2 ** (32 - Math.clz32(size - 1));
}

function isSaturated(state: ReadableState): boolean {
  return state.ended || (state.length > 0 && state.length >= state.highWaterMark);
}

export function read(stream: Stream, requested: unknown): Chunk {
  const state = stream._readableState;
  const size = toSize(requested);
  if (size > state.highWaterMark) state.highWaterMark = markFor(size);
  if (size !== 0) state.emittedReadable = false;
  if (size === 0 && state.needReadable && isSaturated(state)) {
    if (state.length === 0) scheduleEnd(stream);
    else scheduleReadable(stream);
    return null;
  }
  let count = state.available(size);
  if (count === 0 && state.ended) {
    if (state.length === 0) scheduleEnd(stream);
    return null;
  }
  if (shouldFetch(state, count)) {
    fetch(stream, state);
    if (!state.reading) count = state.available(size);
  }
  return deliver(stream, size, count);
}

function toSize(requested: unknown): number {
  if (requested === undefined) return NaN;
  return Number.isInteger(requested) ? (requested as number) : parseInt(requested as string, 10);
}

function shouldFetch(state: ReadableState, count: number): boolean {
  if (state.reading || state.ended || state.destroyed || state.errored || !state.constructed)
    return false;
  return state.needReadable || state.length === 0 || state.length - count < state.highWaterMark;
}

function fetch(stream: Stream, state: ReadableState): void {
  state.reading = state.sync = true;
  if (state.length === 0) state.needReadable = true;
  try {
    stream._read(state.highWaterMark);
  } catch (error) {
    fail(stream, error);
  }
  state.sync = false;
}

function deliver(stream: Stream, size: number, count: number): Chunk {
  const state = stream._readableState;
  const chunk = count > 0 ? state.take(count) : null;
  if (chunk !== null) state.forgetFullWriters();
  else if (state.length <= state.highWaterMark) state.needReadable = true;
  if (state.length === 0) {
    if (!state.ended) state.needReadable = true;
    else if (size !== (chunk === null ? 0 : count)) scheduleEnd(stream);
  }
  if (chunk !== null && !state.errorEmitted && !state.closeEmitted) emitData(stream, chunk);
  return chunk;
}

export function emitData(stream: Stream, chunk: Chunk): void {
  stream._readableState.dataEmitted = true;
  stream.emit("data", chunk);
}

export function scheduleReadable(stream: Stream): void {
  const state = stream._readableState;
  state.needReadable = false;
  if (state.emittedReadable) return;
  state.emittedReadable = true;
  later(() => emitReadable(stream));
}

export function emitReadable(stream: Stream): void {
  const state = stream._readableState;
  if (!state.destroyed && !state.errored && (state.length > 0 || state.ended)) {
    stream.emit("readable");
    state.emittedReadable = false;
  }
  if (!state.flowing && !state.ended && state.length <= state.highWaterMark)
    state.needReadable = true;
  flow(stream);
}

export function flow(stream: Stream): void {
  const state = stream._readableState;
  while (state.flowing && stream.read() !== null);
}

/** Fills the buffer up to the mark, in a later tick. */
export function scheduleReadAhead(stream: Stream): void {
  const state = stream._readableState;
  if (state.readingMore || state.reading || !state.constructed) return;
  state.readingMore = true;
  later(() => {
    while (hasRoom(state)) {
      const before = state.length;
      stream.read(0);
      if (state.length === before) break;
    }
    state.readingMore = false;
  });
}

function hasRoom(state: ReadableState): boolean {
  if (state.ended || state.reading) return false;
  return state.length < state.highWaterMark || (state.flowing === true && state.length === 0);
}

export function resume(stream: Stream): void {
  const state = stream._readableState;
  if (state.destroyed) return;
  if (!state.flowing) {
    // A listener of "readable" keeps control of the reading.
    state.flowing = !state.readableListening;
    if (!state.resumeScheduled) later(() => startFlowing(stream));
    state.resumeScheduled = true;
  }
  state.paused = false;
}

function startFlowing(stream: Stream): void {
  const state = stream._readableState;
  if (!state.reading) stream.read(0);
  state.resumeScheduled = false;
  stream.emit("resume");
  flow(stream);
  if (state.flowing && !state.reading) stream.read(0);
}

export function onListenerAdded(stream: Stream, event: unknown): void {
  const state = stream._readableState;
  if (event === "data") {
    state.dataListening = true;
    if (stream.listenerCount("readable") > 0) state.readableListening = true;
    if (state.flowing !== false) stream.resume();
  } else if (event === "readable" && !state.endEmitted && !state.readableListening) {
    state.readableListening = state.needReadable = true;
    state.flowing = state.emittedReadable = false;
    if (state.length > 0) scheduleReadable(stream);
    else if (!state.reading) later(() => stream.read(0));
  }
}

/** Chooses the mode again, once listeners of "readable" may have gone. */
export function reviewListeners(stream: Stream): void {
  const state = stream._readableState;
  state.readableListening = stream.listenerCount("readable") > 0;
  if (state.resumeScheduled && !state.paused) state.flowing = true;
  else if (state.dataListening) stream.resume();
  else if (!state.readableListening) state.flowing = null;
}

function scheduleEnd(stream: Stream): void {
  const state = stream._readableState;
  if (state.endEmitted) return;
  state.ended = true;
  later(() => emitEnd(stream));
}

function emitEnd(stream: Stream): void {
  const state = stream._readableState;
  // Something may have been put back since the end was scheduled.
  if (state.errored || state.closeEmitted || state.endEmitted || state.length > 0) return;
  state.endEmitted = true;
  stream.emit("end");
  if (stream.writable && stream.allowHalfOpen === false) {
    later(() => {
      if (stream.writable && !stream.writableEnded && !stream.destroyed) stream.end();
    });
  } else if (state.autoDestroy) {
    const other = stream._writableState;
    if (!other || (other.autoDestroy && (other.finished || other.writable === false)))
      stream.destroy();
  }
}
