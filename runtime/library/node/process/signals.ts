// Signals as events of `process`. Listening for one does not keep the process alive.

import { ErrorPrototype } from "../../core/intrinsics.ts";
import { createDataProperty, newError } from "../../core/operations.ts";
import { IntegerMap } from "../../support/integer-map.ts";
import { encodeUtf8 } from "../../support/utf8.ts";
import { emitEventWithTwo } from "../events/announce.ts";
import { runCheckpoint } from "../ticks.ts";
import { handleUncaught } from "../uncaught.ts";
import { processObject } from "./object.ts";

/** The names of the watched signals, by number. */
let watched: IntegerMap<string> | null = null;

const SIGWINCH = "SIGWINCH";

/** Runs before the program's own listeners of SIGWINCH. */
let onWindowChange: (() => void) | null = null;

export function keepWatchingWindow(listener: () => void): void {
  onWindowChange = listener;
  setSignalInterest(SIGWINCH, true);
}

/** Also after the last listener has gone, since a signal may be waiting. */
export function isWatchingSignals(): boolean {
  return watched !== null;
}

/** Does nothing unless the event is a signal's name. */
export function setSignalInterest(event: string, interested: boolean): void {
  const signal = signalNumber(encodeUtf8(event));
  if (signal === 0 || (onWindowChange !== null && !interested && event === SIGWINCH)) return;
  const result = watchSignal(signal, interested);
  if (result < 0) throwUncatchable(result);
  if (watched === null) watched = new IntegerMap<string>();
  if (interested) watched.add(signal, event);
  else watched.remove(signal);
}

function throwUncatchable(errno: i32): never {
  const error = newError(ErrorPrototype, "uv_signal_start EINVAL");
  createDataProperty(error, "errno", errno);
  createDataProperty(error, "code", "EINVAL");
  createDataProperty(error, "syscall", "uv_signal_start");
  throw error;
}

/** Waits at most this long for a signal, and emits all that have come. */
export function deliverSignals(milliseconds: number): void {
  for (let signal = awaitSignal(milliseconds); signal !== 0; signal = awaitSignal(0)) {
    const name = watched === null ? null : watched.find(signal);
    if (name === null) continue;
    try {
      if (onWindowChange !== null && name === SIGWINCH) onWindowChange();
      emitEventWithTwo(processObject, name, name, signal);
    } catch (error) {
      handleUncaught(error, lastThrowPlace(), false);
    }
    runCheckpoint();
  }
}
