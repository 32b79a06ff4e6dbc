// Ending or destroying process.stdout or stderr. As in Node, the events come and the descriptor
// stays open, so that a pipeline can end in one.

import type { Callback, Chunk, Stream } from "../stream/types.ts";
import { process } from "./process.ts";

declare function hostWriteNow(
  stream: Stream,
  chunk: unknown,
  encoding: unknown,
  done: unknown,
): boolean;

export function end(this: Stream, chunk: Chunk, encoding: unknown, callback: unknown): Stream {
  const done = [chunk, encoding, callback].find((each) => typeof each === "function");
  if (chunk !== undefined && chunk !== null && chunk !== done) {
    this.write(chunk, typeof encoding === "string" ? encoding : undefined);
  }
  while (this.writableCorked > 0) this.uncork();
  // What is still in the buffer may yet fail to be written.
  hostWriteNow(this, "", undefined, (error: unknown) => {
    done?.(error);
    if (error) return;
    this.emit("finish");
    this.destroy();
  });
  return this;
}

export function destroy(this: Stream, error: unknown, callback: Callback | undefined): Stream {
  if (typeof callback === "function") callback(error ?? null);
  process.nextTick(() => {
    if (error) this.emit("error", error);
    this.emit("close");
  });
  return this;
}
