// Transform and PassThrough.

import { inherit, later } from "./basics.ts";
import { Duplex } from "./duplex.ts";
import { notImplemented } from "./errors.ts";
import type { Callback, Chunk, Options, Stream, StreamConstructor } from "./types.ts";

/** The callback of a write that waits until the readable side has room. */
const heldCallback = Symbol("kCallback");

export const Transform: StreamConstructor = function Transform(this: Stream, options?: Options) {
  if (!(this instanceof Transform)) return new (Transform as StreamConstructor)(options);
  Duplex.call(this, withoutDoubleBuffering(options));
  // Output may flow at once, since no `_read` need come first.
  this._readableState.sync = false;
  this[heldCallback] = null;
  if (typeof options?.transform === "function") this._transform = options.transform;
  if (typeof options?.flush === "function") this._flush = options.flush;
  this.on("prefinish", prefinish);
  return undefined;
} as StreamConstructor;
inherit(Transform, Duplex);

/** A stream that is to buffer no output buffers no input either, unless it is told to. */
function withoutDoubleBuffering(options: Options | undefined): Options | undefined {
  if (!options || (options.highWaterMark ?? options.readableHighWaterMark) !== 0) return options;
  const writableHighWaterMark = options.writableHighWaterMark || 0;
  return { ...options, highWaterMark: null, readableHighWaterMark: 0, writableHighWaterMark };
}

function final(this: Stream, callback?: Callback): void {
  const finish: Callback = (error, chunk) => {
    if (error) return void (callback ? callback(error) : this.destroy(error));
    if (chunk !== undefined && chunk !== null) this.push(chunk);
    this.push(null);
    callback?.();
  };
  if (typeof this._flush === "function" && !this.destroyed) this._flush(finish);
  else finish();
}

/** A subclass with a `_final` of its own is still flushed and ended. */
function prefinish(this: Stream): void {
  if (this._final !== final) final.call(this);
}

Transform.prototype._final = final;

Transform.prototype._transform = function (
  _chunk: Chunk,
  _encoding: string,
  _callback: Callback,
): void {
  throw notImplemented("_transform()");
};

Transform.prototype._write = function (chunk: Chunk, encoding: string, callback: Callback): void {
  const output = this._readableState;
  const before = output.length;
  this._transform(chunk, encoding, (error: unknown, result: Chunk) => {
    if (error) return callback(error);
    if (result !== undefined && result !== null) this.push(result);
    const hasRoom = output.length === before || output.length < output.highWaterMark;
    // If the transform ended the output, that is announced before the next write starts.
    if (output.ended) later(callback);
    else if (hasRoom || this._writableState.ended) callback();
    else this[heldCallback] = callback;
  });
};

Transform.prototype._read = function (): void {
  const callback = this[heldCallback] as Callback | null;
  this[heldCallback] = null;
  callback?.();
};

export const PassThrough: StreamConstructor = function PassThrough(
  this: Stream,
  options?: Options,
) {
  if (!(this instanceof PassThrough)) return new (PassThrough as StreamConstructor)(options);
  Transform.call(this, options);
  return undefined;
} as StreamConstructor;
inherit(PassThrough, Transform);

PassThrough.prototype._transform = function (
  chunk: Chunk,
  _encoding: string,
  callback: Callback,
): void {
  callback(null, chunk);
};
