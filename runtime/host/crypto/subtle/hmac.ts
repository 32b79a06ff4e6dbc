// The operations of Web Cryptography's HMAC.

import { DOMException } from "../../web/dom-exception.ts";
import { isObjectLike } from "../../web/interfaces.ts";
import { SHA256 } from "../algorithms.ts";
import { present } from "../data.ts";
import { Digest } from "../digest.ts";
import { hashNamed, missingMember, nameOf, unsupportedAlgorithm } from "./arguments.ts";
import { KeyFacts } from "./crypto-key.ts";

declare function bytesEncode(text: string, encoding: "base64url"): ArrayBuffer;
declare function bytesFillRandom(bytes: Uint8Array, start: number, end: number): void;

export interface JsonWebKey {
  kty?: unknown;
  k?: unknown;
  use?: unknown;
  key_ops?: unknown;
  ext?: unknown;
  alg?: unknown;
}

export function requireHmac(algorithm: unknown): void {
  const name = nameOf(algorithm);
  if (name !== "HMAC") throw unsupportedAlgorithm(name);
}

function dataError(message: string): Error {
  return new DOMException(message, "DataError");
}

function jsonName(hashName: string): string {
  return `HS${hashName.slice("SHA-".length)}`;
}

/** What a program asks of a key that it imports or generates. */
export class KeyRequest {
  readonly #hashName: string;
  readonly #bits: number | undefined;
  readonly #isExtractable: boolean;
  readonly #usages: string[];

  constructor(dictionary: string, algorithm: unknown, isExtractable: boolean, usages: string[]) {
    requireHmac(algorithm);
    const given: { hash?: unknown; length?: unknown } = isObjectLike(algorithm) ? algorithm : {};
    if (given.hash === undefined) throw missingMember(dictionary, "hash");
    this.#hashName = nameOf(given.hash);
    hashNamed(this.#hashName);
    this.#bits = given.length === undefined ? undefined : Number(given.length);
    this.#isExtractable = isExtractable;
    this.#usages = usages;
    if (usages.some((usage) => usage !== "sign" && usage !== "verify")) {
      throw new DOMException("Unsupported key usage for HMAC key", "SyntaxError");
    }
  }

  fromBytes(secret: Uint8Array): KeyFacts {
    if (secret.length === 0) throw dataError("Zero-length key is not supported");
    if (this.#bits !== undefined && this.#bits !== secret.length * 8) {
      throw dataError("Invalid key length");
    }
    return this.#facts(secret, "importing a secret key");
  }

  fromJson(key: JsonWebKey): KeyFacts {
    if (!key.kty || typeof key.k !== "string") throw dataError("Invalid keyData");
    if (key.kty !== "oct") throw dataError('Invalid JWK "kty" Parameter');
    if (key.use !== undefined && key.use !== "sig") throw dataError('Invalid JWK "use" Parameter');
    const allowed = key.key_ops ?? this.#usages;
    if (!Array.isArray(allowed) || !this.#usages.every((usage) => allowed.includes(usage))) {
      throw dataError("Key operations and usage mismatch");
    }
    if (key.ext === false && this.#isExtractable) {
      throw dataError('JWK "ext" Parameter and extractable mismatch');
    }
    if (key.alg !== undefined && key.alg !== jsonName(this.#hashName)) {
      throw dataError('JWK "alg" does not match the requested algorithm');
    }
    return this.fromBytes(new Uint8Array(bytesEncode(key.k, "base64url")));
  }

  /** By default a key is as long as a block of its hash. */
  generate(): KeyFacts {
    const bits = this.#bits ?? (hashNamed(this.#hashName) <= SHA256 ? 512 : 1024);
    if (!(bits > 0 && bits % 8 === 0)) {
      throw new DOMException("Invalid key length", "OperationError");
    }
    const secret = new Uint8Array(bits / 8);
    bytesFillRandom(secret, 0, secret.length);
    return this.#facts(secret, "creating a key");
  }

  #facts(secret: Uint8Array, occasion: string): KeyFacts {
    if (this.#usages.length === 0) {
      throw new DOMException(`Usages cannot be empty when ${occasion}.`, "SyntaxError");
    }
    return new KeyFacts(this.#hashName, secret, this.#isExtractable, this.#usages);
  }
}

export function toJson(key: KeyFacts): JsonWebKey {
  return {
    key_ops: key.usages.slice(),
    ext: key.isExtractable,
    alg: jsonName(key.hashName),
    kty: "oct",
    k: present(key.secret, "base64url"),
  };
}

export function authenticate(key: KeyFacts, data: Uint8Array): Uint8Array<ArrayBuffer> {
  const digest = Digest.keyed(hashNamed(key.hashName), key.secret);
  if (digest === undefined) throw new DOMException("HMAC is not available", "OperationError");
  digest.add(data);
  return digest.result();
}
