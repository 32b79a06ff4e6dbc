// How Iterator.prototype's methods take their receiver and argument. A bad argument closes the
// iterator, and `next` is read only afterwards.

import { describe, throwRangeError, throwTypeError } from "../../core/errors.ts";
import { isCallable, isObject, toNumber } from "../../core/operations.ts";
import { JsObject } from "../../core/structs.ts";
import {
  closeIteratorAfterThrow,
  closeIteratorObjectAfterThrow,
  describeByType,
  IteratorRecord,
  openIteratorDirect,
} from "../../language/iteration.ts";

export function thisIterator(receiver: unknown, method: string): JsObject {
  if (isObject(receiver)) return receiver;
  throwTypeError("Iterator.prototype." + method + " called on non-object");
}

export function openForCallback(
  receiver: unknown,
  method: string,
  callback: unknown,
): IteratorRecord {
  const iterator = thisIterator(receiver, method);
  if (!isCallable(callback)) {
    closeIteratorObjectAfterThrow(iterator);
    throwTypeError(describeByType(callback) + " is not a function");
  }
  return openIteratorDirect(iterator);
}

/** A whole number that is not negative, or Infinity. */
export function toLimit(iterator: JsObject, limit: unknown): number {
  try {
    const count = trunc(toNumber(limit));
    if (count >= 0) return count;
    throwRangeError(describe(limit) + " must be positive");
  } catch (error) {
    closeIteratorObjectAfterThrow(iterator);
    throw error;
  }
}

/** Calls a helper's callback, closing the iterator if that throws. */
export function visitOrClose(
  source: IteratorRecord,
  callback: unknown,
  value: unknown,
  index: i53,
): unknown {
  try {
    return call(callback, undefined, value, index);
  } catch (error) {
    closeIteratorAfterThrow(source);
    throw error;
  }
}
