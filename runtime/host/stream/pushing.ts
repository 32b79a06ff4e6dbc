// Moving chunks into a readable stream: `push` and `unshift`.

import { Buffer } from "../buffer/buffer.ts";
import { codedError } from "../errors/codes.ts";
import { viewAsBuffer } from "./basics.ts";
import { invalidChunk } from "./errors.ts";
import { fail } from "./lifecycle.ts";
import { emitData, emitReadable, scheduleReadable, scheduleReadAhead } from "./reading.ts";
import type { Chunk, Stream } from "./types.ts";

function refuse(stream: Stream, error: Error): false {
  fail(stream, error);
  return false;
}

export function push(stream: Stream, chunk: Chunk, encoding: string | undefined): boolean {
  const state = stream._readableState;
  if (chunk === null) return pushEnd(stream);
  if (state.objectMode) return append(stream, chunk, !encoding);
  if (chunk === undefined) return skip(stream);
  if (typeof chunk !== "string" && !ArrayBuffer.isView(chunk))
    return refuse(stream, invalidChunk(chunk));
  const given = encoding || state.defaultEncoding;
  const isDecoded = typeof chunk === "string" && given === state.encoding;
  const content = isDecoded ? chunk : toBytes(chunk, given);
  return content.length === 0 ? skip(stream) : append(stream, content, !isDecoded);
}

function toBytes(chunk: string | ArrayBufferView, encoding: string): Buffer {
  return typeof chunk === "string" ? Buffer.from(chunk, encoding) : viewAsBuffer(chunk);
}

/** An empty chunk still answers the call of `_read`. */
function skip(stream: Stream): boolean {
  stream._readableState.reading = false;
  scheduleReadAhead(stream);
  return stream._readableState.wantsMore();
}

function append(stream: Stream, chunk: Chunk, mayDecode: boolean): boolean {
  const state = stream._readableState;
  if (state.ended)
    return refuse(stream, codedError("ERR_STREAM_PUSH_AFTER_EOF", "stream.push() after EOF"));
  if (state.destroyed || state.errored) return false;
  state.reading = false;
  if (state.decoder === null || !mayDecode) return accept(stream, chunk, false);
  const text = state.decoder.write(chunk);
  return text === "" && !state.objectMode ? skip(stream) : accept(stream, text, false);
}

export function unshift(stream: Stream, chunk: Chunk, encoding: string | undefined): boolean {
  const state = stream._readableState;
  if (chunk === null) return pushEnd(stream);
  if (state.objectMode) return prepend(stream, chunk);
  if (chunk === undefined) return state.wantsMore();
  if (typeof chunk !== "string" && !ArrayBuffer.isView(chunk))
    return refuse(stream, invalidChunk(chunk));
  const given = encoding || state.defaultEncoding;
  let content: Chunk = chunk;
  if (typeof chunk !== "string" || state.encoding === null) content = toBytes(chunk, given);
  else if (given !== state.encoding) content = toBytes(chunk, given).toString(state.encoding);
  return content.length === 0 ? state.wantsMore() : prepend(stream, content);
}

function prepend(stream: Stream, chunk: Chunk): boolean {
  const state = stream._readableState;
  if (state.endEmitted) {
    const message = "stream.unshift() after end event";
    return refuse(stream, codedError("ERR_STREAM_UNSHIFT_AFTER_END_EVENT", message));
  }
  return !state.destroyed && !state.errored && accept(stream, chunk, true);
}

function accept(stream: Stream, chunk: Chunk, atFront: boolean): boolean {
  const state = stream._readableState;
  if (state.flowing && state.dataListening && !state.sync && state.length === 0) {
    state.forgetFullWriters();
    emitData(stream, chunk);
  } else {
    state.store(chunk, atFront);
    if (state.needReadable) scheduleReadable(stream);
  }
  scheduleReadAhead(stream);
  return state.wantsMore();
}

function pushEnd(stream: Stream): false {
  const state = stream._readableState;
  state.reading = false;
  if (state.ended) return false;
  const rest = state.decoder?.end();
  if (rest) state.store(rest, false);
  state.ended = true;
  if (state.sync) {
    // A `read` is on the stack, and must not be entered again.
    scheduleReadable(stream);
  } else {
    state.needReadable = false;
    state.emittedReadable = true;
    emitReadable(stream);
  }
  return false;
}
