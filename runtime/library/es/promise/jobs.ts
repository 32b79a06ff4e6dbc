// The microtask queue.

import { currentFrame, enterFrame, leaveFrame } from "../../support/context-frame.ts";

/**
 * Work for later. A job links itself into one list at a time, first a promise's reactions and then
 * the queue, so neither waiting nor scheduling allocates.
 */
export abstract class Job {
  nextJob: Job | null = null;
  abstract run(): void;
}

class FramedJob extends Job {
  job: Job;
  frame: unknown;

  constructor(job: Job, frame: unknown) {
    super();
    this.job = job;
    this.frame = frame;
  }

  override run(): void {
    enterFrame(this.frame);
    this.job.run();
  }
}

/** A wrapper, and not a field, so that jobs are no larger where there are no frames. @inline */
export function inCurrentFrame(job: Job): Job {
  const frame = currentFrame();
  return frame === undefined ? job : new FramedJob(job, frame);
}

let firstJob: Job | null = null;
let lastJob: Job | null = null;

/** @shared */
export function enqueueJob(job: Job): void {
  appendJob(inCurrentFrame(job));
}

/** For a job whose frame is already settled. @shared */
export function appendJob(job: Job): void {
  job.nextJob = null;
  if (lastJob === null) firstJob = job;
  else lastJob.nextJob = job;
  lastJob = job;
}

export function hasJobs(): boolean {
  return firstJob !== null;
}

/** Empties the queue. If a job throws, the rest stay queued for the next call. */
export function runJobs(): void {
  for (let job = firstJob; job !== null; job = firstJob) {
    firstJob = job.nextJob;
    if (firstJob === null) lastJob = null;
    // A dead job in the old generation would otherwise keep all its successors alive.
    job.nextJob = null;
    leaveFrame();
    job.run();
  }
  leaveFrame();
}
