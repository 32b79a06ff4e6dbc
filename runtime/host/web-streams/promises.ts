// The promises that streams hand out and wait for.

export function ignore(): void {}

export async function doNothing(): Promise<void> {}

export function markHandled(promise: Promise<unknown>): void {
  promise.then(undefined, ignore);
}

/** Unlike `Promise.resolve`, this wraps a promise too, which the standard's order of steps counts on. */
export function promiseOf(value: unknown): Promise<unknown> {
  return new Promise((resolve) => resolve(value));
}

export function inMicrotask(work: () => void): void {
  void Promise.resolve().then(work);
}

/** For a method that gives a promise, and so reports even a wrong argument through that. */
export function attempt<T>(work: () => Promise<T>): Promise<T> {
  try {
    return work();
  } catch (error) {
    return Promise.reject(error);
  }
}

/**
 * A state that is reached once, such as a reader's `closed`. Its promise is made only if someone asks,
 * and its failure never counts as an unhandled rejection.
 */
export class Outcome {
  #state: "pending" | "reached" | "failed" = "pending";
  #reason: unknown;
  #waiting: PromiseWithResolvers<void> | undefined;

  get isPending(): boolean {
    return this.#state === "pending";
  }

  get promise(): Promise<void> {
    if (this.#waiting === undefined) {
      this.#waiting = Promise.withResolvers();
      this.#announce();
    }
    return this.#waiting.promise;
  }

  reach(): this {
    return this.#settle("reached", undefined);
  }

  fail(reason: unknown): this {
    return this.#settle("failed", reason);
  }

  /** This one if it could still fail, and else a failed one to take its place. */
  failed(reason: unknown): Outcome {
    return (this.isPending ? this : new Outcome()).fail(reason);
  }

  #settle(state: "reached" | "failed", reason: unknown): this {
    if (!this.isPending) return this;
    this.#state = state;
    this.#reason = reason;
    this.#announce();
    return this;
  }

  #announce(): void {
    if (this.#waiting === undefined || this.isPending) return;
    if (this.#state === "reached") return this.#waiting.resolve();
    this.#waiting.reject(this.#reason);
    markHandled(this.#waiting.promise);
  }
}
