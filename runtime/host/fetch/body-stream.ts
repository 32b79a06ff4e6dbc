// A body that is seen as a ReadableStream.

import { type ByteFeed, isDisturbed, isLocked, makeByteStream } from "../web-streams/internals.ts";
import type { ReadableStream } from "../web-streams/readable.ts";
import type { Feed } from "./body.ts";
import { type Content, copyOf } from "./bytes.ts";

function ignore(): void {}

export class BodyStream {
  readonly readable: ReadableStream;

  constructor(readable: ReadableStream) {
    this.readable = readable;
  }

  isDisturbed(): boolean {
    return isDisturbed(this.readable);
  }

  isLocked(): boolean {
    return isLocked(this.readable);
  }

  tee(): BodyStream[] {
    return this.readable.tee().map((branch) => new BodyStream(branch));
  }

  /** Locks the stream for good. */
  open(): Feed<unknown> {
    const reader = this.readable.getReader();
    return {
      // A chunk that is undefined must not pass for the end.
      read: () => reader.read().then(({ done, value }) => (done ? undefined : (value ?? null))),
      cancel: (reason) => void reader.cancel(reason).catch(ignore),
    };
  }
}

/** A read is answered at once: servers race it against a few microtasks, to learn if the length is known. */
export function streamOfContent(content: Content): BodyStream {
  const pull = (stream: ByteFeed): void => {
    stream.enqueue(copyOf(content));
    stream.close();
  };
  return new BodyStream(makeByteStream({ pull }));
}

async function forward(feed: Feed, stream: ByteFeed): Promise<void> {
  let chunk = await feed.read();
  while (chunk?.length === 0) chunk = await feed.read();
  if (chunk === undefined) stream.close();
  else stream.enqueue(chunk);
}

export function streamOfFeed(feed: Feed): BodyStream {
  const readable = makeByteStream({
    start: (stream) => feed.watch?.((error) => stream.error(error)),
    pull: (stream) => forward(feed, stream),
    cancel: (reason) => feed.cancel(reason),
  });
  return new BodyStream(readable);
}
