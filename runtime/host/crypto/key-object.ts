// `KeyObject`, for secret keys only.

import { invalidArgType, invalidArgValue, invalidThis } from "../errors/codes.ts";
import { validateObject } from "../errors/validators.ts";
import { encodeData } from "../system/encodings.ts";
import { ANY_BYTES, present, viewOf } from "./data.ts";
import { areEqualSecrets } from "./digest.ts";
import { keepSecret, secretOf } from "./secrets.ts";

const keyType = Symbol("kKeyType");

function bytesOf(key: KeyObject): Uint8Array {
  const bytes = secretOf(key);
  if (bytes === undefined) throw invalidThis("KeyObject");
  return bytes;
}

export class KeyObject {
  declare [keyType]: string;

  constructor(type: unknown, handle: unknown) {
    if (type !== "secret" && type !== "public" && type !== "private") {
      throw invalidArgValue("type", type);
    }
    if (!(handle instanceof Material)) throw invalidArgType("handle", "of type object", handle);
    this[keyType] = type;
    keepSecret(this, handle.bytes);
  }

  get type(): string {
    return this[keyType];
  }

  static from(key: unknown): KeyObject {
    const bytes = key instanceof KeyObject ? undefined : secretOf(key);
    if (bytes === undefined) throw invalidArgType("key", "an instance of CryptoKey", key);
    return new SecretKeyObject("secret", new Material(bytes));
  }

  equals(other: unknown): boolean {
    if (other instanceof KeyObject) return areEqualSecrets(bytesOf(this), bytesOf(other));
    throw invalidArgType("otherKeyObject", "an instance of KeyObject", other);
  }
}

Object.defineProperty(KeyObject.prototype, Symbol.toStringTag, {
  value: "KeyObject",
  configurable: true,
});

/** Programs cannot make one, and so cannot construct a key. */
class Material {
  readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }
}

class SecretKeyObject extends KeyObject {
  get symmetricKeySize(): number {
    return bytesOf(this).length;
  }

  export(options?: { format?: unknown }): unknown {
    if (options !== undefined) validateObject(options, "options");
    const format = options?.format;
    if (format === "jwk") return { kty: "oct", k: present(bytesOf(this), "base64url") };
    if (format === undefined || format === "buffer") return present(bytesOf(this), undefined);
    throw invalidArgValue("options.format", format, "must be one of: undefined, 'buffer', 'jwk'");
  }
}

export function createSecretKey(key: unknown, encoding?: unknown): KeyObject {
  const bytes = typeof key === "string" ? encodeData(key, encoding) : viewOf(key);
  if (bytes === undefined) throw invalidArgType("key", ANY_BYTES, key);
  return new SecretKeyObject("secret", new Material(bytes));
}
