// Decodes text that comes in chunks, holding back the bytes of a character that a chunk cuts short.

import type { Encoding } from "./encodings.ts";

declare function bytesDecode(view: Uint8Array, start: number, end: number, as: Encoding): string;

// A decoder's state is a few bytes, which console.log shows: up to four held bytes, and then these.
export const MISSING = 4;
export const HELD = 5;
export const ENCODING = 6;
export const STATE_SIZE = 7;

function isContinuation(byte: number): boolean {
  return (byte & 0xc0) === 0x80;
}

function isLeadSurrogateByte(byte: number): boolean {
  return (byte & 0xfc) === 0xd8;
}

export function decodeChunk(state: Uint8Array, chunk: Uint8Array, encoding: Encoding): string {
  let text = "";
  let at = 0;
  if (state[MISSING] > 0) {
    at = completeCharacter(state, chunk, encoding);
    if (state[MISSING] > 0) return text;
    text = flushHeld(state, encoding);
  }
  if (at === chunk.length) return text;
  planTail(state, chunk, at, encoding);
  const end = chunk.length - state[HELD];
  for (let i = end; i < chunk.length; i++) state[i - end] = chunk[i];
  return text + bytesDecode(chunk, at, end, encoding);
}

export function flushHeld(state: Uint8Array, encoding: Encoding): string {
  const count = state[HELD];
  state[MISSING] = 0;
  state[HELD] = 0;
  return bytesDecode(state, 0, count, encoding);
}

/** Gives the position after the bytes that it took. */
function completeCharacter(state: Uint8Array, chunk: Uint8Array, encoding: Encoding): number {
  let at = 0;
  while (state[MISSING] > 0 && at < chunk.length) {
    if (encoding === "utf8" && !isContinuation(chunk[at])) {
      state[MISSING] = 0;
    } else {
      state[state[HELD]++] = chunk[at++];
      state[MISSING]--;
    }
  }
  return at;
}

function hold(state: Uint8Array, count: number, total: number): void {
  if (count === 0 || count >= total) return;
  state[HELD] = count;
  state[MISSING] = total - count;
}

/** Decides how much of the chunk's end to hold back. */
function planTail(state: Uint8Array, chunk: Uint8Array, start: number, encoding: Encoding): void {
  const count = chunk.length - start;
  if (encoding === "base64" || encoding === "base64url") {
    hold(state, count % 3, 3);
  } else if (encoding === "utf16le") {
    if (count % 2 === 1) hold(state, 1, 2);
    else if (isLeadSurrogateByte(chunk[chunk.length - 1])) hold(state, 2, 4);
  } else if (encoding === "utf8") {
    let size = 1;
    while (size < 4 && size < count && isContinuation(chunk[chunk.length - size])) size++;
    const leadingOnes = Math.clz32(~(chunk[chunk.length - size] << 24));
    if (leadingOnes <= 4) hold(state, size, leadingOnes);
  }
}
