// What the parts of `node:stream` know of each other.

import type { Emitter, Listener } from "../events/constructor.ts";
import type { Signal } from "../events/sources.ts";
import type { ReadableState } from "./readable-state.ts";
import type { WritableState } from "./writable-state.ts";

/** Text, bytes or, in object mode, any value. */
export type Chunk = any;
export type Callback = (error?: any, value?: any) => void;

/** Any kind of stream. One from a package may lack any of these, so code that takes those tests. */
export interface Stream extends Emitter {
  _readableState: ReadableState;
  _writableState: WritableState;
  allowHalfOpen: boolean;
  closed: boolean;
  destroyed: boolean;
  readable: boolean;
  writable: boolean;
  off(event: unknown, listener: Listener): unknown;
  prependListener(event: unknown, listener: Listener): unknown;
  destroy(error?: unknown, callback?: Callback): Stream;
  read(size?: number): Chunk;
  push(chunk: Chunk, encoding?: string): boolean;
  pause(): Stream;
  resume(): Stream;
  pipe(destination: Stream, options?: { end?: boolean }): Stream;
  unpipe(destination?: Stream): Stream;
  write(chunk: Chunk, encoding?: string | Callback, callback?: Callback): boolean;
  end(chunk?: Chunk, encoding?: string | Callback, callback?: Callback): Stream;
  [member: string]: any;
}

export interface Options {
  signal?: Signal;
  [option: string]: any;
}

/** A function that works with `new`, without it, and when called on a subclass's instance. */
export interface StreamConstructor {
  new (options?: Options): Stream;
  (this: Stream, options?: Options): Stream | undefined;
  prototype: Stream;
  [member: string]: any;
}
