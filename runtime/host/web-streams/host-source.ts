// Byte streams whose source is in the host layer.

import { ByteController } from "./byte-controller.ts";
import { type ReadableStream, wrapReadable } from "./readable.ts";

/** Its methods do nothing once the stream has ended or been cancelled. */
export class ByteFeed {
  readonly #controller: ByteController;

  constructor(controller: ByteController) {
    this.#controller = controller;
  }

  get wantsMore(): boolean {
    return this.#controller.wantsMore;
  }

  /** The reader gets this very array, so it must not be a Buffer or share its bytes. */
  enqueue(bytes: Uint8Array): void {
    if (bytes.length > 0) this.#controller.adopt(bytes);
  }

  close(): void {
    try {
      this.#controller.close();
    } catch {
      // The bytes ended inside an element of the reader's array, and the reader has that error.
    }
    this.#controller.returnBuffers();
  }

  error(reason: unknown): void {
    this.#controller.error(reason);
  }
}

/** Each method may give a promise. */
export interface ByteSource {
  start?(feed: ByteFeed): unknown;
  /** Is not called again before it has enqueued something, or another read has come. */
  pull?(feed: ByteFeed): unknown;
  cancel?(reason: unknown): unknown;
}

export function streamOfSource(source: ByteSource, highWaterMark: number): ReadableStream {
  const controller = new ByteController(highWaterMark);
  const feed = new ByteFeed(controller);
  controller.start({
    start: () => source.start?.(feed),
    pull: async () => source.pull?.(feed),
    cancel: async (reason) => source.cancel?.(reason),
  });
  return wrapReadable(controller.stream);
}
