// The bytes of secret keys, which both `KeyObject` and `CryptoKey` hide here.

import { invalidArgType } from "../errors/codes.ts";
import { encodeData } from "../system/encodings.ts";
import { viewOf } from "./data.ts";

const ANY_KEY =
  "of type string or an instance of ArrayBuffer, Buffer, TypedArray, DataView, KeyObject, or CryptoKey";

let secrets: WeakMap<object, Uint8Array> | undefined;

/** Keeps a copy. */
export function keepSecret(key: object, bytes: Uint8Array): void {
  (secrets ??= new WeakMap()).set(key, new Uint8Array(bytes));
}

export function secretOf(key: unknown): Uint8Array | undefined {
  return secrets?.get(key as object);
}

export function requireSecret(key: unknown, encoding: unknown): Uint8Array {
  if (typeof key === "string") return encodeData(key, encoding === "buffer" ? "utf8" : encoding);
  const bytes = viewOf(key) ?? secretOf(key);
  if (bytes === undefined) throw invalidArgType("key", ANY_KEY, key);
  return bytes;
}
