// The library's timer functions, which stay the same if a program replaces the globals.

export interface Timer extends Disposable {
  unref(): unknown;
}

type Start = (callback: () => void, delay?: unknown) => Timer;

declare const setTimeoutFunction: Start;
declare const setIntervalFunction: Start;
declare const setImmediateFunction: Start;
declare const clearTimeoutFunction: Function;
declare const clearIntervalFunction: Function;
declare const clearImmediateFunction: Function;

export const setTimeout = setTimeoutFunction;
export const clearTimeout = clearTimeoutFunction;
export const setImmediate = setImmediateFunction;
export const clearImmediate = clearImmediateFunction;
export const setInterval = setIntervalFunction;
export const clearInterval = clearIntervalFunction;
