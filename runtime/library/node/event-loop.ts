// The event loop: timers, then a wait, messages and immediates, while any of them is referenced.

import { runFinalizer } from "../es/weak/finalization.ts";
import { flushStandardOutput } from "./output.ts";
import { startClock } from "../web/performance.ts";
import { awaitForeignCalls, foreignCallsKeepAlive, hasForeignCalls } from "./embedding.ts";
import {
  deliverPortMessages,
  finishClosingPorts,
  portsHaveWork,
  portsKeepAlive,
} from "./port-phases.ts";
import { deliverSignals, isWatchingSignals } from "./process/signals.ts";
import { runCheckpoint } from "./ticks.ts";
import { hasImmediates, immediatesKeepAlive, runImmediates } from "./timers/immediates.ts";
import { hasTimers, runDueTimers, timersKeepAlive, timeUntilNextTimer } from "./timers/schedule.ts";
import { handleUncaught } from "./uncaught.ts";

/** A port that is listened to keeps the process waiting, as in Node, even if nothing can reach it. */
const IDLE_WAIT = 1000000;

export function loopIsAlive(): boolean {
  return timersKeepAlive() || immediatesKeepAlive() || portsKeepAlive() || foreignCallsKeepAlive();
}

export function runEventLoop(): void {
  if (!loopIsAlive()) return;
  runDueTimers();
  while (loopIsAlive()) {
    runFinalizers();
    waitForWork();
    runWhatIsDue();
  }
}

function runWhatIsDue(): void {
  deliverPortMessages();
  if (hasImmediates()) runImmediates();
  finishClosingPorts();
  runDueTimers();
}

/** One turn, for a loop that is not ours. Gives the milliseconds until the next is due, or -1. */
export function hostRunTurn(): number {
  runFinalizers();
  runWhatIsDue();
  if (hasImmediates() || portsHaveWork()) return 0;
  return hasTimers() ? timeUntilNextTimer() : -1;
}

export function hostRunCheckpoint(): void {
  runCheckpoint();
}

export function hostStartClock(): void {
  startClock();
}

function runFinalizers(): void {
  for (;;) {
    try {
      if (!runFinalizer()) return;
    } catch (error) {
      handleUncaught(error, lastThrowPlace(), false);
    }
    runCheckpoint();
  }
}

function waitDuration(): number {
  if (immediatesKeepAlive() || portsHaveWork() || !loopIsAlive()) return 0;
  return hasTimers() ? timeUntilNextTimer() : IDLE_WAIT;
}

function waitForWork(): void {
  if (waitDuration() > 0) {
    flushStandardOutput();
    // A flush that failed raises an error, whose listener may change what there is to wait for.
    runCheckpoint();
  }
  const duration = waitDuration();
  if (hasForeignCalls()) {
    awaitForeignCalls(duration);
    if (isWatchingSignals()) deliverSignals(0);
  } else if (isWatchingSignals()) deliverSignals(duration);
  else if (duration > 0) sleep(duration);
}
