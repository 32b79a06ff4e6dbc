// Events as a promise, and as an async iterator.

import { invalidArgType } from "../errors/codes.ts";
import { validateAbortSignal, validateInteger, validateObject } from "../errors/validators.ts";
import { abortError, listen, type Signal, type Source } from "./sources.ts";

declare const AsyncIteratorPrototype: object;

interface Options {
  signal?: Signal;
  close?: unknown[];
  highWaterMark?: number;
  lowWaterMark?: number;
}

type Result = IteratorResult<unknown[], undefined>;

function checkOptions(options: Options): void {
  validateObject(options, "options");
  validateAbortSignal(options.signal, "options.signal");
  if (options.signal?.aborted) throw abortError(options.signal);
}

/** Calls `fail` on an error or an abort. Gives the functions that stop listening. */
function watchForFailure(
  source: Source,
  event: unknown,
  signal: Signal | undefined,
  fail: (error: unknown) => void,
): (() => void)[] {
  const stops: (() => void)[] = [];
  if (event !== "error" && typeof source.on === "function")
    stops.push(listen(source, "error", fail, false));
  if (signal) stops.push(listen(signal, "abort", () => fail(abortError(signal)), true));
  return stops;
}

export async function once(
  source: Source,
  event: unknown,
  options: Options = {},
): Promise<unknown[]> {
  checkOptions(options);
  return new Promise((resolve, reject) => {
    const stopAll = (): void => stops.forEach((stop) => stop());
    const succeed = (...args: unknown[]): void => {
      stopAll();
      resolve(args);
    };
    const fail = (error: unknown): void => {
      stopAll();
      reject(error);
    };
    const stops = [
      listen(source, event, succeed, true),
      ...watchForFailure(source, event, options.signal, fail),
    ];
  });
}

/** First in, first out, in constant time. */
class Queue<T> {
  #items = new Map<number, T>();
  #first = 0;

  get size(): number {
    return this.#items.size;
  }

  push(item: T): void {
    this.#items.set(this.#first + this.#items.size, item);
  }

  shift(): T {
    const item = this.#items.get(this.#first) as T;
    this.#items.delete(this.#first++);
    return item;
  }
}

/** Pairs the events that have come with the requests for them. */
class EventBuffer {
  events = new Queue<unknown[]>();
  requests = new Queue<PromiseWithResolvers<Result>>();
  stops: (() => void)[] = [];
  failure: { error: unknown } | undefined;
  isClosed = false;
  isPaused = false;
  source: { pause(): void; resume(): void };
  high: number;
  low: number;

  constructor(source: Source, options: Options) {
    this.source = source as unknown as EventBuffer["source"];
    this.high = options.highWaterMark ?? Number.MAX_SAFE_INTEGER;
    this.low = options.lowWaterMark ?? 1;
    validateInteger(this.high, "options.highWaterMark", 1);
    validateInteger(this.low, "options.lowWaterMark", 1);
  }

  add(value: unknown[]): void {
    if (this.requests.size > 0) {
      this.requests.shift().resolve({ value, done: false });
      return;
    }
    this.events.push(value);
    if (this.isPaused || this.events.size <= this.high) return;
    this.isPaused = true;
    this.source.pause();
  }

  next(): Promise<Result> {
    if (this.events.size > 0) return Promise.resolve({ value: this.takeEvent(), done: false });
    const failure = this.failure;
    this.failure = undefined;
    if (failure) return Promise.reject(failure.error);
    if (this.isClosed) return this.close();
    const request = Promise.withResolvers<Result>();
    this.requests.push(request);
    return request.promise;
  }

  takeEvent(): unknown[] {
    const value = this.events.shift();
    if (this.isPaused && this.events.size < this.low) {
      this.source.resume();
      this.isPaused = false;
    }
    return value;
  }

  fail(error: unknown): void {
    if (this.requests.size > 0) this.requests.shift().reject(error);
    else this.failure = { error };
    void this.close();
  }

  close(): Promise<Result> {
    for (const stop of this.stops.splice(0)) stop();
    this.isClosed = true;
    const done: Result = { value: undefined, done: true };
    while (this.requests.size > 0) this.requests.shift().resolve(done);
    return Promise.resolve(done);
  }
}

export function on(source: Source, event: unknown, options: Options = {}): object {
  checkOptions(options);
  const buffer = new EventBuffer(source, options);
  buffer.stops = [
    listen(source, event, (...args) => buffer.add(args), false),
    ...watchForFailure(source, event, options.signal, (error) => buffer.fail(error)),
    ...(options.close ?? []).map((name) => listen(source, name, () => buffer.close(), false)),
  ];
  return {
    __proto__: AsyncIteratorPrototype,
    next: () => buffer.next(),
    return: () => buffer.close(),
    throw(error: unknown): void {
      if (!(error instanceof Error))
        throw invalidArgType("EventEmitter.AsyncIterator", "an instance of Error", error);
      buffer.fail(error);
    },
  };
}
