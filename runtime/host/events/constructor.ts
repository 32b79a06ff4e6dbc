// @hot
// The function EventEmitter. Its methods are the library's, in node/events.

import { validateBoolean } from "../errors/validators.ts";

export type Listener = (...args: any[]) => unknown;

export interface Emitter {
  _events: object | undefined;
  _eventsCount: number;
  _maxListeners: number | undefined;
  emit(event: unknown, ...args: unknown[]): boolean;
  on(event: unknown, listener: Listener): unknown;
  once(event: unknown, listener: Listener): unknown;
  removeListener(event: unknown, listener: Listener): unknown;
  listeners(event: unknown): Listener[];
  listenerCount(event: unknown): number;
  getMaxListeners(): number;
  setMaxListeners(limit: number): unknown;
  [key: symbol]: unknown;
}

interface Options {
  captureRejections?: unknown;
}

declare const EmitterPrototype: Emitter;
declare function hostCaptureSymbol(): symbol;
declare function hostShapeModeSymbol(): symbol;

export const captureSymbol = hostCaptureSymbol();

/** Not a class, since packages call it on an object of their own. */
export function EventEmitter(this: Emitter, options: Options | undefined): void {
  EventEmitter.init.call(this, options);
}

EventEmitter.prototype = EmitterPrototype;

EventEmitter.init = function (this: Emitter, options: Options | undefined): void {
  const hasTable =
    this._events !== undefined && this._events !== Object.getPrototypeOf(this)._events;
  if (!hasTable) {
    this._events = { __proto__: null };
    this._eventsCount = 0;
  }
  this._maxListeners = this._maxListeners || undefined;
  this[hostShapeModeSymbol()] = hasTable;
  const captures = options?.captureRejections;
  if (captures) validateBoolean(captures, "options.captureRejections");
  this[captureSymbol] = captures || EmitterPrototype[captureSymbol];
};
