// C's strings, which are UTF-8 and end with a zero.

import { type Block, blockOver, copyBlock } from "./blocks.ts";
import { fail, misfit } from "./errors.ts";

declare function hostTerminatedText(text: string): Uint8Array;
declare function hostTextLengthAt(holder: Block, address: number, limit: number): number;
declare function hostTextAt(holder: Block, address: number, count: number, what: string): string;

/** Refuses what C would see as some other text. */
export function blockOfText(text: unknown, what: string): Block {
  if (typeof text !== "string") misfit(what, "a string", text);
  if (text.includes("\0")) fail(`${what} has a NUL, where C would end it`);
  if (!text.isWellFormed()) fail(`${what} has a lone surrogate, which UTF-8 lacks`);
  return blockOver(hostTerminatedText(text));
}

export function textOfLength(block: Block, address: number, count: number, what: string): string {
  return hostTextAt(block, address, count, what);
}

/** The text up to a zero, or all of `limit` bytes. */
export function textWithin(block: Block, address: number, limit: number, what: string): string {
  return hostTextAt(block, address, hostTextLengthAt(block, address, limit), what);
}

/** For a field such as `char name[32]`. */
export function storeText(
  block: Block,
  address: number,
  size: number,
  text: unknown,
  what: string,
): void {
  const encoded = blockOfText(text, what);
  const length = encoded.end - encoded.start;
  if (length > size) fail(`${what} has room for ${size - 1} bytes, and the text has ${length - 1}`);
  copyBlock(block, address, encoded);
}
