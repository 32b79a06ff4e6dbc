// The kernel's trusts, contexts and sessions. capabilities/tls/intrinsics.d.ts describes them.

import { opensslError } from "../crypto/openssl-errors.ts";
import { lackingCapability } from "../io/capability.ts";
import { collectAnswer, decodeText } from "../system/transfer.ts";

declare function hostNewOwner(): object;
declare function hostReleaseOwned(owner: object): void;
declare function hostHasTls(): boolean;
declare function hostTlsFailure(result: Uint8Array): number;
declare function hostTlsNewTrust(trust: object, ofPlatform: boolean): void;
declare function hostTlsAddAuthorities(trust: object, pem: Uint8Array): void;
declare function hostTlsNewContext(
  context: object,
  oldest: number,
  newest: number,
  choosesCipher: boolean,
): void;
declare function hostTlsSetCiphers(context: object, older: string, newer: string): boolean;
declare function hostTlsSetIdentity(
  context: object,
  chain: Uint8Array | undefined,
  key: Uint8Array | undefined,
  trust: object | undefined,
): boolean;
declare function hostTlsNewSession(
  session: object,
  context: object,
  role: number,
  name: string,
  protocols: Uint8Array | undefined,
): boolean;
declare function hostTlsReceive(session: object, bytes: Uint8Array): void;
declare function hostTlsRead(session: object, into: Uint8Array): number;
declare function hostTlsWrite(session: object, bytes: Uint8Array): boolean;
declare function hostTlsEnd(session: object): void;
declare function hostTlsTakeOutput(session: object, result: Uint8Array | undefined): number;
declare function hostTlsVerify(session: object, trust: object): number;
declare function hostTlsCertificates(session: object, ofPeer: boolean, result: Uint8Array): number;
declare function hostTlsDescribe(session: object, result: Uint8Array): number;

// The roles.
export const CLIENT = 0;
export const SERVER = 1;
export const ASKING_SERVER = 2;
export const DEMANDING_SERVER = 3;

// What reading gives, besides a count.
export const NEEDS_MORE = 0;
export const HANDSHAKE_DONE = -1;
export const PEER_ENDED = -2;
export const FAILED = -3;
export const READING_ROOM = 32768;

const USUAL_TEXT_SIZE = 256;

export interface Negotiated {
  version: string;
  cipher: { name: string; standardName: string; version: string };
  protocol: string;
}

function textOf(ask: (result: Uint8Array) => number): string {
  return decodeText(collectAnswer(ask, USUAL_TEXT_SIZE) as Uint8Array);
}

/** Node's OpenSSL is later than some that we link, and has renamed the oldest alerts. */
export function lastFailure(): Error {
  const text = textOf(hostTlsFailure).replace("sslv3 alert", "ssl/tls alert");
  return text.startsWith("error:") ? opensslError(text) : new Error(text);
}

function newOwner(): object {
  if (!hostHasTls()) throw lackingCapability("OpenSSL");
  return hostNewOwner();
}

export class Trust {
  readonly owner = newOwner();

  constructor(ofPlatform: boolean) {
    hostTlsNewTrust(this.owner, ofPlatform);
  }

  add(pem: Uint8Array): void {
    hostTlsAddAuthorities(this.owner, pem);
  }
}

export class Context {
  readonly owner = newOwner();

  constructor(oldest: number, newest: number, choosesCipher: boolean) {
    hostTlsNewContext(this.owner, oldest, newest, choosesCipher);
  }

  setCiphers(older: string, newer: string): void {
    if (!hostTlsSetCiphers(this.owner, older, newer)) throw lastFailure();
  }

  setIdentity(chain?: Uint8Array, key?: Uint8Array, issuers?: Trust): void {
    if (!hostTlsSetIdentity(this.owner, chain, key, issuers?.owner)) throw lastFailure();
  }
}

export class Session {
  readonly #owner = newOwner();

  constructor(context: Context, role: number, name: string, protocols: Uint8Array | undefined) {
    if (!hostTlsNewSession(this.#owner, context.owner, role, name, protocols)) throw lastFailure();
  }

  receive(bytes: Uint8Array): void {
    hostTlsReceive(this.#owner, bytes);
  }

  read(into: Uint8Array): number {
    return hostTlsRead(this.#owner, into);
  }

  write(bytes: Uint8Array): boolean {
    return hostTlsWrite(this.#owner, bytes);
  }

  end(): void {
    hostTlsEnd(this.#owner);
  }

  outputSize(): number {
    return hostTlsTakeOutput(this.#owner, undefined);
  }

  takeOutput(): Uint8Array {
    const output = new Uint8Array(this.outputSize());
    hostTlsTakeOutput(this.#owner, output);
    return output;
  }

  verify(trust: Trust): number {
    return hostTlsVerify(this.#owner, trust.owner);
  }

  certificates(ofPeer: boolean): Uint8Array {
    return collectAnswer((result) =>
      hostTlsCertificates(this.#owner, ofPeer, result),
    ) as Uint8Array;
  }

  negotiated(): Negotiated {
    const lines = textOf((result) => hostTlsDescribe(this.#owner, result)).split("\n");
    const cipher = { name: lines[2], standardName: lines[1], version: lines[3] };
    return { version: lines[0], cipher, protocol: lines.slice(4).join("\n") };
  }

  release(): void {
    hostReleaseOwned(this.#owner);
  }
}
