// The forms in which `node:crypto` takes and gives bytes.

import { type Encoding, findEncoding } from "../buffer/encodings.ts";
import type { Buffer } from "../buffer/types.ts";
import { codedRangeError, codedTypeError, invalidArgType } from "../errors/codes.ts";
import { asBuffer, encodeData } from "../system/encodings.ts";
import { findAlgorithm, isExtendable } from "./algorithms.ts";
import { areEqualSecrets } from "./digest.ts";

declare function bytesIsArrayBuffer(value: unknown): value is ArrayBuffer;
declare function bytesDecode(view: Uint8Array, start: number, end: number, as: Encoding): string;

export const TEXT_OR_VIEW = "of type string or an instance of Buffer, TypedArray, or DataView";
export const ANY_BYTES = "an instance of ArrayBuffer, Buffer, TypedArray, or DataView";

/** Shares the bytes of an ArrayBuffer or a view. */
export function viewOf(value: unknown): Uint8Array | undefined {
  if (bytesIsArrayBuffer(value)) return new Uint8Array(value);
  if (!ArrayBuffer.isView(value)) return undefined;
  return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
}

export function requireData(value: unknown, name: string): Uint8Array {
  const bytes = typeof value === "string" ? encodeData(value, "utf8") : viewOf(value);
  if (bytes === undefined) throw invalidArgType(name, `of type string or ${ANY_BYTES}`, value);
  return bytes;
}

/** A Buffer, unless there is an encoding of that name. */
export function present(bytes: Uint8Array, encodingName: unknown): string | Buffer {
  const encoding = encodingName === undefined ? undefined : findEncoding(encodingName);
  if (encoding === undefined) return asBuffer(bytes.slice());
  return bytesDecode(bytes, 0, bytes.length, encoding);
}

export function invalidDigest(name: string): Error {
  return codedTypeError("ERR_CRYPTO_INVALID_DIGEST", `Invalid digest: ${name}`);
}

export function requireHmacAlgorithm(name: string): number {
  const algorithm = findAlgorithm(name);
  if (algorithm === undefined || isExtendable(algorithm)) throw invalidDigest(name);
  return algorithm;
}

function comparand(value: unknown, name: string): Uint8Array {
  const bytes = viewOf(value);
  if (bytes !== undefined) return bytes;
  throw codedTypeError("ERR_INVALID_ARG_TYPE", `The "${name}" argument must be ${ANY_BYTES}.`);
}

export function timingSafeEqual(first: unknown, second: unknown): boolean {
  const a = comparand(first, "buf1");
  const b = comparand(second, "buf2");
  if (a.length === b.length) return areEqualSecrets(a, b);
  throw codedRangeError(
    "ERR_CRYPTO_TIMING_SAFE_EQUAL_LENGTH",
    "Input buffers must have the same byte length",
  );
}
