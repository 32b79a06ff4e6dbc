// Between an object's own properties and lists of them.

import { throwTypeError } from "../../core/errors.ts";
import {
  arrayAppend,
  arrayElement,
  createDataProperty,
  enumerableKeyCandidates,
  get,
  getIfEnumerable,
  isNullish,
  isOwnEnumerable,
  ownKeys,
  set,
  toObject,
} from "../../core/operations.ts";
import { JsArray, JsExotic, JsExoticFunction, JsObject } from "../../core/structs.ts";
import {
  advanceIterator,
  closeIteratorAfterThrow,
  iteratorValue,
  openIterator,
} from "../../language/iteration.ts";
import { groupInto } from "../collections/group-by.ts";
import { requireEntryObject } from "../collections/populate.ts";
import { JsMap } from "../collections/structs.ts";
import { unitOrZero } from "../number/characters.ts";
import { isAsciiDigit } from "../unicode/code-points.ts";

export function enumerableOwnNames(object: JsObject): JsArray {
  const candidates = enumerableKeyCandidates(object, false);
  // Only a proxy's list, or one that starts with indices, may have keys that are not enumerable.
  const isProxy = object instanceof JsExotic || object instanceof JsExoticFunction;
  if (!isProxy && !startsWithDigits(candidates)) return candidates;
  const names: JsArray = [];
  for (let i = 0; i < candidates.length; i++) {
    const name = arrayElement(candidates, i);
    if (isOwnEnumerable(object, name)) arrayAppend(names, name);
  }
  return names;
}

function startsWithDigits(names: JsArray): boolean {
  return names.length > 0 && isAsciiDigit(unitOrZero(arrayElement(names, 0) as string, 0));
}

/** The values of the enumerable own names, or with `paired` their [name, value] entries. */
export function enumerableOwnValues(object: JsObject, paired: boolean): JsArray {
  const candidates = enumerableKeyCandidates(object, false);
  const results: JsArray = [];
  for (let i = 0; i < candidates.length; i++) {
    const name = arrayElement(candidates, i);
    const value = getIfEnumerable(object, name);
    if (value !== HOLE) arrayAppend(results, paired ? [name, value] : value);
  }
  return results;
}

export function ownKeysOfType(object: JsObject, symbols: boolean): JsArray {
  const keys = ownKeys(object);
  const chosen: JsArray = [];
  for (let i = 0; i < keys.length; i++) {
    const key = arrayElement(keys, i);
    if (symbols ? typeof key === "symbol" : typeof key === "string") arrayAppend(chosen, key);
  }
  return chosen;
}

export function assignProperties(target: JsObject, value: unknown): void {
  if (isNullish(value)) return;
  const source = toObject(value);
  const candidates = enumerableKeyCandidates(source, true);
  for (let i = 0; i < candidates.length; i++) {
    const key = arrayElement(candidates, i);
    const item = getIfEnumerable(source, key);
    if (item !== HOLE) set(target, key, item);
  }
}

export function objectFromEntries(entries: unknown): JsObject {
  if (isNullish(entries)) throwTypeError("undefined is not iterable");
  const object = objectLiteral({});
  const record = openIterator(entries);
  try {
    while (advanceIterator(record)) {
      const entry = requireEntryObject(iteratorValue(record));
      createDataProperty(object, get(entry, 0), get(entry, 1));
    }
  } catch (error) {
    closeIteratorAfterThrow(record);
    throw error;
  }
  return object;
}

export function groupIntoObject(items: unknown, keyOf: unknown): JsObject {
  const groups = new JsMap(null);
  groupInto(groups, items, keyOf, true);
  const object = new JsObject(null);
  for (let i = 0; i < groups.used; i++)
    createDataProperty(object, groups.keyAt(i), groups.values[i]);
  return object;
}
