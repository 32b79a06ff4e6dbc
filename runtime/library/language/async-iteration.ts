// The asynchronous iteration protocol, for `for await` and yield*. No program can see the
// specification's async-from-sync iterator, so here it is only a kind of record.

import { throwTypeError } from "../core/errors.ts";
import { get, isCallable, isNullish, isObject, toBoolean } from "../core/operations.ts";
import { JsObject } from "../core/structs.ts";
import { asyncIteratorSymbol, iteratorSymbol } from "../core/symbols.ts";
import { toPromise } from "../es/promise/capability.ts";
import { Job } from "../es/promise/jobs.ts";
import {
  JsPromise,
  newPromise,
  rejectPromise,
  rejectWithCaught,
  resolvePromise,
  subscribe,
} from "../es/promise/promise.ts";
import { NO_THROW_METHOD } from "./generators.ts";
import {
  closeIteratorObject,
  closeIteratorObjectAfterThrow,
  IteratorRecord,
  iteratorResult,
  openIteratorWith,
  requireIteratorResult,
} from "./iteration.ts";

class AsyncFromSyncRecord extends IteratorRecord {}

/** `text` names the operand if it is not iterable. V8 has no such name for that of a yield*. */
export function openAsyncIterator(iterable: unknown, text: string | null): IteratorRecord {
  const method = get(iterable, asyncIteratorSymbol);
  if (!isNullish(method)) return openAsyncIteratorWith(iterable, method);
  const syncMethod = get(iterable, iteratorSymbol);
  if (!isCallable(syncMethod)) {
    throwTypeError(text === null ? "undefined is not a function" : text + " is not async iterable");
  }
  return asyncFromSync(openIteratorWith(iterable, syncMethod));
}

export function openAsyncIteratorWith(iterable: unknown, method: unknown): IteratorRecord {
  const iterator = call(method, iterable);
  if (!isObject(iterator)) {
    throwTypeError("Result of the Symbol.asyncIterator method is not an object");
  }
  return new IteratorRecord(iterator, get(iterator, "next"), false);
}

/** CreateAsyncFromSyncIterator. */
export function asyncFromSync(record: IteratorRecord): IteratorRecord {
  return new AsyncFromSyncRecord(record.iterator, record.next, false);
}

export function iteratorResultDone(result: unknown): boolean {
  return toBoolean(get(requireIteratorResult(result), "done"));
}

// Each of these gives what is to be awaited, or the hole if the iterator lacks the method. An
// argument that is the hole is left out of the call.

export function asyncIteratorNext(record: IteratorRecord): unknown {
  return asyncIteratorNextWith(record, HOLE);
}

export function asyncIteratorReturn(record: IteratorRecord): unknown {
  return asyncIteratorReturnWith(record, HOLE);
}

export function asyncIteratorNextWith(record: IteratorRecord, value: unknown): unknown {
  if (!(record instanceof AsyncFromSyncRecord)) return callWith(record, record.next, value);
  const promise = newPromise();
  try {
    unwrapResult(promise, callWith(record, record.next, value), record.iterator);
  } catch (error) {
    rejectWithCaught(promise, error);
  }
  return promise;
}

export function asyncIteratorReturnWith(record: IteratorRecord, value: unknown): unknown {
  if (!(record instanceof AsyncFromSyncRecord)) return callIfPresent(record, "return", value);
  const promise = newPromise();
  try {
    const result = callIfPresent(record, "return", value);
    if (result !== HOLE) unwrapResult(promise, result, null);
    else resolvePromise(promise, iteratorResult(value === HOLE ? undefined : value, true));
  } catch (error) {
    rejectWithCaught(promise, error);
  }
  return promise;
}

export function asyncIteratorThrow(record: IteratorRecord, exception: unknown): unknown {
  if (!(record instanceof AsyncFromSyncRecord)) return callIfPresent(record, "throw", exception);
  const promise = newPromise();
  try {
    const result = callIfPresent(record, "throw", exception);
    if (result === HOLE) {
      closeIteratorObject(record.iterator);
      throwTypeError(NO_THROW_METHOD);
    }
    unwrapResult(promise, result, record.iterator);
  } catch (error) {
    rejectWithCaught(promise, error);
  }
  return promise;
}

function callWith(record: IteratorRecord, method: unknown, value: unknown): unknown {
  return value === HOLE ? call(method, record.iterator) : call(method, record.iterator, value);
}

function callIfPresent(record: IteratorRecord, name: string, value: unknown): unknown {
  const method = get(record.iterator, name);
  return isNullish(method) ? HOLE : callWith(record, method, value);
}

/** AsyncFromSyncIteratorContinuation. `iterator`, if given, is closed when the value rejects. */
function unwrapResult(promise: JsPromise, result: unknown, iterator: JsObject | null): void {
  const done = iteratorResultDone(result);
  const value = get(result, "value");
  const toClose = done ? null : iterator;
  try {
    const source = toPromise(value);
    subscribe(source, new Unwrapping(source, promise, done, toClose));
  } catch (error) {
    if (toClose !== null) closeIteratorObjectAfterThrow(toClose);
    throw error;
  }
}

class Unwrapping extends Job {
  source: JsPromise;
  target: JsPromise;
  done: boolean;
  toClose: JsObject | null;

  constructor(source: JsPromise, target: JsPromise, done: boolean, toClose: JsObject | null) {
    super();
    this.source = source;
    this.target = target;
    this.done = done;
    this.toClose = toClose;
  }

  override run(): void {
    if (this.source.rejected) {
      if (this.toClose !== null) closeIteratorObjectAfterThrow(this.toClose);
      rejectPromise(this.target, this.source.reason);
    } else {
      resolvePromise(this.target, iteratorResult(this.source.value, this.done));
    }
  }
}
