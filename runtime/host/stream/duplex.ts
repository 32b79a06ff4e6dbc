// Duplex, which inherits from Readable and borrows Writable's methods, and `duplexPair`.

import { accessor, inherit, later } from "./basics.ts";
import { ReadableState } from "./readable-state.ts";
import { initialise, Readable, startReading } from "./readable.ts";
import type { Callback, Chunk, Options, Stream, StreamConstructor } from "./types.ts";
import { WritableState } from "./writable-state.ts";
import { startWriting, takeWriters, Writable, writableAccessors } from "./writable.ts";

export const Duplex: StreamConstructor = function Duplex(this: Stream, options?: Options) {
  if (!(this instanceof Duplex)) return new (Duplex as StreamConstructor)(options);
  // The keys' order is that of `eventNames`.
  this._events ??= {
    close: undefined,
    error: undefined,
    prefinish: undefined,
    finish: undefined,
    drain: undefined,
    data: undefined,
    end: undefined,
    readable: undefined,
  };
  this._readableState = new ReadableState(options, this, true);
  this._writableState = new WritableState(options, this, true);
  this.allowHalfOpen = options?.allowHalfOpen !== false;
  closeUnwantedSides(this, options);
  if (typeof options?.read === "function") this._read = options.read;
  takeWriters(this, options);
  initialise(this, options, () => {
    startReading(this);
    startWriting(this);
  });
  return undefined;
} as StreamConstructor;
inherit(Duplex, Readable);

function closeUnwantedSides(stream: Stream, options: Options | undefined): void {
  const reading = stream._readableState;
  const writing = stream._writableState;
  if (options?.readable === false) {
    reading.readable = false;
    reading.ended = reading.endEmitted = true;
  }
  if (options?.writable === false) {
    writing.writable = false;
    writing.ending = writing.ended = writing.finished = true;
  }
}

const prototype = Duplex.prototype;
prototype.write = Writable.prototype.write;
prototype.cork = Writable.prototype.cork;
prototype.uncork = Writable.prototype.uncork;
prototype.setDefaultEncoding = Writable.prototype.setDefaultEncoding;
prototype._write = Writable.prototype._write;
prototype._writev = null;
prototype.end = Writable.prototype.end;
prototype.destroy = Writable.prototype.destroy;

Object.defineProperties(prototype, writableAccessors);
Object.defineProperties(prototype, {
  destroyed: accessor(
    function () {
      return Boolean(this._readableState?.destroyed && this._writableState?.destroyed);
    },
    function (value) {
      if (!this._readableState || !this._writableState) return;
      this._readableState.destroyed = this._writableState.destroyed = Boolean(value);
    },
  ),
});

/** One of two streams, each of which reads what the other writes. */
class DuplexSide extends Duplex {
  #other: DuplexSide = this;
  #onRead: Callback | null = null;

  static pair(options: Options | undefined): Stream[] {
    const first = new DuplexSide(options);
    const second = new DuplexSide(options);
    first.#other = second;
    second.#other = first;
    return [first, second];
  }

  _read(): void {
    const callback = this.#onRead;
    this.#onRead = null;
    callback?.();
  }

  _write(chunk: Chunk, _encoding: string, callback: Callback): void {
    if (chunk.length === 0) return later(callback);
    this.#other.push(chunk);
    this.#other.#onRead = callback;
  }

  _final(callback: Callback): void {
    this.#other.on("end", callback);
    this.#other.push(null);
  }
}

export function duplexPair(options: Options | undefined): Stream[] {
  return DuplexSide.pair(options);
}
