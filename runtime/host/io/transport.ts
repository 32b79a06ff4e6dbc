// What a socket reads and writes: one of the kernel's streams, or TLS over another transport.

import type { Frame } from "../context/frames.ts";

/** 0, a negative errno, or a layer's own error. */
export type Status = number | Error;
export type Completion = (status: Status) => void;

export interface Receiver {
  /** The bytes are lent only for the call. One more call may come after reading has been stopped. */
  onData(bytes: Uint8Array, length: number): void;
  /** With 0, the peer has ended its side. */
  onEnd(status: Status): void;
}

export interface Address {
  address: string;
  family: string;
  port: number;
}

/** What `write` gives if it is to call back. */
export const WAITING = 1;

export interface Transport {
  receiver: Receiver | undefined;
  /** The context of its callbacks. */
  frame: Frame;
  bytesRead: number;
  bytesWritten: number;
  setReading(isReading: boolean): Status;
  /** One at a time. Gives how it ended, or else WAITING. Closing ends a waiting write with ECANCELED. */
  write(bytes: Uint8Array, done: Completion): Status;
  /** Gives WAITING, or a failure. */
  shutDown(done: Completion): Status;
  /** The callback comes in the loop's phase of closing. */
  close(done?: () => void): void;
  setReferenced(isReferenced: boolean): void;
  setOption(option: number, value: number): number;
  /** Undefined unless it is a connection over IP. */
  address(ofPeer: boolean): Address | undefined;
}

export const NO_DELAY = 1;
/** Its value is the seconds before the first probe, or -1 for none. */
export const KEEP_ALIVE = 2;
export const RAW_MODE = 3;
export const RESET_ON_CLOSE = 4;
