// The writable side's flags, and the writes that wait their turn.

import { Side, type SideOptions } from "./side.ts";
import type { Callback, Chunk, Options } from "./types.ts";

export interface Write {
  chunk: Chunk;
  encoding: string | null | undefined;
  callback: Callback;
}

/** Writes in a row that completed at once and share a callback. One tick reports them all. */
export interface Completions {
  callback: Callback;
  count: number;
}

function ownOptions(options?: Options): SideOptions {
  return {
    objectMode: options?.writableObjectMode,
    highWaterMark: options?.writableHighWaterMark,
    markName: "writableHighWaterMark",
  };
}

export class WritableState extends Side {
  decodeStrings: boolean;
  buffered: Write[] = [];
  bufferedIndex = 0;
  allBuffers = true;
  bufferProcessing = false;
  corked = 0;
  /** False for a duplex stream without this side. */
  writable: boolean | undefined = undefined;
  writing = false;
  /** The size and the callback of the write in progress. */
  writelen = 0;
  writecb: Callback | null = null;
  /** What `_write` calls when it is done. */
  onwrite: Callback | null = null;
  afterWriteTickInfo: Completions | null = null;
  reportScheduled = false;
  /** Callbacks that must run before "finish". */
  pendingcb = 0;
  needDrain = false;
  ending = false;
  ended = false;
  finalCalled = false;
  prefinished = false;
  finished = false;
  endCallbacks: Callback[] = [];

  constructor(options: Options | undefined, _stream: unknown, isDuplex: boolean) {
    super(options, isDuplex ? ownOptions(options) : undefined);
    this.decodeStrings = options?.decodeStrings !== false;
  }

  get bufferedRequestCount(): number {
    return this.buffered.length - this.bufferedIndex;
  }

  getBuffer(): Write[] {
    return this.buffered.slice(this.bufferedIndex);
  }

  sizeOf(chunk: Chunk): number {
    return this.objectMode ? 1 : chunk.length;
  }

  clearBuffer(): void {
    this.buffered = [];
    this.bufferedIndex = 0;
    this.allBuffers = true;
  }
}
