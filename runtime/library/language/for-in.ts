// The keys of a for-in loop. As in V8, they are listed when the loop starts, and one is skipped if
// the object has lost it by its turn.

import {
  arrayAppend,
  arrayElement,
  enumerableKeyCandidates,
  getOwnProperty,
  getPrototypeOf,
  hasOwn,
  isNullish,
  isOwnEnumerable,
  toObject,
} from "../core/operations.ts";
import { throwStackOverflow } from "../core/errors.ts";
import { keyStampOf } from "../core/property/listing.ts";
import { JsArray, JsExotic, JsExoticFunction, JsObject, type Shape } from "../core/structs.ts";
import { JsSet } from "../es/collections/structs.ts";
import { enumerableOwnNames } from "../es/object/enumeration.ts";
import { JsCallableProxy, JsProxy } from "../es/proxy/structs.ts";
import { ENUMERABLE } from "../support/descriptor.ts";

/** Only proxies can make a prototype chain that has no end. */
const MAX_CHAIN = 100000;

export class KeyIterator {
  object: unknown;
  keys: JsArray;
  index: u32 = 0;
  /** So many of the keys are the object's own, and it still has them while it has this stamp. */
  ownCount: u32 = 0;
  stamp: Shape | null = null;

  constructor(object: unknown, keys: JsArray) {
    this.object = object;
    this.keys = keys;
  }
}

export function openKeys(value: unknown): KeyIterator {
  const object = isNullish(value) ? null : toObject(value);
  const isOrdinary = object !== null && !isAskedLate(object);
  const iterator = new KeyIterator(object, isOrdinary ? enumerableOwnNames(object) : []);
  if (isOrdinary) {
    iterator.ownCount = iterator.keys.length;
    iterator.stamp = keyStampOf(object);
    listInheritedKeys(object, iterator.keys);
  } else if (object !== null) {
    listExoticKeys(object, iterator.keys);
  }
  return iterator;
}

/** The next key, or the hole after the last. */
export function nextKey(iterator: KeyIterator): unknown {
  while (iterator.index < iterator.keys.length) {
    const object = cast<JsObject>(iterator.object);
    const isStamped = iterator.index < iterator.ownCount && iterator.stamp !== null;
    const key = arrayElement(iterator.keys, iterator.index++);
    if ((isStamped && keyStampOf(object) === iterator.stamp) || isStillListed(object, key))
      return key;
  }
  return HOLE;
}

/** A proxy's trap is asked about a key when its turn comes, and not before. */
function isAskedLate(object: JsObject): boolean {
  return object instanceof JsExotic || object instanceof JsExoticFunction;
}

/** V8 asks the first proxy in an ordinary object's chain for its prototype, but goes no further. */
function listInheritedKeys(object: JsObject, keys: JsArray): void {
  let holder: JsObject | null = getPrototypeOf(object);
  while (holder !== null) {
    const candidates = enumerableKeyCandidates(holder, false);
    for (let i = 0; i < candidates.length; i++) {
      const key = arrayElement(candidates, i);
      if (!isAskedLate(holder) && !isOwnEnumerable(holder, key)) continue;
      if (!isShadowed(object, holder, key)) arrayAppend(keys, key);
    }
    const next: JsObject | null = getPrototypeOf(holder);
    holder = holder instanceof JsProxy || holder instanceof JsCallableProxy ? null : next;
  }
}

function isShadowed(object: JsObject, holder: JsObject, key: unknown): boolean {
  let nearer: JsObject | null = object;
  while (nearer !== null && nearer !== holder) {
    if (hasOwn(nearer, key)) return true;
    nearer = getPrototypeOf(nearer);
  }
  return false;
}

/** Remembers what it has passed, so as to ask no trap twice. */
function listExoticKeys(object: JsObject, keys: JsArray): void {
  const listed = new JsSet(null);
  const ordinary: JsArray = [];
  let depth: i32 = 0;
  for (let holder: JsObject | null = object; holder !== null; holder = getPrototypeOf(holder)) {
    if (++depth > MAX_CHAIN) throwStackOverflow();
    const candidates = enumerableKeyCandidates(holder, false);
    for (let i = 0; i < candidates.length; i++) {
      const key = arrayElement(candidates, i);
      if (!isAskedLate(holder) && !isOwnEnumerable(holder, key)) continue;
      if (listed.find(key) >= 0 || isHeld(ordinary, key)) continue;
      listed.append(key);
      arrayAppend(keys, key);
    }
    if (!isAskedLate(holder)) arrayAppend(ordinary, holder);
  }
}

function isHeld(holders: JsArray, key: unknown): boolean {
  for (let i = 0; i < holders.length; i++) {
    if (hasOwn(cast<JsObject>(arrayElement(holders, i)), key)) return true;
  }
  return false;
}

function isStillListed(object: JsObject, key: unknown): boolean {
  let depth: i32 = 0;
  for (let holder: JsObject | null = object; holder !== null; holder = getPrototypeOf(holder)) {
    if (++depth > MAX_CHAIN) throwStackOverflow();
    if (isAskedLate(holder)) {
      const property = getOwnProperty(holder, key);
      if (property !== null) return (property.attributes & ENUMERABLE) !== 0;
    } else if (hasOwn(holder, key)) {
      return true;
    }
  }
  return false;
}
