import { describe, throwTypeError } from "../../core/errors.ts";
import {
  arrayAppend,
  get,
  getIfPresent,
  isCallable,
  set,
  toObject,
} from "../../core/operations.ts";
import { JsArray, JsObject } from "../../core/structs.ts";
import { lengthOf } from "../conversions.ts";
import { deleteOrThrow } from "../object/checks.ts";
import { requireDenseLength } from "./results.ts";
import { sortCapacity, timSort } from "./tim-sort.ts";

/** An array-like's length may be far more than the elements it has, so it is only half believed. */
const MOST_RESERVED: i32 = 1 << 20;

/** A sorted copy of the elements. Those that are undefined go last unasked, so are only counted. */
class SortedElements {
  values: Slots;
  count: i32 = 0;
  undefinedCount: i53 = 0;

  constructor(length: i53) {
    this.values = newSlots(sortCapacity(length < MOST_RESERVED ? length : MOST_RESERVED));
  }

  add(value: unknown): void {
    if (value === undefined) {
      this.undefinedCount++;
      return;
    }
    if (this.count === this.values.length) {
      requireDenseLength(this.count + 1);
      this.values = resizeSlots(this.values, this.count * 2);
    }
    this.values[this.count++] = value;
  }

  sort(compare: unknown): void {
    const capacity = sortCapacity(this.count);
    if (this.values.length < capacity) this.values = resizeSlots(this.values, capacity);
    timSort(this.values, this.count, compare);
  }
}

export function requireComparator(compare: unknown): void {
  if (compare === undefined || isCallable(compare)) return;
  throwTypeError(
    "The comparison function must be either a function or undefined: " + describe(compare),
  );
}

/** @name sort */
export function arraySort(this: unknown, compare: unknown): unknown {
  requireComparator(compare);
  const target = toObject(this);
  const length = lengthOf(target);
  if (length < 2) return target;
  const sorted = new SortedElements(length);
  let hasHoles = false;
  for (let i = 0; i < length; i++) {
    const item = getIfPresent(target, i);
    if (item === HOLE) hasHoles = true;
    else sorted.add(item);
  }
  sorted.sort(compare);
  for (let i = 0; i < sorted.count; i++) set(target, i, sorted.values[i]);
  const end: i53 = sorted.count + sorted.undefinedCount;
  if (sorted.undefinedCount > 0) setUndefined(target, sorted.count, end);
  if (hasHoles) deleteRange(target, end, length);
  return target;
}

/** @cold */
function setUndefined(target: JsObject, start: i53, end: i53): void {
  for (let i = start; i < end; i++) set(target, i, undefined);
}

/** @cold */
function deleteRange(target: JsObject, start: i53, end: i53): void {
  for (let i = start; i < end; i++) deleteOrThrow(target, i);
}

/** @name toSorted */
export function arrayToSorted(this: unknown, compare: unknown): unknown {
  requireComparator(compare);
  const source = toObject(this);
  const length = lengthOf(source);
  requireDenseLength(length);
  const sorted = new SortedElements(length);
  for (let i = 0; i < length; i++) sorted.add(get(source, i));
  sorted.sort(compare);
  const result: JsArray = [];
  for (let i = 0; i < sorted.count; i++) arrayAppend(result, sorted.values[i]);
  for (let i = 0; i < sorted.undefinedCount; i++) arrayAppend(result, undefined);
  return result;
}
