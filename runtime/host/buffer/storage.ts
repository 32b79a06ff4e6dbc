// Where buffers get their bytes. Small ones are cut from a shared pool, which `buffer` and
// `byteOffset` show.

import { encodedLength, type Encoding } from "./encodings.ts";
import type { Buffer } from "./types.ts";

declare function bytesPin(buffer: ArrayBuffer): void;
declare function bytesEncode(text: string, encoding: Encoding): ArrayBuffer;
declare function bytesWrite(
  target: ArrayBuffer,
  start: number,
  end: number,
  text: string,
  encoding: Encoding,
): number;

const ALIGNMENT = 8;

/** Makes instances without the argument juggling of `Buffer`, whose prototype it shares. */
export class FastBuffer extends Uint8Array {
  // oxlint-disable-next-line no-useless-constructor -- The implicit one would gather a list.
  constructor(source: unknown, offset?: number, length?: number) {
    super(source as ArrayBuffer, offset, length);
  }
}

/** Buffer's prototype, for the modules that assign its methods. */
export const bufferMethods = FastBuffer.prototype as unknown as Record<
  string | symbol,
  (this: Buffer, ...args: never[]) => unknown
>;

let pool: ArrayBuffer | undefined;
let poolUsed = 0;

export function newBuffer(length: number): Buffer {
  return new FastBuffer(length) as Buffer;
}

export function bufferOver(bytes: ArrayBufferLike, offset?: number, length?: number): Buffer {
  return new FastBuffer(bytes, offset, length) as Buffer;
}

function poolWithRoom(length: number, poolSize: number): ArrayBuffer {
  if (pool === undefined || length > pool.byteLength - poolUsed) {
    pool = new ArrayBuffer(poolSize);
    poolUsed = 0;
    bytesPin(pool);
  }
  return pool;
}

function cutFrom(bytes: ArrayBuffer, length: number): Buffer {
  const buffer = bufferOver(bytes, poolUsed, length);
  poolUsed += Math.ceil(length / ALIGNMENT) * ALIGNMENT;
  return buffer;
}

export function allocate(length: number, poolSize: number): Buffer {
  if (length <= 0) return newBuffer(0);
  if (!(length < poolSize >>> 1)) return newBuffer(length);
  return cutFrom(poolWithRoom(length, poolSize), length);
}

export function allocateText(text: string, encoding: Encoding, poolSize: number): Buffer {
  if (text === "") return newBuffer(0);
  const limit = poolSize >>> 1;
  // Short text is not measured: it gets room for four bytes a character.
  let room = text.length * 4;
  if (room >= limit && text.length < limit) room = encodedLength(text, encoding);
  if (room >= limit) return bufferOver(bytesEncode(text, encoding));
  const bytes = poolWithRoom(room, poolSize);
  return cutFrom(bytes, bytesWrite(bytes, poolUsed, poolUsed + room, text, encoding));
}
