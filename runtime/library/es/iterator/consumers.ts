// The methods of Iterator.prototype that run an iterator to a result.

import { throwTypeError } from "../../core/errors.ts";
import { IteratorPrototype } from "../../core/intrinsics.ts";
import { arrayAppend, toBoolean } from "../../core/operations.ts";
import { JsArray } from "../../core/structs.ts";
import {
  advanceIterator,
  closeIterator,
  closeIteratorAfterThrow,
  IteratorRecord,
  iteratorValue,
  openIteratorDirect,
} from "../../language/iteration.ts";
import { openForCallback, thisIterator, visitOrClose } from "./arguments.ts";

/** The first value for which the predicate gives `wanted`, closing the iterator; else the hole. */
function search(source: IteratorRecord, predicate: unknown, wanted: boolean): unknown {
  for (let index: i53 = 0; advanceIterator(source); index++) {
    const value = iteratorValue(source);
    if (toBoolean(visitOrClose(source, predicate, value, index)) === wanted) {
      closeIterator(source);
      return value;
    }
  }
  return HOLE;
}

function fold(source: IteratorRecord, reducer: unknown, initial: unknown, start: i53): unknown {
  let accumulator = initial;
  try {
    for (let index: i53 = start; advanceIterator(source); index++) {
      accumulator = call(reducer, undefined, accumulator, iteratorValue(source), index);
    }
  } catch (error) {
    closeIteratorAfterThrow(source);
    throw error;
  }
  return accumulator;
}

defineMembers(IteratorPrototype, {
  reduce(this: unknown, reducer: unknown, initial?: unknown): unknown {
    const source = openForCallback(this, "reduce", reducer);
    if (argumentCount() > 1) return fold(source, reducer, initial, 0);
    if (!advanceIterator(source)) throwTypeError("Reduce of a done iterator with no initial value");
    return fold(source, reducer, iteratorValue(source), 1);
  },
  toArray(this: unknown): unknown {
    const source = openIteratorDirect(thisIterator(this, "toArray"));
    const values: JsArray = [];
    while (advanceIterator(source)) arrayAppend(values, iteratorValue(source));
    return values;
  },
  forEach(this: unknown, callback: unknown): void {
    const source = openForCallback(this, "forEach", callback);
    for (let index: i53 = 0; advanceIterator(source); index++) {
      visitOrClose(source, callback, iteratorValue(source), index);
    }
  },
  some(this: unknown, predicate: unknown): boolean {
    return search(openForCallback(this, "some", predicate), predicate, true) !== HOLE;
  },
  every(this: unknown, predicate: unknown): boolean {
    return search(openForCallback(this, "every", predicate), predicate, false) === HOLE;
  },
  find(this: unknown, predicate: unknown): unknown {
    const found = search(openForCallback(this, "find", predicate), predicate, true);
    return found === HOLE ? undefined : found;
  },
});
