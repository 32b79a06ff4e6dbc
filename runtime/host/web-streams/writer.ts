import { invalidArgType, invalidThis } from "../errors/codes.ts";
import {
  customInspect,
  type Inspect,
  type InspectOptions,
  isObjectLike,
  LISTED,
} from "../web/interfaces.ts";
import { findWritable } from "./access.ts";
import { invalidState } from "./arguments.ts";
import { attempt } from "./promises.ts";
import { showAs, tagged } from "./showing.ts";
import { type WritableCore, Writer } from "./writable-core.ts";

export function writableArgument(value: unknown, name: string): WritableCore {
  const stream = findWritable(value);
  if (stream === undefined) throw invalidArgType(name, "an instance of WritableStream", value);
  return stream;
}

export class WritableStreamDefaultWriter {
  readonly #core: Writer;
  readonly #stream: unknown;

  static #coreOf(value: unknown): Writer {
    if (isObjectLike(value) && #core in value) return value.#core;
    throw invalidThis("WritableStreamDefaultWriter");
  }

  constructor(stream: unknown) {
    this.#core = new Writer(writableArgument(stream, "stream"));
    this.#stream = stream;
  }

  get closed(): Promise<void> {
    return attempt(() => WritableStreamDefaultWriter.#coreOf(this).closed.promise);
  }

  get desiredSize(): number | null {
    return WritableStreamDefaultWriter.#coreOf(this).attachedStream().desiredSize;
  }

  get ready(): Promise<void> {
    return attempt(() => WritableStreamDefaultWriter.#coreOf(this).ready.promise);
  }

  abort(reason: unknown = undefined): Promise<void> {
    return attempt(() => WritableStreamDefaultWriter.#coreOf(this).attachedStream().abort(reason));
  }

  close(): Promise<void> {
    return attempt(() => {
      const stream = WritableStreamDefaultWriter.#coreOf(this).attachedStream();
      if (stream.isClosing) throw invalidState("Failure to close WritableStream");
      return stream.close();
    });
  }

  releaseLock(): void {
    WritableStreamDefaultWriter.#coreOf(this).release();
  }

  write(chunk: unknown = undefined): Promise<void> {
    return attempt(() => WritableStreamDefaultWriter.#coreOf(this).write(chunk));
  }

  [customInspect](depth: number, options: InspectOptions, inspect: Inspect): unknown {
    const { stream, closed, ready } = this.#core;
    const facts = {
      stream: stream && this.#stream,
      close: closed.promise,
      ready: ready.promise,
      desiredSize: stream?.desiredSize,
    };
    return showAs("WritableStreamDefaultWriter", facts, depth, options, inspect);
  }
}

Object.defineProperties(WritableStreamDefaultWriter.prototype, {
  closed: LISTED,
  desiredSize: LISTED,
  ready: LISTED,
  abort: LISTED,
  close: LISTED,
  releaseLock: LISTED,
  write: LISTED,
  [Symbol.toStringTag]: tagged("WritableStreamDefaultWriter"),
});
