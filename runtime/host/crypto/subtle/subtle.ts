// `crypto.subtle`: digests, and HMAC.

import { illegalConstructor, invalidThis } from "../../errors/codes.ts";
import { queueIoTask } from "../../io/phases.ts";
import { missingFunction } from "../../missing.ts";
import { DOMException } from "../../web/dom-exception.ts";
import { isObjectLike, LISTED } from "../../web/interfaces.ts";
import { areEqualSecrets, Digest } from "../digest.ts";
import { Call, hashNamed, nameOf, USE_PACKAGE } from "./arguments.ts";
import { type CryptoKey, factsOf, type KeyFacts, newCryptoKey } from "./crypto-key.ts";
import { authenticate, type JsonWebKey, KeyRequest, requireHmac, toJson } from "./hmac.ts";

function begin(receiver: unknown, method: string, required: number, given: number): Call {
  if (receiver !== subtle) throw invalidThis("SubtleCrypto");
  return new Call(method, required, given);
}

/** Node works on its thread pool, so the answer comes in a later turn of the loop. */
function later<T>(result: T): Promise<T> {
  return new Promise((resolve) => queueIoTask(() => resolve(result)));
}

function keyArgument(call: Call, key: unknown): KeyFacts {
  const facts = factsOf(key);
  if (facts === undefined) throw call.wrongType(1, "is not of type CryptoKey");
  return facts;
}

function isRaw(format: string): boolean {
  return format === "raw" || format === "raw-secret";
}

export class SubtleCrypto {
  constructor() {
    throw illegalConstructor();
  }

  async sign(algorithm: unknown, key: unknown, data: unknown): Promise<ArrayBuffer> {
    const call = begin(this, "sign", 3, arguments.length);
    const facts = keyArgument(call, key);
    const bytes = call.bytes(2, data);
    requireHmac(algorithm);
    facts.requireUsage("sign");
    return later(authenticate(facts, bytes).buffer);
  }

  async verify(
    algorithm: unknown,
    key: unknown,
    signature: unknown,
    data: unknown,
  ): Promise<boolean> {
    const call = begin(this, "verify", 4, arguments.length);
    const facts = keyArgument(call, key);
    const claimed = call.bytes(2, signature);
    const bytes = call.bytes(3, data);
    requireHmac(algorithm);
    facts.requireUsage("verify");
    return later(areEqualSecrets(authenticate(facts, bytes), claimed));
  }

  async digest(algorithm: unknown, data: unknown): Promise<ArrayBuffer> {
    const bytes = begin(this, "digest", 2, arguments.length).bytes(1, data);
    const digest = Digest.common(hashNamed(nameOf(algorithm)));
    digest.add(bytes);
    return later(digest.result().buffer);
  }

  async generateKey(algorithm: unknown, extractable: unknown, usages: unknown): Promise<CryptoKey> {
    const wanted = begin(this, "generateKey", 3, arguments.length).usages(2, usages);
    const request = new KeyRequest("HmacKeyGenParams", algorithm, Boolean(extractable), wanted);
    return later(newCryptoKey(request.generate()));
  }

  async importKey(
    format: unknown,
    data: unknown,
    algorithm: unknown,
    extractable: unknown,
    usages: unknown,
  ): Promise<CryptoKey> {
    const call = begin(this, "importKey", 5, arguments.length);
    const form = call.format(format);
    const bytes = form === "jwk" ? undefined : call.bytes(1, data);
    const wanted = call.usages(4, usages);
    const request = new KeyRequest("HmacImportParams", algorithm, Boolean(extractable), wanted);
    if (bytes === undefined) return newCryptoKey(request.fromJson(isObjectLike(data) ? data : {}));
    if (isRaw(form)) return newCryptoKey(request.fromBytes(bytes));
    throw new DOMException(`Unable to import HMAC using ${form} format`, "NotSupportedError");
  }

  async exportKey(format: unknown, key: unknown): Promise<ArrayBuffer | JsonWebKey> {
    const call = begin(this, "exportKey", 2, arguments.length);
    const form = call.format(format);
    const facts = keyArgument(call, key);
    if (!facts.isExtractable) {
      throw new DOMException("key is not extractable", "InvalidAccessException");
    }
    if (form === "jwk") return toJson(facts);
    if (isRaw(form)) return facts.secret.slice().buffer;
    const message = `Unable to export HMAC secret key using ${form} format`;
    throw new DOMException(message, "NotSupportedError");
  }
}

function lacking(method: string): PropertyDescriptor {
  const value = missingFunction(`crypto.subtle.${method}`, USE_PACKAGE);
  return { value, writable: true, enumerable: true, configurable: true };
}

Object.defineProperties(SubtleCrypto.prototype, {
  sign: LISTED,
  verify: LISTED,
  digest: LISTED,
  generateKey: LISTED,
  importKey: LISTED,
  exportKey: LISTED,
  encrypt: lacking("encrypt"),
  decrypt: lacking("decrypt"),
  deriveKey: lacking("deriveKey"),
  deriveBits: lacking("deriveBits"),
  wrapKey: lacking("wrapKey"),
  unwrapKey: lacking("unwrapKey"),
  getPublicKey: lacking("getPublicKey"),
  encapsulateBits: lacking("encapsulateBits"),
  encapsulateKey: lacking("encapsulateKey"),
  decapsulateBits: lacking("decapsulateBits"),
  decapsulateKey: lacking("decapsulateKey"),
  [Symbol.toStringTag]: { value: "SubtleCrypto", configurable: true },
});

export const subtle: SubtleCrypto = Object.create(SubtleCrypto.prototype);
