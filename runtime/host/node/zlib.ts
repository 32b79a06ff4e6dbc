// Each function names its own class, so that a program links only the codecs that it calls.

import { missingFunction } from "../missing.ts";
import type { Stream } from "../stream/types.ts";
import { crc32 } from "../zlib/checksum.ts";
import {
  BrotliCompress,
  BrotliDecompress,
  Deflate,
  DeflateRaw,
  Gunzip,
  Gzip,
  Inflate,
  InflateRaw,
  Unzip,
} from "../zlib/classes.ts";
import { codes, constants } from "../zlib/constants.ts";
import type { ZlibOptions } from "../zlib/options.ts";
import { convertLater, convertNow, optionsBefore } from "../zlib/whole.ts";

const NO_ZSTD = "use gzip or Brotli, or a package such as fzstd";

export {
  codes,
  constants,
  crc32,
  BrotliCompress,
  BrotliDecompress,
  Deflate,
  DeflateRaw,
  Gunzip,
  Gzip,
  Inflate,
  InflateRaw,
  Unzip,
};

export function createDeflate(options?: ZlibOptions): Stream {
  return new Deflate(options);
}

export function deflate(input: unknown, options: unknown, callback?: unknown): void {
  convertLater(new Deflate(optionsBefore(options)), input, options, callback);
}

export function deflateSync(input: unknown, options?: ZlibOptions): unknown {
  return convertNow(new Deflate(options), input);
}

export function createInflate(options?: ZlibOptions): Stream {
  return new Inflate(options);
}

export function inflate(input: unknown, options: unknown, callback?: unknown): void {
  convertLater(new Inflate(optionsBefore(options)), input, options, callback);
}

export function inflateSync(input: unknown, options?: ZlibOptions): unknown {
  return convertNow(new Inflate(options), input);
}

export function createGzip(options?: ZlibOptions): Stream {
  return new Gzip(options);
}

export function gzip(input: unknown, options: unknown, callback?: unknown): void {
  convertLater(new Gzip(optionsBefore(options)), input, options, callback);
}

export function gzipSync(input: unknown, options?: ZlibOptions): unknown {
  return convertNow(new Gzip(options), input);
}

export function createGunzip(options?: ZlibOptions): Stream {
  return new Gunzip(options);
}

export function gunzip(input: unknown, options: unknown, callback?: unknown): void {
  convertLater(new Gunzip(optionsBefore(options)), input, options, callback);
}

export function gunzipSync(input: unknown, options?: ZlibOptions): unknown {
  return convertNow(new Gunzip(options), input);
}

export function createDeflateRaw(options?: ZlibOptions): Stream {
  return new DeflateRaw(options);
}

export function deflateRaw(input: unknown, options: unknown, callback?: unknown): void {
  convertLater(new DeflateRaw(optionsBefore(options)), input, options, callback);
}

export function deflateRawSync(input: unknown, options?: ZlibOptions): unknown {
  return convertNow(new DeflateRaw(options), input);
}

export function createInflateRaw(options?: ZlibOptions): Stream {
  return new InflateRaw(options);
}

export function inflateRaw(input: unknown, options: unknown, callback?: unknown): void {
  convertLater(new InflateRaw(optionsBefore(options)), input, options, callback);
}

export function inflateRawSync(input: unknown, options?: ZlibOptions): unknown {
  return convertNow(new InflateRaw(options), input);
}

export function createUnzip(options?: ZlibOptions): Stream {
  return new Unzip(options);
}

export function unzip(input: unknown, options: unknown, callback?: unknown): void {
  convertLater(new Unzip(optionsBefore(options)), input, options, callback);
}

export function unzipSync(input: unknown, options?: ZlibOptions): unknown {
  return convertNow(new Unzip(options), input);
}

export function createBrotliCompress(options?: ZlibOptions): Stream {
  return new BrotliCompress(options);
}

export function brotliCompress(input: unknown, options: unknown, callback?: unknown): void {
  convertLater(new BrotliCompress(optionsBefore(options)), input, options, callback);
}

export function brotliCompressSync(input: unknown, options?: ZlibOptions): unknown {
  return convertNow(new BrotliCompress(options), input);
}

export function createBrotliDecompress(options?: ZlibOptions): Stream {
  return new BrotliDecompress(options);
}

export function brotliDecompress(input: unknown, options: unknown, callback?: unknown): void {
  convertLater(new BrotliDecompress(optionsBefore(options)), input, options, callback);
}

export function brotliDecompressSync(input: unknown, options?: ZlibOptions): unknown {
  return convertNow(new BrotliDecompress(options), input);
}

export const ZstdCompress = missingFunction("zlib.ZstdCompress", NO_ZSTD);
export const createZstdCompress = missingFunction("zlib.createZstdCompress", NO_ZSTD);
export const zstdCompress = missingFunction("zlib.zstdCompress", NO_ZSTD);
export const zstdCompressSync = missingFunction("zlib.zstdCompressSync", NO_ZSTD);
export const ZstdDecompress = missingFunction("zlib.ZstdDecompress", NO_ZSTD);
export const createZstdDecompress = missingFunction("zlib.createZstdDecompress", NO_ZSTD);
export const zstdDecompress = missingFunction("zlib.zstdDecompress", NO_ZSTD);
export const zstdDecompressSync = missingFunction("zlib.zstdDecompressSync", NO_ZSTD);

/** Older code reads the constants from the module itself. */
export function finishExports(exports: object): void {
  for (const [name, value] of Object.entries(constants)) {
    if (!name.startsWith("BROTLI")) Object.defineProperty(exports, name, { value });
  }
}
