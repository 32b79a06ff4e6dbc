// The synchronous iteration protocol, as loops, patterns, spreads and built-ins use it.

import { describe, throwTypeError } from "../core/errors.ts";
import { ArrayIteratorPrototype, IteratorPrototype, ObjectPrototype } from "../core/intrinsics.ts";
import {
  arrayAppend,
  arrayElement,
  get,
  isCallable,
  isNullish,
  isObject,
  isPristine,
  toBoolean,
  typeOf,
} from "../core/operations.ts";
import { JsArray, JsObject } from "../core/structs.ts";
import { iteratorSymbol } from "../core/symbols.ts";
import { arrayValues, resumeArrayIterator } from "../es/array/iterator.ts";

/** An iterator that a loop can step without result objects, while its `next` is the original. */
export abstract class BuiltinIterator extends JsObject {
  /** Does all that `next()` does, and tells whether it gave a value. */
  abstract advance(): boolean;
  /** The value of the last true `advance`. Asked for at most once. */
  abstract current(): unknown;
  /** Whether `next` is this kind's original `next` function. */
  abstract hasOwnNext(next: unknown): boolean;
}

export function iteratorResult(value: unknown, done: boolean): JsObject {
  return objectLiteral({ value, done });
}

/** What a built-in iterator's `next()` returns. */
export function stepBuiltin(iterator: BuiltinIterator): unknown {
  const more = iterator.advance();
  return iteratorResult(more ? iterator.current() : undefined, !more);
}

export class IteratorRecord {
  iterator: JsObject;
  next: unknown;
  /** The iterator is a BuiltinIterator and `next` is its own. */
  direct: boolean;
  /** Set ahead of each step and cleared after it, so that it stays set if the step throws. */
  done: boolean = false;
  /** The last result object, unless `direct`. */
  result: JsObject | null = null;

  constructor(iterator: JsObject, next: unknown, direct: boolean) {
    this.iterator = iterator;
    this.next = next;
    this.direct = direct;
  }
}

/** GetIteratorDirect. */
export function openIteratorDirect(iterator: JsObject): IteratorRecord {
  const next = get(iterator, "next");
  const direct = iterator instanceof BuiltinIterator && iterator.hasOwnNext(next);
  return new IteratorRecord(iterator, next, direct);
}

/** GetIteratorFromMethod. */
export function openIteratorWith(iterable: unknown, method: unknown): IteratorRecord {
  const iterator = call(method, iterable);
  if (!isObject(iterator)) throwTypeError("Result of the Symbol.iterator method is not an object");
  return openIteratorDirect(iterator);
}

export function openIterator(iterable: unknown): IteratorRecord {
  return openIteratorWith(iterable, iteratorMethod(iterable));
}

export function iteratorMethod(iterable: unknown): unknown {
  if (isNullish(iterable)) throwNotIterable(iterable);
  const method = get(iterable, iteratorSymbol);
  if (!isCallable(method)) throwNotIterable(iterable);
  return method;
}

/** As `iteratorMethod`, for an operand that has source text to name it by. */
export function iteratorMethodOf(iterable: unknown, text: string): unknown {
  const method = isNullish(iterable) ? undefined : get(iterable, iteratorSymbol);
  if (!isCallable(method)) throwTypeError(text + " is not iterable");
  return method;
}

/** @shared */
function throwNotIterable(value: unknown): never {
  throwTypeError(
    describeByType(value) + " is not iterable (cannot read property Symbol(Symbol.iterator))",
  );
}

/** How V8 names a value for which it has no source text. @shared */
export function describeByType(value: unknown): string {
  if (typeof value === "string") return 'string "' + value + '"';
  if (value === null || typeof value === "number" || typeof value === "boolean") {
    return typeOf(value) + " " + describe(value);
  }
  return typeOf(value);
}

export function requireIteratorResult(result: unknown): JsObject {
  if (!isObject(result)) throwNotIteratorResult(result);
  return result;
}

/** @shared */
function throwNotIteratorResult(result: unknown): never {
  throwTypeError("Iterator result " + describe(result) + " is not an object");
}

/** IteratorStep. Gives false, and calls nothing, once the record is done. */
export function advanceIterator(record: IteratorRecord): boolean {
  if (record.done) return false;
  record.done = true;
  if (record.direct) {
    if (!cast<BuiltinIterator>(record.iterator).advance()) return false;
  } else {
    const result = requireIteratorResult(call(record.next, record.iterator));
    if (toBoolean(get(result, "done"))) return false;
    record.result = result;
  }
  record.done = false;
  return true;
}

/** IteratorValue, at most once after each true `advanceIterator`. */
export function iteratorValue(record: IteratorRecord): unknown {
  record.done = true;
  const value = record.direct
    ? cast<BuiltinIterator>(record.iterator).current()
    : get(cast<JsObject>(record.result), "value");
  record.done = false;
  return value;
}

/** IteratorClose after a completion other than a throw. */
export function closeIterator(record: IteratorRecord): void {
  if (record.done) return;
  record.done = true;
  closeIteratorObject(record.iterator);
}

/** IteratorClose after a throw: the exception in flight wins over any from `return`. */
export function closeIteratorAfterThrow(record: IteratorRecord): void {
  if (record.done) return;
  record.done = true;
  closeIteratorObjectAfterThrow(record.iterator);
}

export function closeIteratorObject(iterator: JsObject): void {
  const method = get(iterator, "return");
  if (!isNullish(method)) requireIteratorResult(call(method, iterator));
}

export function closeIteratorObjectAfterThrow(iterator: JsObject): void {
  try {
    const method = get(iterator, "return");
    if (!isNullish(method)) call(method, iterator);
  } catch {
    // The caller rethrows the first exception.
  }
}

function arrayIteratorsLackReturn(): boolean {
  return (
    isPristine(ArrayIteratorPrototype, "return") &&
    isPristine(IteratorPrototype, "return") &&
    isPristine(ObjectPrototype, "return")
  );
}

/** Whether a loop over the indices would do exactly what iterating with `method` does. */
export function iteratesAsArray(iterable: unknown, method: unknown): boolean {
  return (
    iterable instanceof JsArray &&
    method === arrayValues &&
    isPristine(ArrayIteratorPrototype, "next") &&
    arrayIteratorsLackReturn()
  );
}

/** Leaves such a loop early. `index` is that of the first element not yet visited. */
export function closeArrayIteration(array: JsArray, index: u32): void {
  if (!arrayIteratorsLackReturn()) closeIteratorObject(resumeArrayIterator(array, index));
}

/** Takes no index, since one that a handler reads would have to stay in memory all through the loop. */
export function closeArrayIterationAfterThrow(array: JsArray): void {
  if (arrayIteratorsLackReturn()) return;
  closeIteratorObjectAfterThrow(resumeArrayIterator(array, array.length));
}

/** Appends what `iterable` gives to an array that only the library has seen. */
export function spreadInto(array: JsArray, iterable: unknown): void {
  spreadIntoWith(array, iterable, iteratorMethod(iterable));
}

export function spreadIntoWith(array: JsArray, iterable: unknown, method: unknown): void {
  if (iteratesAsArray(iterable, method)) {
    const source = cast<JsArray>(iterable);
    for (let i = 0; i < source.length; i++) arrayAppend(array, arrayElement(source, i));
    return;
  }
  const record = openIteratorWith(iterable, method);
  while (advanceIterator(record)) arrayAppend(array, iteratorValue(record));
}

export function iterableToArray(iterable: unknown): JsArray {
  const array: JsArray = [];
  spreadInto(array, iterable);
  return array;
}
