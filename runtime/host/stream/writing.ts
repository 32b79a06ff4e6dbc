// Passing chunks to a writable stream's `_write`, one at a time, and reporting on each.

import { Buffer } from "../buffer/buffer.ts";
import { codedError, unknownEncoding } from "../errors/codes.ts";
import { ignore, later, viewAsBuffer } from "./basics.ts";
import { finishIfDone } from "./ending.ts";
import { alreadyDestroyed, invalidChunk, multipleCallback, nullValue } from "./errors.ts";
import { fail, recordError } from "./lifecycle.ts";
import type { Callback, Chunk, Stream } from "./types.ts";
import type { Completions, WritableState, Write } from "./writable-state.ts";

/** Writes that have been made stay at the front of the buffer, and are removed in batches. */
const MOST_SPENT_WRITES = 256;

/** Gives whether there is room for more, or the error with which the write was refused. */
export function write(
  stream: Stream,
  chunk: Chunk,
  encoding: Write["encoding"],
  done: unknown,
): boolean | Error {
  const state = stream._writableState;
  const callback = typeof done === "function" ? (done as Callback) : ignore;
  if (chunk === null) throw nullValue();
  const request = { chunk, encoding, callback };
  if (!state.objectMode) convert(state, request);
  if (!state.ending && !state.destroyed) return submit(stream, request);
  const error = state.ending
    ? codedError("ERR_STREAM_WRITE_AFTER_END", "write after end")
    : alreadyDestroyed("write");
  later(() => callback(error));
  fail(stream, error, true);
  return error;
}

function convert(state: WritableState, request: Write): void {
  const { chunk, encoding } = request;
  if (encoding && encoding !== "buffer" && !Buffer.isEncoding(encoding))
    throw unknownEncoding(encoding);
  request.encoding = encoding || state.defaultEncoding;
  if (typeof chunk === "string") {
    if (encoding === "buffer") throw unknownEncoding(encoding);
    if (!state.decodeStrings) return;
    request.chunk = Buffer.from(chunk, request.encoding);
  } else if (ArrayBuffer.isView(chunk)) {
    request.chunk = viewAsBuffer(chunk);
  } else {
    throw invalidChunk(chunk);
  }
  request.encoding = "buffer";
}

function submit(stream: Stream, request: Write): boolean {
  const state = stream._writableState;
  state.pendingcb++;
  state.length += state.sizeOf(request.chunk);
  if (state.writing || state.corked > 0 || state.errored || !state.constructed) {
    state.buffered.push(request);
    if (request.encoding !== "buffer") state.allBuffers = false;
  } else {
    writeOne(stream, request);
  }
  const hasRoom = state.length < state.highWaterMark || state.length === 0;
  if (!hasRoom) state.needDrain = true;
  return hasRoom && !state.errored && !state.destroyed;
}

function beginWrite(stream: Stream, size: number, callback: Callback): Callback {
  const state = stream._writableState;
  state.writelen = size;
  state.writecb = callback;
  state.writing = state.sync = true;
  return (state.onwrite ??= (error) => onWritten(stream, error));
}

function writeOne(stream: Stream, { chunk, encoding, callback }: Write): void {
  const state = stream._writableState;
  const done = beginWrite(stream, state.sizeOf(chunk), callback);
  if (state.destroyed) done(alreadyDestroyed("write"));
  else stream._write(chunk, encoding, done);
  state.sync = false;
}

function writeTogether(stream: Stream): void {
  const state = stream._writableState;
  const batch: Write[] & { allBuffers?: boolean } = state.getBuffer();
  const callbacks = batch.map((each) => each.callback).filter((each) => each !== ignore);
  const callAll: Callback = (error) => callbacks.forEach((callback) => callback(error));
  batch.allBuffers = state.allBuffers;
  state.pendingcb -= batch.length - 1;
  state.bufferedIndex = state.buffered.length;
  stream._writev(batch, beginWrite(stream, state.length, callbacks.length > 0 ? callAll : ignore));
  state.sync = false;
}

/** Starts on the buffered writes, unless something holds them back. */
export function flush(stream: Stream): void {
  const state = stream._writableState;
  if (state.corked > 0 || state.bufferProcessing || state.destroyed || !state.constructed) return;
  if (state.bufferedRequestCount === 0) return;
  state.bufferProcessing = true;
  if (state.bufferedRequestCount > 1 && stream._writev) {
    writeTogether(stream);
  } else {
    do writeOne(stream, state.buffered[state.bufferedIndex++]);
    while (state.bufferedRequestCount > 0 && !state.writing);
  }
  dropSpentWrites(state);
  state.bufferProcessing = false;
}

function dropSpentWrites(state: WritableState): void {
  if (state.bufferedRequestCount === 0) {
    state.clearBuffer();
  } else if (state.bufferedIndex > Math.max(MOST_SPENT_WRITES, state.bufferedRequestCount)) {
    state.buffered = state.getBuffer();
    state.bufferedIndex = 0;
  }
}

function onWritten(stream: Stream, error: unknown): void {
  const state = stream._writableState;
  const { sync, writecb: callback } = state;
  if (callback === null) return fail(stream, multipleCallback());
  state.writing = false;
  state.writecb = null;
  state.length -= state.writelen;
  state.writelen = 0;
  if (error) {
    recordError(stream, error);
    if (sync) later(() => reportFailure(stream, error, callback));
    else reportFailure(stream, error, callback);
    return;
  }
  flush(stream);
  if (sync) deferReport(stream, callback);
  else report(stream, { callback, count: 1 });
}

/** A write's callback never runs before `write` returns. A tick is spent only where Node does. */
function deferReport(stream: Stream, callback: Callback): void {
  const state = stream._writableState;
  if (callback === ignore) return deferSilentReport(stream);
  if (state.afterWriteTickInfo?.callback === callback) {
    state.afterWriteTickInfo.count++;
    return;
  }
  const completions = { callback, count: 1 };
  state.afterWriteTickInfo = completions;
  state.reportScheduled = true;
  later(() => {
    state.afterWriteTickInfo = null;
    report(stream, completions);
  });
}

function deferSilentReport(stream: Stream): void {
  const state = stream._writableState;
  const needsTick = state.objectMode || (state.needDrain && state.length === 0);
  if (needsTick && !state.reportScheduled) {
    state.reportScheduled = true;
    later(() => report(stream, { callback: ignore, count: 1 }));
  } else {
    state.pendingcb--;
    if (state.ending) finishIfDone(stream, true);
  }
}

function report(stream: Stream, { callback, count }: Completions): void {
  const state = stream._writableState;
  state.reportScheduled = false;
  if (state.needDrain && state.length === 0 && !state.ending && !state.destroyed) {
    state.needDrain = false;
    stream.emit("drain");
  }
  for (let i = 0; i < count; i++) {
    state.pendingcb--;
    callback(null);
  }
  if (state.destroyed) abandonWrites(state);
  if (state.ending) finishIfDone(stream, true);
}

function reportFailure(stream: Stream, error: unknown, callback: Callback): void {
  stream._writableState.pendingcb--;
  callback(error);
  abandonWrites(stream._writableState);
  fail(stream, error);
}

/** Tells those who wait for a write or for the end that it will not come. */
export function abandonWrites(state: WritableState): void {
  if (state.writing) return;
  for (let i = state.bufferedIndex; i < state.buffered.length; i++) {
    const { chunk, callback } = state.buffered[i];
    state.length -= state.sizeOf(chunk);
    callback(state.errored ?? alreadyDestroyed("write"));
  }
  for (const callback of state.endCallbacks.splice(0))
    callback(state.errored ?? alreadyDestroyed("end"));
  state.clearBuffer();
}
