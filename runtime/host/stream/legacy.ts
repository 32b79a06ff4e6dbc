// Stream, the base of all streams. Old packages build directly on it and on its `pipe`.

import { EventEmitter, type Listener } from "../events/constructor.ts";
import { inherit, onlyOnce } from "./basics.ts";
import type { Chunk, Options, Stream as AnyStream, StreamConstructor } from "./types.ts";

export const Stream = function Stream(this: AnyStream, options?: Options): void {
  EventEmitter.call(this, options as undefined);
} as StreamConstructor;
inherit(Stream, EventEmitter);

/** That of process.stdout and stderr, which are built in. */
declare const StreamPrototype: object;
Object.setPrototypeOf(StreamPrototype, Stream.prototype);

/** Listeners that are removed together. */
export class Subscriptions {
  private readonly entries: { emitter: AnyStream; event: string; listener: Listener }[] = [];

  on(emitter: AnyStream, event: string, listener: Listener): void {
    this.entries.push({ emitter, event, listener });
    emitter.on(event, listener);
  }

  once(emitter: AnyStream, event: string, listener: Listener): void {
    this.entries.push({ emitter, event, listener });
    emitter.once(event, listener);
  }

  /** Ahead of the others, where the emitter can do that. */
  first(emitter: AnyStream, event: string, listener: Listener): void {
    if (typeof emitter.prependListener !== "function") return this.on(emitter, event, listener);
    this.entries.push({ emitter, event, listener });
    emitter.prependListener(event, listener);
  }

  cancel(): void {
    for (const { emitter, event, listener } of this.entries)
      emitter.removeListener(event, listener);
  }
}

Stream.prototype.pipe = function (this: AnyStream, target, options) {
  const links = new Subscriptions();
  const unlink = (): void => links.cancel();
  function passError(this: AnyStream, error: unknown): void {
    unlink();
    if (this.listenerCount?.("error") === 0) this.emit("error", error);
  }
  links.on(this, "data", (chunk: Chunk) => {
    if (target.writable && target.write(chunk) === false && this.pause) this.pause();
  });
  links.on(target, "drain", () => {
    if (this.readable && this.resume) this.resume();
  });
  if (!target._isStdio && options?.end !== false) {
    const stop = onlyOnce((hasEnded: boolean) => {
      if (hasEnded) target.end();
      else if (typeof target.destroy === "function") target.destroy();
    });
    links.on(this, "end", () => stop(true));
    links.on(this, "close", () => stop(false));
  }
  links.first(this, "error", passError);
  links.first(target, "error", passError);
  links.on(this, "end", unlink);
  links.on(this, "close", unlink);
  links.on(target, "close", unlink);
  target.emit("pipe", this);
  return target;
};

Stream.prototype.eventNames = function eventNames(this: AnyStream): unknown[] {
  return (EventEmitter.prototype as AnyStream).eventNames.call(this);
};
