// Decompressing a body as it is read, so that input which inflates enormously needs little memory.

import { BrotliDecoder } from "../zlib/brotli-codec.ts";
import type { Codec } from "../zlib/codec.ts";
import { GZIP, Inflater, RAW, ZLIB } from "../zlib/deflate-codec.ts";
import type { Feed } from "./body.ts";

const DEFLATE_METHOD = 8;
/** In both libraries. As in browsers, data that lacks its end is then no error. */
const NO_FLUSH = 0;

const scratch = new Uint8Array(65536);

function codecFor(coding: string, firstByte: number): Codec {
  if (coding === "zstd") throw new Error("the content encoding zstd is not implemented");
  if (coding === "br") return new BrotliDecoder(undefined);
  if (coding !== "deflate") return new Inflater(GZIP, undefined);
  // Some servers leave out the wrapper that "deflate" calls for.
  return new Inflater((firstByte & 0x0f) === DEFLATE_METHOD ? ZLIB : RAW, undefined);
}

class Decoder implements Feed {
  readonly #source: Feed;
  readonly #coding: string;
  #codec: Codec | undefined = undefined;
  /** What the codec is still working on. It may have output left even when this is empty. */
  #input: Uint8Array | undefined = undefined;

  constructor(source: Feed, coding: string) {
    this.#source = source;
    this.#coding = coding;
  }

  async read(): Promise<Uint8Array | undefined> {
    for (;;) {
      const input = this.#input ?? (await this.#source.read());
      if (input === undefined) return void this.#codec?.reset();
      const size = this.#step(input);
      if (size > 0) return scratch.slice(0, size);
    }
  }

  cancel(reason: unknown): void {
    this.#input = undefined;
    this.#source.cancel(reason);
    this.#codec?.reset();
  }

  watch(onFailure: (error: unknown) => void): void {
    this.#source.watch?.(onFailure);
  }

  /** Gives the size of the output. */
  #step(input: Uint8Array): number {
    const codec = (this.#codec ??= codecFor(this.#coding, input[0]));
    codec.convert(NO_FLUSH, input, scratch);
    const { input: unread, output: room } = codec.left;
    this.#input = room === 0 ? input.subarray(input.length - unread) : undefined;
    // The compressed data has ended, and what follows it is of no use.
    if (room > 0 && unread > 0) this.cancel(undefined);
    return scratch.length - room;
  }
}

export function makeDecoder(source: Feed, coding: string): Feed {
  return new Decoder(source, coding);
}
