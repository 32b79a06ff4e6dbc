// `CryptoKey`. Every key is one for HMAC.

import { illegalConstructor, invalidThis } from "../../errors/codes.ts";
import { DOMException } from "../../web/dom-exception.ts";
import {
  customInspect,
  type Inspect,
  inspectFacts,
  type InspectOptions,
  LISTED,
} from "../../web/interfaces.ts";
import { keepSecret } from "../secrets.ts";

export class KeyFacts {
  readonly hashName: string;
  readonly secret: Uint8Array;
  readonly isExtractable: boolean;
  readonly usages: string[];
  /** What programs are given, and may change to no effect. */
  readonly shownAlgorithm: object;
  readonly shownUsages: string[];

  constructor(hashName: string, secret: Uint8Array, isExtractable: boolean, usages: string[]) {
    this.hashName = hashName;
    this.secret = secret.slice();
    this.isExtractable = isExtractable;
    this.usages = ["sign", "verify"].filter((usage) => usages.includes(usage));
    this.shownAlgorithm = { name: "HMAC", length: secret.length * 8, hash: { name: hashName } };
    this.shownUsages = this.usages.slice();
  }

  requireUsage(usage: string): void {
    if (this.usages.includes(usage)) return;
    throw new DOMException(`Unable to use this key to ${usage}`, "InvalidAccessError");
  }
}

const facts = new WeakMap<object, KeyFacts>();

export function factsOf(key: unknown): KeyFacts | undefined {
  return facts.get(key as object);
}

function ownFacts(key: CryptoKey): KeyFacts {
  const found = factsOf(key);
  if (found === undefined) throw invalidThis("CryptoKey");
  return found;
}

export class CryptoKey {
  constructor() {
    throw illegalConstructor();
  }

  get type(): string {
    ownFacts(this);
    return "secret";
  }

  get extractable(): boolean {
    return ownFacts(this).isExtractable;
  }

  get algorithm(): object {
    return ownFacts(this).shownAlgorithm;
  }

  get usages(): string[] {
    return ownFacts(this).shownUsages;
  }

  [customInspect](depth: number, options: InspectOptions, inspect: Inspect): unknown {
    if (depth < 0) return this;
    const { type, extractable, algorithm, usages } = this;
    return inspectFacts(this, { type, extractable, algorithm, usages }, options, inspect);
  }
}

Object.defineProperties(CryptoKey.prototype, {
  type: LISTED,
  extractable: LISTED,
  algorithm: LISTED,
  usages: LISTED,
  [Symbol.toStringTag]: { value: "CryptoKey", configurable: true },
});

export function newCryptoKey(itsFacts: KeyFacts): CryptoKey {
  const key: CryptoKey = Object.create(CryptoKey.prototype);
  facts.set(key, itsFacts);
  keepSecret(key, itsFacts.secret);
  return key;
}
