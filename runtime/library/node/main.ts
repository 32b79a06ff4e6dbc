// A program's life: its modules, the event loop, and the exit.

import { enqueueJob, hasJobs, Job } from "../es/promise/jobs.ts";
import { JsPromise, subscribe } from "../es/promise/promise.ts";
import { startClock } from "../web/performance.ts";
import { emitEvent, isObserved } from "./events/announce.ts";
import { loopIsAlive, runEventLoop } from "./event-loop.ts";
import { flushStandardOutput, STDERR, writeText } from "./output.ts";
import { currentExitCode, emitExit, leaveProcess, setExitCode } from "./process/exit.ts";
import { processObject } from "./process/object.ts";
import { runCheckpoint, runMicrotasks } from "./ticks.ts";
import { handleUncaught } from "./uncaught.ts";

const UNSETTLED_AWAIT_EXIT_CODE = 13;
/** Node's loader passes a module's error through this many promises before it is reported. */
const LOADER_MICROTASKS = 4;

/**
 * `main` evaluates the modules, and gives undefined or the promise of a top-level await. `isModule`
 * tells whether the entry is an ES module.
 */
export function runProgram(main: unknown, isModule: boolean): void {
  startClock();
  const evaluation = evaluateModules(main, isModule);
  // Node evaluates an ES module inside a microtask, so the rest of them go ahead of the ticks.
  if (isModule) runMicrotasks();
  runUntilIdle();
  if (evaluation !== null && !evaluation.fulfilled && !evaluation.rejected) reportUnsettled();
  if (isObserved(processObject)) {
    try {
      emitExit();
    } catch (error) {
      handleUncaught(error, lastThrowPlace(), false);
    }
    runMicrotasks();
  }
  leaveProcess();
}

function evaluateModules(main: unknown, isModule: boolean): JsPromise | null {
  try {
    const result = call(main, undefined);
    if (!(result instanceof JsPromise)) return null;
    subscribe(result, new EvaluationEnd(result));
    return result;
  } catch (error) {
    if (isModule && hasJobs()) enqueueJob(new ModuleFailure(error, lastThrowPlace()));
    else handleUncaught(error, lastThrowPlace(), isModule);
    return null;
  }
}

class EvaluationEnd extends Job {
  evaluation: JsPromise;

  constructor(evaluation: JsPromise) {
    super();
    this.evaluation = evaluation;
  }

  override run(): void {
    if (!this.evaluation.rejected) return;
    enqueueJob(new ModuleFailure(this.evaluation.reason, lastThrowPlace()));
  }
}

class ModuleFailure extends Job {
  error: unknown;
  place: Bytes;
  turns: i32 = 0;

  constructor(error: unknown, place: Bytes) {
    super();
    this.error = error;
    this.place = place;
  }

  override run(): void {
    if (++this.turns < LOADER_MICROTASKS) enqueueJob(this);
    else handleUncaught(this.error, this.place, true);
  }
}

function runUntilIdle(): void {
  do {
    runCheckpoint();
    runEventLoop();
    flushStandardOutput();
    runCheckpoint();
    if (!loopIsAlive() && isObserved(processObject)) emitBeforeExit();
  } while (loopIsAlive());
}

function emitBeforeExit(): void {
  try {
    emitEvent(processObject, "beforeExit", currentExitCode());
  } catch (error) {
    handleUncaught(error, lastThrowPlace(), false);
  }
  runCheckpoint();
}

function reportUnsettled(): void {
  if (currentExitCode() !== 0) return;
  writeText(STDERR, "Warning: Detected unsettled top-level await\n");
  setExitCode(UNSETTLED_AWAIT_EXIT_CODE);
}
