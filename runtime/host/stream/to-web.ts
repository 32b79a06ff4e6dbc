// Web streams around Node's.

import { Buffer } from "../buffer/buffer.ts";
import { invalidArgType, invalidArgValue } from "../errors/codes.ts";
import { validateObject } from "../errors/validators.ts";
import { abortError, type Signal } from "../events/sources.ts";
import type { ReadableByteStreamController } from "../web-streams/byte-interfaces.ts";
import { markHandled } from "../web-streams/promises.ts";
import { ReadableStream } from "../web-streams/readable.ts";
import { WritableStream, type WritableStreamDefaultController } from "../web-streams/writable.ts";
import { ignore } from "./basics.ts";
import { isPrematureClose } from "./errors.ts";
import { whenFinished } from "./finished.ts";
import { destroyAny } from "./lifecycle.ts";
import { isReadable, isWritable } from "./status.ts";
import type { Chunk, Options, Stream } from "./types.ts";

/** Lets the owner of a stream change the errors that the web's side sees. */
export type Translate = (error: unknown) => unknown;

const unchanged: Translate = (error) => error;

function abortedBy(cause: unknown): Error {
  return abortError({ reason: cause } as Signal);
}

/** Reports once, and then keeps later errors from being uncaught. */
function whenOver(
  stream: Stream,
  side: Options,
  translate: Translate,
  callback: (error: unknown) => void,
): void {
  const stopWatching = whenFinished(stream, side, (error) => {
    stopWatching();
    stream.on("error", ignore);
    callback(error && (isPrematureClose(error) ? abortedBy(error) : translate(error)));
  });
}

function sizeInBytes(chunk: Chunk): number {
  return chunk?.byteLength ?? chunk?.length ?? 1;
}

function strategyFor(highWaterMark: number, isObjectMode: boolean): object {
  return { highWaterMark, size: isObjectMode ? undefined : sizeInBytes };
}

class StreamSource {
  readonly type: "bytes" | undefined;
  readonly #stream: Stream;
  readonly #translate: Translate;
  #isCancelled = false;

  constructor(stream: Stream, type: "bytes" | undefined, translate: Translate) {
    this.type = type;
    this.#stream = stream;
    this.#translate = translate;
  }

  start(controller: ReadableByteStreamController): void {
    const stream = this.#stream;
    stream.pause();
    whenOver(stream, { writable: false }, this.#translate, (error) => {
      if (error) return controller.error(error);
      if (this.#isCancelled) return;
      controller.close();
      controller.byobRequest?.respond(0);
    });
    stream.on("data", (chunk: Chunk) => {
      if (this.#isCancelled) return;
      // A copy, since a Buffer may share its bytes with others.
      const isBytes = Buffer.isBuffer(chunk) && !stream.readableObjectMode;
      controller.enqueue(isBytes ? new Uint8Array(chunk) : chunk);
      if (controller.desiredSize! <= 0) stream.pause();
    });
  }

  pull(): void {
    this.#stream.resume();
  }

  cancel(reason: unknown): void {
    this.#isCancelled = true;
    destroyAny(this.#stream, reason);
  }
}

class StreamSink {
  readonly #stream: Stream;
  readonly #translate: Translate;
  /** The write or the close that is under way. */
  #waiting: PromiseWithResolvers<void> | undefined;

  constructor(stream: Stream, translate: Translate) {
    this.#stream = stream;
    this.#translate = translate;
  }

  start(controller: WritableStreamDefaultController): void {
    this.#stream.on("drain", () => this.#waiting?.resolve());
    whenOver(this.#stream, { readable: false }, this.#translate, (error) => {
      if (error) this.#waiting?.reject(error);
      else this.#waiting?.resolve();
      controller.error(error || abortError());
    });
  }

  write(chunk: Chunk): Promise<void> | undefined {
    const isBuffer = chunk instanceof ArrayBuffer && !this.#stream.writableObjectMode;
    try {
      return this.#stream.write(isBuffer ? new Uint8Array(chunk) : chunk)
        ? undefined
        : this.#wait();
    } catch (error) {
      // Nothing more will be written, and a reader of the other side must not wait for it.
      destroyAny(this.#stream, error);
      throw error;
    }
  }

  close(): Promise<void> | undefined {
    if (this.#stream.writableEnded) return undefined;
    this.#stream.end();
    return this.#wait();
  }

  abort(reason: unknown): void {
    destroyAny(this.#stream, reason);
  }

  #wait(): Promise<void> {
    return (this.#waiting = Promise.withResolvers()).promise;
  }
}

function readType(type: unknown, name: string): "bytes" | undefined {
  if (type === undefined || type === "bytes") return type;
  throw invalidArgValue(name, type, "must be one of: 'bytes', undefined");
}

function readable(stream: Stream, options: unknown = {}, translate = unchanged): ReadableStream {
  if (typeof stream?._readableState !== "object") {
    throw invalidArgType("streamReadable", "an stream.Readable", stream);
  }
  validateObject(options, "options");
  const { type, strategy } = options as Options;
  const source = new StreamSource(stream, readType(type, "options.type"), translate);
  if (!isReadable(stream) && !stream.errored) {
    const spent = new ReadableStream({ type });
    void spent.cancel();
    return spent;
  }
  const counts = stream.readableObjectMode || type !== undefined;
  return new ReadableStream(source, strategy ?? strategyFor(stream.readableHighWaterMark, counts));
}

function writable(stream: Stream, translate = unchanged): WritableStream {
  if (typeof stream?.write !== "function" || typeof stream.on !== "function") {
    throw invalidArgType("streamWritable", "an stream.Writable", stream);
  }
  if (isWritable(stream) === false) {
    const spent = new WritableStream();
    markHandled(spent.close());
    return spent;
  }
  const strategy = strategyFor(stream.writableHighWaterMark, stream.writableObjectMode);
  return new WritableStream(new StreamSink(stream, translate), strategy);
}

function duplex(stream: Stream, options: unknown = {}): object {
  if (typeof stream?._writableState !== "object" || typeof stream._readableState !== "object") {
    throw invalidArgType("duplex", "an stream.Duplex", stream);
  }
  validateObject(options, "options");
  const given = options as Options;
  const type = readType(given.readableType ?? given.type, "options.readableType");
  return { writable: writable(stream), readable: readable(stream, { type }) };
}

/** One export, so that only a program which spells this name links web streams. */
export const toWeb = { readable, writable, duplex };
