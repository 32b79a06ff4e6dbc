// Turning work into a callback or a promise.
//
// Every program that imports `fs` evaluates the callback forms' modules. They therefore reach the
// event loop's part by `hostExport`, which links nothing for a program that makes only synchronous calls.

import { validateFunction } from "../../errors/validators.ts";
import type { abortError, Signal } from "../../events/sources.ts";
import type { queueIoTask } from "../../io/phases.ts";

export type Callback<T = any> = (error: any, value?: T, extra?: any) => void;

export function checkedCallback(callback: unknown): Callback {
  validateFunction(callback, "cb");
  return callback as Callback;
}

export function inLaterTurn(work: () => void): void {
  hostExport<typeof queueIoTask>("io/phases.ts", "queueIoTask")(work);
}

/** What the system refuses is always a plain Error. */
function isAboutArguments(error: unknown): boolean {
  return error instanceof TypeError || error instanceof RangeError;
}

/**
 * Does work that never waits for long at once, as one of Node's threads might, and reports it in a
 * later turn. So the synchronous form checks the arguments, and a mistake in those is thrown.
 */
export function callBack(given: unknown, work: () => unknown): void {
  const callback = checkedCallback(given);
  try {
    const value = work();
    inLaterTurn(() => (value === undefined ? callback(null) : callback(null, value)));
  } catch (error) {
    if (isAboutArguments(error)) throw error;
    inLaterTurn(() => callback(error));
  }
}

/** The same, where the argument before the callback may be left out. */
export function callBackWith(
  option: unknown,
  callback: unknown,
  work: (option: any) => unknown,
): void {
  if (typeof option === "function") callBack(option, () => work(undefined));
  else callBack(callback, () => work(option));
}

export function promised<T>(start: (done: Callback<T>) => void): Promise<T> {
  return new Promise((resolve, reject) => {
    start((error, value) => (error ? reject(error) : resolve(value as T)));
  });
}

/** Null unless the signal has been aborted. */
export function abortionBy(signal: Signal | undefined): Error | null {
  if (!signal?.aborted) return null;
  return hostExport<typeof abortError>("events/sources.ts", "abortError")(signal);
}
