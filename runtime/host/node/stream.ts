import { viewAsBuffer } from "../stream/basics.ts";
import { compose } from "../stream/compose.ts";
import { toDuplex } from "../stream/duplex-from.ts";
import { Duplex, duplexPair } from "../stream/duplex.ts";
import { addAbortSignal, eos as finished } from "../stream/finished.ts";
import { duplexFromWeb, readableFromWeb, writableFromWeb } from "../stream/from-web.ts";
import { fromIterable } from "../stream/from.ts";
import {
  drop,
  every,
  filter,
  find,
  flatMap,
  forEach,
  map,
  reduce,
  some,
  take,
  toArray,
} from "../stream/helpers.ts";
import { Stream } from "../stream/legacy.ts";
import { destroyAny as destroy } from "../stream/lifecycle.ts";
import { validateOptions } from "../stream/mapping.ts";
import { pipeline } from "../stream/pipeline.ts";
import { Readable } from "../stream/readable.ts";
import { getDefaultHighWaterMark, setDefaultHighWaterMark } from "../stream/side.ts";
import { isDestroyed, isDisturbed, isErrored, isReadable, isWritable } from "../stream/status.ts";
import type { toWeb } from "../stream/to-web.ts";
import { PassThrough, Transform } from "../stream/transform.ts";
import type { Options, Stream as AnyStream } from "../stream/types.ts";
import { Writable } from "../stream/writable.ts";
import promises from "./stream/promises.ts";

function adapters(): typeof toWeb {
  return namedExport("stream/to-web.ts", "toWeb");
}

export {
  addAbortSignal,
  compose,
  destroy,
  Duplex,
  duplexPair,
  finished,
  getDefaultHighWaterMark,
  isDestroyed,
  isDisturbed,
  isErrored,
  isReadable,
  isWritable,
  PassThrough,
  pipeline,
  promises,
  Readable,
  setDefaultHighWaterMark,
  Stream,
  Transform,
  Writable,
};

export const _isArrayBufferView = ArrayBuffer.isView;
export const _isUint8Array = (value: unknown): boolean => value instanceof Uint8Array;
export const _uint8ArrayToBuffer = viewAsBuffer;

// These members are built on the classes, so they are added here and not beside them.

Readable.from = function (iterable: unknown, options?: Options): AnyStream {
  return fromIterable(Readable, iterable, options);
};
Readable.fromWeb = readableFromWeb;
Readable.toWeb = function (stream: AnyStream, options?: Options): object {
  return adapters().readable(stream, options);
};
Readable.wrap = function (old: AnyStream, options?: Options): AnyStream {
  function destroyBoth(error: unknown, callback: (error: unknown) => void): void {
    destroy(old, error);
    callback(error);
  }
  const objectMode = old.readableObjectMode ?? old.objectMode ?? true;
  return new Readable({ objectMode, ...options, destroy: destroyBoth }).wrap(old);
};
Writable.fromWeb = writableFromWeb;
Writable.toWeb = function (stream: AnyStream): object {
  return adapters().writable(stream);
};
Duplex.fromWeb = duplexFromWeb;
Duplex.toWeb = function (stream: AnyStream, options?: Options): object {
  return adapters().duplex(stream, options);
};
Duplex.from = function (body: unknown): AnyStream {
  return toDuplex(body, "body");
};

Readable.prototype.compose = function (next: unknown, options?: Options): AnyStream {
  validateOptions(options);
  const composed = compose(this, next);
  return options?.signal ? addAbortSignal(options.signal, composed) : composed;
};

function method(value: Function): PropertyDescriptor {
  return { value, writable: true, configurable: true };
}

Object.defineProperties(Readable.prototype, {
  drop: method(drop),
  filter: method(filter),
  flatMap: method(flatMap),
  map: method(map),
  take: method(take),
  every: method(every),
  forEach: method(forEach),
  reduce: method(reduce),
  toArray: method(toArray),
  some: method(some),
  find: method(find),
});

const promisified = Symbol.for("nodejs.util.promisify.custom");
Object.defineProperty(pipeline, promisified, { enumerable: true, value: promises.pipeline });
Object.defineProperty(finished, promisified, { enumerable: true, value: promises.finished });

// What `require` gives is the function Stream, which holds all the rest.
Stream.isDestroyed = isDestroyed;
Stream.isDisturbed = isDisturbed;
Stream.isErrored = isErrored;
Stream.isReadable = isReadable;
Stream.isWritable = isWritable;
Stream.Readable = Readable;
Stream.Writable = Writable;
Stream.Duplex = Duplex;
Stream.Transform = Transform;
Stream.PassThrough = PassThrough;
Stream.duplexPair = duplexPair;
Stream.pipeline = pipeline;
Stream.addAbortSignal = addAbortSignal;
Stream.finished = finished;
Stream.destroy = destroy;
Stream.compose = compose;
Stream.setDefaultHighWaterMark = setDefaultHighWaterMark;
Stream.getDefaultHighWaterMark = getDefaultHighWaterMark;
Stream.promises = promises;
Stream.Stream = Stream;
Stream._isArrayBufferView = _isArrayBufferView;
Stream._isUint8Array = _isUint8Array;
Stream._uint8ArrayToBuffer = _uint8ArrayToBuffer;

export default Stream;
