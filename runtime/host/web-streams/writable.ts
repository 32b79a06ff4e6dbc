import { illegalConstructor, invalidArgRange, invalidThis } from "../errors/codes.ts";
import type { AbortSignal } from "../web/abort.ts";
import {
  customInspect,
  type Inspect,
  type InspectOptions,
  isObjectLike,
  LISTED,
} from "../web/interfaces.ts";
import { findWritable, streamAccess } from "./access.ts";
import {
  asyncMethod,
  type Dictionary,
  invalidState,
  optionalDictionary,
  PERMIT,
  readStart,
  readStrategy,
  requiredDictionary,
} from "./arguments.ts";
import { forbidCloning } from "./cloning.ts";
import { attempt } from "./promises.ts";
import { showAs, tagged } from "./showing.ts";
import { type Sink, WritableCore } from "./writable-core.ts";
import { WritableStreamDefaultWriter } from "./writer.ts";

// What `stream.isErrored` and `stream.isWritable` ask for.
const erroredKey: unique symbol = Symbol.for("nodejs.stream.errored");
const writableKey: unique symbol = Symbol.for("nodejs.stream.writable");

function coreOf(value: unknown): WritableCore {
  const core = findWritable(value);
  if (core === undefined) throw invalidThis("WritableStream");
  return core;
}

function unlockedCoreOf(value: unknown): WritableCore {
  const core = coreOf(value);
  if (core.writer !== undefined) throw invalidState("WritableStream is locked");
  return core;
}

export class WritableStreamDefaultController {
  readonly #stream: WritableStream;

  static #coreOf(value: unknown): WritableCore {
    if (isObjectLike(value) && #stream in value) return coreOf(value.#stream);
    throw invalidThis("WritableStreamDefaultController");
  }

  constructor(permit: unknown = undefined, stream?: WritableStream) {
    if (permit !== PERMIT) throw illegalConstructor();
    this.#stream = stream!;
  }

  get signal(): AbortSignal {
    return WritableStreamDefaultController.#coreOf(this).signal;
  }

  error(reason: unknown = undefined): void {
    WritableStreamDefaultController.#coreOf(this).error(reason);
  }

  [customInspect](depth: number, options: InspectOptions, inspect: Inspect): unknown {
    const facts = { stream: this.#stream };
    return showAs("WritableStreamDefaultController", facts, depth, options, inspect);
  }
}

function readSink(sink: Dictionary, controller: WritableStreamDefaultController): Sink {
  const start = readStart(sink, "sink.start");
  const write = asyncMethod(sink, sink.write, "sink.write");
  return {
    start: () => start(controller),
    write: (chunk) => write(chunk, controller),
    close: asyncMethod(sink, sink.close, "sink.close"),
    abort: asyncMethod(sink, sink.abort, "sink.abort"),
  };
}

export function wrapWritable(core: WritableCore): WritableStream {
  return new WritableStream(PERMIT, core);
}

export class WritableStream {
  readonly #core: WritableCore;

  static {
    streamAccess.writable = (value) => (#core in value ? value.#core : undefined);
  }

  constructor(givenSink: unknown = {}, strategy: unknown = undefined) {
    forbidCloning(this);
    if (givenSink === PERMIT) {
      this.#core = strategy as WritableCore;
      return;
    }
    const sink = requiredDictionary(givenSink, "sink");
    this.#core = new WritableCore(readStrategy(optionalDictionary(strategy, "strategy"), 1));
    if (sink.type !== undefined) throw invalidArgRange("type", sink.type);
    this.#core.start(readSink(sink, new WritableStreamDefaultController(PERMIT, this)));
  }

  get locked(): boolean {
    return coreOf(this).writer !== undefined;
  }

  abort(reason: unknown = undefined): Promise<void> {
    return attempt(() => unlockedCoreOf(this).abort(reason));
  }

  close(): Promise<void> {
    return attempt(() => {
      const core = unlockedCoreOf(this);
      if (core.isClosing) throw invalidState("Failure closing WritableStream");
      return core.close();
    });
  }

  getWriter(): WritableStreamDefaultWriter {
    coreOf(this);
    return new WritableStreamDefaultWriter(this);
  }

  get [erroredKey](): boolean {
    return this.#core.state === "errored";
  }

  get [writableKey](): boolean {
    return this.#core.state === "writable";
  }

  [customInspect](depth: number, options: InspectOptions, inspect: Inspect): unknown {
    const facts = { locked: this.locked, state: this.#core.state };
    return showAs("WritableStream", facts, depth, options, inspect);
  }
}

Object.defineProperties(WritableStreamDefaultController.prototype, {
  signal: LISTED,
  error: LISTED,
  [Symbol.toStringTag]: tagged("WritableStreamDefaultController"),
});
Object.defineProperties(WritableStream.prototype, {
  locked: LISTED,
  abort: LISTED,
  close: LISTED,
  getWriter: LISTED,
  [Symbol.toStringTag]: tagged("WritableStream"),
});
