// The methods that combine or compare a set with anything that has `size`, `has` and `keys`.

import { throwRangeError, throwTypeError } from "../../core/errors.ts";
import { get, isCallable, isObject, toBoolean, toNumber, toText } from "../../core/operations.ts";
import { JsObject } from "../../core/structs.ts";
import {
  advanceIterator,
  closeIterator,
  IteratorRecord,
  iteratorValue,
  openIteratorDirect,
} from "../../language/iteration.ts";
import { SetPrototype, thisSet } from "./set.ts";
import { EntryCursor, JsSet } from "./structs.ts";

/** The specification's Set Record. The constructor is GetSetRecord. */
class SetLike {
  object: JsObject;
  size: number;
  hasMethod: unknown;
  keysMethod: unknown;

  constructor(other: unknown, method: string) {
    if (!isObject(other)) throwTypeError(method + " argument must be an object");
    this.object = other;
    this.size = checkedSize(toNumber(get(other, "size")));
    this.hasMethod = requireMethod(get(other, "has"), "has");
    this.keysMethod = requireMethod(get(other, "keys"), "keys");
  }

  has(value: unknown): boolean {
    return toBoolean(call(this.hasMethod, this.object, value));
  }

  openKeys(): IteratorRecord {
    const iterator = call(this.keysMethod, this.object);
    if (!isObject(iterator)) throwTypeError("Result of the keys method is not an object");
    const record = openIteratorDirect(iterator);
    requireMethod(record.next, "next");
    return record;
  }
}

/** @shared */
function checkedSize(size: number): number {
  if (size !== size) throwTypeError("The .size property is NaN");
  const whole = trunc(size);
  if (whole < 0) throwRangeError("'" + toText(whole) + "' is an invalid size");
  return whole;
}

function requireMethod(method: unknown, name: string): unknown {
  if (!isCallable(method)) throwTypeError('string "' + name + '" is not a function');
  return method;
}

function copyOfSet(set: JsSet): JsSet {
  const copy = new JsSet(SetPrototype);
  for (let entry = set.first; entry < set.used; entry++) {
    const value = set.keys[entry];
    if (value !== HOLE) copy.append(value);
  }
  return copy;
}

/** @name union */
export function setUnion(this: unknown, argument: unknown): unknown {
  const set = thisSet(this, "Set.prototype.union");
  const keys = new SetLike(argument, "Set.prototype.union").openKeys();
  const result = copyOfSet(set);
  while (advanceIterator(keys)) result.add(iteratorValue(keys));
  return result;
}

/** @name intersection */
export function setIntersection(this: unknown, argument: unknown): unknown {
  const set = thisSet(this, "Set.prototype.intersection");
  const other = new SetLike(argument, "Set.prototype.intersection");
  const result = new JsSet(SetPrototype);
  if (set.size <= other.size) {
    const cursor = new EntryCursor(set);
    while (cursor.advance()) {
      const value = cursor.key();
      if (other.has(value)) result.add(value);
    }
    return result;
  }
  const keys = other.openKeys();
  while (advanceIterator(keys)) {
    const value = iteratorValue(keys);
    if (set.find(value) >= 0) result.add(value);
  }
  return result;
}

/** @name difference */
export function setDifference(this: unknown, argument: unknown): unknown {
  const set = thisSet(this, "Set.prototype.difference");
  const other = new SetLike(argument, "Set.prototype.difference");
  const result = copyOfSet(set);
  if (set.size <= other.size) {
    const cursor = new EntryCursor(result);
    while (cursor.advance()) {
      const value = cursor.key();
      if (other.has(value)) result.remove(value);
    }
    return result;
  }
  const keys = other.openKeys();
  while (advanceIterator(keys)) result.remove(iteratorValue(keys));
  return result;
}

/** @name symmetricDifference */
export function setSymmetricDifference(this: unknown, argument: unknown): unknown {
  const set = thisSet(this, "Set.prototype.symmetricDifference");
  const keys = new SetLike(argument, "Set.prototype.symmetricDifference").openKeys();
  const result = copyOfSet(set);
  while (advanceIterator(keys)) {
    const value = iteratorValue(keys);
    if (set.find(value) >= 0) result.remove(value);
    else result.add(value);
  }
  return result;
}

/** @name isSubsetOf */
export function setIsSubsetOf(this: unknown, argument: unknown): unknown {
  const set = thisSet(this, "Set.prototype.isSubsetOf");
  const other = new SetLike(argument, "Set.prototype.isSubsetOf");
  return set.size <= other.size && !anyMemberOfSet(set, other, false);
}

/** @name isSupersetOf */
export function setIsSupersetOf(this: unknown, argument: unknown): unknown {
  const set = thisSet(this, "Set.prototype.isSupersetOf");
  const other = new SetLike(argument, "Set.prototype.isSupersetOf");
  return set.size >= other.size && !anyKeyOfOther(set, other, false);
}

/** @name isDisjointFrom */
export function setIsDisjointFrom(this: unknown, argument: unknown): unknown {
  const set = thisSet(this, "Set.prototype.isDisjointFrom");
  const other = new SetLike(argument, "Set.prototype.isDisjointFrom");
  if (set.size <= other.size) return !anyMemberOfSet(set, other, true);
  return !anyKeyOfOther(set, other, true);
}

/** Whether some member of `set` is in `other`, or with `shared` false is not. */
function anyMemberOfSet(set: JsSet, other: SetLike, shared: boolean): boolean {
  const cursor = new EntryCursor(set);
  while (cursor.advance()) if (other.has(cursor.key()) === shared) return true;
  return false;
}

/** Whether some key of `other` is in `set`, or with `shared` false is not. */
function anyKeyOfOther(set: JsSet, other: SetLike, shared: boolean): boolean {
  const keys = other.openKeys();
  while (advanceIterator(keys)) {
    const found = set.find(iteratorValue(keys)) >= 0;
    if (found === shared) {
      closeIterator(keys);
      return true;
    }
  }
  return false;
}
