import { invalidArgType, invalidArgValue, invalidThis, outOfRange } from "../errors/codes.ts";
import {
  customInspect,
  type Inspect,
  type InspectOptions,
  isObjectLike,
  LISTED,
} from "../web/interfaces.ts";
import { invalidState, optionalDictionary } from "./arguments.ts";
import type { ByteController } from "./byte-controller.ts";
import { elementSizeOf, isDetached, refuseShared, validateView } from "./byte-views.ts";
import { attempt } from "./promises.ts";
import { Reader } from "./readable-core.ts";
import { PromisedRead, readableArgument, type ReadResult } from "./reader.ts";
import { showAs, tagged } from "./showing.ts";

function readMinimum(options: unknown, view: ArrayBufferView): number {
  const min = optionalDictionary(options, "options")?.min ?? 1;
  if (typeof min !== "number") throw invalidArgType("options.min", "of type number", min);
  if (!Number.isInteger(min)) throw invalidArgValue("options.min", min, "must be an integer");
  if (min <= 0) throw invalidArgValue("options.min", min, "must be greater than 0");
  if (min * elementSizeOf(view) <= view.byteLength) return min;
  const limit = view instanceof DataView ? "view.byteLength" : "view.length";
  throw outOfRange("options.min", `<= ${limit}`, min);
}

export class ReadableStreamBYOBReader {
  readonly #core: Reader;
  readonly #stream: unknown;

  static #coreOf(value: unknown): Reader {
    if (isObjectLike(value) && #core in value) return value.#core;
    throw invalidThis("ReadableStreamBYOBReader");
  }

  constructor(stream: unknown) {
    const core = readableArgument(stream, "stream");
    if (core.reader === undefined && !core.controller.carriesBytes) {
      throw invalidArgValue("stream", stream, "must be a byte stream");
    }
    this.#core = new Reader(core, true);
    this.#stream = stream;
  }

  async read(view: unknown, options: unknown = undefined): Promise<ReadResult> {
    const reader = ReadableStreamBYOBReader.#coreOf(this);
    validateView(view, "view");
    refuseShared(view, "view");
    if (isDetached(view) || view.byteLength === 0) {
      throw invalidState("View or Viewed ArrayBuffer is zero-length or detached");
    }
    const minimum = readMinimum(options, view);
    const request = new PromisedRead();
    (reader.attachedStream().controller as ByteController).readInto(view, minimum, request);
    return request.promise;
  }

  releaseLock(): void {
    ReadableStreamBYOBReader.#coreOf(this).release();
  }

  get closed(): Promise<void> {
    return attempt(() => ReadableStreamBYOBReader.#coreOf(this).closed.promise);
  }

  cancel(reason: unknown = undefined): Promise<void> {
    return attempt(() => ReadableStreamBYOBReader.#coreOf(this).attachedStream().cancel(reason));
  }

  [customInspect](depth: number, options: InspectOptions, inspect: Inspect): unknown {
    const facts = {
      stream: this.#core.stream && this.#stream,
      readIntoRequests: this.#core.requests.length,
      close: this.#core.closed.promise,
    };
    return showAs("ReadableStreamBYOBReader", facts, depth, options, inspect);
  }
}

Object.defineProperties(ReadableStreamBYOBReader.prototype, {
  read: LISTED,
  releaseLock: LISTED,
  closed: LISTED,
  cancel: LISTED,
  [Symbol.toStringTag]: tagged("ReadableStreamBYOBReader"),
});
