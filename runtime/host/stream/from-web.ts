// Node's streams around web streams. These use only the public methods, and so link no web stream themselves.

import { Buffer } from "../buffer/buffer.ts";
import { invalidArgType, invalidArgValue } from "../errors/codes.ts";
import { validateBoolean, validateObject } from "../errors/validators.ts";
import { findReadable, findWritable } from "../web-streams/access.ts";
import type { ReadableStream } from "../web-streams/readable.ts";
import type { ReadableStreamDefaultReader } from "../web-streams/reader.ts";
import type { WritableStream } from "../web-streams/writable.ts";
import type { WritableStreamDefaultWriter } from "../web-streams/writer.ts";
import { later } from "./basics.ts";
import { Duplex } from "./duplex.ts";
import { prematureClose } from "./errors.ts";
import { destroyAny } from "./lifecycle.ts";
import { Readable } from "./readable.ts";
import type { Callback, Chunk, Options, Stream } from "./types.ts";
import { Writable } from "./writable.ts";

/** What the callback throws is an uncaught error, and not the rejection of a promise. */
function report(promise: Promise<unknown>, callback: Callback): void {
  promise.then(
    () => later(() => callback()),
    (error) => later(() => callback(error)),
  );
}

class Reading {
  readonly #reader: ReadableStreamDefaultReader;
  #isOver = false;

  constructor(source: ReadableStream) {
    this.#reader = source.getReader();
  }

  attach(stream: Stream): void {
    const fail = (error: unknown): void => destroyAny(stream, error);
    stream._read = (): void => {
      this.#reader.read().then(({ done, value }) => stream.push(done ? null : value), fail);
    };
    this.#reader.closed.then(
      () => (this.#isOver = true),
      (error) => {
        this.#isOver = true;
        fail(error);
      },
    );
  }

  stop(reason: unknown): Promise<void> | undefined {
    return this.#isOver ? undefined : this.#reader.cancel(reason);
  }
}

class Writing {
  readonly #writer: WritableStreamDefaultWriter;
  #isOver = false;

  constructor(sink: WritableStream) {
    this.#writer = sink.getWriter();
  }

  attach(stream: Stream): void {
    const writer = this.#writer;
    stream._write = (chunk: Chunk, _encoding: string, callback: Callback): void => {
      report(
        writer.ready.then(() => writer.write(chunk)),
        callback,
      );
    };
    stream._final = (callback: Callback): void => {
      if (!this.#isOver) report(writer.close(), callback);
    };
    writer.closed.then(
      () => {
        this.#isOver = true;
        if (!stream.writableEnded) destroyAny(stream, prematureClose());
      },
      (error) => {
        this.#isOver = true;
        destroyAny(stream, error);
      },
    );
  }

  stop(reason: unknown): Promise<void> | undefined {
    if (this.#isOver) return undefined;
    return reason ? this.#writer.abort(reason) : this.#writer.close();
  }
}

function optionsFor(options: Options, sides: (Reading | Writing)[]): Options {
  const { highWaterMark, encoding, objectMode, decodeStrings, signal } = options;
  const destroy = (reason: unknown, callback: Callback): void => {
    const stopping = sides.map((side) => side.stop(reason)).filter((promise) => promise);
    if (stopping.length === 0) callback(reason);
    else report(Promise.all(stopping), () => callback(reason));
  };
  return { highWaterMark, encoding, objectMode, decodeStrings, signal, destroy };
}

function validateOptions(options: unknown): asserts options is Options {
  validateObject(options, "options");
  const { encoding, objectMode = false, decodeStrings = true } = options as Options;
  if (encoding !== undefined && !Buffer.isEncoding(encoding)) {
    throw invalidArgValue("options.encoding", encoding);
  }
  validateBoolean(objectMode, "options.objectMode");
  validateBoolean(decodeStrings, "options.decodeStrings");
}

function validateReadable(value: unknown, name: string): asserts value is ReadableStream {
  if (!findReadable(value)) throw invalidArgType(name, "an instance of ReadableStream", value);
}

function validateWritable(value: unknown, name: string): asserts value is WritableStream {
  if (!findWritable(value)) throw invalidArgType(name, "an instance of WritableStream", value);
}

function attached(stream: Stream, sides: (Reading | Writing)[]): Stream {
  for (const side of sides) side.attach(stream);
  return stream;
}

export function readableFromWeb(source: unknown, options: unknown = {}): Stream {
  validateReadable(source, "readableStream");
  validateOptions(options);
  const sides = [new Reading(source)];
  return attached(new Readable(optionsFor(options, sides)), sides);
}

export function writableFromWeb(sink: unknown, options: unknown = {}): Stream {
  validateWritable(sink, "writableStream");
  validateOptions(options);
  const sides = [new Writing(sink)];
  return attached(new Writable(optionsFor(options, sides)), sides);
}

export function duplexFromWeb(pair: unknown = {}, options: unknown = {}): Stream {
  validateObject(pair, "pair");
  const { readable, writable } = pair as { readable: unknown; writable: unknown };
  validateReadable(readable, "pair.readable");
  validateWritable(writable, "pair.writable");
  validateOptions(options);
  const sides = [new Writing(writable), new Reading(readable)];
  const settings = optionsFor(options, sides);
  settings.allowHalfOpen = options.allowHalfOpen ?? false;
  return attached(new Duplex(settings), sides);
}
