// @opaque
// The operations that the library uses on arrays whose behaviour nothing can intercept.

import { throwRangeError } from "../errors.ts";
import { ArrayPrototype } from "../intrinsics.ts";
import { createByKey, deleteOwn } from "../property/define.ts";
import { isExotic } from "../property/exotic.ts";
import { getByKey } from "../property/get.ts";
import { ARRAY_INDEX_LIMIT, keyOfIndex } from "../property/keys.ts";
import {
  ALL_ATTRIBUTES,
  BUILTIN_SHAPE,
  HAS_INDEX_KEYS,
  HAS_ODD_ELEMENTS,
  NOT_EXTENSIBLE,
  READ_ONLY_LENGTH,
} from "../shape/bits.ts";
import { requireRoom } from "../shape/edit.ts";
import { arrayShape } from "../shape/roots.ts";
import { JsArray, type JsObject, JsStringWrapper, JsTypedArray } from "../structs.ts";
import {
  addElement,
  MOST_DENSE,
  MOST_PREALLOCATED,
  reserveElements,
  tryGrowDense,
} from "./elements.ts";
import { ownIndices } from "./indices.ts";
import { changeLength } from "./length.ts";

const NOT_PLAIN = BUILTIN_SHAPE | NOT_EXTENSIBLE | READ_ONLY_LENGTH | HAS_ODD_ELEMENTS;

const LONGEST_MOVED = 32;
const FIRST_CAPACITY = 4;

let arrayPrototypesMayHaveElements: boolean = false;

/** From now on, what arrays inherit is looked at each time. */
export function distrustArrayPrototypes(): void {
  arrayPrototypesMayHaveElements = true;
}

/**
 * Whether it is plain, dense and has no named properties.
 * @inline
 */
export function isPristineArray(array: JsArray): boolean {
  return array.shape === arrayShape() && !arrayPrototypesMayHaveElements;
}

/**
 * An extensible array with a writable length and only default elements, which inherits no elements
 * and nothing exotic. It may be sparse.
 */
export function isPlainArray(value: unknown): value is JsArray {
  return value instanceof JsArray && (isPristineArray(value) || isUnusualButPlain(value));
}

function isUnusualButPlain(array: JsArray): boolean {
  if ((array.shape.flags & NOT_PLAIN) !== 0) return false;
  for (let link = array.shape.prototype; link !== null; link = link.shape.prototype) {
    if (mayHaveElements(link)) return false;
  }
  return true;
}

function mayHaveElements(prototype: JsObject): boolean {
  if (prototype instanceof JsArray && prototype.elements.length > 0) return true;
  if (prototype instanceof JsTypedArray || prototype instanceof JsStringWrapper) return true;
  return (prototype.shape.flags & HAS_INDEX_KEYS) !== 0 || isExotic(prototype);
}

/** An array of holes. */
export function newArray(length: u32): JsArray {
  const array = new JsArray(ArrayPrototype);
  array.length = length;
  if (length > 0 && length <= MOST_PREALLOCATED) array.elements = newSlots(length);
  return array;
}

/** The array takes the buffer over. */
export function arrayOfSlots(elements: Slots): JsArray {
  const array = new JsArray(ArrayPrototype);
  array.length = elements.length;
  array.elements = elements;
  return array;
}

/** Get, for an index below the length. */
export function arrayElement(array: JsArray, index: i53): unknown {
  const element = index < array.elements.length ? array.elements[index] : HOLE;
  return element !== HOLE ? element : getMissingElement(array, index);
}

function getMissingElement(array: JsArray, index: i53): unknown {
  return isPristineArray(array) ? undefined : getByKey(array, keyOfIndex(index), array);
}

/** The value may be the hole. */
export function arrayAppend(array: JsArray, value: unknown): void {
  const length = array.length;
  if (length === 0 && array.elements.length === 0 && array.shape === arrayShape()) {
    array.elements = newSlots(FIRST_CAPACITY);
  }
  if (length < array.elements.length || (value !== HOLE && tryGrowDense(array, length))) {
    array.elements[length] = value;
    array.length = length + 1;
  } else {
    appendSparse(array, value);
  }
}

/** @cold */
function appendSparse(array: JsArray, value: unknown): void {
  if (array.length === ARRAY_INDEX_LIMIT) {
    // The value becomes a plain property, and only then is the new length refused.
    if (value !== HOLE) createByKey(array, keyOfIndex(ARRAY_INDEX_LIMIT), value);
    throwRangeError("Invalid array length");
  }
  requireRoom(array.shape);
  if (value === HOLE) array.length++;
  else addElement(array, array.length, value, ALL_ATTRIBUTES);
}

/** Gives undefined for an empty array or a hole. */
export function arrayPop(array: JsArray): unknown {
  if (array.length === 0) return undefined;
  const last = array.length - 1;
  const element = last < array.elements.length ? array.elements[last] : HOLE;
  if (element === HOLE) return popMissing(array, last);
  array.elements[last] = HOLE;
  array.length = last;
  return element;
}

/** @cold */
function popMissing(array: JsArray, last: u32): unknown {
  const element = getMissingElement(array, last);
  changeLength(array, last);
  return element;
}

/** The indices from `from` up to `to` that have elements, in ascending order. */
export function arrayIndices(array: JsArray, from: i53, to: i53): JsArray {
  const present = ownIndices(array, from, to);
  const indices = newSlots(present.length);
  for (let i = 0; i < present.length; i++) indices[i] = present.items[i];
  return arrayOfSlots(indices);
}

export function arrayResize(array: JsArray, length: u32): void {
  changeLength(array, length);
}

/** Copies elements and holes between ranges that are within the lengths, and may overlap. */
export function arrayCopy(to: JsArray, at: i53, from: JsArray, start: i53, count: i53): void {
  const isDense = ((to.shape.flags | from.shape.flags) & HAS_INDEX_KEYS) === 0;
  if (isDense && at + count <= to.elements.length && start + count <= from.elements.length) {
    const isShift = to === from && at === 0 && start === 1 && count === to.length - 1;
    if (isShift && count > LONGEST_MOVED && count < MOST_DENSE - 1) shiftDown(to, count);
    else copySlots(to.elements, at, from.elements, start, count);
  } else {
    copySparse(to, at, from, start, count);
  }
}

/**
 * Takes time for the elements that exist, not for the size of the range.
 * @cold
 */
function copySparse(to: JsArray, at: i53, from: JsArray, start: i53, count: i53): void {
  const present = ownIndices(from, start, start + count);
  const values = newSlots(present.length);
  for (let i = 0; i < present.length; i++) values[i] = arrayElement(from, present.items[i]);
  const replaced = ownIndices(to, at, at + count);
  for (let i = 0; i < replaced.length; i++) deleteOwn(to, keyOfIndex(replaced.items[i]));
  for (let i = 0; i < present.length; i++) {
    addElement(to, present.items[i] - start + at, values[i], ALL_ATTRIBUTES);
  }
}

/** Without this, a queue's `shift` would take time for every element that waits. */
function shiftDown(array: JsArray, count: i32): void {
  if (array.elements.length === count + 1) reserveElements(array, count + 2);
  const elements = dropFirstSlot(array.elements);
  array.elements = elements;
  elements[count] = elements[count - 1];
}
