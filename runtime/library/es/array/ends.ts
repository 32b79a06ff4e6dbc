// Adding and removing at either end.

import { throwTypeError } from "../../core/errors.ts";
import {
  arrayAppend,
  arrayCopy,
  arrayElement,
  arrayPop,
  get,
  isPlainArray,
  set,
  toObject,
  toText,
} from "../../core/operations.ts";
import { JsArray, JsObject } from "../../core/structs.ts";
import { lengthOf } from "../conversions.ts";
import { deleteOrThrow } from "../object/checks.ts";
import { arrayFromArguments } from "./constructor.ts";
import { moveElements } from "./rearrange.ts";
import { MAX_ARRAY_LIKE_LENGTH, requireArrayLikeLength } from "./results.ts";

/**
 * @name push
 * @inline
 */
export function arrayPush(this: unknown, first: unknown, ...more: unknown[]): unknown {
  if (argumentCount() === 1) {
    if (!isPlainArray(this)) return pushGeneric(toObject(this), [first]);
    arrayAppend(this, first);
    return this.length;
  }
  if (argumentCount() === 0) return pushGeneric(toObject(this), []);
  if (!isPlainArray(this)) return pushGeneric(toObject(this), arrayFromArguments(first, more));
  arrayAppend(this, first);
  for (let i = 0; i < more.length; i++) arrayAppend(this, more[i]);
  return this.length;
}

/** @cold */
function pushGeneric(target: JsObject, items: JsArray): i53 {
  const length = lengthOf(target);
  const count = items.length;
  if (length + count > MAX_ARRAY_LIKE_LENGTH) throwTooManyPushed(count, length);
  for (let i = 0; i < count; i++) set(target, length + i, arrayElement(items, i));
  set(target, "length", length + count);
  return length + count;
}

/** @shared */
function throwTooManyPushed(count: u32, length: i53): never {
  const what = toText(count) + " elements on an array-like of length " + toText(length);
  throwTypeError("Pushing " + what + " is disallowed, as the total surpasses 2**53-1");
}

/** @name pop @inline */
export function arrayPopLast(this: unknown): unknown {
  if (!isPlainArray(this)) return popGeneric(toObject(this));
  return this.length === 0 ? undefined : arrayPop(this);
}

/** @cold */
function popGeneric(target: JsObject): unknown {
  const length = lengthOf(target);
  if (length === 0) {
    set(target, "length", 0);
    return undefined;
  }
  const last = get(target, length - 1);
  deleteOrThrow(target, length - 1);
  set(target, "length", length - 1);
  return last;
}

/** @name shift */
export function arrayShift(this: unknown): unknown {
  if (!isPlainArray(this)) return shiftGeneric(toObject(this));
  const length = this.length;
  if (length === 0) return undefined;
  const first = arrayElement(this, 0);
  arrayCopy(this, 0, this, 1, length - 1);
  arrayPop(this);
  return first;
}

/** @cold */
function shiftGeneric(target: JsObject): unknown {
  const length = lengthOf(target);
  if (length === 0) {
    set(target, "length", 0);
    return undefined;
  }
  const first = get(target, 0);
  moveElements(target, 0, 1, length - 1, false);
  deleteOrThrow(target, length - 1);
  set(target, "length", length - 1);
  return first;
}

/**
 * @name unshift
 * @length 1
 */
export function arrayUnshift(this: unknown, ...items: unknown[]): unknown {
  if (!isPlainArray(this)) return unshiftGeneric(toObject(this), items);
  const length = this.length;
  // Growing by appending, rather than by resizing, never shows the analysis a hole.
  for (let i = 0; i < items.length; i++) arrayAppend(this, items[i]);
  arrayCopy(this, items.length, this, 0, length);
  arrayCopy(this, 0, items, 0, items.length);
  return this.length;
}

/** @cold */
function unshiftGeneric(target: JsObject, items: unknown[]): i53 {
  const length = lengthOf(target);
  const count = items.length;
  if (count > 0) {
    requireArrayLikeLength(length + count);
    moveElements(target, count, 0, length, true);
    for (let i = 0; i < count; i++) set(target, i, items[i]);
  }
  set(target, "length", length + count);
  return length + count;
}
