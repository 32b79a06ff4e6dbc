// The conversions of Web IDL, and the names of algorithms, for the methods of `crypto.subtle`.

import { codedTypeError } from "../../errors/codes.ts";
import { DOMException } from "../../web/dom-exception.ts";
import { isIterable, isObjectLike } from "../../web/interfaces.ts";
import { SHA1, SHA256, SHA384, SHA512 } from "../algorithms.ts";
import { viewOf } from "../data.ts";

export const USE_PACKAGE = "use a package such as @noble/hashes, @noble/ciphers or @noble/curves";

const ORDINALS = ["1st", "2nd", "3rd", "4th", "5th"];
const FORMATS = "raw raw-public raw-secret raw-seed pkcs8 spki jwk";
const USAGES =
  "encrypt decrypt sign verify deriveKey deriveBits wrapKey unwrapKey encapsulateKey encapsulateBits decapsulateKey decapsulateBits";
/** Those that Node has and we lack, in capitals. */
const LACKING =
  "RSASSA-PKCS1-V1_5 RSA-PSS RSA-OAEP ECDSA ECDH ED25519 ED448 X25519 X448 AES-CTR AES-CBC AES-GCM AES-KW AES-OCB CHACHA20-POLY1305 HKDF PBKDF2 SHA3-256 SHA3-384 SHA3-512";

function isAmong(word: string, words: string): boolean {
  return words.split(" ").includes(word);
}

/** One call of a method, which is what its errors name. */
export class Call {
  readonly #method: string;

  constructor(method: string, required: number, given: number) {
    this.#method = method;
    if (given >= required) return;
    throw this.#error(
      "ERR_MISSING_ARGS",
      `${required} arguments required, but only ${given} present.`,
    );
  }

  #error(code: string, fault: string): Error {
    return codedTypeError(code, `Failed to execute '${this.#method}' on 'SubtleCrypto': ${fault}`);
  }

  wrongType(index: number, fault: string): Error {
    return this.#error("ERR_INVALID_ARG_TYPE", `${ORDINALS[index]} argument ${fault}.`);
  }

  #member(place: string, value: unknown, type: string, members: string): string {
    const text = `${value}`;
    if (isAmong(text, members)) return text;
    const fault = `${place} value '${text}' is not a valid enum value of type ${type}.`;
    throw this.#error("ERR_INVALID_ARG_VALUE", fault);
  }

  bytes(index: number, value: unknown): Uint8Array {
    const bytes = viewOf(value);
    if (bytes !== undefined) return bytes;
    throw this.wrongType(index, "is not instance of ArrayBuffer, Buffer, TypedArray, or DataView");
  }

  format(value: unknown): string {
    return this.#member("1st argument", value, "KeyFormat", FORMATS);
  }

  usages(index: number, value: unknown): string[] {
    if (!isIterable(value)) throw this.wrongType(index, "can not be converted to sequence");
    return Array.from(value, (usage, at) =>
      this.#member(`${ORDINALS[index]} argument[${at}]`, usage, "KeyUsage", USAGES),
    );
  }
}

export function missingMember(dictionary: string, member: string): Error {
  const fault = `can not be converted to '${dictionary}' because '${member}' is required in '${dictionary}'.`;
  return codedTypeError(
    "ERR_MISSING_OPTION",
    `Failed to normalize algorithm: passed algorithm ${fault}`,
  );
}

/** In capitals. */
export function nameOf(algorithm: unknown): string {
  const name = isObjectLike(algorithm) ? (algorithm as { name?: unknown }).name : `${algorithm}`;
  if (name === undefined) throw missingMember("Algorithm", "name");
  return `${name}`.toUpperCase();
}

export function unsupportedAlgorithm(name: string): Error {
  const message = isAmong(name, LACKING)
    ? `The algorithm ${name} is not implemented: ${USE_PACKAGE}`
    : "Unrecognized algorithm name";
  return new DOMException(message, "NotSupportedError");
}

export function hashNamed(name: string): number {
  if (name === "SHA-256") return SHA256;
  if (name === "SHA-1") return SHA1;
  if (name === "SHA-384") return SHA384;
  if (name === "SHA-512") return SHA512;
  throw unsupportedAlgorithm(name);
}
