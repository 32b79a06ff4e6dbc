// A readable stream's `pipe` and `unpipe`.

import { isStandardOutput, later } from "./basics.ts";
import { Subscriptions } from "./legacy.ts";
import { fail } from "./lifecycle.ts";
import type { Chunk, Stream } from "./types.ts";

/** Passed with "unpipe", so that of two pipes between the same streams only one comes apart. */
interface Unpiping {
  hasUnpiped: boolean;
}

class Pipe {
  private readonly source: Stream;
  private readonly target: Stream;
  private readonly links = new Subscriptions();
  private isApart = false;
  private awaitsDrain = false;

  constructor(source: Stream, target: Stream) {
    this.source = source;
    this.target = target;
  }

  connect(endsTarget: boolean): void {
    const { source, target, links } = this;
    const onEnd = (): void => void (endsTarget ? target.end() : source.unpipe(target));
    if (source._readableState.endEmitted) later(onEnd);
    else links.once(source, "end", onEnd);
    links.on(target, "unpipe", (from, info) => this.onUnpipe(from, info));
    links.on(source, "data", (chunk) => this.forward(chunk));
    this.watchTarget();
    target.emit("pipe", source);
    if (target.writableNeedDrain === true) this.waitForDrain();
    else if (!source._readableState.flowing) source.resume();
  }

  private watchTarget(): void {
    const { source, target, links } = this;
    const onError = (error: unknown): void => {
      source.unpipe(target);
      target.removeListener("error", onError);
      if (target.listenerCount("error") === 0) raise(target, error);
    };
    const onGone = (): void => {
      target.removeListener("close", onGone);
      target.removeListener("finish", onGone);
      source.unpipe(target);
    };
    links.first(target, "error", onError);
    links.once(target, "close", onGone);
    links.once(target, "finish", onGone);
  }

  private forward(chunk: Chunk): void {
    try {
      if (this.target.write(chunk) === false) this.waitForDrain();
    } catch (error) {
      this.target.destroy(error);
    }
  }

  private waitForDrain(): void {
    const { source, target } = this;
    const state = source._readableState;
    if (!this.isApart) {
      if (state.pipes.length === 1 && state.pipes[0] === target) {
        state.awaitDrainWriters = target;
        state.multiAwaitDrain = false;
      } else if (state.pipes.includes(target)) {
        (state.awaitDrainWriters as Set<Stream>).add(target);
      }
      source.pause();
    }
    if (!this.awaitsDrain) this.links.on(target, "drain", () => this.onDrain());
    this.awaitsDrain = true;
  }

  private onDrain(): void {
    const state = this.source._readableState;
    if (state.awaitDrainWriters === this.target) state.awaitDrainWriters = null;
    const full = state.awaitDrainWriters as Set<Stream> | null;
    if (state.multiAwaitDrain) full?.delete(this.target);
    if ((full === null || full.size === 0) && state.dataListening) this.source.resume();
  }

  private onUnpipe(from: Stream, info: Unpiping | undefined): void {
    if (from !== this.source || info?.hasUnpiped !== false) return;
    info.hasUnpiped = true;
    this.links.cancel();
    this.isApart = true;
    // The source must not wait for a "drain" that it would no longer hear.
    const writing = this.target._writableState;
    const isHeld = this.awaitsDrain && from._readableState.awaitDrainWriters !== null;
    if (isHeld && (!writing || writing.needDrain)) this.onDrain();
  }
}

/** The pipe's own listener must not swallow an error that nobody else listens for. */
function raise(target: Stream, error: unknown): void {
  const state = target._writableState || target._readableState;
  if (state && !state.errorEmitted) fail(target, error);
  else target.emit("error", error);
}

export function pipe(source: Stream, target: Stream, mayEnd: boolean): void {
  const state = source._readableState;
  if (state.pipes.length === 1 && !state.multiAwaitDrain) {
    const full = state.awaitDrainWriters as Stream | null;
    state.multiAwaitDrain = true;
    state.awaitDrainWriters = new Set(full === null ? [] : [full]);
  }
  state.pipes.push(target);
  new Pipe(source, target).connect(mayEnd && !isStandardOutput(target));
}

export function unpipe(source: Stream, target: Stream | undefined): void {
  const pipes = source._readableState.pipes;
  const start = target ? pipes.indexOf(target) : 0;
  if (start < 0 || pipes.length === 0) return;
  const removed = pipes.splice(start, target ? 1 : pipes.length);
  if (pipes.length === 0) source.pause();
  for (const each of removed) each.emit("unpipe", source, { hasUnpiped: false });
}
