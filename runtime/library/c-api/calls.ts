// How a call from C ends, and how C runs the event loop.

import { get } from "../core/operations.ts";
import { JsError } from "../core/structs.ts";
import { JsPromise, newPromise, resolvePromise, subscribe } from "../es/promise/promise.ts";
import { Job } from "../es/promise/jobs.ts";
import { ioKeepsAlive } from "../node/io-phases.ts";
import { hostRunTurn, IDLE_WAIT, runTurn } from "../node/event-loop.ts";
import { isObserved } from "../node/events/announce.ts";
import { emitExit } from "../node/process/exit.ts";
import { processObject } from "../node/process/object.ts";
import { needsCheckpoint, runCheckpoint } from "../node/ticks.ts";
import { errorSummary, handleUncaught, thrownText } from "../node/uncaught.ts";
import { encodeUtf8 } from "../support/utf8.ts";
import { startClock } from "../web/performance.ts";
import { keepThrown } from "./callbacks.ts";
import { takeRefusalStatus } from "./incoming.ts";
import { API_BUSY, API_PENDING, API_THROWN } from "./statuses.ts";

/** A call from C is a task, so the microtasks follow it. @inline */
export function cApiFinish(): void {
  if (needsCheckpoint()) cApiCheckpoint();
}

/** The compiler's PlainExports knows it by name. @shared @cold */
export function cApiCheckpoint(): void {
  if (apiIsOutermost()) runCheckpoint();
}

function summaryOf(thrown: unknown): string {
  try {
    if (thrown instanceof JsError) return errorSummary(thrown);
    return typeof thrown === "string" ? thrown : thrownText(thrown);
  } catch {
    return "an exception that threw another when it was read";
  }
}

/** @shared @cold */
export function cApiFailWith(thrown: unknown): void {
  const summary = summaryOf(thrown);
  cApiFinish();
  keepThrown(thrown);
  apiFail(API_THROWN, encodeUtf8(summary));
}

/** For what was thrown while an argument was read. @shared @cold */
export function cApiRefuseArgument(thrown: unknown, argument: string): void {
  const message = thrown instanceof JsError ? get(thrown, "message") : undefined;
  const problem = typeof message === "string" ? message : summaryOf(thrown);
  apiFail(takeRefusalStatus(), encodeUtf8(argument + ": " + problem));
}

function mayRunLoop(): boolean {
  if (apiIsOutermost()) return true;
  apiFail(API_BUSY, encodeUtf8("the event loop cannot run inside a callback"));
  return false;
}

export function cApiPoll(address: i53): void {
  if (!mayRunLoop()) return;
  const delay = hostRunTurn();
  apiStoreNumber(address, delay < 0 && ioKeepsAlive() ? IDLE_WAIT : delay);
}

class IgnoredOutcome extends Job {
  override run(): void {}
}

/** C sees a rejection when it asks, and so one is not unhandled meanwhile. */
export function cApiHoldPromise(value: unknown): JsPromise {
  const promise = value instanceof JsPromise ? value : newPromise();
  if (promise !== value) resolvePromise(promise, value);
  subscribe(promise, new IgnoredOutcome());
  return promise;
}

function hasSettled(promise: JsPromise): boolean {
  return promise.fulfilled || promise.rejected;
}

/** If it has not settled, the call has failed. */
export function cApiSettles(promise: JsPromise, waits: boolean): boolean {
  if (hasSettled(promise)) return true;
  if (waits && !mayRunLoop()) return false;
  if (waits && runUntilSettled(promise)) return true;
  const problem = waits ? "nothing is left to run that could settle" : "nothing has yet settled";
  apiFail(API_PENDING, encodeUtf8(problem + " the promise"));
  return false;
}

function runUntilSettled(promise: JsPromise): boolean {
  runCheckpoint();
  while (!hasSettled(promise)) {
    const delay = hostRunTurn();
    if (hasSettled(promise)) break;
    if (ioKeepsAlive()) runTurn(true);
    else if (delay < 0) break;
    else sleep(delay);
  }
  return hasSettled(promise);
}

export function cApiOutcome(promise: JsPromise): unknown {
  if (promise.rejected) throw promise.reason;
  return promise.value;
}

export function cApiEnd(): void {
  if (!isObserved(processObject)) return;
  try {
    emitExit();
  } catch (error) {
    handleUncaught(error, lastThrowPlace(), false);
  }
}

/** `main` evaluates the modules, and gives undefined or the promise of a top-level await. */
export function cApiStart(main: unknown): void {
  startClock();
  try {
    const result = call(main, undefined);
    if (result instanceof JsPromise) {
      const evaluation = cApiHoldPromise(result);
      if (!cApiSettles(evaluation, true)) return;
      cApiOutcome(evaluation);
    }
    cApiFinish();
  } catch (thrown) {
    cApiFailWith(thrown);
  }
}
