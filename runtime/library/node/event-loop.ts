// The event loop: timers, then a wait, input and output, messages and immediates, while any of them is referenced.

import { runFinalizer } from "../es/weak/finalization.ts";
import { flushStandardOutput } from "./output.ts";
import { startClock } from "../web/performance.ts";
import { awaitForeignCalls, foreignCallsKeepAlive, hasForeignCalls } from "./embedding.ts";
import {
  awaitIo,
  deliverIo,
  finishClosingIo,
  handIoOver,
  ioHasWork,
  ioKeepsAlive,
  waitsForIo,
} from "./io-phases.ts";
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

/** For when no timer is set, and yet something keeps the process alive. */
export const IDLE_WAIT = 1000000;

export function loopIsAlive(): boolean {
  return (
    timersKeepAlive() ||
    immediatesKeepAlive() ||
    portsKeepAlive() ||
    ioKeepsAlive() ||
    foreignCallsKeepAlive()
  );
}

export function runEventLoop(): void {
  if (!loopIsAlive()) return;
  runDueTimers();
  while (loopIsAlive()) runTurn(true);
}

export function runTurn(mayWait: boolean): void {
  runFinalizers();
  if (mayWait) waitForWork();
  else awaitIo(0);
  deliverIo();
  if (isWatchingSignals()) deliverSignals(0);
  deliverPortMessages();
  if (hasImmediates()) runImmediates();
  finishClosingIo();
  finishClosingPorts();
  runDueTimers();
}

/** One turn, for a loop that is not ours. Gives the milliseconds until the next is due, or -1 if no timer is. */
export function hostRunTurn(): number {
  runTurn(false);
  if (hasImmediates() || portsHaveWork() || ioHasWork() || !handIoOver()) return 0;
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
  if (immediatesKeepAlive() || portsHaveWork() || ioHasWork() || !loopIsAlive()) return 0;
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
    awaitForeignCalls(handIoOver() ? duration : 0);
    awaitIo(0);
  } else if (waitsForIo()) awaitIo(duration);
  else if (isWatchingSignals()) deliverSignals(duration);
  else if (duration > 0) sleep(duration);
}
