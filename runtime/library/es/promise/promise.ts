// A promise's state, and how it is resolved and settled.

import { notePlace } from "../../core/errors.ts";
import { TypeErrorPrototype } from "../../core/intrinsics.ts";
import { get, isCallable, isObject, newError } from "../../core/operations.ts";
import { JsObject } from "../../core/structs.ts";
import { adoptThenable } from "./adoption.ts";
import { PromisePrototype } from "./constructor.ts";
import { appendJob, inCurrentFrame, Job } from "./jobs.ts";
import { trackLateHandling, trackRejection } from "./rejections.ts";

const CHAINING_CYCLE = "Chaining cycle detected for promise #<Promise>";

export class JsPromise extends JsObject {
  // Two flags and two outcomes, so that the analysis sees a promise that is never rejected, and
  // does not mix errors with values.
  fulfilled: boolean = false;
  rejected: boolean = false;
  handled: boolean = false;
  /** The host has announced that its rejection is unhandled. */
  reported: boolean = false;
  value!: unknown;
  reason!: unknown;
  /** The newest first. */
  reactions: Job | null = null;
}

export function newPromise(): JsPromise {
  return new JsPromise(PromisePrototype);
}

/** Runs the job as a microtask once the promise has settled. @shared */
export function subscribe(promise: JsPromise, reaction: Job): void {
  const job = inCurrentFrame(reaction);
  if (promise.reported && !promise.handled) trackLateHandling(promise);
  promise.handled = true;
  if (promise.fulfilled || promise.rejected) {
    appendJob(job);
  } else {
    job.nextJob = promise.reactions;
    promise.reactions = job;
  }
}

/** @shared */
function triggerReactions(promise: JsPromise): void {
  let job = promise.reactions;
  promise.reactions = null;
  let oldest: Job | null = null;
  while (job !== null) {
    const older: Job | null = job.nextJob;
    job.nextJob = oldest;
    oldest = job;
    job = older;
  }
  while (oldest !== null) {
    const newer: Job | null = oldest.nextJob;
    appendJob(oldest);
    oldest = newer;
  }
}

function fulfilPromise(promise: JsPromise, value: unknown): void {
  promise.value = value;
  promise.fulfilled = true;
  if (promise.reactions !== null) triggerReactions(promise);
}

function rejectAt(promise: JsPromise, reason: unknown, place: Bytes | null): void {
  promise.reason = reason;
  promise.rejected = true;
  if (!promise.handled) trackRejection(promise, place);
  triggerReactions(promise);
}

export function rejectPromise(promise: JsPromise, reason: unknown): void {
  rejectAt(promise, reason, null);
}

/** Rejects with an exception that was just caught, keeping its place for a report. */
export function rejectWithCaught(promise: JsPromise, exception: unknown): void {
  const place = lastThrowPlace();
  if (place.length > 0) notePlace(exception, place);
  rejectAt(promise, exception, place);
}

/** What a promise's resolve function does the first time that it is called. */
export function resolvePromise(promise: JsPromise, resolution: unknown): void {
  if (isObject(resolution)) resolveWithObject(promise, resolution);
  else fulfilPromise(promise, resolution);
}

function resolveWithObject(promise: JsPromise, resolution: JsObject): void {
  // Promises and other objects go through separate calls, which the analysis keeps apart: it then
  // sees that a promise, having a `then`, is never the outcome.
  if (!(resolution instanceof JsPromise)) resolveByThen(promise, resolution);
  else if (resolution !== promise) resolveByThen(promise, resolution);
  else rejectPromise(promise, newError(TypeErrorPrototype, CHAINING_CYCLE));
}

function resolveByThen(promise: JsPromise, resolution: JsObject): void {
  let then: unknown;
  try {
    then = get(resolution, "then");
  } catch (error) {
    rejectWithCaught(promise, error);
    return;
  }
  if (isCallable(then)) adoptThenable(promise, resolution, then);
  else fulfilPromise(promise, resolution);
}
