// The option `onread`: the program gives the buffer, and is called each time that it has been filled.

import type { Status } from "../io/transport.ts";
import { later } from "../stream/basics.ts";
import type { Link } from "./link.ts";

interface OnRead {
  buffer: Uint8Array | (() => Uint8Array);
  callback(length: number, buffer: Uint8Array): unknown;
}

export class OwnBuffer {
  readonly #link: Link;
  readonly #onRead: OnRead;
  #isPaused = false;
  /** What was read beyond the buffer when the program paused, and any end that came after it. */
  readonly #waiting: Uint8Array[] = [];
  #end: Status | undefined = undefined;

  constructor(link: Link, onRead: OnRead) {
    this.#link = link;
    this.#onRead = onRead;
  }

  /** The bytes are lent only for the call. */
  take(bytes: Uint8Array): void {
    const rest = this.#waiting.length > 0 ? bytes : this.#give(bytes);
    if (rest.length > 0) this.#waiting.push(rest.slice());
  }

  holdsBack(end: Status): boolean {
    if (this.#waiting.length > 0) this.#end = end;
    return this.#waiting.length > 0;
  }

  pause(): void {
    this.#isPaused = true;
    this.#link.setReading(false);
  }

  resume(): void {
    this.#isPaused = false;
    later(() => this.#catchUp());
  }

  #catchUp(): void {
    while (this.#waiting.length > 0) {
      this.#waiting[0] = this.#give(this.#waiting[0]);
      if (this.#waiting[0].length > 0) return;
      this.#waiting.shift();
    }
    const end = this.#end;
    this.#end = undefined;
    if (end !== undefined) this.#link.onEnd(end);
    else if (!this.#isPaused) this.#link.setReading(true);
  }

  /** Gives what is left when the program pauses. */
  #give(bytes: Uint8Array): Uint8Array {
    let rest = bytes;
    while (rest.length > 0 && !this.#isPaused && !this.#link.socket.destroyed) {
      const given = this.#onRead.buffer;
      const buffer = typeof given === "function" ? given() : given;
      const piece = rest.subarray(0, buffer.length);
      if (piece.length === 0) break;
      buffer.set(piece);
      rest = rest.subarray(piece.length);
      if (this.#onRead.callback(piece.length, buffer) === false) this.pause();
    }
    return rest;
  }
}
