// A stream's `_handle`: its codec, and the buffer that output is cut from.

import { newBuffer } from "../buffer/storage.ts";
import type { Buffer } from "../buffer/types.ts";
import type { Stream } from "../stream/types.ts";
import type { Codec } from "./codec.ts";

/** What one step made of its input. */
export interface Step {
  output: Buffer;
  rest: Uint8Array;
  /** The output had no more room, so there may be more to come even if `rest` is empty. */
  wasCutShort: boolean;
}

export class Handle {
  readonly codec: Codec;
  /** A step has been queued. */
  isBusy = false;
  /** Goes on with a chunk, once the reader has made room. */
  resume: (() => void) | undefined;
  readonly #stream: Stream;

  constructor(stream: Stream, codec: Codec) {
    this.#stream = stream;
    this.codec = codec;
  }

  step(flush: number, input: Uint8Array): Step {
    const stream = this.#stream;
    const left = this.codec.left;
    if (stream._outOffset === stream._outBuffer.length) {
      stream._outBuffer = newBuffer(stream._chunkSize);
      stream._outOffset = 0;
    }
    const room = (stream._outBuffer as Buffer).subarray(stream._outOffset);
    this.codec.convert(flush, input, room);
    const output = room.subarray(0, room.length - left.output);
    const taken = input.length - left.input;
    stream._outOffset += output.length;
    stream.bytesWritten += taken;
    return { output, rest: input.subarray(taken), wasCutShort: left.output === 0 };
  }

  /** Node's internal method, through which pngjs inflates. */
  writeSync(
    flush: number,
    input: Uint8Array,
    inputStart: number,
    inputSize: number,
    output: Uint8Array,
    outputStart: number,
    outputSize: number,
  ): void {
    const room = output.subarray(outputStart, outputStart + outputSize);
    this.codec.convert(flush, input.subarray(inputStart, inputStart + inputSize), room);
    this.#stream._writeState[0] = this.codec.left.output;
    this.#stream._writeState[1] = this.codec.left.input;
  }

  /** minizlib replaces this, to keep a stream open from one `_processChunk` to the next. */
  close(): void {
    this.codec.reset();
  }
}

export function closeHandle(stream: Stream): void {
  (stream._handle as Handle | null)?.close();
  stream._handle = null;
}
