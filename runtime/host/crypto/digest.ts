// One computation of a hash or an HMAC, which both of the APIs stand on.

import { type Encoding } from "../buffer/encodings.ts";
import { commonAlgorithm, findAlgorithm, requireDigest, RIPEMD160, sizeOf } from "./algorithms.ts";

declare function hostNewOwner(): object;
declare function hostReleaseOwned(owner: object): void;
declare function hostDigestStartCommon(owner: object, algorithm: number): void;
declare function hostDigestStartRare(owner: object, algorithm: number): boolean;
declare function hostDigestStartKeyed(
  owner: object,
  algorithm: number,
  key: ArrayBufferView,
): boolean;
declare function hostDigestCopy(owner: object, original: object): void;
declare function hostDigestUpdate(owner: object, bytes: ArrayBufferView): void;
declare function hostDigestUpdateText(owner: object, text: string, encoding: Encoding): void;
declare function hostDigestFinish(owner: object, result: Uint8Array): void;
declare function hostDigestAreEqual(a: ArrayBufferView, b: ArrayBufferView): boolean;

export class Digest {
  readonly #owner = hostNewOwner();
  readonly algorithm: number;
  size: number;
  #result: Uint8Array<ArrayBuffer> | undefined = undefined;

  private constructor(algorithm: number) {
    this.algorithm = algorithm;
    this.size = sizeOf(algorithm);
  }

  /** For the algorithms up to RIPEMD-160. */
  static common(algorithm: number): Digest {
    requireDigest();
    const digest = new Digest(algorithm);
    hostDigestStartCommon(digest.#owner, algorithm);
    return digest;
  }

  static named(name: string): Digest | undefined {
    const common = commonAlgorithm(name);
    if (common !== undefined) return Digest.common(common);
    const algorithm = findAlgorithm(name);
    if (algorithm === undefined) return undefined;
    if (algorithm <= RIPEMD160) return Digest.common(algorithm);
    const digest = new Digest(algorithm);
    return hostDigestStartRare(digest.#owner, algorithm) ? digest : undefined;
  }

  static keyed(algorithm: number, key: ArrayBufferView): Digest | undefined {
    requireDigest();
    const digest = new Digest(algorithm);
    return hostDigestStartKeyed(digest.#owner, algorithm, key) ? digest : undefined;
  }

  hasEnded(): boolean {
    return this.#result !== undefined;
  }

  copy(): Digest {
    const copy = new Digest(this.algorithm);
    hostDigestCopy(copy.#owner, this.#owner);
    return copy;
  }

  add(bytes: ArrayBufferView): void {
    hostDigestUpdate(this.#owner, bytes);
  }

  addText(text: string, encoding: Encoding): void {
    hostDigestUpdateText(this.#owner, text, encoding);
  }

  /** Ends it. Each call gives the same array, which is the whole of its buffer. */
  result(): Uint8Array<ArrayBuffer> {
    if (this.#result !== undefined) return this.#result;
    const result = new Uint8Array(this.size);
    hostDigestFinish(this.#owner, result);
    hostReleaseOwned(this.#owner);
    return (this.#result = result);
  }
}

/** The time that it takes tells nothing of the contents. */
export function areEqualSecrets(a: ArrayBufferView, b: ArrayBufferView): boolean {
  requireDigest();
  return hostDigestAreEqual(a, b);
}
