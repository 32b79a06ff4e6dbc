// CompressionStream and DecompressionStream, over the streams of `node:zlib`, which hold back-pressure.

import { codedTypeError } from "../errors/codes.ts";
import { toWeb } from "../stream/to-web.ts";
import type { Stream } from "../stream/types.ts";
import { customInspect, type Inspect, type InspectOptions, LISTED } from "../web/interfaces.ts";
import {
  BrotliCompress,
  BrotliDecompress,
  Deflate,
  DeflateRaw,
  Gunzip,
  Gzip,
  Inflate,
  InflateRaw,
} from "../zlib/classes.ts";
import type { ReadableStream } from "./readable.ts";
import { showAs, tagged } from "./showing.ts";
import type { WritableStream } from "./writable.ts";

interface Pair {
  readable: ReadableStream;
  writable: WritableStream;
}

function unknownFormat(owner: string, format: string): Error {
  const fault = `1st argument value '${format}' is not a valid enum value of type CompressionFormat.`;
  return codedTypeError("ERR_INVALID_ARG_VALUE", `Failed to construct '${owner}': ${fault}`);
}

/** The standard wants a TypeError for bad input. */
function asTypeError(cause: any): unknown {
  if (typeof cause?.errno !== "number") return cause;
  const error: TypeError & { code?: string } = new TypeError(undefined, { cause });
  error.code = cause.code;
  return error;
}

function pairAround(engine: Stream): Pair {
  const writable = toWeb.writable(engine, asTypeError);
  return { readable: toWeb.readable(engine, {}, asTypeError), writable };
}

function nameOf(format: unknown): string {
  return typeof format === "string" ? format : `${format}`;
}

function compressor(format: string): Stream {
  if (format === "gzip") return new Gzip();
  if (format === "deflate") return new Deflate();
  if (format === "deflate-raw") return new DeflateRaw();
  if (format === "brotli") return new BrotliCompress();
  throw unknownFormat("CompressionStream", format);
}

function decompressor(format: string): Stream {
  const options = { rejectGarbageAfterEnd: true };
  if (format === "gzip") return new Gunzip(options);
  if (format === "deflate") return new Inflate(options);
  if (format === "deflate-raw") return new InflateRaw(options);
  if (format === "brotli") return new BrotliDecompress(options);
  throw unknownFormat("DecompressionStream", format);
}

export class CompressionStream {
  readonly #pair: Pair;

  constructor(format: unknown) {
    this.#pair = pairAround(compressor(nameOf(format)));
  }

  get readable(): ReadableStream {
    return this.#pair.readable;
  }

  get writable(): WritableStream {
    return this.#pair.writable;
  }

  [customInspect](depth: number, options: InspectOptions, inspect: Inspect): unknown {
    return showAs("CompressionStream", this.#pair, depth, options, inspect);
  }
}

Object.defineProperties(CompressionStream.prototype, {
  readable: LISTED,
  writable: LISTED,
  [Symbol.toStringTag]: tagged("CompressionStream"),
});

export class DecompressionStream {
  readonly #pair: Pair;

  constructor(format: unknown) {
    this.#pair = pairAround(decompressor(nameOf(format)));
  }

  get readable(): ReadableStream {
    return this.#pair.readable;
  }

  get writable(): WritableStream {
    return this.#pair.writable;
  }

  [customInspect](depth: number, options: InspectOptions, inspect: Inspect): unknown {
    return showAs("DecompressionStream", this.#pair, depth, options, inspect);
  }
}

Object.defineProperties(DecompressionStream.prototype, {
  readable: LISTED,
  writable: LISTED,
  [Symbol.toStringTag]: tagged("DecompressionStream"),
});
