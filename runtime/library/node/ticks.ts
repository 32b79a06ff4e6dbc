// The nextTick queue, and the checkpoint that follows every callback of the event loop.

import { globalObject } from "../core/intrinsics.ts";
import { apply } from "../core/operations.ts";
import { JsArray } from "../core/structs.ts";
import { enqueueJob, hasJobs, inCurrentFrame, Job, runJobs } from "../es/promise/jobs.ts";
import { hasRejections } from "../es/promise/rejections.ts";
import { clearKeptObjects, hasKeptObjects } from "../es/weak/weak-ref.ts";
import { leaveFrame } from "../support/context-frame.ts";
import { ASSIGNED_ATTRIBUTES } from "./attributes.ts";
import { requireFunctionArgument } from "./errors.ts";
import { raiseWriteFailure } from "./output.ts";
import { handleUncaught, reportRejections } from "./uncaught.ts";

export class CallbackJob extends Job {
  callback: unknown;
  args: JsArray;

  constructor(callback: unknown, args: JsArray) {
    super();
    this.callback = callback;
    this.args = args;
  }

  override run(): void {
    apply(this.callback, undefined, this.args);
  }
}

let firstTick: Job | null = null;
let lastTick: Job | null = null;

export function enqueueTick(job: Job): void {
  const tick = inCurrentFrame(job);
  if (lastTick === null) firstTick = tick;
  else lastTick.nextJob = tick;
  lastTick = tick;
}

function runTicks(): void {
  for (let tick = firstTick; tick !== null; tick = firstTick) {
    firstTick = tick.nextJob;
    if (firstTick === null) lastTick = null;
    tick.nextJob = null;
    leaveFrame();
    tick.run();
  }
}

/** A write that has failed is left for the next checkpoint that is needed. @inline */
export function needsCheckpoint(): boolean {
  return firstTick !== null || hasJobs() || hasRejections() || hasKeptObjects();
}

/** Runs ticks and microtasks in turn, then looks at rejections, until nothing is left. @shared */
export function runCheckpoint(): void {
  for (;;) {
    try {
      do {
        raiseWriteFailure();
        runTicks();
        runJobs();
      } while (firstTick !== null || reportRejections());
      clearKeptObjects();
      return;
    } catch (error) {
      handleUncaught(error, lastThrowPlace(), false);
    }
  }
}

/** Runs the microtasks ahead of any ticks. @shared */
export function runMicrotasks(): void {
  for (;;) {
    try {
      runJobs();
      return;
    } catch (error) {
      handleUncaught(error, lastThrowPlace(), false);
    }
  }
}

defineMembers(
  globalObject,
  {
    queueMicrotask(this: unknown, callback: unknown): void {
      requireFunctionArgument("callback", callback);
      enqueueJob(new CallbackJob(callback, []));
    },
  },
  ASSIGNED_ATTRIBUTES,
);
