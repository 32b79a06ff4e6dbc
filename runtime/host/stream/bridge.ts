// A duplex stream that writes to one stream and reads from another.

import { abortError } from "../events/sources.ts";
import { Duplex } from "./duplex.ts";
import type { Callback, Chunk, Stream } from "./types.ts";

/** A callback that waits for an event, and is called at most once. */
export class Waiting {
  callback: Callback | null = null;

  release(error?: unknown): void {
    const callback = this.callback;
    this.callback = null;
    callback?.(error);
  }
}

export class Bridge {
  readonly stream: Stream;
  readonly drain = new Waiting();
  readonly finish = new Waiting();
  readonly close = new Waiting();
  hasSettled = false;
  private readonly readable: boolean;
  private readonly writable: boolean;
  private isPulling = false;

  constructor(
    input: Stream | undefined,
    output: Stream | undefined,
    writable: boolean,
    readable: boolean,
  ) {
    this.readable = readable;
    this.writable = writable;
    this.stream = new Duplex({
      readableObjectMode: Boolean(output?.readableObjectMode),
      writableObjectMode: Boolean(input?.writableObjectMode),
      readable,
      writable,
    });
  }

  /** What the streams behind the bridge report when they are over. */
  settle(error: unknown): void {
    this.hasSettled = true;
    if (this.close.callback !== null) this.close.release(error);
    else if (error) this.stream.destroy(error);
    else if (!this.readable && !this.writable) this.stream.destroy();
  }

  writeTo(input: Stream): void {
    this.stream._write = (chunk: Chunk, encoding: string, callback: Callback): void => {
      if (input.write(chunk, encoding)) callback();
      else this.drain.callback = callback;
    };
    this.stream._final = (callback: Callback): void => {
      input.end();
      this.finish.callback = callback;
    };
    input.on("drain", () => this.drain.release());
  }

  readFrom(output: Stream): void {
    const pull = (): void => {
      for (let chunk = output.read(); chunk !== null; chunk = output.read()) {
        if (!this.stream.push(chunk)) return;
      }
      this.isPulling = true;
    };
    output.on("readable", () => {
      if (!this.isPulling) return;
      this.isPulling = false;
      pull();
    });
    output.on("end", () => void this.stream.push(null));
    this.stream._read = pull;
  }

  /** Destroying the bridge destroys what is behind it, and waits for that to report. */
  destroyWith(destroyInner: Callback): void {
    this.stream._destroy = (reason: unknown, callback: Callback): void => {
      this.isPulling = false;
      this.drain.callback = this.finish.callback = null;
      const error = reason || (this.hasSettled ? reason : abortError());
      destroyInner(error);
      if (this.hasSettled) callback(error);
      else this.close.callback = callback;
    };
  }
}
