// Timers as promises.

import {
  validateAbortSignal,
  validateBoolean,
  validateNumber,
  validateObject,
} from "../errors/validators.ts";
import { abortError, listen, type Signal } from "../events/sources.ts";
import * as timers from "./callbacks.ts";

interface Options {
  signal?: Signal;
  ref?: unknown;
}

function checkOptions(options: Options): void {
  validateObject(options, "options");
  validateAbortSignal(options.signal, "options.signal");
  if (options.ref !== undefined) validateBoolean(options.ref, "options.ref");
  if (options.signal?.aborted) throw abortError(options.signal);
}

function checkDelay(delay: unknown): void {
  if (delay !== undefined) validateNumber(delay, "delay");
}

/** Whatever `start` throws becomes the rejection. */
function awaitTimer(
  options: Options,
  start: (done: (value: unknown) => void) => timers.Timer,
): Promise<unknown> {
  let stop: (() => void) | undefined;
  const promise = new Promise((resolve, reject) => {
    checkOptions(options);
    const timer = start(resolve);
    const signal = options.signal;
    if (options.ref === false) timer.unref();
    if (!signal) return;
    const cancel = (): void => {
      timer[Symbol.dispose]();
      reject(abortError(signal));
    };
    stop = listen(signal, "abort", cancel, true);
  });
  return stop === undefined ? promise : promise.finally(stop);
}

export function setTimeout(
  delay: unknown,
  value: unknown,
  options: Options = {},
): Promise<unknown> {
  return awaitTimer(options, (done) => {
    checkDelay(delay);
    return timers.setTimeout(() => done(value), delay);
  });
}

export function setImmediate(value: unknown, options: Options = {}): Promise<unknown> {
  return awaitTimer(options, (done) => timers.setImmediate(() => done(value)));
}

/** Ticks that come while the consumer is busy are kept for it. */
export async function* setInterval(
  delay: unknown,
  value: unknown,
  options: Options = {},
): AsyncGenerator<unknown> {
  checkDelay(delay);
  checkOptions(options);
  const signal = options.signal;
  let owed = 0;
  let wake = (): void => {};
  const timer = timers.setInterval(() => {
    owed++;
    wake();
  }, delay);
  if (options.ref === false) timer.unref();
  const stop = signal && listen(signal, "abort", () => wake(), true);
  try {
    while (!signal?.aborted) {
      if (owed === 0) await new Promise<void>((resolve) => (wake = resolve));
      for (; owed > 0; owed--) yield value;
    }
    throw abortError(signal);
  } finally {
    timer[Symbol.dispose]();
    stop?.();
  }
}

export const scheduler = {
  wait: (delay: unknown, options?: Options) => setTimeout(delay, undefined, options),
  yield: () => setImmediate(undefined),
};
