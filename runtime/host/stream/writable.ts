// The function Writable and its prototype.

import { Buffer } from "../buffer/buffer.ts";
import { codedError, unknownEncoding } from "../errors/codes.ts";
import { captureRejectionSymbol } from "../events/rejections.ts";
import { accessor, inherit, isStandardOutput, later } from "./basics.ts";
import { end, finishIfDone } from "./ending.ts";
import { notImplemented } from "./errors.ts";
import { dispose } from "./finished.ts";
import { Stream as Base } from "./legacy.ts";
import { destroy, fail, undestroy } from "./lifecycle.ts";
import { initialise } from "./readable.ts";
import type { Callback, Chunk, Options, Stream, StreamConstructor } from "./types.ts";
import { WritableState } from "./writable-state.ts";
import { abandonWrites, flush, write } from "./writing.ts";

export const Writable: StreamConstructor = function Writable(this: Stream, options?: Options) {
  if (!(this instanceof Writable)) return new (Writable as StreamConstructor)(options);
  // The keys' order is that of `eventNames`.
  this._events ??= {
    close: undefined,
    error: undefined,
    prefinish: undefined,
    finish: undefined,
    drain: undefined,
  };
  this._writableState = new WritableState(options, this, false);
  takeWriters(this, options);
  initialise(this, options, () => startWriting(this));
  return undefined;
} as StreamConstructor;
Writable.WritableState = WritableState;
inherit(Writable, Base);

// A duplex stream counts as a Writable, though it inherits from Readable. So do the standard streams.
Object.defineProperty(Writable, Symbol.hasInstance, {
  value(this: StreamConstructor, object: Stream | undefined): boolean {
    if (Object.prototype.isPrototypeOf.call(this.prototype, object as object)) return true;
    if (this !== Writable) return false;
    return object?._writableState instanceof WritableState || isStandardOutput(object);
  },
});

export function takeWriters(stream: Stream, options: Options | undefined): void {
  if (typeof options?.write === "function") stream._write = options.write;
  if (typeof options?.writev === "function") stream._writev = options.writev;
  if (typeof options?.final === "function") stream._final = options.final;
}

export function startWriting(stream: Stream): void {
  if (!stream._writableState.writing) flush(stream);
  finishIfDone(stream, false);
}

const prototype = Writable.prototype;

prototype.pipe = function (this: Stream): void {
  fail(this, codedError("ERR_STREAM_CANNOT_PIPE", "Cannot pipe, not readable"));
} as unknown as Stream["pipe"];

prototype.write = function (chunk, encoding, callback) {
  if (typeof encoding === "function") return write(this, chunk, null, encoding) === true;
  return write(this, chunk, encoding, callback) === true;
};

prototype.cork = function (): void {
  this._writableState.corked++;
};

prototype.uncork = function (): void {
  const state = this._writableState;
  if (state.corked === 0) return;
  state.corked--;
  if (!state.writing) flush(this);
};

prototype.setDefaultEncoding = function setDefaultEncoding(encoding: string): Stream {
  const name = typeof encoding === "string" ? encoding.toLowerCase() : encoding;
  if (!Buffer.isEncoding(name)) throw unknownEncoding(name);
  this._writableState.defaultEncoding = name;
  return this;
};

prototype._write = function (chunk: Chunk, encoding: string, callback: Callback): void {
  if (!this._writev) throw notImplemented("_write()");
  this._writev([{ chunk, encoding }], callback);
};

prototype._writev = null;

prototype.end = function (chunk, encoding, callback) {
  if (typeof chunk === "function") endWith(this, null, null, chunk);
  else if (typeof encoding === "function") endWith(this, chunk, null, encoding);
  else endWith(this, chunk, encoding, callback);
  return this;
};

function endWith(
  stream: Stream,
  chunk: Chunk,
  encoding?: string | null,
  callback?: Callback,
): void {
  const state = stream._writableState;
  const result = chunk !== undefined && chunk !== null && write(stream, chunk, encoding, null);
  if (state.corked > 0) {
    state.corked = 1;
    stream.uncork();
  }
  end(stream, typeof result === "boolean" ? null : result, callback);
}

prototype.destroy = function (error, callback) {
  const state = this._writableState;
  const isAwaited = state.buffered.length > 0 || state.endCallbacks.length > 0;
  if (isAwaited && !state.destroyed) later(() => abandonWrites(state));
  return destroy.call(this, error, callback);
};

prototype._undestroy = undestroy;
prototype._destroy = function (error: unknown, callback: Callback): void {
  callback(error);
};

prototype[captureRejectionSymbol] = function (this: Stream, error: unknown): void {
  this.destroy(error);
};

prototype[Symbol.asyncDispose] = function (this: Stream): Promise<void> {
  return dispose(this, this.writableFinished);
};

/** Those that Duplex has too. */
export const writableAccessors = {
  writable: accessor(
    function () {
      const state = this._writableState;
      if (!state || state.writable === false) return false;
      return !state.destroyed && !state.errored && !state.ending && !state.ended;
    },
    function (value) {
      if (this._writableState) this._writableState.writable = Boolean(value);
    },
  ),
  writableFinished: accessor(function () {
    return this._writableState?.finished ?? false;
  }),
  writableObjectMode: accessor(function () {
    return this._writableState?.objectMode ?? false;
  }),
  writableBuffer: accessor(function () {
    return this._writableState?.getBuffer();
  }),
  writableEnded: accessor(function () {
    return this._writableState?.ending ?? false;
  }),
  writableNeedDrain: accessor(function () {
    const state = this._writableState;
    return Boolean(state) && state.needDrain && !state.destroyed && !state.ending;
  }),
  writableHighWaterMark: accessor(function () {
    return this._writableState?.highWaterMark;
  }),
  writableCorked: accessor(function () {
    return this._writableState?.corked ?? 0;
  }),
  writableLength: accessor(function () {
    return this._writableState?.length;
  }),
};

Object.defineProperties(prototype, writableAccessors);
Object.defineProperties(prototype, {
  closed: accessor(function () {
    return this._writableState?.closed ?? false;
  }),
  destroyed: accessor(
    function () {
      return this._writableState?.destroyed ?? false;
    },
    function (value) {
      if (this._writableState) this._writableState.destroyed = Boolean(value);
    },
  ),
  errored: accessor(function () {
    return this._writableState?.errored ?? null;
  }),
  writableAborted: accessor(function () {
    const state = this._writableState;
    return state.writable !== false && Boolean(state.destroyed || state.errored) && !state.finished;
  }),
});
