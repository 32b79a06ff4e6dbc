// The methods that call a function for each element.

import { throwTypeError } from "../../core/errors.ts";
import { get, getIfPresent, toBoolean, toObject } from "../../core/operations.ts";
import { JsArray, JsObject } from "../../core/structs.ts";
import { lengthOf, requireCallable, requireObjectCoercible } from "../conversions.ts";
import { addResult, customSpeciesArray } from "./results.ts";

/**
 * ToObject, for the methods that name themselves in the error.
 * @inline
 */
export function arrayReceiver(receiver: unknown, method: string): JsObject {
  requireObjectCoercible(receiver, method);
  return toObject(receiver);
}

/** @name forEach */
export function arrayForEach(this: unknown, visit: unknown, thisArgument?: unknown): unknown {
  const source = arrayReceiver(this, "Array.prototype.forEach");
  const length = lengthOf(source);
  requireCallable(visit);
  for (let i = 0; i < length; i++) {
    const item = getIfPresent(source, i);
    if (item !== HOLE) call(visit, thisArgument, item, i, source);
  }
  return undefined;
}

/** @name map */
export function arrayMap(this: unknown, mapper: unknown, thisArgument?: unknown): unknown {
  const source = arrayReceiver(this, "Array.prototype.map");
  const length = lengthOf(source);
  requireCallable(mapper);
  const fresh: JsArray = [];
  const custom = customSpeciesArray(source, length);
  for (let i = 0; i < length; i++) {
    const item = getIfPresent(source, i);
    if (item === HOLE) addResult(fresh, custom, i, item);
    else addResult(fresh, custom, i, call(mapper, thisArgument, item, i, source));
  }
  return custom === null ? fresh : custom;
}

/** @name filter */
export function arrayFilter(this: unknown, test: unknown, thisArgument?: unknown): unknown {
  const source = arrayReceiver(this, "Array.prototype.filter");
  const length = lengthOf(source);
  requireCallable(test);
  const fresh: JsArray = [];
  const custom = customSpeciesArray(source, 0);
  let count: i53 = 0;
  for (let i = 0; i < length; i++) {
    const item = getIfPresent(source, i);
    if (item === HOLE) continue;
    if (toBoolean(call(test, thisArgument, item, i, source)))
      addResult(fresh, custom, count++, item);
  }
  return custom === null ? fresh : custom;
}

/** @name every */
export function arrayEvery(this: unknown, test: unknown, thisArgument?: unknown): unknown {
  return !anyAnswers(arrayReceiver(this, "Array.prototype.every"), test, thisArgument, false);
}

/** @name some */
export function arraySome(this: unknown, test: unknown, thisArgument?: unknown): unknown {
  return anyAnswers(arrayReceiver(this, "Array.prototype.some"), test, thisArgument, true);
}

/** @inline */
function anyAnswers(
  source: JsObject,
  test: unknown,
  thisArgument: unknown,
  answer: boolean,
): boolean {
  const length = lengthOf(source);
  requireCallable(test);
  for (let i = 0; i < length; i++) {
    const item = getIfPresent(source, i);
    if (item === HOLE) continue;
    if (toBoolean(call(test, thisArgument, item, i, source)) === answer) return true;
  }
  return false;
}

/** @name find */
export function arrayFind(this: unknown, test: unknown, thisArgument?: unknown): unknown {
  const source = arrayReceiver(this, "Array.prototype.find");
  const length = lengthOf(source);
  requireCallable(test);
  for (let i = 0; i < length; i++) {
    const item = get(source, i);
    if (toBoolean(call(test, thisArgument, item, i, source))) return item;
  }
  return undefined;
}

/** @name findIndex */
export function arrayFindIndex(this: unknown, test: unknown, thisArgument?: unknown): unknown {
  const source = arrayReceiver(this, "Array.prototype.findIndex");
  const length = lengthOf(source);
  requireCallable(test);
  for (let i = 0; i < length; i++) {
    if (toBoolean(call(test, thisArgument, get(source, i), i, source))) return i;
  }
  return -1;
}

/** @name findLast */
export function arrayFindLast(this: unknown, test: unknown, thisArgument?: unknown): unknown {
  const source = arrayReceiver(this, "Array.prototype.findLast");
  const length = lengthOf(source);
  requireCallable(test);
  for (let i = length - 1; i >= 0; i--) {
    const item = get(source, i);
    if (toBoolean(call(test, thisArgument, item, i, source))) return item;
  }
  return undefined;
}

/** @name findLastIndex */
export function arrayFindLastIndex(this: unknown, test: unknown, thisArgument?: unknown): unknown {
  const source = arrayReceiver(this, "Array.prototype.findLastIndex");
  const length = lengthOf(source);
  requireCallable(test);
  for (let i = length - 1; i >= 0; i--) {
    if (toBoolean(call(test, thisArgument, get(source, i), i, source))) return i;
  }
  return -1;
}

/** @name reduce */
export function arrayReduce(this: unknown, combine: unknown, initial?: unknown): unknown {
  const source = arrayReceiver(this, "Array.prototype.reduce");
  const length = lengthOf(source);
  requireCallable(combine);
  let start: i53 = 0;
  let total = argumentCount() > 1 ? initial : HOLE;
  while (total === HOLE) {
    if (start >= length) throwNothingToReduce();
    total = getIfPresent(source, start++);
  }
  for (let i = start; i < length; i++) {
    const item = getIfPresent(source, i);
    if (item !== HOLE) total = call(combine, undefined, total, item, i, source);
  }
  return total;
}

/** @name reduceRight */
export function arrayReduceRight(this: unknown, combine: unknown, initial?: unknown): unknown {
  const source = arrayReceiver(this, "Array.prototype.reduceRight");
  let end: i53 = lengthOf(source);
  requireCallable(combine);
  let total = argumentCount() > 1 ? initial : HOLE;
  while (total === HOLE) {
    if (end <= 0) throwNothingToReduce();
    total = getIfPresent(source, --end);
  }
  for (let i = end - 1; i >= 0; i--) {
    const item = getIfPresent(source, i);
    if (item !== HOLE) total = call(combine, undefined, total, item, i, source);
  }
  return total;
}

/** @shared */
function throwNothingToReduce(): never {
  throwTypeError("Reduce of empty array with no initial value");
}
