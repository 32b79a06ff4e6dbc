// @hot
// The readable side's flags, and the chunks that wait to be read.

import { Buffer } from "../buffer/buffer.ts";
import { StringDecoder } from "../node/string_decoder.ts";
import { Side, type SideOptions } from "./side.ts";
import type { Chunk, Options, Stream } from "./types.ts";

interface Decoder {
  encoding: string;
  write(chunk: Chunk): string;
  end(): string;
}

/** Taken chunks leave gaps at the front of the buffer, which are removed in batches. */
const MOST_GAPS = 1024;

function newDecoder(encoding: string): Decoder {
  return new (StringDecoder as unknown as new (encoding: string) => Decoder)(encoding);
}

function ownOptions(options?: Options): SideOptions {
  return {
    objectMode: options?.readableObjectMode,
    highWaterMark: options?.readableHighWaterMark,
    markName: "readableHighWaterMark",
  };
}

export class ReadableState extends Side {
  buffer: Chunk[] = [];
  bufferIndex = 0;
  pipes: Stream[] = [];
  /** The destinations that are full: one or none, or with `multiAwaitDrain` a set. */
  awaitDrainWriters: Set<Stream> | Stream | null = null;
  multiAwaitDrain = false;
  /** Null until something consumes the stream or pauses it. */
  flowing: boolean | null = null;
  paused = false;
  /** False for a duplex stream without this side. */
  readable: boolean | undefined = undefined;
  ended = false;
  endEmitted = false;
  /** `_read` has been called and has not yet pushed. */
  reading = false;
  readingMore = false;
  needReadable = false;
  emittedReadable = false;
  readableListening = false;
  dataListening = false;
  resumeScheduled = false;
  dataEmitted = false;
  decoder: Decoder | null = null;
  encoding: string | null = null;

  constructor(options: Options | undefined, _stream: unknown, isDuplex: boolean) {
    super(options, isDuplex ? ownOptions(options) : undefined);
    if (!options?.encoding) return;
    this.decoder = newDecoder(options.encoding);
    this.encoding = options.encoding;
  }

  get pipesCount(): number {
    return this.pipes.length;
  }

  wantsMore(): boolean {
    return !this.ended && (this.length < this.highWaterMark || this.length === 0);
  }

  forgetFullWriters(): void {
    if (this.multiAwaitDrain) (this.awaitDrainWriters as Set<Stream>).clear();
    else this.awaitDrainWriters = null;
  }

  store(chunk: Chunk, atFront: boolean): void {
    this.length += this.objectMode ? 1 : chunk.length;
    if (!atFront) this.buffer.push(chunk);
    else if (this.bufferIndex > 0) this.buffer[--this.bufferIndex] = chunk;
    else this.buffer.unshift(chunk);
  }

  /** Applies to what is already buffered too. */
  decodeAs(encoding: string): void {
    const decoder = newDecoder(encoding);
    this.decoder = decoder;
    this.encoding = decoder.encoding;
    let text = "";
    for (const chunk of this.buffer.slice(this.bufferIndex)) text += decoder.write(chunk);
    this.buffer = text === "" ? [] : [text];
    this.bufferIndex = 0;
    this.length = text.length;
  }

  /** How much a read of this size would get now. NaN asks for whatever there is. */
  available(size: number): number {
    if (size <= 0 || (this.length === 0 && this.ended)) return 0;
    if (this.objectMode) return 1;
    if (Number.isNaN(size)) {
      return this.flowing && this.length > 0 ? this.buffer[this.bufferIndex].length : this.length;
    }
    if (size <= this.length) return size;
    return this.ended ? this.length : 0;
  }

  /** Removes that much, which must be available, as one chunk. */
  take(size: number): Chunk {
    if (this.length === 0) return null;
    this.length -= size;
    if (this.objectMode) return this.takeChunk();
    const pieces: Chunk[] = [];
    for (let lacking = size; lacking > 0; lacking -= pieces[pieces.length - 1].length) {
      pieces.push(this.takeAtMost(lacking));
    }
    if (this.decoder !== null && (pieces.length > 1 || this.length === 0)) return pieces.join("");
    return pieces.length === 1 ? pieces[0] : Buffer.concat(pieces, size);
  }

  private takeAtMost(size: number): Chunk {
    const first = this.buffer[this.bufferIndex];
    if (first.length <= size) return this.takeChunk();
    this.buffer[this.bufferIndex] = first.slice(size);
    return first.slice(0, size);
  }

  private takeChunk(): Chunk {
    const buffer = this.buffer;
    const chunk = buffer[this.bufferIndex];
    buffer[this.bufferIndex++] = null;
    const isSparse = this.bufferIndex > MOST_GAPS && this.bufferIndex * 2 > buffer.length;
    if (this.bufferIndex === buffer.length) buffer.length = 0;
    else if (isSparse) buffer.splice(0, this.bufferIndex);
    else return chunk;
    this.bufferIndex = 0;
    return chunk;
  }
}
