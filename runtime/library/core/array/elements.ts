// @opaque
// Decides where an array's new element goes: into `elements` while that stays reasonably full, and
// otherwise among the ordinary properties, from where it returns if the array fills up.

import { throwRangeError } from "../errors.ts";
import { keyOfIndex } from "../property/keys.ts";
import { ALL_ATTRIBUTES, BUILTIN_SHAPE, HAS_INDEX_KEYS, HAS_ODD_ELEMENTS } from "../shape/bits.ts";
import { compactIfSparse, eraseKey, sideIndexAt } from "../shape/dictionary.ts";
import { addToShape } from "../shape/edit.ts";
import type { JsArray } from "../structs.ts";

/** The longest array that gets its room before it has elements: 2^25, as in V8. */
export const MOST_PREALLOCATED = 33554432;
/** The longest array without holes: 2^27, as in V8. */
export const MOST_DENSE = 134217728;
/** Up to this index, an array is dense however few elements it has. */
const ALWAYS_DENSE = 1024;
/** Beyond it, a dense array has at least one element in this many slots. */
const SLOTS_PER_ELEMENT = 16;

/** Adds an element that the array lacks, and raises the length past it. */
export function addElement(array: JsArray, index: i53, value: unknown, description: i32): void {
  const isDefault = description === ALL_ATTRIBUTES;
  const isDense = isDefault && (index < array.elements.length || tryGrowDense(array, index));
  if (isDense) array.elements[index] = value;
  else addSparseElement(array, index, value, description);
  if (index >= array.length) array.length = index + 1;
  if (isDense) return;
  if (!isDefault) array.shape.flags |= HAS_ODD_ELEMENTS;
  else if (isWorthGathering(array)) gatherElements(array);
}

function addSparseElement(array: JsArray, index: i53, value: unknown, description: i32): void {
  // An array that has filled all its room would otherwise go on to fill the memory.
  const isFull = index === array.elements.length && index === MOST_DENSE;
  if (isFull && array.elements[index - 1] !== HOLE) throwRangeError("Invalid array length");
  addToShape(array, keyOfIndex(index), value, description, false);
}

/** Moves a dense element among the ordinary properties, to give it other attributes. */
export function demoteElement(array: JsArray, index: i32, description: i32): void {
  const value = array.elements[index];
  array.elements[index] = HOLE;
  addElement(array, index, value, description);
}

/** Makes `elements` reach an index that is past it, unless that would leave it mostly empty. */
export function tryGrowDense(array: JsArray, index: i53): boolean {
  // Array.prototype keeps its elements in its shape, where adding one is noticed.
  if (index >= MOST_DENSE || (array.shape.flags & BUILTIN_SHAPE) !== 0) return false;
  if (index > ALWAYS_DENSE && !staysFull(array, index)) return false;
  reserveElements(array, index + 1);
  return true;
}

export function reserveElements(array: JsArray, needed: i32): void {
  const capacity = array.elements.length;
  const roomy = capacity < 64 ? capacity * 2 + 4 : capacity + (capacity >> 1);
  const wanted = roomy > needed ? roomy : needed;
  array.elements = resizeSlots(array.elements, wanted < MOST_DENSE ? wanted : MOST_DENSE);
}

function staysFull(array: JsArray, index: i32): boolean {
  const elements = array.elements;
  if (index === elements.length && elements[index - 1] !== HOLE) return true;
  // Counting is paid for by the growth that follows, or happens once before the array is sparse.
  if ((array.shape.flags & HAS_INDEX_KEYS) !== 0) return false;
  let count: i32 = 0;
  for (let i = 0; i < elements.length; i++) if (elements[i] !== HOLE) count++;
  return count * SLOTS_PER_ELEMENT >= index;
}

function isWorthGathering(array: JsArray): boolean {
  const shape = array.shape;
  if ((shape.flags & (HAS_ODD_ELEMENTS | BUILTIN_SHAPE)) !== 0) return false;
  const listed = shape.count - shape.deletedCount;
  return array.length <= MOST_DENSE && listed * SLOTS_PER_ELEMENT >= array.length;
}

/** Moves every element from the array's dictionary into `elements`. */
function gatherElements(array: JsArray): void {
  if (array.length > array.elements.length) reserveElements(array, array.length);
  const shape = array.shape;
  for (let position = 0; position < shape.count; position++) {
    const key = shape.keys[position];
    if (!isInt32(key)) continue;
    array.elements[key] = array.extra[sideIndexAt(shape, position)];
    eraseKey(array, position);
  }
  shape.flags &= ~HAS_INDEX_KEYS;
  compactIfSparse(array);
}
