// The options of compression streams.

import { invalidArgType, outOfRange } from "../errors/codes.ts";
import type { Options } from "../stream/types.ts";
import { constants } from "./constants.ts";

declare function bytesIsArrayBuffer(value: unknown): value is ArrayBuffer;

export type ZlibOptions = Options;

/** Those of deflate. */
export interface Settings {
  windowBits: number;
  level: number;
  memoryLevel: number;
  strategy: number;
  dictionary: Uint8Array | undefined;
}

/** NaN counts as absent. */
export function readNumber(
  given: unknown,
  name: string,
  min: number,
  max: number,
  usual: number,
): number {
  if (given === undefined || Number.isNaN(given)) return usual;
  if (typeof given !== "number") throw invalidArgType(name, "of type number", given);
  if (!Number.isFinite(given)) throw outOfRange(name, "a finite number", given);
  if (given >= min && given <= max) return Math.trunc(given);
  throw outOfRange(name, max === Infinity ? `>= ${min}` : `>= ${min} and <= ${max}`, given);
}

export function readLevel(given: unknown, name: string): number {
  const { Z_MIN_LEVEL, Z_MAX_LEVEL, Z_DEFAULT_LEVEL } = constants;
  return readNumber(given, name, Z_MIN_LEVEL, Z_MAX_LEVEL, Z_DEFAULT_LEVEL);
}

export function readStrategy(given: unknown, name: string): number {
  const { Z_DEFAULT_STRATEGY, Z_FIXED } = constants;
  return readNumber(given, name, Z_DEFAULT_STRATEGY, Z_FIXED, Z_DEFAULT_STRATEGY);
}

function readMemoryLevel(given: unknown): number {
  const { Z_MIN_MEMLEVEL, Z_MAX_MEMLEVEL, Z_DEFAULT_MEMLEVEL } = constants;
  return readNumber(given, "options.memLevel", Z_MIN_MEMLEVEL, Z_MAX_MEMLEVEL, Z_DEFAULT_MEMLEVEL);
}

export function readWindowBits(given: unknown, min: number): number {
  const { Z_MAX_WINDOWBITS, Z_DEFAULT_WINDOWBITS } = constants;
  return readNumber(given, "options.windowBits", min, Z_MAX_WINDOWBITS, Z_DEFAULT_WINDOWBITS);
}

/** The bytes of any view or buffer, shared with it. */
export function bytesIn(source: unknown): Uint8Array | undefined {
  if (bytesIsArrayBuffer(source)) return new Uint8Array(source);
  if (!ArrayBuffer.isView(source)) return undefined;
  return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
}

export function readDictionary(given: unknown): Uint8Array | undefined {
  if (given === undefined) return undefined;
  const bytes = bytesIn(given);
  if (bytes !== undefined) return bytes.length === 0 ? undefined : bytes.slice();
  const expected = "an instance of Buffer, TypedArray, DataView, or ArrayBuffer";
  throw invalidArgType("options.dictionary", expected, given);
}

export function readSettings(options: ZlibOptions | undefined, windowBits: number): Settings {
  return {
    windowBits,
    level: readLevel(options?.level, "options.level"),
    memoryLevel: readMemoryLevel(options?.memLevel),
    strategy: readStrategy(options?.strategy, "options.strategy"),
    dictionary: readDictionary(options?.dictionary),
  };
}
