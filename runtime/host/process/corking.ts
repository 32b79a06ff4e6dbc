// The parts of Writable that change how process.stdout and stderr write. Evaluating this module routes
// their writes through it, so a program that uses none of them pays nothing.

import { Buffer } from "../buffer/buffer.ts";
import { unknownEncoding } from "../errors/codes.ts";
import { fstatSync } from "../fs/stats.ts";
import type { Callback, Stream } from "../stream/types.ts";
import { process } from "./process.ts";

declare const StreamPrototype: object;
declare function hostIsTerminal(descriptor: number): boolean;
declare function hostDivertWrites(writer: typeof write): void;
declare function hostWriteNow(
  stream: Stream,
  chunk: unknown,
  encoding: unknown,
  done: unknown,
): boolean;

interface HeldWrite {
  chunk: string | Uint8Array;
  encoding: string;
  callback: Callback | undefined;
}

interface State {
  corked: number;
  held: HeldWrite[];
  length: number;
  needsDrain: boolean;
  defaultEncoding: string;
  /** Node turns text into bytes, and so counts bytes, unless it writes to a terminal, pipe or socket. */
  holdsBytes: boolean;
}

const states = new Map<Stream, State>();

function isFile(descriptor: number): boolean {
  const stats = fstatSync(descriptor);
  return !hostIsTerminal(descriptor) && !stats?.isFIFO() && !stats?.isSocket();
}

function stateOf(stream: Stream): State {
  const state = states.get(stream) ?? {
    corked: 0,
    held: [],
    length: 0,
    needsDrain: false,
    defaultEncoding: "utf8",
    holdsBytes: isFile(stream.fd),
  };
  states.set(stream, state);
  return state;
}

function hold(
  state: State,
  chunk: unknown,
  encoding: string,
  callback: Callback | undefined,
): void {
  const isText = typeof chunk === "string";
  const view = chunk as Uint8Array;
  const held = isText
    ? state.holdsBytes
      ? Buffer.from(chunk, encoding)
      : chunk
    : Buffer.from(view.buffer, view.byteOffset, view.byteLength);
  state.held.push({ chunk: held, encoding: held === chunk ? encoding : "buffer", callback });
  state.length += held.length;
}

function write(
  stream: Stream,
  chunk: unknown,
  given: unknown,
  done: Callback | undefined,
): boolean {
  const state = stateOf(stream);
  const encoding = typeof given === "string" && given !== "" ? given : state.defaultEncoding;
  const isValid =
    typeof chunk === "string" ? Buffer.isEncoding(encoding) : ArrayBuffer.isView(chunk);
  // What is not valid throws at once, corked or not.
  if (state.corked === 0 || !isValid) return hostWriteNow(stream, chunk, encoding, done);
  hold(state, chunk, encoding, done);
  const hasRoom = state.length < stream.writableHighWaterMark;
  state.needsDrain ||= !hasRoom;
  return hasRoom;
}

export function cork(this: Stream): void {
  stateOf(this).corked++;
}

export function uncork(this: Stream): void {
  const state = stateOf(this);
  if (state.corked === 0 || --state.corked > 0) return;
  if (state.needsDrain) process.nextTick(() => drain(this, state));
  state.length = 0;
  for (const held of state.held.splice(0))
    hostWriteNow(this, held.chunk, held.encoding, held.callback);
}

function drain(stream: Stream, state: State): void {
  if (!state.needsDrain || state.length > 0) return;
  state.needsDrain = false;
  stream.emit("drain");
}

export function setDefaultEncoding(this: Stream, encoding: string): Stream {
  const name = typeof encoding === "string" ? encoding.toLowerCase() : encoding;
  if (!Buffer.isEncoding(name)) throw unknownEncoding(name);
  stateOf(this).defaultEncoding = name;
  return this;
}

function showing(read: (state: State) => unknown): PropertyDescriptor {
  return {
    get(this: Stream): unknown {
      return read(stateOf(this));
    },
  };
}

Object.defineProperties(StreamPrototype, {
  writableCorked: showing((state) => state.corked),
  writableLength: showing((state) => state.length),
  writableNeedDrain: showing((state) => state.needsDrain),
  writableBuffer: showing((state) => [...state.held]),
});
hostDivertWrites(write);
