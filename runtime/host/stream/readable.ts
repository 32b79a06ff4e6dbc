// @hot
// The function Readable and its prototype.

import { validateObject } from "../errors/validators.ts";
import type { Listener } from "../events/constructor.ts";
import { captureRejectionSymbol } from "../events/rejections.ts";
import { accessor, inherit, later } from "./basics.ts";
import { notImplemented } from "./errors.ts";
import { addAbortSignal, dispose } from "./finished.ts";
import { iterate } from "./iteration.ts";
import { Stream as Base } from "./legacy.ts";
import { construct, destroy, fail, undestroy } from "./lifecycle.ts";
import { pipe, unpipe } from "./pipe.ts";
import { push, unshift } from "./pushing.ts";
import { ReadableState } from "./readable-state.ts";
import { onListenerAdded, read, resume, reviewListeners, scheduleReadAhead } from "./reading.ts";
import type { Callback, Chunk, Options, Stream, StreamConstructor } from "./types.ts";

export const Readable: StreamConstructor = function Readable(this: Stream, options?: Options) {
  if (!(this instanceof Readable)) return new (Readable as StreamConstructor)(options);
  // The keys' order is that of `eventNames`.
  this._events ??= {
    close: undefined,
    error: undefined,
    data: undefined,
    end: undefined,
    readable: undefined,
  };
  this._readableState = new ReadableState(options, this, false);
  if (typeof options?.read === "function") this._read = options.read;
  initialise(this, options, () => startReading(this));
  return undefined;
} as StreamConstructor;
Readable.ReadableState = ReadableState;
inherit(Readable, Base);

/** The steps that end the constructor of every kind of stream. */
export function initialise(stream: Stream, options: Options | undefined, start: () => void): void {
  if (typeof options?.destroy === "function") stream._destroy = options.destroy;
  if (typeof options?.construct === "function") stream._construct = options.construct;
  if (options?.signal) addAbortSignal(options.signal, stream);
  Base.call(stream, options);
  construct(stream, start);
}

export function startReading(stream: Stream): void {
  if (stream._readableState.needReadable) scheduleReadAhead(stream);
}

const prototype = Readable.prototype;

prototype.destroy = destroy;
prototype._undestroy = undestroy;
prototype._destroy = function (error: unknown, callback: Callback): void {
  callback(error);
};

prototype.push = function (chunk, encoding) {
  return push(this, chunk, encoding);
};

prototype.unshift = function (chunk: Chunk, encoding?: string): boolean {
  return unshift(this, chunk, encoding);
};

prototype.isPaused = function (): boolean {
  return this._readableState.paused || this._readableState.flowing === false;
};

prototype.setEncoding = function (encoding: string): Stream {
  this._readableState.decodeAs(encoding);
  return this;
};

prototype.read = function (size) {
  return read(this, size);
};

prototype._read = function (_size: number): void {
  throw notImplemented("_read()");
};

prototype.pipe = function (target, options) {
  pipe(this, target, options?.end !== false);
  return target;
};

prototype.unpipe = function (target) {
  unpipe(this, target);
  return this;
};

prototype.on = function (event, listener) {
  const result = Base.prototype.on.call(this, event, listener);
  onListenerAdded(this, event);
  return result;
};
prototype.addListener = prototype.on;

prototype.removeListener = function (event: unknown, listener: Listener) {
  const result = Base.prototype.removeListener.call(this, event, listener);
  // The review waits a tick, so that `once("readable")` can be renewed without starting the flow.
  if (event === "readable") later(() => reviewListeners(this));
  if (event === "data" && this.listenerCount("data") === 0)
    this._readableState.dataListening = false;
  return result;
};
prototype.off = prototype.removeListener;

prototype.removeAllListeners = function (event: unknown): unknown {
  const result = Base.prototype.removeAllListeners.apply(this, arguments);
  if (event === "readable" || event === undefined) later(() => reviewListeners(this));
  return result;
};

prototype.resume = function () {
  resume(this);
  return this;
};

prototype.pause = function () {
  const state = this._readableState;
  if (state.destroyed) return this;
  if (state.flowing !== false) {
    state.flowing = false;
    this.emit("pause");
  }
  state.paused = true;
  return this;
};

/** Feeds the stream from the events of one that has no `read`. */
export function follow(stream: Stream, old: Stream): Stream {
  let isPaused = false;
  old.on("data", (chunk) => {
    if (stream.push(chunk) || !old.pause) return;
    isPaused = true;
    old.pause();
  });
  old.on("end", () => void stream.push(null));
  old.on("error", (error) => fail(stream, error));
  old.on("close", () => void stream.destroy());
  old.on("destroy", () => void stream.destroy());
  stream._read = (): void => {
    if (!isPaused || !old.resume) return;
    isPaused = false;
    old.resume();
  };
  return stream;
}

prototype.wrap = function (old: Stream): Stream {
  follow(this, old);
  // Node passes over the first key, which in an emitter is `_events`.
  for (const [key, value] of Object.entries(old).slice(1)) {
    if (typeof value === "function" && !(key in this)) this[key] = value.bind(old);
  }
  return this;
};

prototype.iterator = function (options?: Options) {
  if (options !== undefined) validateObject(options, "options");
  return iterate(this, options);
};

prototype[captureRejectionSymbol] = function (this: Stream, error: unknown): void {
  this.destroy(error);
};

prototype[Symbol.asyncDispose] = function (this: Stream): Promise<void> {
  return dispose(this, this.readableEnded);
};

prototype[Symbol.asyncIterator] = function (this: Stream) {
  return iterate(this);
};

Object.defineProperties(prototype, {
  readable: accessor(
    function () {
      const state = this._readableState;
      if (!state || state.readable === false) return false;
      return !state.destroyed && !state.errorEmitted && !state.endEmitted;
    },
    function (value) {
      if (this._readableState) this._readableState.readable = Boolean(value);
    },
  ),
  readableDidRead: accessor(function () {
    return this._readableState.dataEmitted;
  }),
  readableAborted: accessor(function () {
    const state = this._readableState;
    return (
      state.readable !== false && Boolean(state.destroyed || state.errored) && !state.endEmitted
    );
  }),
  readableHighWaterMark: accessor(function () {
    return this._readableState.highWaterMark;
  }),
  readableBuffer: accessor(function () {
    return this._readableState?.buffer;
  }),
  readableFlowing: accessor(
    function () {
      return this._readableState.flowing;
    },
    function (value) {
      if (this._readableState) this._readableState.flowing = value === null ? null : Boolean(value);
    },
  ),
  readableLength: accessor(function () {
    return this._readableState.length;
  }),
  readableObjectMode: accessor(function () {
    return this._readableState?.objectMode ?? false;
  }),
  readableEncoding: accessor(function () {
    return this._readableState?.encoding ?? null;
  }),
  errored: accessor(function () {
    return this._readableState?.errored ?? null;
  }),
  closed: accessor(function () {
    return this._readableState?.closed ?? false;
  }),
  destroyed: accessor(
    function () {
      return this._readableState?.destroyed ?? false;
    },
    function (value) {
      if (this._readableState) this._readableState.destroyed = Boolean(value);
    },
  ),
  readableEnded: accessor(function () {
    return this._readableState?.endEmitted ?? false;
  }),
});
