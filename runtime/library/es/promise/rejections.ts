// The promises that were rejected while nothing handled them, until the host looks at them.

import { currentFrame } from "../../support/context-frame.ts";
import type { JsPromise } from "./promise.ts";

export class Rejection {
  promise: JsPromise;
  /** Where the reason was thrown, if it was. */
  place: Bytes | null;
  frame: unknown = currentFrame();
  /** The news is that a promise already reported now has a handler. */
  handledLate: boolean = false;
  next: Rejection | null = null;

  constructor(promise: JsPromise, place: Bytes | null) {
    this.promise = promise;
    this.place = place;
  }
}

const MIN_SWEEP_INTERVAL = 64;

let firstRejection: Rejection | null = null;
let lastRejection: Rejection | null = null;
let untilSweep: i32 = MIN_SWEEP_INTERVAL;

/** @shared */
export function trackRejection(promise: JsPromise, place: Bytes | null): void {
  if (--untilSweep === 0) sweepHandled();
  appendRejection(new Rejection(promise, place));
}

/** @shared */
export function trackLateHandling(promise: JsPromise): void {
  const rejection = new Rejection(promise, null);
  rejection.handledLate = true;
  appendRejection(rejection);
}

export function hasRejections(): boolean {
  return firstRejection !== null;
}

/** The rejections so far, oldest first. Some may have been handled since. */
export function takeRejections(): Rejection | null {
  const first = firstRejection;
  firstRejection = null;
  lastRejection = null;
  return first;
}

function appendRejection(rejection: Rejection): void {
  if (lastRejection === null) firstRejection = rejection;
  else lastRejection.next = rejection;
  lastRejection = rejection;
}

/** A long run of microtasks must not pile up the rejections that it has handled. @cold */
function sweepHandled(): void {
  untilSweep = MIN_SWEEP_INTERVAL;
  let rejection = takeRejections();
  while (rejection !== null) {
    const next: Rejection | null = rejection.next;
    rejection.next = null;
    if (rejection.handledLate || !rejection.promise.handled) {
      appendRejection(rejection);
      untilSweep++;
    }
    rejection = next;
  }
}
