// Finds the name that a client asks for (RFC 6066), which decides what context is to answer it.
// Anything that is amiss here is left for the session to refuse.

import { Buffer } from "../buffer/buffer.ts";

const RECORD_HEADER = 5;
const MESSAGE_HEADER = 4;
const HANDSHAKE_RECORD = 22;
/** The message's header, the version and the random bytes. */
const FIXED_PART = MESSAGE_HEADER + 2 + 32;
const SERVER_NAME = 0;
const HOST_NAME = 0;
const LONGEST_NAME = 255;
/** Far above any real greeting. */
const MOST_BYTES = 65536;

/** Bytes past the end count as zeros. */
function integerAt(bytes: Uint8Array, at: number, size: number): number {
  let value = 0;
  for (let i = 0; i < size; i++) value = value * 256 + (bytes[at + i] ?? 0);
  return value;
}

/** The contents of a field that starts with its length. */
function fieldAt(bytes: Uint8Array, at: number, lengthSize: number): Uint8Array {
  return bytes.subarray(at + lengthSize, at + lengthSize + integerAt(bytes, at, lengthSize));
}

function nameIn(message: Uint8Array): string | undefined {
  let at = FIXED_PART;
  // The session's id, the ciphers, and the methods of compression.
  for (const lengthSize of [1, 2, 1]) at += lengthSize + integerAt(message, at, lengthSize);
  const extensions = fieldAt(message, at, 2);
  for (at = 0; at < extensions.length; at += 4 + integerAt(extensions, at + 2, 2)) {
    if (integerAt(extensions, at, 2) !== SERVER_NAME) continue;
    const names = fieldAt(fieldAt(extensions, at + 2, 2), 0, 2);
    const name = fieldAt(names, 1, 2);
    const isSound = names[0] === HOST_NAME && name.length > 0 && name.length <= LONGEST_NAME;
    return isSound ? Buffer.from(name).toString("latin1") : undefined;
  }
  return undefined;
}

/** Grows by doubling, so that a client that sends a byte at a time costs no more than another. */
class Gathered {
  #room = new Uint8Array(0);
  #length = 0;

  add(bytes: Uint8Array): void {
    const length = this.#length + bytes.length;
    if (length > this.#room.length) {
      const larger = new Uint8Array(Math.max(length, this.#length * 2));
      larger.set(this.#room);
      this.#room = larger;
    }
    this.#room.set(bytes, this.#length);
    this.#length = length;
  }

  bytes(): Uint8Array {
    return this.#room.subarray(0, this.#length);
  }
}

export class ClientHello {
  readonly received = new Gathered();
  /** The message may be spread over records. */
  readonly #message = new Gathered();
  #nextRecord = 0;

  isTooLong(): boolean {
    return this.received.bytes().length > MOST_BYTES;
  }

  /** Whether there is nothing more to wait for. */
  isComplete(): boolean {
    const all = this.received.bytes();
    while (this.#nextRecord + RECORD_HEADER <= all.length) {
      if (all[this.#nextRecord] !== HANDSHAKE_RECORD) return true;
      const end = this.#nextRecord + RECORD_HEADER + integerAt(all, this.#nextRecord + 3, 2);
      if (end > all.length) break;
      this.#message.add(all.subarray(this.#nextRecord + RECORD_HEADER, end));
      this.#nextRecord = end;
      const message = this.#message.bytes();
      if (message.length >= MESSAGE_HEADER + integerAt(message, 1, 3)) return true;
    }
    return false;
  }

  serverName(): string | undefined {
    return nameIn(this.#message.bytes());
  }
}
