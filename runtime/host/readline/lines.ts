// Cutting the chunks of a stream into lines.

import { StringDecoder } from "../node/string_decoder.ts";

export interface Decoder {
  write(chunk: unknown): string;
}

export function utf8Decoder(): Decoder {
  return new (StringDecoder as unknown as new (encoding: string) => Decoder)("utf8");
}

function positionOf(ending: string, text: string, from: number): number {
  const position = text.indexOf(ending, from);
  return position < 0 ? text.length + 1 : position;
}

/**
 * The last is what follows the last ending. The next place of each kind of ending is kept until it has
 * been passed, so a kind that the text lacks costs one quick search.
 */
export function splitLines(text: string): string[] {
  const lines: string[] = [];
  let lineFeed = -1;
  let carriageReturn = -1;
  let lineSeparator = -1;
  let paragraphSeparator = -1;
  for (let start = 0; start <= text.length;) {
    if (lineFeed < start) lineFeed = positionOf("\n", text, start);
    if (carriageReturn < start) carriageReturn = positionOf("\r", text, start);
    if (lineSeparator < start) lineSeparator = positionOf("\u2028", text, start);
    if (paragraphSeparator < start) paragraphSeparator = positionOf("\u2029", text, start);
    const end = Math.min(
      Math.min(lineFeed, carriageReturn),
      Math.min(lineSeparator, paragraphSeparator),
    );
    lines.push(text.slice(start, end));
    start = end === carriageReturn && lineFeed === end + 1 ? end + 2 : end + 1;
  }
  return lines;
}

export class LineReader {
  readonly #decoder = utf8Decoder();
  /** The start of a line whose ending has not come. */
  unfinished = "";
  /** When a chunk ended in a carriage return, or 0. */
  #returnedAt = 0;

  /** Gives the lines that the chunk completes. A line feed within the delay belongs to the return before it. */
  take(chunk: unknown, crlfDelay: number): string[] {
    let text = this.#decoder.write(chunk);
    if (
      this.#returnedAt !== 0 &&
      Date.now() - this.#returnedAt <= crlfDelay &&
      text.startsWith("\n")
    )
      text = text.slice(1);
    this.#returnedAt = text.endsWith("\r") ? Date.now() : 0;
    const lines = splitLines(text);
    lines[0] = this.unfinished + lines[0];
    this.unfinished = lines.pop() as string;
    return lines;
  }
}
