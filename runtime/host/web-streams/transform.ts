import { illegalConstructor, invalidArgRange, invalidThis } from "../errors/codes.ts";
import {
  customInspect,
  type Inspect,
  type InspectOptions,
  isObjectLike,
  LISTED,
} from "../web/interfaces.ts";
import { streamAccess } from "./access.ts";
import {
  asyncMethod,
  type Dictionary,
  optionalDictionary,
  PERMIT,
  readStart,
  readStrategy,
  requiredDictionary,
} from "./arguments.ts";
import { forbidCloning } from "./cloning.ts";
import { type ReadableStream, wrapReadable } from "./readable.ts";
import { showAs, tagged } from "./showing.ts";
import { TransformCore, type Transformer } from "./transform-core.ts";
import { wrapWritable, type WritableStream } from "./writable.ts";

export class TransformStreamDefaultController {
  readonly #core: TransformCore;
  readonly #stream: unknown;

  static #coreOf(value: unknown): TransformCore {
    if (isObjectLike(value) && #core in value) return value.#core;
    throw invalidThis("TransformStreamDefaultController");
  }

  constructor(permit: unknown = undefined, core?: TransformCore, stream?: TransformStream) {
    if (permit !== PERMIT) throw illegalConstructor();
    this.#core = core!;
    this.#stream = stream;
  }

  get desiredSize(): number | null {
    return TransformStreamDefaultController.#coreOf(this).output.desiredSize;
  }

  enqueue(chunk: unknown = undefined): void {
    TransformStreamDefaultController.#coreOf(this).enqueue(chunk);
  }

  error(reason: unknown = undefined): void {
    TransformStreamDefaultController.#coreOf(this).error(reason);
  }

  terminate(): void {
    TransformStreamDefaultController.#coreOf(this).terminate();
  }

  [customInspect](depth: number, options: InspectOptions, inspect: Inspect): unknown {
    const facts = { stream: this.#stream };
    return showAs("TransformStreamDefaultController", facts, depth, options, inspect);
  }
}

function refuseTypes({ readableType, writableType }: Dictionary): void {
  if (readableType !== undefined) throw invalidArgRange("transformer.readableType", readableType);
  if (writableType !== undefined) throw invalidArgRange("transformer.writableType", writableType);
}

function readTransformer(given: Dictionary, core: TransformCore, controller: object): Transformer {
  const method = given.transform;
  const transform = method
    ? asyncMethod(given, method, "transformer.transform")
    : async (chunk: unknown) => core.enqueue(chunk);
  const flush = asyncMethod(given, given.flush, "transformer.flush");
  return {
    transform: (chunk) => transform(chunk, controller),
    flush: () => flush(controller),
    cancel: asyncMethod(given, given.cancel, "transformer.cancel"),
  };
}

export class TransformStream {
  readonly #core: TransformCore;
  readonly #readable: ReadableStream;
  readonly #writable: WritableStream;

  static {
    streamAccess.isTransform = (value) => #core in value;
  }

  static #checked(value: unknown): TransformStream {
    if (isObjectLike(value) && #core in value) return value;
    throw invalidThis("TransformStream");
  }

  constructor(
    givenTransformer: unknown = {},
    writableStrategy: unknown = undefined,
    readableStrategy: unknown = undefined,
  ) {
    const transformer = requiredDictionary(givenTransformer, "transformer");
    const writing = optionalDictionary(writableStrategy, "writableStrategy");
    const reading = optionalDictionary(readableStrategy, "readableStrategy");
    refuseTypes(transformer);
    const core = new TransformCore(readStrategy(writing, 1), readStrategy(reading, 0));
    this.#core = core;
    this.#readable = wrapReadable(core.output.stream);
    this.#writable = wrapWritable(core.input);
    forbidCloning(this);
    const controller = new TransformStreamDefaultController(PERMIT, core, this);
    const start = readStart(transformer, "transformer.start");
    core.start(readTransformer(transformer, core, controller), () => start(controller));
  }

  get readable(): ReadableStream {
    return TransformStream.#checked(this).#readable;
  }

  get writable(): WritableStream {
    return TransformStream.#checked(this).#writable;
  }

  [customInspect](depth: number, options: InspectOptions, inspect: Inspect): unknown {
    const backpressure = this.#core.backpressure;
    const facts = { readable: this.#readable, writable: this.#writable, backpressure };
    return showAs("TransformStream", facts, depth, options, inspect);
  }
}

Object.defineProperties(TransformStreamDefaultController.prototype, {
  desiredSize: LISTED,
  enqueue: LISTED,
  error: LISTED,
  terminate: LISTED,
  [Symbol.toStringTag]: tagged("TransformStreamDefaultController"),
});
Object.defineProperties(TransformStream.prototype, {
  readable: LISTED,
  writable: LISTED,
  [Symbol.toStringTag]: tagged("TransformStream"),
});
