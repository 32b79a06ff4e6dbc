// A readable stream of what an iterable yields.

import { Buffer } from "../buffer/buffer.ts";
import { invalidArgType } from "../errors/codes.ts";
import { later } from "./basics.ts";
import { combineErrors, nullValue } from "./errors.ts";
import type { Callback, Chunk, Options, Stream, StreamConstructor } from "./types.ts";

function isThenable(value: any): boolean {
  return typeof value?.then === "function";
}

class Feed {
  private readonly stream: Stream;
  private readonly iterator: any;
  private readonly isAsync: boolean;
  private isRunning = false;

  constructor(stream: Stream, iterable: any) {
    this.stream = stream;
    this.isAsync = Boolean(iterable[Symbol.asyncIterator]);
    this.iterator = this.isAsync ? iterable[Symbol.asyncIterator]() : iterable[Symbol.iterator]();
  }

  start(): void {
    if (this.isRunning) return;
    this.isRunning = true;
    void this.run();
  }

  /** It awaits only what it must, so plain values are pushed within the call of `_read`. */
  private async run(): Promise<void> {
    try {
      for (;;) {
        const { value, done } = this.isAsync ? await this.iterator.next() : this.iterator.next();
        if (done) return void this.stream.push(null);
        const chunk = !this.isAsync && isThenable(value) ? await value : value;
        if (!this.offer(chunk)) return;
      }
    } catch (error) {
      this.stream.destroy(error);
    }
  }

  private offer(chunk: Chunk): boolean {
    if (chunk !== null && this.stream.push(chunk)) return true;
    this.isRunning = false;
    if (chunk === null) throw nullValue();
    return false;
  }

  async close(error: unknown): Promise<void> {
    const iterator = this.iterator;
    if (error !== undefined && error !== null && typeof iterator.throw === "function") {
      const { value, done } = await iterator.throw(error);
      await value;
      if (done) return;
    }
    if (typeof iterator.return === "function") await (await iterator.return()).value;
  }
}

export function fromIterable(Kind: StreamConstructor, iterable: any, options?: Options): Stream {
  if (typeof iterable === "string" || Buffer.isBuffer(iterable)) {
    return new Kind({
      objectMode: true,
      ...options,
      read(this: Stream): void {
        this.push(iterable);
        this.push(null);
      },
    });
  }
  if (!iterable?.[Symbol.asyncIterator] && !iterable?.[Symbol.iterator]) {
    throw invalidArgType("iterable", "an instance of Iterable", iterable);
  }
  const stream = new Kind({ objectMode: true, highWaterMark: 1, ...options });
  const feed = new Feed(stream, iterable);
  stream._read = (): void => feed.start();
  const ownDestroy = stream._destroy;
  stream._destroy = (reason: unknown, callback: Callback): void => {
    ownDestroy.call(stream, reason, (ownError: unknown) => {
      const error = ownError || reason;
      feed.close(error).then(
        () => later(() => callback(error)),
        (failure) => later(() => callback(combineErrors(error, failure))),
      );
    });
  };
  return stream;
}
