// The public classes. They are plain functions, since packages call them on their own instances.

import { warnDeprecated } from "../process/deprecation.ts";
import { process } from "../process/process.ts";
import { inherit } from "../stream/basics.ts";
import type { Stream, StreamConstructor } from "../stream/types.ts";
import { BrotliDecoder, BrotliEncoder } from "./brotli-codec.ts";
import { constants } from "./constants.ts";
import {
  type DeflateCodec,
  Deflater,
  GZIP,
  Inflater,
  RAW,
  Unzipper,
  ZLIB,
} from "./deflate-codec.ts";
import { type Flushes, startEngine, ZlibBase } from "./engine.ts";
import { readLevel, readStrategy, type ZlibOptions } from "./options.ts";

const DEFLATE_FLUSHES: Flushes = {
  none: constants.Z_NO_FLUSH,
  full: constants.Z_FULL_FLUSH,
  finish: constants.Z_FINISH,
  largest: constants.Z_BLOCK,
};
const BROTLI_FLUSHES: Flushes = {
  none: constants.BROTLI_OPERATION_PROCESS,
  full: constants.BROTLI_OPERATION_FLUSH,
  finish: constants.BROTLI_OPERATION_FINISH,
  largest: constants.BROTLI_OPERATION_EMIT_METADATA,
};

function Zlib(): void {}
inherit(Zlib, ZlibBase);

function Brotli(): void {}
inherit(Brotli, Zlib);

Zlib.prototype.params = function (
  this: Stream,
  givenLevel: unknown,
  givenStrategy: unknown,
  callback?: () => void,
): void {
  const level = readLevel(givenLevel, "level");
  const strategy = readStrategy(givenStrategy, "strategy");
  if (level === this._level && strategy === this._strategy) return process.nextTick(callback!);
  this.flush(constants.Z_SYNC_FLUSH, () => {
    if (this.destroyed) return;
    this._handle.codec.setLevel(level, strategy);
    this._level = level;
    this._strategy = strategy;
    callback?.();
  });
};

function startZlib(stream: Stream, options: ZlibOptions | undefined, codec: DeflateCodec): void {
  startEngine(stream, options, codec, DEFLATE_FLUSHES);
  stream._level = codec.settings.level;
  stream._strategy = codec.settings.strategy;
}

function calledWithoutNew(stream: Stream): Stream {
  const name = stream.constructor.name;
  warnDeprecated(`Instantiating ${name} without the 'new' keyword has been deprecated.`, "DEP0184");
  return stream;
}

export const Deflate: StreamConstructor = function (this: Stream, options?: ZlibOptions) {
  if (!(this instanceof Deflate)) return calledWithoutNew(new Deflate(options));
  return void startZlib(this, options, new Deflater(ZLIB, options));
} as StreamConstructor;
inherit(Deflate, Zlib);

export const Inflate: StreamConstructor = function (this: Stream, options?: ZlibOptions) {
  if (!(this instanceof Inflate)) return calledWithoutNew(new Inflate(options));
  return void startZlib(this, options, new Inflater(ZLIB, options));
} as StreamConstructor;
inherit(Inflate, Zlib);

export const Gzip: StreamConstructor = function (this: Stream, options?: ZlibOptions) {
  if (!(this instanceof Gzip)) return calledWithoutNew(new Gzip(options));
  return void startZlib(this, options, new Deflater(GZIP, options));
} as StreamConstructor;
inherit(Gzip, Zlib);

export const Gunzip: StreamConstructor = function (this: Stream, options?: ZlibOptions) {
  if (!(this instanceof Gunzip)) return calledWithoutNew(new Gunzip(options));
  return void startZlib(this, options, new Inflater(GZIP, options));
} as StreamConstructor;
inherit(Gunzip, Zlib);

export const DeflateRaw: StreamConstructor = function (this: Stream, options?: ZlibOptions) {
  if (!(this instanceof DeflateRaw)) return calledWithoutNew(new DeflateRaw(options));
  return void startZlib(this, options, new Deflater(RAW, options));
} as StreamConstructor;
inherit(DeflateRaw, Zlib);

export const InflateRaw: StreamConstructor = function (this: Stream, options?: ZlibOptions) {
  if (!(this instanceof InflateRaw)) return calledWithoutNew(new InflateRaw(options));
  return void startZlib(this, options, new Inflater(RAW, options));
} as StreamConstructor;
inherit(InflateRaw, Zlib);

export const Unzip: StreamConstructor = function (this: Stream, options?: ZlibOptions) {
  if (!(this instanceof Unzip)) return calledWithoutNew(new Unzip(options));
  return void startZlib(this, options, new Unzipper(options));
} as StreamConstructor;
inherit(Unzip, Zlib);

export const BrotliCompress: StreamConstructor = function (this: Stream, options?: ZlibOptions) {
  if (!(this instanceof BrotliCompress)) return calledWithoutNew(new BrotliCompress(options));
  return void startEngine(this, options, new BrotliEncoder(options), BROTLI_FLUSHES);
} as StreamConstructor;
inherit(BrotliCompress, Brotli);

export const BrotliDecompress: StreamConstructor = function (this: Stream, options?: ZlibOptions) {
  if (!(this instanceof BrotliDecompress)) return calledWithoutNew(new BrotliDecompress(options));
  return void startEngine(this, options, new BrotliDecoder(options), BROTLI_FLUSHES);
} as StreamConstructor;
inherit(BrotliDecompress, Brotli);
