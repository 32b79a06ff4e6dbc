// Filling a new collection through its own, possibly overridden, `set` or `add`.

import { describe, throwTypeError } from "../../core/errors.ts";
import { get, isCallable, isObject } from "../../core/operations.ts";
import { JsObject } from "../../core/structs.ts";
import {
  advanceIterator,
  closeIteratorAfterThrow,
  iteratorValue,
  openIterator,
} from "../../language/iteration.ts";
import { throwPropertyNotCallable } from "../object/checks.ts";

export function requireEntryObject(entry: unknown): JsObject {
  if (!isObject(entry)) {
    throwTypeError("Iterator value " + describe(entry) + " is not an entry object");
  }
  return entry;
}

/** AddEntriesFromIterable. */
export function populateWithEntries(collection: JsObject, iterable: unknown): void {
  const adder = get(collection, "set");
  if (!isCallable(adder)) throwPropertyNotCallable(adder, "set", collection);
  const record = openIterator(iterable);
  try {
    while (advanceIterator(record)) {
      const entry = requireEntryObject(iteratorValue(record));
      call(adder, collection, get(entry, 0), get(entry, 1));
    }
  } catch (error) {
    closeIteratorAfterThrow(record);
    throw error;
  }
}

export function populateWithValues(collection: JsObject, iterable: unknown): void {
  const adder = get(collection, "add");
  if (!isCallable(adder)) throwPropertyNotCallable(adder, "add", collection);
  const record = openIterator(iterable);
  try {
    while (advanceIterator(record)) call(adder, collection, iteratorValue(record));
  } catch (error) {
    closeIteratorAfterThrow(record);
    throw error;
  }
}
