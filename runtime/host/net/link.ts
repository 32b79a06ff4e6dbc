// @hot
// What stands between a socket and its transport.

import type { Buffer } from "../buffer/buffer.ts";
import { newBuffer } from "../buffer/storage.ts";
import {
  type Address,
  KEEP_ALIVE,
  NO_DELAY,
  type Receiver,
  type Status,
  type Transport,
} from "../io/transport.ts";
import type { Stream } from "../stream/types.ts";
import { errorOf } from "./errors.ts";
import { IdleTimer } from "./idle.ts";
import type { OwnBuffer } from "./own-buffer.ts";

export const LINK: unique symbol = Symbol("link");

export interface NetSocket extends Stream {
  [LINK]: Link;
  _handle: Transport | null;
  connecting: boolean;
}

/** A listener for `data` that needs no buffer of its own. While it is the only one, it is called directly. */
export interface Consumer {
  readonly onChunk: (chunk: Uint8Array) => void;
  /** The bytes are lent only for the call. */
  consume(bytes: Uint8Array, length: number): void;
}

/** A connection that is being made. */
export interface Attempt {
  cancel(): void;
}

declare function bytesCopy(
  target: Uint8Array,
  at: number,
  source: Uint8Array,
  start: number,
  end: number,
): number;

export function copyOf(bytes: Uint8Array, start: number, end: number): Buffer {
  const copy = newBuffer(end - start);
  bytesCopy(copy, 0, bytes, start, end);
  return copy;
}

export class Link implements Receiver {
  readonly socket: NetSocket;
  readonly idle: IdleTimer;
  /** What the socket's `write` is unless the program has replaced it. */
  standardWrite: unknown = undefined;
  consumer: Consumer | undefined = undefined;
  ownBuffer: OwnBuffer | undefined = undefined;
  attempt: Attempt | undefined = undefined;
  isReading = false;
  hasPeerEnded = false;
  isReferenced = true;
  noDelay = false;
  /** In seconds, or -1. */
  keepAlive = -1;
  resets = false;
  peer: Address | undefined = undefined;
  /** The size of the write that waits for the connection. */
  bytesBeforeConnection = 0;
  /** These two are kept for when the transport has gone. */
  bytesRead = 0;
  bytesWritten = 0;

  constructor(socket: NetSocket) {
    this.socket = socket;
    this.idle = new IdleTimer(() => socket._onTimeout());
  }

  /** Also replaces one transport with another, such as TLS over it. */
  attach(transport: Transport): void {
    this.socket._handle = transport;
    transport.receiver = this;
    this.isReading = false;
    if (!this.isReferenced) transport.setReferenced(false);
    if (this.noDelay) transport.setOption(NO_DELAY, 1);
    if (this.keepAlive >= 0) transport.setOption(KEEP_ALIVE, this.keepAlive);
  }

  setReading(isReading: boolean): void {
    const transport = this.socket._handle;
    if (transport === null || isReading === this.isReading || this.hasPeerEnded) return;
    this.isReading = isReading;
    const status = transport.setReading(isReading);
    if (status !== 0) this.socket.destroy(errorOf(status, "read"));
  }

  onData(bytes: Uint8Array, length: number): void {
    this.idle.touch();
    if (this.consumer !== undefined && this.flowsOnlyTo(this.consumer))
      this.consumer.consume(bytes, length);
    else if (this.ownBuffer !== undefined) this.ownBuffer.take(bytes.subarray(0, length));
    else if (!this.socket.push(copyOf(bytes, 0, length))) this.setReading(false);
  }

  private flowsOnlyTo(consumer: Consumer): boolean {
    const state = this.socket._readableState;
    const events = this.socket._events as { data: unknown };
    return state.flowing === true && state.length === 0 && events.data === consumer.onChunk;
  }

  onEnd(status: Status): void {
    if (this.ownBuffer?.holdsBack(status)) return;
    this.hasPeerEnded = true;
    if (status !== 0) return void this.socket.destroy(errorOf(status, "read"));
    this.socket.push(null);
    this.socket.read(0);
  }
}
