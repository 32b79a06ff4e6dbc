// The global `crypto`.

import { codedTypeError, illegalConstructor, invalidThis } from "../errors/codes.ts";
import { validateBoolean, validateObject } from "../errors/validators.ts";
import { DOMException } from "../web/dom-exception.ts";
import { LISTED } from "../web/interfaces.ts";

declare function bytesIsIntegerArray(value: unknown): value is Uint8Array;
declare function bytesFillRandom(bytes: Uint8Array, start: number, end: number): void;
declare function bytesDecode(view: Uint8Array, start: number, end: number, as: "hex"): string;

const MOST_RANDOM_BYTES = 65536;

export function getRandomValues(array: unknown): Uint8Array {
  if (!bytesIsIntegerArray(array)) {
    throw new DOMException(
      "The data argument must be an integer-type TypedArray",
      "TypeMismatchError",
    );
  }
  if (array.byteLength > MOST_RANDOM_BYTES) {
    throw new DOMException("The requested length exceeds 65,536 bytes", "QuotaExceededError");
  }
  bytesFillRandom(array, 0, Infinity);
  return array;
}

export function randomUUID(options?: { disableEntropyCache?: unknown }): string {
  if (options !== undefined) validateObject(options, "options");
  const { disableEntropyCache = false } = options ?? {};
  validateBoolean(disableEntropyCache, "options.disableEntropyCache");
  const bytes = new Uint8Array(16);
  bytesFillRandom(bytes, 0, bytes.length);
  // The marks of version 4, and of the variant of RFC 9562.
  bytes[6] = (bytes[6] & 0x0f) | 0x40;
  bytes[8] = (bytes[8] & 0x3f) | 0x80;
  const group = (start: number, end: number): string => bytesDecode(bytes, start, end, "hex");
  return `${group(0, 4)}-${group(4, 6)}-${group(6, 8)}-${group(8, 10)}-${group(10, 16)}`;
}

function requireCrypto(receiver: unknown): void {
  if (receiver !== crypto) throw invalidThis("Crypto");
}

export class Crypto {
  constructor() {
    throw illegalConstructor();
  }

  get subtle(): object {
    requireCrypto(this);
    return namedObject("crypto/subtle/subtle.ts", "subtle");
  }

  getRandomValues(array: unknown): Uint8Array {
    requireCrypto(this);
    if (arguments.length > 0) return getRandomValues(array);
    const fault = "1 argument required, but only 0 present.";
    throw codedTypeError(
      "ERR_MISSING_ARGS",
      `Failed to execute 'getRandomValues' on 'Crypto': ${fault}`,
    );
  }

  randomUUID(): string {
    requireCrypto(this);
    return randomUUID();
  }
}

export const crypto: Crypto = Object.create(Crypto.prototype);

Object.defineProperties(Crypto.prototype, {
  subtle: LISTED,
  getRandomValues: LISTED,
  randomUUID: LISTED,
  [Symbol.toStringTag]: { value: "Crypto", configurable: true },
});
