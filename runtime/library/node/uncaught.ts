// Uncaught errors and unhandled rejections: the listeners' turn, and then the report.

import { describe } from "../core/errors.ts";
import { ErrorPrototype } from "../core/intrinsics.ts";
import { createDataProperty, get, hasOwn, isObject, newError } from "../core/operations.ts";
import { JsError } from "../core/structs.ts";
import { Rejection, takeRejections } from "../es/promise/rejections.ts";
import { enterFrame, leaveFrame } from "../support/context-frame.ts";
import { emitEvent, emitEventWithTwo, hasListeners, isObserved } from "./events/announce.ts";
import { primitiveText } from "./inspect/primitives.ts";
import { inspectObject } from "./inspect/value.ts";
import { endProcess, STDERR, writeBytes, writeText } from "./output.ts";
import { emitExit, leaveProcess, setExitCode } from "./process/exit.ts";
import { processObject } from "./process/object.ts";

const UNCAUGHT_EXIT_CODE = 1;
const HANDLER_FAILED_EXIT_CODE = 7;

/** Returns only if a listener took the error. @shared */
export function handleUncaught(error: unknown, place: Bytes | null, fromPromise: boolean): void {
  if (isObserved(processObject) && tellListeners(error, fromPromise)) return;
  setExitCode(UNCAUGHT_EXIT_CODE);
  try {
    emitExit();
  } catch {
    // The first error is the one to report.
  }
  report(error, place);
  leaveProcess();
}

function tellListeners(error: unknown, fromPromise: boolean): boolean {
  const origin = fromPromise ? "unhandledRejection" : "uncaughtException";
  try {
    emitEventWithTwo(processObject, "uncaughtExceptionMonitor", error, origin);
    if (!hasListeners(processObject, "uncaughtException")) return false;
    emitEventWithTwo(processObject, "uncaughtException", error, origin);
    return true;
  } catch (second) {
    report(second, lastThrowPlace());
    endProcess(HANDLER_FAILED_EXIT_CODE);
  }
}

/** @shared @cold */
function report(error: unknown, thrownAt: Bytes | null): void {
  const place = error instanceof JsError && error.place !== null ? error.place : thrownAt;
  let text: string;
  let details = "";
  try {
    text = error instanceof JsError ? errorSummary(error) : "Uncaught " + thrownText(error);
    if (error instanceof JsError) details = errorDetails(error);
  } catch {
    text = "Uncaught exception, which threw another when it was printed";
  }
  writeText(STDERR, text);
  if (place !== null && place.length > 0) {
    writeText(STDERR, "\n    at ");
    writeBytes(STDERR, place, 0, place.length);
  }
  writeText(STDERR, details + "\n");
}

export function errorSummary(error: JsError): string {
  const message = get(error, "message");
  const title = errorTitle(error);
  return typeof message === "string" && message.length > 0 ? title + ": " + message : title;
}

/** Like Node, this names a subclass that has not named itself. */
function errorTitle(error: JsError): string {
  const name = get(error, "name");
  if (typeof name === "string" && name !== "Error") return name;
  const constructor = get(error, "constructor");
  const className = isObject(constructor) ? get(constructor, "name") : undefined;
  return typeof className === "string" && className.length > 0 ? className : "Error";
}

/** The details that most often explain an error. All its fields would bring in the whole inspector. */
function errorDetails(error: JsError): string {
  const code = hasOwn(error, "code") ? "\n  code: " + describe(get(error, "code")) : "";
  if (!hasOwn(error, "cause")) return code;
  const cause = get(error, "cause");
  return code + "\n  cause: " + (cause instanceof JsError ? errorSummary(cause) : describe(cause));
}

export function thrownText(thrown: unknown): string {
  return isObject(thrown) ? inspectObject(thrown, false) : primitiveText(thrown);
}

/** Those taken but not yet reported. A listener that throws must not lose them. */
let unreported: Rejection | null = null;

/** Tells whether there were any, since listeners may have queued more work. */
export function reportRejections(): boolean {
  if (unreported === null) unreported = takeRejections();
  if (unreported === null) return false;
  for (let next: Rejection | null = unreported; next !== null; next = unreported) {
    unreported = next.next;
    enterFrame(next.frame);
    reportRejection(next);
    leaveFrame();
  }
  return true;
}

function reportRejection(rejection: Rejection): void {
  const promise = rejection.promise;
  if (isObserved(processObject)) {
    if (rejection.handledLate) emitEvent(processObject, "rejectionHandled", promise);
    if (promise.handled) return;
    promise.reported = true;
    if (hasListeners(processObject, "unhandledRejection")) {
      emitEventWithTwo(processObject, "unhandledRejection", promise.reason, promise);
      return;
    }
  }
  if (!promise.handled) handleUncaught(asError(promise.reason), rejection.place, true);
}

function asError(reason: unknown): unknown {
  if (reason instanceof JsError || (isObject(reason) && hasOwn(reason, "stack"))) return reason;
  const error = newError(
    ErrorPrototype,
    "This error originated either by throwing inside of an async function without a catch " +
      "block, or by rejecting a promise which was not handled with .catch(). The promise " +
      'rejected with the reason "' +
      describe(reason) +
      '".',
  );
  createDataProperty(error, "code", "ERR_UNHANDLED_REJECTION");
  createDataProperty(error, "name", "UnhandledPromiseRejection");
  return error;
}
