// A suspended function's frame, async functions, and await.

import { get, isCallable, isObject } from "../core/operations.ts";
import { JsObject } from "../core/structs.ts";
import { adoptThenable } from "../es/promise/adoption.ts";
import { toPromise } from "../es/promise/capability.ts";
import { enqueueJob, Job } from "../es/promise/jobs.ts";
import {
  JsPromise,
  newPromise,
  rejectWithCaught,
  resolvePromise,
  subscribe,
} from "../es/promise/promise.ts";
import { driveAsyncGenerator, JsAsyncGenerator } from "./async-generators.ts";

/**
 * The compiler allocates this zeroed, with no constructor, and owns `state` and `code`. A field
 * that is not a boolean may be read only after it has been written. A coroutine is its own job, so
 * an await allocates nothing.
 */
export class Coroutine extends Job {
  state!: i32;
  code!: Code;
  /** An async function's result. */
  promise!: JsPromise;
  /** The object of a generator of either kind. */
  generator!: JsObject;
  /** The operand of the await in progress, if `awaitsPromise`. */
  awaited!: JsPromise;
  /** What a yield, or an await of anything else, is resumed with. */
  sent!: unknown;
  awaitsPromise!: boolean;
  /** A yield throws `sent`. */
  throwing!: boolean;
  /** A yield returns `sent` from the generator. */
  returning!: boolean;
  isAsyncGenerator!: boolean;

  override run(): void {
    if (this.isAsyncGenerator) driveAsyncGenerator(cast<JsAsyncGenerator>(this.generator));
    else resume(this.code, this);
  }
}

export function asyncStart(coroutine: Coroutine): JsPromise {
  const promise = newPromise();
  coroutine.promise = promise;
  return promise;
}

export function asyncReturn(coroutine: Coroutine, value: unknown): void {
  resolvePromise(coroutine.promise, value);
}

export function asyncThrow(coroutine: Coroutine, exception: unknown): void {
  rejectWithCaught(coroutine.promise, exception);
}

/** Arranges for the coroutine to be resumed with the value's outcome. It must then suspend. */
export function awaitValue(coroutine: Coroutine, value: unknown): void {
  if (value instanceof JsPromise) awaitPromise(coroutine, toPromise(value));
  else if (isObject(value)) awaitObject(coroutine, value);
  else awaitPlain(coroutine, value);
}

/** The result of the await that has just been resumed. */
export function awaitedValue(coroutine: Coroutine): unknown {
  if (!coroutine.awaitsPromise) return coroutine.sent;
  const promise = coroutine.awaited;
  if (promise.rejected) throw promise.reason;
  return promise.value;
}

function awaitPromise(coroutine: Coroutine, promise: JsPromise): void {
  coroutine.awaited = promise;
  coroutine.awaitsPromise = true;
  subscribe(promise, coroutine);
}

function awaitPlain(coroutine: Coroutine, value: unknown): void {
  coroutine.sent = value;
  coroutine.awaitsPromise = false;
  enqueueJob(coroutine);
}

/** Makes the promise that the specification asks for only if the object is a thenable. */
function awaitObject(coroutine: Coroutine, object: JsObject): void {
  let then: unknown;
  try {
    then = get(object, "then");
  } catch (error) {
    const failed = newPromise();
    awaitPromise(coroutine, failed);
    rejectWithCaught(failed, error);
    return;
  }
  if (isCallable(then)) {
    const promise = newPromise();
    adoptThenable(promise, object, then);
    awaitPromise(coroutine, promise);
  } else {
    awaitPlain(coroutine, object);
  }
}

// How a generator of either kind is resumed at a yield.

export function sendValue(coroutine: Coroutine, value: unknown): void {
  coroutine.sent = value;
  coroutine.throwing = false;
  coroutine.returning = false;
}

export function sendThrow(coroutine: Coroutine, exception: unknown): void {
  coroutine.sent = exception;
  coroutine.throwing = true;
  coroutine.returning = false;
}

export function sendReturn(coroutine: Coroutine, value: unknown): void {
  coroutine.sent = value;
  coroutine.throwing = false;
  coroutine.returning = true;
}

/** The result of the yield that has just been resumed. */
export function resumedValue(coroutine: Coroutine): unknown {
  if (coroutine.throwing) throw coroutine.sent;
  return coroutine.sent;
}

export function resumedToReturn(coroutine: Coroutine): boolean {
  return coroutine.returning;
}
