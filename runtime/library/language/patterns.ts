// Rest elements, and the errors of destructuring and of spread arguments.

import { throwTypeError } from "../core/errors.ts";
import { arrayAppend, arrayElement, get, isCallable, isNullish } from "../core/operations.ts";
import { JsArray } from "../core/structs.ts";
import { iteratorSymbol } from "../core/symbols.ts";
import { advanceIterator, IteratorRecord, iteratorValue } from "./iteration.ts";

export function elementsFrom(array: JsArray, start: i32): JsArray {
  const rest: JsArray = [];
  for (let i: u32 = start; i < array.length; i++) arrayAppend(rest, arrayElement(array, i));
  return rest;
}

export function remainingValues(record: IteratorRecord): JsArray {
  const rest: JsArray = [];
  while (advanceIterator(record)) arrayAppend(rest, iteratorValue(record));
  return rest;
}

/**
 * `key` is the pattern's first, and `text` the source of the value, where there are such.
 * @shared
 */
export function throwNotDestructurable(
  value: unknown,
  key: string | null,
  text: string | null,
): never {
  const what = key === null ? "" : "property '" + key + "' of ";
  const source = text ?? (value === null ? "object null" : "undefined");
  throwTypeError(`Cannot destructure ${what}'${source}' as it is ${nullishName(value)}.`);
}

/** The iterator method of a spread that ends an argument list. */
export function spreadArgumentMethod(iterable: unknown, text: string): unknown {
  if (isNullish(iterable)) {
    throwTypeError(`${text} is not iterable (cannot read property ${nullishName(iterable)})`);
  }
  const method = get(iterable, iteratorSymbol);
  if (!isCallable(method)) {
    throwTypeError("Spread syntax requires ...iterable[Symbol.iterator] to be a function");
  }
  return method;
}

function nullishName(value: unknown): string {
  return value === null ? "null" : "undefined";
}
