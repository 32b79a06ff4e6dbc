// The event loop: timers, then a wait, then immediates, while any of them is referenced.

import { runFinalizer } from "../es/weak/finalization.ts";
import { flushStandardOutput } from "./output.ts";
import { deliverSignals, isWatchingSignals } from "./process/signals.ts";
import { runCheckpoint } from "./ticks.ts";
import { hasImmediates, immediatesKeepAlive, runImmediates } from "./timers/immediates.ts";
import { hasTimers, runDueTimers, timersKeepAlive, timeUntilNextTimer } from "./timers/schedule.ts";
import { handleUncaught } from "./uncaught.ts";

export function loopIsAlive(): boolean {
  return timersKeepAlive() || immediatesKeepAlive();
}

export function runEventLoop(): void {
  if (!loopIsAlive()) return;
  runDueTimers();
  while (loopIsAlive()) {
    runFinalizers();
    waitForWork();
    if (hasImmediates()) runImmediates();
    runDueTimers();
  }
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
  return hasTimers() && timersKeepAlive() && !immediatesKeepAlive() ? timeUntilNextTimer() : 0;
}

function waitForWork(): void {
  if (waitDuration() > 0) {
    flushStandardOutput();
    // A flush that failed raises an error, whose listener may change what there is to wait for.
    runCheckpoint();
  }
  const duration = waitDuration();
  if (isWatchingSignals()) deliverSignals(duration);
  else if (duration > 0) sleep(duration);
}
