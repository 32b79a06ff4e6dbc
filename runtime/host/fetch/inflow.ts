// The part of a response's body that has come and has not been read.

import type { Feed } from "./body.ts";

/** A body below this size frees its connection even if it is never read. */
const HIGH_WATER_MARK = 65536;

export interface Tap {
  /** There is room again. */
  resume(): void;
  cancel(reason: unknown): void;
}

export class Inflow implements Feed {
  /** Undefined once no more is to come. */
  #tap: Tap | undefined;
  #chunks: Uint8Array[] = [];
  #next = 0;
  #size = 0;
  #failure: { error: unknown } | undefined = undefined;
  #reader: PromiseWithResolvers<Uint8Array | undefined> | undefined = undefined;
  #onFailure: ((error: unknown) => void) | undefined = undefined;

  constructor(tap: Tap) {
    this.#tap = tap;
  }

  isFull(): boolean {
    return this.#size >= HIGH_WATER_MARK;
  }

  add(chunk: Uint8Array): void {
    if (this.#reader !== undefined) return this.#answer(chunk);
    this.#chunks.push(chunk);
    this.#size += chunk.length;
  }

  end(): void {
    this.#tap = undefined;
    this.#answer(undefined);
  }

  fail(error: unknown): void {
    this.#failure = { error };
    this.#reader?.reject(error);
    this.#drop();
    this.#onFailure?.(error);
  }

  read(): Promise<Uint8Array | undefined> {
    if (this.#failure !== undefined) return Promise.reject(this.#failure.error);
    if (this.#size > 0) return Promise.resolve(this.#take());
    if (this.#tap === undefined) return Promise.resolve(undefined);
    this.#reader = Promise.withResolvers();
    return this.#reader.promise;
  }

  cancel(reason: unknown): void {
    const tap = this.#tap;
    this.#drop();
    tap?.cancel(reason);
  }

  watch(onFailure: (error: unknown) => void): void {
    if (this.#failure === undefined) this.#onFailure = onFailure;
    else onFailure(this.#failure.error);
  }

  #take(): Uint8Array {
    const chunk = this.#chunks[this.#next++];
    this.#size -= chunk.length;
    if (this.#size === 0) {
      this.#clear();
      this.#tap?.resume();
    }
    return chunk;
  }

  #answer(chunk: Uint8Array | undefined): void {
    this.#reader?.resolve(chunk);
    this.#reader = undefined;
  }

  #clear(): void {
    this.#chunks = [];
    this.#next = this.#size = 0;
  }

  #drop(): void {
    this.#clear();
    this.end();
  }
}
