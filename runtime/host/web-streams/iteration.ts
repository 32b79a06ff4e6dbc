// Readable streams to and from async iterators.

import { codedTypeError, showValue } from "../errors/codes.ts";
import { isObjectLike } from "../web/interfaces.ts";
import { countingTo, invalidState } from "./arguments.ts";
import { type ReadableCore, Reader } from "./readable-core.ts";
import type { ReadResult } from "./reader.ts";
import { ValueController } from "./value-controller.ts";

/** Runs the calls of `next` and `return` one after another, however early they are made. */
class Iteration {
  readonly #reader: Reader;
  readonly #preventCancel: boolean;
  #latest: Promise<ReadResult> | undefined;
  /** The calls that have not been given a chunk. */
  #unanswered = 0;

  constructor(stream: ReadableCore, preventCancel: boolean) {
    this.#reader = new Reader(stream);
    this.#preventCancel = preventCancel;
  }

  inTurn(step: () => Promise<ReadResult>): Promise<ReadResult> {
    // The first call waits too, so that the source starts before it.
    const isIdle = this.#unanswered++ === 0 && this.#latest !== undefined;
    this.#latest = isIdle ? step() : (this.#latest ?? Promise.resolve()).then(step, step);
    return this.#latest;
  }

  next(): Promise<ReadResult> {
    const reader = this.#reader;
    if (reader.stream === undefined) return Promise.resolve({ done: true, value: undefined });
    const { promise, resolve, reject } = Promise.withResolvers<ReadResult>();
    reader.read({
      chunk: (value) => {
        this.#unanswered--;
        resolve({ value, done: false });
      },
      close: () => {
        reader.release();
        resolve({ done: true, value: undefined });
      },
      error: (reason) => {
        reader.release();
        reject(reason);
      },
    });
    return promise;
  }

  async stop(value: unknown): Promise<ReadResult> {
    const cancelled = this.#preventCancel ? undefined : this.#reader.stream?.cancel(value);
    this.#reader.release();
    if (cancelled !== undefined) await cancelled;
    return { done: true, value };
  }
}

export function iterate(stream: ReadableCore, preventCancel: boolean): AsyncIterable<unknown> {
  const iteration = new Iteration(stream, preventCancel);
  const iterator = {
    next: () => iteration.inTurn(() => iteration.next()),
    return: (value: unknown) => iteration.inTurn(() => iteration.stop(value)),
    [Symbol.asyncIterator]() {
      return this;
    },
  };
  return iterator as AsyncIterable<unknown>;
}

type AnyIterable = Partial<AsyncIterable<unknown> & Iterable<unknown>>;

function checkedIterator<T>(iterator: T): T {
  if (!isObjectLike(iterator)) throw invalidState("The iterator method must return an object");
  return iterator;
}

async function* awaitingEach(iterator: Iterator<unknown>): AsyncGenerator<unknown> {
  return yield* { [Symbol.iterator]: () => iterator };
}

function asyncIteratorOf(iterable: AnyIterable): AsyncIterator<unknown> {
  const open = iterable[Symbol.asyncIterator];
  if (open !== undefined && open !== null) return checkedIterator(open.call(iterable));
  const openSync = iterable[Symbol.iterator];
  if (openSync !== undefined) return awaitingEach(checkedIterator(openSync.call(iterable)));
  throw codedTypeError("ERR_ARG_NOT_ITERABLE", `${showValue(iterable)} must be iterable`);
}

function checkResult(result: unknown, method: string): void {
  if (isObjectLike(result)) return;
  const subject = `The promise returned by the iterator.${method}() method`;
  throw invalidState(`${subject} must fulfill with an object`);
}

export function streamOfIterable(iterable: unknown): ReadableCore {
  const iterator = asyncIteratorOf(iterable as AnyIterable);
  const next = iterator.next;
  return new ValueController(countingTo(0)).start({
    async pull(controller) {
      const result = await next.call(iterator);
      checkResult(result, "next");
      if (result.done) controller.close();
      else controller.enqueue(await result.value);
    },
    async cancel(reason) {
      const stop = iterator.return;
      if (stop === undefined || stop === null) return;
      checkResult(await stop.call(iterator, reason), "return");
    },
  }).stream;
}
