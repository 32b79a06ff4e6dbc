// Converting a whole input to a whole output, at once or through a callback.

import { Buffer } from "../buffer/buffer.ts";
import { codedRangeError, invalidArgType } from "../errors/codes.ts";
import { validateFunction } from "../errors/validators.ts";
import type { Stream } from "../stream/types.ts";
import { closeHandle, type Handle } from "./handle.ts";
import { bytesIn, type ZlibOptions } from "./options.ts";

/** No buffer can be larger, so a hostile input is refused here and not when memory runs out. */
const LARGEST_BUFFER = 2 ** 31 - 1;

class Output {
  readonly #pieces: Buffer[] = [];
  readonly #limit: number;
  #size = 0;

  constructor(engine: Stream) {
    this.#limit = Math.min(engine._maxOutputLength, LARGEST_BUFFER);
  }

  /** Gives the error, if that is too much. */
  add(piece: Buffer): Error | undefined {
    if (piece.length > 0) this.#pieces.push(piece);
    this.#size += piece.length;
    if (this.#size <= this.#limit) return undefined;
    const message = `Cannot create a Buffer larger than ${this.#limit} bytes`;
    return codedRangeError("ERR_BUFFER_TOO_LARGE", message);
  }

  joined(): Buffer {
    if (this.#pieces.length === 0) return Buffer.alloc(0);
    return this.#pieces.length === 1 ? this.#pieces[0] : Buffer.concat(this.#pieces, this.#size);
  }
}

function resultOf(engine: Stream, buffer: Buffer): unknown {
  return engine._info ? { buffer, engine } : buffer;
}

/** Closes the engine afterwards. */
export function convertChunk(engine: Stream, input: Uint8Array, flush: number): Buffer {
  const handle = engine._handle as Handle;
  const output = new Output(engine);
  try {
    for (let step = handle.step(flush, input); ; step = handle.step(flush, step.rest)) {
      const excess = output.add(step.output);
      if (excess !== undefined) throw excess;
      if (!step.wasCutShort) return output.joined();
    }
  } finally {
    closeHandle(engine);
  }
}

export function convertNow(engine: Stream, input: unknown): unknown {
  const bytes = typeof input === "string" ? Buffer.from(input) : bytesIn(input);
  if (bytes !== undefined)
    return resultOf(engine, convertChunk(engine, bytes, engine._finishFlushFlag));
  const expected = "of type string or an instance of Buffer, TypedArray, DataView, or ArrayBuffer";
  throw invalidArgType("buffer", expected, input);
}

/** The second argument of a function whose callback may come in its place. */
export function optionsBefore(second: unknown): ZlibOptions | undefined {
  return typeof second === "function" ? undefined : (second as ZlibOptions | undefined);
}

export function convertLater(
  engine: Stream,
  input: unknown,
  second: unknown,
  third: unknown,
): void {
  const callback = typeof second === "function" ? second : third;
  validateFunction(callback, "callback");
  const output = new Output(engine);
  engine.on("data", (piece: Buffer) => {
    const excess = output.add(piece);
    if (excess !== undefined) engine.destroy(excess);
  });
  engine.on("error", (error: unknown) => void callback(error));
  engine.on("end", () => {
    const buffer = output.joined();
    engine.close();
    callback(null, resultOf(engine, buffer));
  });
  engine.end(bytesIn(input) ?? input);
}
