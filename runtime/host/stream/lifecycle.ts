// How a stream is constructed, fails and is destroyed. A duplex stream's sides do these together.

import { abortError } from "../events/sources.ts";
import { later, onlyOnce } from "./basics.ts";
import { combineErrors, multipleCallback } from "./errors.ts";
import type { Side } from "./side.ts";
import { destroyedKey, isDestroyed, isSpent } from "./status.ts";
import type { Callback, Stream } from "./types.ts";

const constructedEvent = Symbol("kConstruct");

function sidesOf(stream: Stream): Side[] {
  const sides: Side[] = [];
  if (stream._writableState) sides.push(stream._writableState);
  if (stream._readableState) sides.push(stream._readableState);
  return sides;
}

/** The first error is the one that stays. */
export function recordError(stream: Stream, error: unknown): void {
  if (!error) return;
  for (const side of sidesOf(stream)) side.errored ||= error;
}

function emitErrorOnce(stream: Stream, error: unknown): void {
  const sides = sidesOf(stream);
  if (sides.some((side) => side.errorEmitted)) return;
  for (const side of sides) side.errorEmitted = true;
  stream.emit("error", error);
}

function emitClose(stream: Stream): void {
  const sides = sidesOf(stream);
  for (const side of sides) side.closeEmitted = true;
  if (sides.some((side) => side.emitClose)) stream.emit("close");
}

function close(stream: Stream, reason: unknown, callback: Callback | undefined): void {
  const closed = onlyOnce((error) => {
    recordError(stream, error);
    for (const side of sidesOf(stream)) side.closed = true;
    if (typeof callback === "function") callback(error);
    later(() => {
      if (error) emitErrorOnce(stream, error);
      emitClose(stream);
    });
  });
  try {
    stream._destroy(reason || null, closed);
  } catch (error) {
    closed(error);
  }
}

export function destroy(this: Stream, error?: unknown, callback?: Callback): Stream {
  const sides = sidesOf(this);
  if (sides.some((side) => side.destroyed)) {
    if (typeof callback === "function") callback();
    return this;
  }
  recordError(this, error);
  for (const side of sides) side.destroyed = true;
  if (sides[0].constructed) close(this, error, callback);
  else
    sides[0].afterConstruction = (failure) => close(this, combineErrors(failure, error), callback);
  return this;
}

export function undestroy(this: Stream): void {
  for (const side of sidesOf(this)) {
    side.constructed = true;
    side.destroyed = side.closed = side.closeEmitted = side.errorEmitted = false;
    side.errored = null;
  }
  const reading = this._readableState;
  const writing = this._writableState;
  if (reading) {
    reading.reading = false;
    reading.ended = reading.endEmitted = reading.readable === false;
  }
  if (writing) {
    writing.finalCalled = writing.prefinished = false;
    writing.ended = writing.ending = writing.finished = writing.writable === false;
  }
}

/** With `deferred`, a stream that does not destroy itself emits the error in a later tick. */
export function fail(stream: Stream, error: unknown, deferred = false): void {
  const sides = sidesOf(stream);
  if (sides.some((side) => side.destroyed)) return;
  if (sides.some((side) => side.autoDestroy)) {
    stream.destroy(error);
  } else if (error) {
    recordError(stream, error);
    if (deferred) later(() => emitErrorOnce(stream, error));
    else emitErrorOnce(stream, error);
  }
}

/** Holds the stream back until its `_construct`, if it has one, has called back. */
export function construct(stream: Stream, start: () => void): void {
  if (typeof stream._construct !== "function") return;
  const sides = sidesOf(stream);
  const isUnderWay = sides.some((side) => !side.constructed);
  for (const side of sides) side.constructed = false;
  // Old packages call both Readable and Writable on one object.
  stream.once(constructedEvent, start);
  if (!isUnderWay) later(() => runConstruct(stream));
}

function runConstruct(stream: Stream): void {
  let called = false;
  function settle(error: unknown): void {
    if (called) return fail(stream, error ?? multipleCallback());
    called = true;
    const sides = sidesOf(stream);
    for (const side of sides) side.constructed = true;
    if (sides[0].destroyed) sides[0].afterConstruction?.(error);
    else if (error) fail(stream, error, true);
    else stream.emit(constructedEvent);
  }
  try {
    stream._construct((error: unknown) => later(() => settle(error)));
  } catch (error) {
    later(() => settle(error));
  }
}

// Packages stand in for these, so they are known by their members.

function isServerRequest(stream: Stream): boolean {
  const isMessage = typeof stream._consuming === "boolean" && typeof stream._dumped === "boolean";
  return isMessage && stream.req?.upgradeOrConnect === undefined;
}

function isClientRequest(stream: Stream | undefined): boolean {
  return Boolean(stream?.setHeader) && typeof stream?.abort === "function";
}

/** Destroys any stream, by whatever means it has. One that is cut short gets an AbortError. */
export function destroyAny(stream: Stream | undefined, reason: unknown): void {
  if (!stream || isDestroyed(stream)) return;
  const error = reason || isSpent(stream) ? reason : abortError();
  if (isServerRequest(stream)) {
    // The response still needs the connection.
    stream.socket = null;
    stream.destroy(error);
  } else if (isClientRequest(stream) || isClientRequest(stream.req)) {
    (isClientRequest(stream) ? stream : stream.req).abort();
  } else if (typeof stream.destroy === "function") {
    stream.destroy(error);
  } else if (typeof stream.close === "function") {
    stream.close();
  } else {
    later(() => {
      if (error) stream.emit("error", error);
      if (error) later(() => stream.emit("close"));
      else stream.emit("close");
    });
  }
  if (!stream.destroyed) stream[destroyedKey] = true;
}
