// Array.fromAsync. The library has no async functions, so this is one by hand: a job that
// subscribes itself to each promise that it awaits.

import { throwTypeError } from "../../core/errors.ts";
import {
  createDataProperty,
  get,
  isCallable,
  isNullish,
  set,
  toObject,
} from "../../core/operations.ts";
import { JsObject } from "../../core/structs.ts";
import { asyncIteratorSymbol, iteratorSymbol } from "../../core/symbols.ts";
import {
  asyncFromSync,
  asyncIteratorNext,
  asyncIteratorReturn,
  iteratorResultDone,
  openAsyncIteratorWith,
} from "../../language/async-iteration.ts";
import { IteratorRecord, openIteratorWith } from "../../language/iteration.ts";
import { lengthOf } from "../conversions.ts";
import { requireFunction } from "../object/checks.ts";
import { toPromise } from "../promise/capability.ts";
import { Job } from "../promise/jobs.ts";
import {
  JsPromise,
  newPromise,
  rejectPromise,
  resolvePromise,
  subscribe,
} from "../promise/promise.ts";
import { makesCustomArrays } from "./constructor.ts";
import { requireArrayLength } from "./results.ts";

// What a collector is waiting for.
const NEXT_ITEM: i32 = 0;
const MAPPED_ITEM: i32 = 1;
const CLOSED_ITERATOR: i32 = 2;

class AsyncCollector extends Job {
  outcome: JsPromise;
  mapper: unknown;
  thisArgument: unknown;
  result: JsObject | null = null;
  /** The items come from the iterator, or from the array-like if that is null. */
  iterator: IteratorRecord | null = null;
  arrayLike: JsObject | null = null;
  length: i53 = 0;
  index: i53 = 0;
  awaited: JsPromise | null = null;
  waitingFor: i32 = NEXT_ITEM;
  /** Whether a failure now has to close the iterator. */
  holdsItem: boolean = false;
  failure: unknown = undefined;

  constructor(mapper: unknown, thisArgument: unknown) {
    super();
    this.outcome = newPromise();
    this.mapper = mapper;
    this.thisArgument = thisArgument;
  }

  start(receiver: unknown, items: unknown): void {
    if (this.mapper !== undefined) requireFunction(this.mapper);
    this.iterator = openItems(items);
    if (this.iterator !== null) {
      this.result = makesCustomArrays(receiver) ? construct(receiver) : [];
    } else {
      this.arrayLike = toObject(items);
      this.length = lengthOf(this.arrayLike);
      if (!makesCustomArrays(receiver)) requireArrayLength(this.length);
      this.result = makesCustomArrays(receiver) ? construct(receiver, this.length) : [];
    }
    this.requestItem();
  }

  waitFor(what: i32, value: unknown): void {
    this.waitingFor = what;
    this.awaited = toPromise(value);
    subscribe(this.awaited, this);
  }

  override run(): void {
    const awaited = cast<JsPromise>(this.awaited);
    try {
      if (this.waitingFor === CLOSED_ITERATOR) this.fail(this.failure);
      else if (awaited.rejected) this.fail(awaited.reason);
      else if (this.waitingFor === MAPPED_ITEM) this.store(awaited.value);
      else if (this.iterator === null) this.accept(awaited.value);
      else if (iteratorResultDone(awaited.value)) this.finish();
      else this.accept(get(awaited.value, "value"));
    } catch (error) {
      this.fail(error);
    }
  }

  requestItem(): void {
    this.holdsItem = false;
    if (this.iterator !== null) this.waitFor(NEXT_ITEM, asyncIteratorNext(this.iterator));
    else if (this.index < this.length) this.waitFor(NEXT_ITEM, get(this.arrayLike, this.index));
    else this.finish();
  }

  accept(item: unknown): void {
    this.holdsItem = true;
    if (this.mapper === undefined) this.store(item);
    else this.waitFor(MAPPED_ITEM, call(this.mapper, this.thisArgument, item, this.index));
  }

  store(value: unknown): void {
    createDataProperty(cast<JsObject>(this.result), this.index++, value);
    this.requestItem();
  }

  finish(): void {
    set(this.result, "length", this.index);
    resolvePromise(this.outcome, this.result);
  }

  fail(error: unknown): void {
    this.failure = error;
    if (!this.holdsItem || !this.startClosing()) rejectPromise(this.outcome, error);
  }

  /** Gives whether there is something to wait for. */
  startClosing(): boolean {
    this.holdsItem = false;
    if (this.iterator === null) return false;
    try {
      const closing = asyncIteratorReturn(this.iterator);
      if (closing === HOLE) return false;
      this.waitFor(CLOSED_ITERATOR, closing);
      return true;
    } catch {
      // The failure that is being reported wins.
      return false;
    }
  }
}

/** Null if the items are not iterable in either way. */
function openItems(items: unknown): IteratorRecord | null {
  const asyncMethod = checkedMethod(get(items, asyncIteratorSymbol), "asyncIterator");
  if (asyncMethod !== undefined) return openAsyncIteratorWith(items, asyncMethod);
  const syncMethod = checkedMethod(get(items, iteratorSymbol), "iterator");
  return syncMethod === undefined ? null : asyncFromSync(openIteratorWith(items, syncMethod));
}

function checkedMethod(method: unknown, symbolName: string): unknown {
  if (isNullish(method)) return undefined;
  if (isCallable(method)) return method;
  const property = "the property of the first argument, items[Symbol." + symbolName + "]";
  throwTypeError("Array.fromAsync requires that " + property + ", when exists, be a function");
}

/**
 * @name fromAsync
 * @shared
 */
export function arrayFromAsync(
  this: unknown,
  items: unknown,
  mapper?: unknown,
  thisArgument?: unknown,
): unknown {
  const collector = new AsyncCollector(mapper, thisArgument);
  try {
    collector.start(this, items);
  } catch (error) {
    collector.fail(error);
  }
  return collector.outcome;
}
