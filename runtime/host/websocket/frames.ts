// The frames of RFC 6455, as a client writes and reads them.

import { concatenate, randomBytes } from "../fetch/bytes.ts";

export const CONTINUATION = 0;
export const TEXT = 1;
export const BINARY = 2;
export const CLOSE = 8;
export const PING = 9;
export const PONG = 10;

export const NORMAL_CLOSURE = 1000;
export const PROTOCOL_ERROR = 1002;
export const NO_STATUS = 1005;
export const ABNORMAL_CLOSURE = 1006;
export const INVALID_DATA = 1007;
export const TOO_BIG = 1009;

export const LONGEST_CONTROL_PAYLOAD = 125;

const FINAL = 0x80;
const FIRST_RESERVED_BIT = 0x40;
const RESERVED_BITS = 0x70;
const OPCODE_BITS = 0x0f;
const MASKED = 0x80;
const LENGTH_BITS = 0x7f;
const LENGTH_IN_TWO_BYTES = 126;
const LENGTH_IN_EIGHT_BYTES = 127;
const MASK_SIZE = 4;
const LONGEST_MESSAGE = 2 ** 31 - 1;

/** What the peer did wrong, with the code that tells it so. */
export class Violation extends Error {
  readonly code: number;

  constructor(message: string, code = PROTOCOL_ERROR) {
    super(message);
    this.code = code;
  }
}

function extraLengthBytes(mark: number): number {
  return mark === LENGTH_IN_EIGHT_BYTES ? 8 : mark === LENGTH_IN_TWO_BYTES ? 2 : 0;
}

/** A whole message, masked. */
export function encodeFrame(opcode: number, payload: Uint8Array): Uint8Array {
  const size = payload.length;
  const mark = size > 0xffff ? LENGTH_IN_EIGHT_BYTES : Math.min(size, LENGTH_IN_TWO_BYTES);
  const maskStart = 2 + extraLengthBytes(mark);
  const start = maskStart + MASK_SIZE;
  const frame = new Uint8Array(start + size);
  frame[0] = FINAL | opcode;
  frame[1] = MASKED | mark;
  for (let at = maskStart - 1, rest = size; at >= 2; at--, rest >>>= 8) frame[at] = rest & 0xff;
  const mask = randomBytes(MASK_SIZE);
  frame.set(mask, maskStart);
  for (let i = 0; i < size; i++) frame[start + i] = payload[i] ^ mask[i & 3];
  return frame;
}

export type MessageHandler = (opcode: number, payload: Uint8Array<ArrayBuffer>) => void;

/** Holds only what has come, whatever length a frame announces. */
export class FrameReader {
  readonly #onMessage: MessageHandler;
  readonly #header = new Uint8Array(10);
  #headerSize = 0;
  /** What is to come of this frame's payload, or -1 while its header is being read. */
  #remaining = -1;
  /** CONTINUATION between messages. */
  #messageOpcode = CONTINUATION;
  #messageSize = 0;
  #message: Uint8Array[] = [];
  /** A control frame may come between the fragments of a message. */
  #control: Uint8Array[] = [];
  #isStopped = false;

  /** A payload that it is given fills a buffer of its own. */
  constructor(onMessage: MessageHandler) {
    this.#onMessage = onMessage;
  }

  stop(): void {
    this.#isStopped = true;
  }

  /** Keeps views of the bytes. Throws a Violation. */
  add(bytes: Uint8Array): void {
    for (let at = 0; at < bytes.length && !this.#isStopped;) {
      if (this.#remaining < 0) this.#addToHeader(bytes[at++]);
      else {
        const piece = bytes.subarray(at, at + this.#remaining);
        (this.#isControl() ? this.#control : this.#message).push(piece);
        at += piece.length;
        this.#remaining -= piece.length;
      }
      if (this.#remaining === 0) this.#endFrame();
    }
  }

  #isControl(): boolean {
    return (this.#header[0] & OPCODE_BITS) >= CLOSE;
  }

  #addToHeader(byte: number): void {
    const header = this.#header;
    header[this.#headerSize++] = byte;
    if (this.#headerSize < 2) return;
    if (this.#headerSize === 2) this.#checkStart(header[0], header[1]);
    const mark = header[1] & LENGTH_BITS;
    if (this.#headerSize < 2 + extraLengthBytes(mark)) return;
    let length = this.#headerSize === 2 ? mark : 0;
    for (let i = 2; i < this.#headerSize; i++) length = length * 256 + header[i];
    if (!this.#isControl()) this.#messageSize += length;
    if (this.#messageSize > LONGEST_MESSAGE) {
      throw new Violation("Received payload length > 2^31 bytes.", TOO_BIG);
    }
    this.#remaining = length;
  }

  #checkStart(first: number, second: number): void {
    const opcode = first & OPCODE_BITS;
    if (opcode > PONG || (opcode > BINARY && opcode < CLOSE)) {
      throw new Violation("Invalid opcode received");
    }
    if (second & MASKED) throw new Violation("Frame cannot be masked");
    if (first & FIRST_RESERVED_BIT) throw new Violation("Expected RSV1 to be clear.");
    if (first & RESERVED_BITS) throw new Violation("RSV1, RSV2, RSV3 must be clear");
    if (opcode < CLOSE) return this.#continueOrBegin(opcode);
    if (!(first & FINAL)) throw new Violation("Invalid frame type was fragmented.");
    if (second > LONGEST_CONTROL_PAYLOAD) {
      throw new Violation("Control frame either too large or fragmented");
    }
  }

  #continueOrBegin(opcode: number): void {
    if (this.#messageOpcode !== CONTINUATION) {
      if (opcode !== CONTINUATION) throw new Violation("Expected continuation frame");
    } else if (opcode === CONTINUATION) throw new Violation("Unexpected continuation frame");
    else this.#messageOpcode = opcode;
  }

  #endFrame(): void {
    const first = this.#header[0];
    this.#headerSize = 0;
    this.#remaining = -1;
    if (this.#isControl())
      this.#onMessage(first & OPCODE_BITS, concatenate(this.#control.splice(0)));
    else if (first & FINAL) {
      const opcode = this.#messageOpcode;
      this.#messageOpcode = CONTINUATION;
      this.#messageSize = 0;
      this.#onMessage(opcode, concatenate(this.#message.splice(0)));
    }
  }
}
