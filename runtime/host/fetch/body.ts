// The body of a request or a response. Most are never seen as a stream, so one is made only on demand.

import type { ReadableStream } from "../web-streams/readable.ts";
import type { BodyStream, streamOfContent, streamOfFeed } from "./body-stream.ts";
import { concatenate, type Content, copyOf, isBytes } from "./bytes.ts";

/** Chunks that come as they are asked for, one at a time. */
export interface Feed<Chunk = Uint8Array> {
  /** Undefined at the end. Bytes fill a buffer of their own, which the caller may keep. */
  read(): Promise<Chunk | undefined>;
  cancel(reason: unknown): void;
  /** Reports a failure even if nothing is being read. */
  watch?(onFailure: (error: unknown) => void): void;
}

function requireBytes(chunk: unknown): Uint8Array {
  if (isBytes(chunk)) return chunk;
  throw new TypeError("Received non-Uint8Array chunk");
}

export async function readToEnd(feed: Feed<unknown>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  for (let chunk = await feed.read(); chunk !== undefined; chunk = await feed.read()) {
    chunks.push(requireBytes(chunk));
  }
  return chunks.length === 1 ? chunks[0] : concatenate(chunks);
}

/** Takes over a program's stream, whose chunks the program may still hold. */
function copying(feed: Feed<unknown>): Feed {
  return {
    read: () =>
      feed.read().then((chunk) => (chunk === undefined ? chunk : copyOf(requireBytes(chunk)))),
    cancel: (reason) => feed.cancel(reason),
  };
}

function streamOf(content: Content): BodyStream {
  return hostExport<typeof streamOfContent>("fetch/body-stream.ts", "streamOfContent")(content);
}

/** Is made from content, a feed or a stream. */
export class Body {
  /** All of it, if it was given whole, and so can be sent again. Never changed, nor handed out. */
  readonly content: Content | undefined;
  /** The Content-Type that goes with what it was made from. */
  readonly type: string | undefined;
  readonly #feed: Feed | undefined;
  /** Once there is a stream, all reading goes through it. */
  #stream: BodyStream | undefined;
  #isTaken = false;

  constructor(
    content: Content | undefined,
    type: string | undefined,
    feed: Feed | undefined = undefined,
    stream: BodyStream | undefined = undefined,
  ) {
    this.content = content;
    this.type = type;
    this.#feed = feed;
    this.#stream = stream;
  }

  isUsed(): boolean {
    return this.#isTaken || this.#stream?.isDisturbed() === true;
  }

  isUnusable(): boolean {
    return this.isUsed() || this.#stream?.isLocked() === true;
  }

  stream(): ReadableStream {
    return this.#asStream().readable;
  }

  /** Uses up a body that has no content. A program's own stream may give chunks of any kind. */
  open(): Feed<unknown> {
    this.#isTaken = true;
    return this.#stream?.open() ?? (this.#feed as Feed);
  }

  /** Uses the body up. */
  readAll(): Content | Promise<Content> {
    if (this.#stream !== undefined || this.content === undefined) return readToEnd(this.open());
    this.#isTaken = true;
    return this.content;
  }

  /** Tells the source that it will not be read, unless something is reading it. */
  discard(reason: unknown): void {
    if (this.content === undefined && !this.isUnusable()) this.open().cancel(reason);
  }

  clone(): Body {
    if (this.#stream === undefined && this.content !== undefined) {
      return new Body(this.content, this.type);
    }
    const [mine, other] = this.#asStream().tee();
    this.#stream = mine;
    return new Body(this.content, this.type, undefined, other);
  }

  /** Uses the body up, and gives one that yields the same. */
  move(): Body {
    this.#isTaken = true;
    const opened = this.#stream?.open();
    if (this.content === undefined) {
      return new Body(undefined, this.type, opened === undefined ? this.#feed : copying(opened));
    }
    opened?.cancel(undefined);
    return new Body(this.content, this.type);
  }

  #asStream(): BodyStream {
    return (this.#stream ??= this.#isTaken ? spentStream() : this.#makeStream());
  }

  #makeStream(): BodyStream {
    if (this.#feed === undefined) return streamOf(this.content as Content);
    return hostExport<typeof streamOfFeed>("fetch/body-stream.ts", "streamOfFeed")(this.#feed);
  }
}

/** Locked and closed, as reading would have left it. */
function spentStream(): BodyStream {
  const stream = streamOf("");
  stream.open().cancel(undefined);
  return stream;
}
