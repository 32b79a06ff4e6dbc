import { invalidArgRange, invalidArgValue, invalidThis } from "../errors/codes.ts";
import { customInspect, type Inspect, type InspectOptions, LISTED } from "../web/interfaces.ts";
import { findReadable, streamAccess } from "./access.ts";
import {
  asyncMethod,
  type Dictionary,
  invalidState,
  optionalDictionary,
  PERMIT,
  readHighWaterMark,
  readStart,
  readStrategy,
  requiredDictionary,
} from "./arguments.ts";
import type { ReadableStreamBYOBReader } from "./byob-reader.ts";
import type { openByteSource } from "./byte-interfaces.ts";
import type { teeBytes } from "./byte-tee.ts";
import { forbidCloning } from "./cloning.ts";
import { iterate, streamOfIterable } from "./iteration.ts";
import type { pipe } from "./pipe.ts";
import { attempt, markHandled } from "./promises.ts";
import type { ReadableCore, Source } from "./readable-core.ts";
import { readableArgument, ReadableStreamDefaultReader } from "./reader.ts";
import { showAs, tagged } from "./showing.ts";
import { teeValues } from "./tee.ts";
import { ReadableStreamDefaultController, ValueController } from "./value-controller.ts";

// What `stream.isDisturbed` and its kin ask for.
const disturbedKey: unique symbol = Symbol.for("nodejs.stream.disturbed");
const erroredKey: unique symbol = Symbol.for("nodejs.stream.errored");
const readableKey: unique symbol = Symbol.for("nodejs.stream.readable");

/** A program's source, whose methods get the public face of the controller. */
function readSource(source: Dictionary, face: object): Source<unknown> {
  const start = readStart(source, "source.start");
  const pull = asyncMethod(source, source.pull, "source.pull");
  const cancel = asyncMethod(source, source.cancel, "source.cancel");
  return { start: () => start(face), pull: () => pull(face), cancel };
}

function openValues(source: Dictionary, strategy: Dictionary | undefined): ReadableCore {
  const controller = new ValueController(readStrategy(strategy, 1));
  const face = new ReadableStreamDefaultController(PERMIT, controller);
  return controller.start(readSource(source, face)).stream;
}

function openBytes(source: Dictionary, strategy: Dictionary | undefined): ReadableCore {
  if (strategy?.size !== undefined) throw invalidArgRange("strategy.size", strategy.size);
  const open = hostExport<typeof openByteSource>(
    "web-streams/byte-interfaces.ts",
    "openByteSource",
  );
  const highWaterMark = readHighWaterMark(strategy?.highWaterMark, 0);
  return open(highWaterMark, source.autoAllocateChunkSize, (face) => readSource(source, face));
}

function openSource(givenSource: unknown, givenStrategy: unknown): ReadableCore {
  const source = requiredDictionary(givenSource, "source");
  const strategy = optionalDictionary(givenStrategy, "strategy");
  const type = source.type;
  if (type === undefined) return openValues(source, strategy);
  if (`${type}` === "bytes") return openBytes(source, strategy);
  throw invalidArgValue("source.type", type);
}

function coreOf(value: unknown): ReadableCore {
  const core = findReadable(value);
  if (core === undefined) throw invalidThis("ReadableStream");
  return core;
}

function startPipe(source: ReadableCore, destination: unknown, options: unknown): Promise<void> {
  return hostExport<typeof pipe>("web-streams/pipe.ts", "pipe")(source, destination, options);
}

export function wrapReadable(core: ReadableCore): ReadableStream {
  return new ReadableStream(PERMIT, core);
}

export class ReadableStream {
  readonly #core: ReadableCore;
  declare [Symbol.asyncIterator]: () => AsyncIterator<unknown>;

  static {
    streamAccess.readable = (value) => (#core in value ? value.#core : undefined);
  }

  constructor(source: unknown = {}, strategy: unknown = undefined) {
    this.#core = source === PERMIT ? (strategy as ReadableCore) : openSource(source, strategy);
    forbidCloning(this);
  }

  static from(iterable: unknown): ReadableStream {
    return wrapReadable(streamOfIterable(iterable));
  }

  get locked(): boolean {
    return coreOf(this).reader !== undefined;
  }

  cancel(reason: unknown = undefined): Promise<void> {
    return attempt(() => {
      const core = coreOf(this);
      if (core.reader !== undefined) throw invalidState("ReadableStream is locked");
      return core.cancel(reason);
    });
  }

  getReader(): ReadableStreamDefaultReader;
  getReader(options: unknown): ReadableStreamDefaultReader | ReadableStreamBYOBReader;
  getReader(options: unknown = undefined): ReadableStreamDefaultReader | ReadableStreamBYOBReader {
    coreOf(this);
    const mode = optionalDictionary(options, "options")?.mode;
    if (mode === undefined) return new ReadableStreamDefaultReader(this);
    if (`${mode}` !== "byob") throw invalidArgValue("options.mode", mode);
    return new (hostExport<typeof ReadableStreamBYOBReader>(
      "web-streams/byob-reader.ts",
      "ReadableStreamBYOBReader",
    ))(this);
  }

  pipeThrough(transform: unknown, options: unknown = undefined): ReadableStream {
    const core = coreOf(this);
    const pair = transform as Dictionary | undefined;
    const readable = pair?.readable;
    readableArgument(readable, "transform.readable");
    markHandled(startPipe(core, pair?.writable, options));
    return readable as ReadableStream;
  }

  pipeTo(destination: unknown, options: unknown = undefined): Promise<void> {
    return attempt(() => startPipe(coreOf(this), destination, options));
  }

  tee(): ReadableStream[] {
    const core = coreOf(this);
    const branches = core.controller.carriesBytes
      ? hostExport<typeof teeBytes>("web-streams/byte-tee.ts", "teeBytes")(core)
      : teeValues(core);
    return branches.map((branch) => wrapReadable(branch));
  }

  values(options: unknown = undefined): AsyncIterable<unknown> {
    const core = coreOf(this);
    return iterate(core, Boolean(optionalDictionary(options, "options")?.preventCancel));
  }

  get [disturbedKey](): boolean {
    return this.#core.disturbed;
  }

  get [erroredKey](): boolean {
    return this.#core.state === "errored";
  }

  get [readableKey](): boolean {
    return this.#core.state === "readable";
  }

  [customInspect](depth: number, options: InspectOptions, inspect: Inspect): unknown {
    const { state, controller } = this.#core;
    const facts = { locked: this.locked, state, supportsBYOB: controller.carriesBytes };
    return showAs("ReadableStream", facts, depth, options, inspect);
  }
}

Object.defineProperties(ReadableStream, { from: LISTED });
Object.defineProperties(ReadableStream.prototype, {
  locked: LISTED,
  cancel: LISTED,
  getReader: LISTED,
  pipeThrough: LISTED,
  pipeTo: LISTED,
  tee: LISTED,
  values: LISTED,
  [Symbol.asyncIterator]: {
    value: ReadableStream.prototype.values,
    writable: true,
    configurable: true,
  },
  [Symbol.toStringTag]: tagged("ReadableStream"),
});
