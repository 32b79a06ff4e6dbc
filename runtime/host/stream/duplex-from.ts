// `Duplex.from`: a duplex stream around a stream, a pair, an iterable, a promise or a function.

import { invalidArgType } from "../errors/codes.ts";
import { abortError } from "../events/sources.ts";
import { AbortController } from "../web/abort.ts";
import { findReadable, findWritable } from "../web-streams/access.ts";
import { ignore, later } from "./basics.ts";
import { Bridge } from "./bridge.ts";
import { Duplex } from "./duplex.ts";
import { invalidReturn } from "./errors.ts";
import { whenFinished } from "./finished.ts";
import { readableFromWeb, writableFromWeb } from "./from-web.ts";
import { fromIterable } from "./from.ts";
import { destroyAny } from "./lifecycle.ts";
import { follow, Readable } from "./readable.ts";
import {
  hasReadableSide,
  hasWritableSide,
  isIterable,
  isReadable,
  isStream,
  isWritable,
} from "./status.ts";
import type { Callback, Chunk, Options, Stream } from "./types.ts";

const BODY_TYPES =
  "of type function or an instance of Blob, ReadableStream, WritableStream, Stream, Iterable, " +
  "AsyncIterable, or Promise or { readable, writable } pair";

function isDuplex(value: any): boolean {
  const canRead = typeof value?.pipe === "function" && Boolean(value._readableState);
  return canRead && typeof value.on === "function" && typeof value.write === "function";
}

/** By its tag, so as not to link Blob. */
function isBlob(value: any): boolean {
  const tag = value?.[Symbol.toStringTag];
  return tag === "Blob" || tag === "File";
}

export function toDuplex(body: any, name: string): Stream {
  if (isDuplex(body)) return body;
  if (hasReadableSide(body)) return join(undefined, body);
  if (hasWritableSide(body)) return join(body, undefined);
  if (isStream(body)) return join(undefined, undefined);
  if (findReadable(body)) return join(undefined, readableFromWeb(body));
  if (findWritable(body)) return join(writableFromWeb(body), undefined);
  if (isBlob(body)) return fromPromise(body.arrayBuffer());
  if (typeof body === "function") return fromFunction(body, name);
  if (isIterable(body)) return fromIterable(Duplex, body, { objectMode: true, writable: false });
  if (typeof body?.writable === "object" || typeof body?.readable === "object") {
    const input =
      body.writable && !hasWritableSide(body.writable)
        ? toDuplex(body.writable, name)
        : body.writable;
    const output =
      body.readable && !hasReadableSide(body.readable)
        ? toDuplex(body.readable, name)
        : body.readable;
    return join(input, output);
  }
  if (typeof body?.then === "function") return fromPromise(body);
  throw invalidArgType(name, BODY_TYPES, body);
}

function join(input: Stream | undefined, source: Stream | undefined): Stream {
  const output =
    source && typeof source.read !== "function"
      ? follow(new Readable({ objectMode: true }), source)
      : source;
  const writes = Boolean(input && isWritable(input));
  const reads = Boolean(output && isReadable(output));
  const bridge = new Bridge(input, output, writes, reads);
  if (input && writes) {
    whenFinished(input, {}, (error) => {
      if (error) destroyAny(output, error);
      bridge.settle(error);
    });
    bridge.writeTo(input);
    input.on("finish", () => bridge.finish.release());
  }
  if (output && reads) {
    whenFinished(output, {}, (error) => {
      if (error) destroyAny(input, error);
      bridge.settle(error);
    });
    bridge.readFrom(output);
  }
  bridge.destroyWith((error) => {
    if (bridge.hasSettled) return;
    destroyAny(input, error);
    destroyAny(output, error);
  });
  return bridge.stream;
}

function fromPromise(promise: PromiseLike<Chunk>): Stream {
  const stream = new Duplex({ objectMode: true, writable: false, read: ignore });
  promise.then(
    (value) => {
      if (value !== undefined && value !== null) stream.push(value);
      stream.push(null);
    },
    (error) => destroyAny(stream, error),
  );
  return stream;
}

interface Delivery {
  chunk?: Chunk;
  isEnd: boolean;
  callback: Callback;
}

/** Turns the writes to a stream into an async iterable. */
class Inlet {
  readonly controller = new AbortController();
  private next = Promise.withResolvers<Delivery>();

  async *chunks(): AsyncGenerator<Chunk> {
    const signal = this.controller.signal;
    for (;;) {
      const { chunk, isEnd, callback } = await this.next.promise;
      later(callback);
      if (isEnd) return;
      if (signal.aborted) throw abortError(signal);
      this.next = Promise.withResolvers();
      yield chunk;
    }
  }

  options(): Options {
    return {
      objectMode: true,
      write: (chunk: Chunk, _encoding: string, callback: Callback) =>
        this.next.resolve({ chunk, isEnd: false, callback }),
      final: (callback: Callback) => this.next.resolve({ isEnd: true, callback }),
      destroy: (error: unknown, callback: Callback) => {
        this.controller.abort();
        this.next.resolve({ isEnd: true, callback: ignore });
        callback(error);
      },
    };
  }
}

function fromFunction(body: Function, name: string): Stream {
  const inlet = new Inlet();
  const result = body(inlet.chunks(), { signal: inlet.controller.signal });
  if (isDuplex(result)) return result;
  if (isIterable(result)) return fromIterable(Duplex, result, inlet.options());
  if (typeof result?.then === "function") return fromConsumer(result, inlet.options());
  throw invalidReturn("Iterable, AsyncIterable or AsyncFunction", name, result);
}

function fromConsumer(result: PromiseLike<unknown>, options: Options): Stream {
  const consumed = result.then(
    (value) => {
      if (value !== undefined && value !== null) throw invalidReturn("nully", "body", value);
    },
    (error) => destroyAny(stream, error),
  );
  function final(callback: Callback): void {
    options.final(() =>
      consumed.then(
        () => later(callback),
        (error) => later(() => callback(error)),
      ),
    );
  }
  const stream: Stream = new Duplex({ ...options, readable: false, final });
  return stream;
}
