// The methods that overwrite or move elements in place.

import {
  arrayAppend,
  arrayCopy,
  arrayResize,
  getIfPresent,
  isPlainArray,
  set,
  toObject,
} from "../../core/operations.ts";
import { JsArray, JsObject } from "../../core/structs.ts";
import { lengthOf, relativeIndex, toIntegerOrInfinity } from "../conversions.ts";
import { deleteOrThrow } from "../object/checks.ts";
import { addResults, customSpeciesArray, finishResult, requireArrayLikeLength } from "./results.ts";

function setOrDelete(target: JsObject, index: i53, value: unknown): void {
  if (value === HOLE) deleteOrThrow(target, index);
  else set(target, index, value);
}

/**
 * Moves elements one at a time, so that getters, setters and traps see each step.
 * @cold
 */
export function moveElements(
  target: JsObject,
  to: i53,
  from: i53,
  count: i53,
  lastFirst: boolean,
): void {
  for (let i = 0; i < count; i++) {
    const offset: i53 = lastFirst ? count - 1 - i : i;
    setOrDelete(target, to + offset, getIfPresent(target, from + offset));
  }
}

/** @name copyWithin */
export function arrayCopyWithin(
  this: unknown,
  position: unknown,
  start: unknown,
  end?: unknown,
): unknown {
  const target = toObject(this);
  const length = lengthOf(target);
  const to = relativeIndex(position, length, 0);
  const from = relativeIndex(start, length, 0);
  const count = min(relativeIndex(end, length, length) - from, length - to) as i53;
  if (count <= 0) return target;
  if (isPlainArray(target) && target.length === length) arrayCopy(target, to, target, from, count);
  else moveElements(target, to, from, count, from < to && to < from + count);
  return target;
}

/** @name fill */
export function arrayFill(this: unknown, value: unknown, start?: unknown, end?: unknown): unknown {
  const target = toObject(this);
  const length = lengthOf(target);
  const from = relativeIndex(start, length, 0);
  const to = relativeIndex(end, length, length);
  for (let i = from; i < to; i++) set(target, i, value);
  return target;
}

/** @name reverse */
export function arrayReverse(this: unknown): unknown {
  const target = toObject(this);
  let high: i53 = lengthOf(target) - 1;
  for (let low: i53 = 0; low < high; low++, high--) {
    const lowValue = getIfPresent(target, low);
    const highValue = getIfPresent(target, high);
    if (lowValue === HOLE && highValue === HOLE) continue;
    setOrDelete(target, low, highValue);
    setOrDelete(target, high, lowValue);
  }
  return target;
}

/** How many elements `splice` and `toSpliced` take out, of the `available` ones from the start. */
export function splicedCount(argumentTotal: i32, requested: unknown, available: i53): i53 {
  if (argumentTotal === 0) return 0;
  if (argumentTotal === 1) return available;
  return min(max(toIntegerOrInfinity(requested), 0), available) as i53;
}

/** @name splice */
export function arraySplice(
  this: unknown,
  start: unknown,
  deleteCount: unknown,
  ...items: unknown[]
): unknown {
  const target = toObject(this);
  const length = lengthOf(target);
  const at = relativeIndex(start, length, 0);
  const count = splicedCount(argumentCount(), deleteCount, length - at);
  requireArrayLikeLength(length - count + items.length);
  const fresh: JsArray = [];
  const custom = customSpeciesArray(target, count);
  addResults(fresh, custom, 0, target, at, count);
  const removed = finishResult(fresh, custom, count);
  if (isPlainArray(target) && target.length === length) replacePlain(target, at, count, items);
  else replaceGeneric(target, length, at, count, items);
  return removed;
}

function replacePlain(target: JsArray, at: u32, count: u32, items: unknown[]): void {
  const length = target.length;
  for (let i = count; i < items.length; i++) arrayAppend(target, items[i]);
  arrayCopy(target, at + items.length, target, at + count, length - at - count);
  arrayCopy(target, at, items, 0, items.length);
  if (items.length < count) arrayResize(target, length - count + items.length);
}

/** @cold */
function replaceGeneric(
  target: JsObject,
  length: i53,
  at: i53,
  count: i53,
  items: unknown[],
): void {
  const newLength: i53 = length - count + items.length;
  if (newLength !== length) {
    moveElements(target, at + items.length, at + count, length - at - count, newLength > length);
  }
  for (let i = length - 1; i >= newLength; i--) deleteOrThrow(target, i);
  for (let i = 0; i < items.length; i++) set(target, at + i, items[i]);
  set(target, "length", newLength);
}
