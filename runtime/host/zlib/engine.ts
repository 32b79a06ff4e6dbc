// The Transform stream behind every class of `node:zlib`. It fills one buffer in each turn of the loop, and
// none while its reader is behind, so that input which inflates enormously needs little memory.
// The fields are named as in Node, since packages read them.

import { MAX_LENGTH } from "../buffer/checks.ts";
import { newBuffer } from "../buffer/storage.ts";
import { codedTypeError } from "../errors/codes.ts";
import { queueIoTask } from "../io/phases.ts";
import { inherit, later } from "../stream/basics.ts";
import { whenFinished } from "../stream/finished.ts";
import { Transform } from "../stream/transform.ts";
import type { Callback, Stream } from "../stream/types.ts";
import type { Codec } from "./codec.ts";
import { constants } from "./constants.ts";
import { closeHandle, Handle, type Step } from "./handle.ts";
import { readNumber, type ZlibOptions } from "./options.ts";
import { convertChunk } from "./whole.ts";

/** A library's numbers for the kinds of flush. */
export interface Flushes {
  none: number;
  full: number;
  finish: number;
  largest: number;
}

/** A flush waits its turn among the writes as one of these empty chunks, whose index is its kind. */
const flushMarkers: Uint8Array[] = [];

function markerFor(kind: number): Uint8Array | undefined {
  while (flushMarkers.length <= constants.Z_BLOCK) flushMarkers.push(newBuffer(0));
  return flushMarkers[+kind];
}

export function ZlibBase(): void {}
inherit(ZlibBase, Transform);

function streamOptions(options: ZlibOptions | undefined): ZlibOptions | undefined {
  if (!options?.encoding && !options?.objectMode && !options?.writableObjectMode) return options;
  return { ...options, encoding: null, objectMode: false, writableObjectMode: false };
}

export function startEngine(
  stream: Stream,
  options: ZlibOptions | undefined,
  codec: Codec,
  flushes: Flushes,
): void {
  const { Z_MIN_CHUNK, Z_DEFAULT_CHUNK } = constants;
  const { none, full, finish, largest } = flushes;
  stream._writeState = new Uint32Array(2);
  Transform.call(stream, streamOptions(options));
  stream.bytesWritten = 0;
  stream._handle = new Handle(stream, codec);
  const chunkSize = readNumber(
    options?.chunkSize,
    "options.chunkSize",
    Z_MIN_CHUNK,
    Infinity,
    Z_DEFAULT_CHUNK,
  );
  stream._outBuffer = newBuffer(chunkSize);
  stream._outOffset = 0;
  stream._chunkSize = chunkSize;
  stream._defaultFlushFlag = readNumber(options?.flush, "options.flush", 0, largest, none);
  stream._finishFlushFlag = readNumber(
    options?.finishFlush,
    "options.finishFlush",
    0,
    largest,
    finish,
  );
  stream._defaultFullFlushFlag = full;
  stream._info = options?.info;
  stream._maxOutputLength = readNumber(
    options?.maxOutputLength,
    "options.maxOutputLength",
    1,
    MAX_LENGTH,
    MAX_LENGTH,
  );
  stream._rejectGarbageAfterEnd = options?.rejectGarbageAfterEnd === true;
}

function queueStep(stream: Stream, flush: number, input: Uint8Array, done: Callback): void {
  const handle = stream._handle as Handle | null;
  if (handle === null) return later(done);
  handle.isBusy = true;
  queueIoTask(() => {
    handle.isBusy = false;
    if (stream._handle === null) return done();
    let step;
    try {
      step = handle.step(flush, input);
    } catch (error) {
      return void stream.destroy(error);
    }
    afterStep(stream, flush, step, done);
  });
}

function afterStep(stream: Stream, flush: number, step: Step, done: Callback): void {
  const hasRoom = step.output.length === 0 || stream.push(step.output);
  if (stream.destroyed) return done();
  if (step.wasCutShort) {
    const goOn = (): void => queueStep(stream, flush, step.rest, done);
    if (hasRoom) goOn();
    else stream._handle.resume = goOn;
  } else if (step.rest.length === 0) {
    done();
  } else if (stream._rejectGarbageAfterEnd) {
    const message = "Trailing junk found after the end of the compressed stream";
    done(codedTypeError("ERR_TRAILING_JUNK_AFTER_STREAM_END", message));
  } else {
    // The compressed stream has ended, and what follows is not ours.
    stream.push(null);
    done();
  }
}

function flushFor(stream: Stream, chunk: Uint8Array): number {
  if (stream.writableEnded && stream.writableLength === chunk.length)
    return stream._finishFlushFlag;
  const kind = chunk.length === 0 ? flushMarkers.indexOf(chunk) : -1;
  return kind < 0 ? stream._defaultFlushFlag : kind;
}

const prototype = ZlibBase.prototype as Stream;

Object.defineProperty(prototype, "_closed", {
  configurable: true,
  enumerable: true,
  get(this: Stream): boolean {
    return !this._handle;
  },
});

prototype.reset = function (): void {
  const handle = this._handle as Handle | null;
  if (handle === null) throw new Error("zlib binding closed");
  if (handle.isBusy) throw new Error("Cannot reset zlib stream while a write is in progress");
  handle.codec.reset();
};

prototype._flush = function (callback: Callback): void {
  this._transform(newBuffer(0), "", callback);
};

// With this, "finish" does not wait for the last output, which may wait for a reader.
prototype._final = function (callback: Callback): void {
  callback();
};

prototype.flush = function (first: unknown, second: unknown): void {
  const hasKind = typeof first !== "function" && first !== undefined;
  const callback = (typeof first === "function" ? first : second) as Callback | undefined;
  if (!this.writableEnded)
    this.write(markerFor(hasKind ? first : this._defaultFullFlushFlag), "", callback);
  else if (callback && this.writableFinished) later(callback);
  else if (callback) this.once("end", callback);
};

prototype.close = function (callback?: Callback): void {
  if (callback) whenFinished(this, {}, callback);
  this.destroy();
};

prototype._destroy = function (error: unknown, callback: Callback): void {
  closeHandle(this);
  callback(error);
};

prototype._transform = function (chunk: Uint8Array, _encoding: string, callback: Callback): void {
  queueStep(this, flushFor(this, chunk), chunk, callback);
};

prototype._read = function (size: number): void {
  const handle = this._handle as Handle | null;
  const resume = handle?.resume;
  if (resume === undefined) return Transform.prototype._read.call(this, size);
  handle!.resume = undefined;
  resume();
};

prototype._processChunk = function (
  chunk: Uint8Array,
  flush: number,
  callback?: Callback,
): unknown {
  if (typeof callback === "function") return queueStep(this, flush, chunk, callback);
  return convertChunk(this, chunk, flush);
};
