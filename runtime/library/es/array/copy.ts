// The methods that return a new array of the same elements.

import { throwRangeError } from "../../core/errors.ts";
import { arrayAppend, get, isObject, toBoolean, toObject, toText } from "../../core/operations.ts";
import { JsArray, JsObject } from "../../core/structs.ts";
import { isConcatSpreadableSymbol } from "../../core/symbols.ts";
import { lengthOf, relativeIndex, toIntegerOrInfinity } from "../conversions.ts";
import { arrayReceiver } from "./callbacks.ts";
import { isArray } from "./is-array.ts";
import { splicedCount } from "./rearrange.ts";
import {
  addResult,
  addResults,
  customSpeciesArray,
  finishResult,
  requireDenseLength,
  requireArrayLikeLength,
} from "./results.ts";

/** @name slice */
export function arraySlice(this: unknown, start: unknown, end: unknown): unknown {
  const source = toObject(this);
  const length = lengthOf(source);
  const from = relativeIndex(start, length, 0);
  const to = relativeIndex(end, length, length);
  const count: i53 = to > from ? to - from : 0;
  const fresh: JsArray = [];
  const custom = customSpeciesArray(source, count);
  addResults(fresh, custom, 0, source, from, count);
  return finishResult(fresh, custom, count);
}

/** @name concat */
export function arrayConcat(this: unknown, first: unknown, ...more: unknown[]): unknown {
  const source = arrayReceiver(this, "Array.prototype.concat");
  const fresh: JsArray = [];
  const custom = customSpeciesArray(source, 0);
  let count: i53 = addConcatenated(fresh, custom, 0, source);
  if (argumentCount() > 0) count = addConcatenated(fresh, custom, count, first);
  if (argumentCount() > 1) {
    for (let i = 0; i < more.length; i++) count = addConcatenated(fresh, custom, count, more[i]);
  }
  return finishResult(fresh, custom, count);
}

/** Gives the next free index. */
function addConcatenated(fresh: JsArray, custom: JsObject | null, at: i53, item: unknown): i53 {
  if (!isObject(item) || !isConcatSpreadable(item)) {
    requireArrayLikeLength(at + 1);
    addResult(fresh, custom, at, item);
    return at + 1;
  }
  const length = lengthOf(item);
  requireArrayLikeLength(at + length);
  addResults(fresh, custom, at, item, 0, length);
  return at + length;
}

function isConcatSpreadable(item: JsObject): boolean {
  const spreadable = get(item, isConcatSpreadableSymbol);
  return spreadable === undefined ? isArray(item) : toBoolean(spreadable);
}

/** @name toReversed */
export function arrayToReversed(this: unknown): unknown {
  const source = toObject(this);
  const length = lengthOf(source);
  requireDenseLength(length);
  const result: JsArray = [];
  for (let i = length - 1; i >= 0; i--) arrayAppend(result, get(source, i));
  return result;
}

/** @name toSpliced */
export function arrayToSpliced(
  this: unknown,
  start: unknown,
  skipCount: unknown,
  ...items: unknown[]
): unknown {
  const source = toObject(this);
  const length = lengthOf(source);
  const at = relativeIndex(start, length, 0);
  const count = splicedCount(argumentCount(), skipCount, length - at);
  requireArrayLikeLength(length - count + items.length);
  requireDenseLength(length - count + items.length);
  const result: JsArray = [];
  for (let i = 0; i < at; i++) arrayAppend(result, get(source, i));
  for (let i = 0; i < items.length; i++) arrayAppend(result, items[i]);
  for (let i: i53 = at + count; i < length; i++) arrayAppend(result, get(source, i));
  return result;
}

/** @name with */
export function arrayWith(this: unknown, index: unknown, value: unknown): unknown {
  const source = toObject(this);
  const length = lengthOf(source);
  const relative = toIntegerOrInfinity(index);
  const position = relative < 0 ? length + relative : relative;
  if (position < 0 || position >= length) throwRangeError("Invalid index : " + toText(relative));
  requireDenseLength(length);
  const result: JsArray = [];
  for (let i = 0; i < length; i++) arrayAppend(result, i === position ? value : get(source, i));
  return result;
}
