// Questions about any stream, ours or a package's. Null means that the stream does not say.

import type { Stream } from "./types.ts";

/** Marks a stream that has no `destroyed` of its own. */
export const destroyedKey = Symbol.for("nodejs.stream.destroyed");
const erroredKey = Symbol.for("nodejs.stream.errored");
const readableKey = Symbol.for("nodejs.stream.readable");
const writableKey = Symbol.for("nodejs.stream.writable");
const disturbedKey = Symbol.for("nodejs.stream.disturbed");

export function isStream(value: any): boolean {
  if (!value) return false;
  if (value._readableState || value._writableState) return true;
  if (typeof value.on !== "function") return false;
  return typeof value.write === "function" || typeof value.pipe === "function";
}

export function hasReadableSide(value: any): boolean {
  if (typeof value?.pipe !== "function" || typeof value.on !== "function") return false;
  return (
    !value._writableState || (!!value._readableState && value._readableState.readable !== false)
  );
}

export function hasWritableSide(value: any): boolean {
  if (typeof value?.write !== "function" || typeof value.on !== "function") return false;
  return !value._readableState || value._writableState?.writable !== false;
}

export function isIterable(value: any): boolean {
  return isAsyncIterable(value) || typeof value?.[Symbol.iterator] === "function";
}

export function isAsyncIterable(value: any): boolean {
  return typeof value?.[Symbol.asyncIterator] === "function";
}

export function isDestroyed(stream: Stream): boolean | null {
  if (!isStream(stream)) return null;
  const state = stream._writableState || stream._readableState;
  return Boolean(stream.destroyed || stream[destroyedKey] || state?.destroyed);
}

function hasStoppedWriting(stream: Stream): boolean {
  const state = stream._writableState;
  return stream.writableEnded === true || (!state?.errored && state?.ended === true);
}

/** With `orNearly`, it is enough that only the event is still to come. */
export function hasFinishedWriting(stream: Stream, orNearly: boolean): boolean | null {
  if (!hasWritableSide(stream)) return null;
  if (stream.writableFinished === true) return true;
  const state = stream._writableState;
  if (state?.errored) return false;
  if (typeof state?.finished !== "boolean") return null;
  return state.finished || (orNearly && state.ended && state.length === 0);
}

export function hasFinishedReading(stream: Stream, orNearly: boolean): boolean | null {
  if (!hasReadableSide(stream)) return null;
  const state = stream._readableState;
  if (state?.errored) return false;
  if (typeof state?.endEmitted !== "boolean") return null;
  return state.endEmitted || (orNearly && state.ended && state.length === 0);
}

export function isReadable(stream: Stream): boolean | null {
  const declared = stream?.[readableKey] as boolean | undefined;
  if (declared !== undefined && declared !== null) return declared;
  if (typeof stream?.readable !== "boolean") return null;
  if (isDestroyed(stream)) return false;
  return hasReadableSide(stream) && stream.readable && !hasFinishedReading(stream, false);
}

export function isWritable(stream: Stream): boolean | null {
  const declared = stream?.[writableKey] as boolean | undefined;
  if (declared !== undefined && declared !== null) return declared;
  if (typeof stream?.writable !== "boolean") return null;
  if (isDestroyed(stream)) return false;
  return hasWritableSide(stream) && stream.writable && !hasStoppedWriting(stream);
}

export function isSpent(stream: Stream): boolean {
  return !isReadable(stream) && !isWritable(stream);
}

export function isClosed(stream: Stream): boolean {
  if (typeof stream.closed === "boolean") return stream.closed;
  return Boolean(stream._writableState?.closed || stream._readableState?.closed);
}

export function willEmitClose(stream: Stream): boolean {
  const state = stream._writableState || stream._readableState;
  return Boolean(state?.autoDestroy && state.emitClose && state.closed === false);
}

export function isDisturbed(stream: Stream): boolean {
  return Boolean(
    stream && (stream[disturbedKey] ?? (stream.readableDidRead || stream.readableAborted)),
  );
}

export function isErrored(stream: Stream): boolean {
  if (!stream) return false;
  const reading = stream._readableState;
  const writing = stream._writableState;
  const declared = stream[erroredKey] ?? stream.readableErrored ?? stream.writableErrored;
  return Boolean(declared ?? reading?.errorEmitted ?? writing?.errorEmitted);
}
