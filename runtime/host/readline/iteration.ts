// `for await` over an Interface. It is not built on `events.on`, which would cost an array for each line.

import { invalidArgType } from "../errors/codes.ts";
import type { Reader } from "./types.ts";

declare const AsyncIteratorPrototype: object;

type Result = IteratorResult<string, undefined>;

/** The input is paused while more lines than this wait. */
const MOST_WAITING = 1024;

export class LineIterator {
  readonly #reader: Reader;
  #lines: string[] = [];
  #taken = 0;
  readonly #requests: PromiseWithResolvers<Result>[] = [];
  #failure: { error: unknown } | undefined = undefined;
  #hasPaused = false;
  #isDone = false;

  constructor(reader: Reader) {
    this.#reader = reader;
    reader.on("line", this.#onLine);
    reader.on("error", this.#onError);
    reader.on("close", this.#finish);
  }

  readonly #onLine = (line: string): void => {
    if (this.#requests.length > 0)
      return this.#requests.shift()?.resolve({ value: line, done: false });
    this.#lines.push(line);
    if (this.#hasPaused || this.#lines.length - this.#taken <= MOST_WAITING) return;
    this.#hasPaused = true;
    this.#reader.pause();
  };

  readonly #onError = (error: unknown): void => {
    if (this.#requests.length > 0) this.#requests.shift()?.reject(error);
    else this.#failure = { error };
    this.#finish();
  };

  readonly #finish = (): void => {
    this.#isDone = true;
    this.#reader.removeListener("line", this.#onLine);
    this.#reader.removeListener("error", this.#onError);
    this.#reader.removeListener("close", this.#finish);
    for (const request of this.#requests.splice(0))
      request.resolve({ value: undefined, done: true });
  };

  #takeLine(): string {
    const line = this.#lines[this.#taken++];
    if (this.#taken === this.#lines.length || this.#taken > MOST_WAITING) this.#dropTaken();
    return line;
  }

  /** Waits until half have been taken, so that each line is moved once at most on average. */
  #dropTaken(): void {
    if (this.#taken * 2 < this.#lines.length) return;
    this.#lines = this.#lines.slice(this.#taken);
    this.#taken = 0;
    if (!this.#hasPaused || this.#lines.length > 0) return;
    this.#hasPaused = false;
    if (!this.#reader.closed) this.#reader.resume();
  }

  next(): Promise<Result> {
    if (this.#lines.length > 0) return Promise.resolve({ value: this.#takeLine(), done: false });
    const failure = this.#failure;
    this.#failure = undefined;
    if (failure !== undefined) return Promise.reject(failure.error);
    if (this.#isDone) return this.return();
    const request = Promise.withResolvers<Result>();
    this.#requests.push(request);
    return request.promise;
  }

  return(): Promise<Result> {
    this.#finish();
    return Promise.resolve({ value: undefined, done: true });
  }

  throw(error: unknown): void {
    if (!(error instanceof Error))
      throw invalidArgType("EventEmitter.AsyncIterator", "an instance of Error", error);
    this.#onError(error);
  }
}

Object.setPrototypeOf(LineIterator.prototype, AsyncIteratorPrototype);
