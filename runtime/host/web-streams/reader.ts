import { invalidArgType, invalidThis } from "../errors/codes.ts";
import {
  customInspect,
  type Inspect,
  type InspectOptions,
  isObjectLike,
  LISTED,
} from "../web/interfaces.ts";
import { findReadable } from "./access.ts";
import { attempt } from "./promises.ts";
import { type ReadableCore, Reader, type ReadRequest } from "./readable-core.ts";
import { showAs, tagged } from "./showing.ts";

export interface ReadResult {
  value: unknown;
  done: boolean;
}

/** A read that a program waits for. */
export class PromisedRead implements ReadRequest {
  readonly #result = Promise.withResolvers<ReadResult>();

  get promise(): Promise<ReadResult> {
    return this.#result.promise;
  }

  chunk(value: unknown): void {
    this.#result.resolve({ value, done: false });
  }

  close(value?: ArrayBufferView): void {
    this.#result.resolve({ value, done: true });
  }

  error(reason: unknown): void {
    this.#result.reject(reason);
  }
}

export function readableArgument(value: unknown, name: string): ReadableCore {
  const stream = findReadable(value);
  if (stream === undefined) throw invalidArgType(name, "an instance of ReadableStream", value);
  return stream;
}

export class ReadableStreamDefaultReader {
  readonly #core: Reader;
  readonly #stream: unknown;

  static #coreOf(value: unknown): Reader {
    if (isObjectLike(value) && #core in value) return value.#core;
    throw invalidThis("ReadableStreamDefaultReader");
  }

  constructor(stream: unknown) {
    this.#core = new Reader(readableArgument(stream, "stream"));
    this.#stream = stream;
  }

  read(): Promise<ReadResult> {
    return attempt(() => {
      const request = new PromisedRead();
      ReadableStreamDefaultReader.#coreOf(this).read(request);
      return request.promise;
    });
  }

  releaseLock(): void {
    ReadableStreamDefaultReader.#coreOf(this).release();
  }

  get closed(): Promise<void> {
    return attempt(() => ReadableStreamDefaultReader.#coreOf(this).closed.promise);
  }

  cancel(reason: unknown = undefined): Promise<void> {
    return attempt(() => ReadableStreamDefaultReader.#coreOf(this).attachedStream().cancel(reason));
  }

  [customInspect](depth: number, options: InspectOptions, inspect: Inspect): unknown {
    const facts = {
      stream: this.#core.stream && this.#stream,
      readRequests: this.#core.requests.length,
      close: this.#core.closed.promise,
    };
    return showAs("ReadableStreamDefaultReader", facts, depth, options, inspect);
  }
}

Object.defineProperties(ReadableStreamDefaultReader.prototype, {
  read: LISTED,
  releaseLock: LISTED,
  closed: LISTED,
  cancel: LISTED,
  [Symbol.toStringTag]: tagged("ReadableStreamDefaultReader"),
});
