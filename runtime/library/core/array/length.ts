// @opaque
// An array's `length` property: ArraySetLength.

import { CONFIGURABLE, type Descriptor, ENUMERABLE, WRITABLE } from "../../support/descriptor.ts";
import { throwRangeError } from "../errors.ts";
import { deleteOwn, hasAccessorHalf } from "../property/define.ts";
import { keyOfIndex } from "../property/keys.ts";
import { BUILTIN_SHAPE, HAS_INDEX_KEYS, READ_ONLY_LENGTH } from "../shape/bits.ts";
import { addShapeFlags } from "../shape/edit.ts";
import type { JsArray } from "../structs.ts";
import { toNumber } from "../value/conversions.ts";
import { MOST_PREALLOCATED, reserveElements } from "./elements.ts";
import { ownIndices } from "./indices.ts";

/** A buffer this small is kept when the array shrinks, since the array is likely to be refilled. */
const LARGEST_KEPT_BUFFER = 256;

export function assignLength(array: JsArray, value: unknown): boolean {
  const length = toArrayLength(value);
  // The conversion may have frozen the array.
  return hasWritableLength(array) ? changeLength(array, length) : length === array.length;
}

export function defineLength(array: JsArray, wanted: Descriptor): boolean {
  const length = wanted.value !== HOLE ? toArrayLength(wanted.value) : array.length;
  const granted = wanted.attributes & wanted.specified;
  if ((granted & (CONFIGURABLE | ENUMERABLE)) !== 0 || hasAccessorHalf(wanted)) return false;
  if (!hasWritableLength(array)) return length === array.length && (granted & WRITABLE) === 0;
  const succeeded = changeLength(array, length);
  if ((wanted.specified & ~granted & WRITABLE) !== 0) addShapeFlags(array, READ_ONLY_LENGTH);
  return succeeded;
}

function hasWritableLength(array: JsArray): boolean {
  return (array.shape.flags & READ_ONLY_LENGTH) === 0;
}

function toArrayLength(value: unknown): u32 {
  if (isInt32(value) && value >= 0) return value;
  // The specification converts twice, which a program can observe.
  const length = toNumber(value) >>> 0;
  if (length !== toNumber(value)) throwRangeError("Invalid array length");
  return length;
}

/** False if an element that cannot be deleted stopped the array from shrinking all the way. */
export function changeLength(array: JsArray, length: u32): boolean {
  const flags = array.shape.flags;
  if (length >= array.length) {
    const staysDense =
      length <= MOST_PREALLOCATED && (flags & (HAS_INDEX_KEYS | BUILTIN_SHAPE)) === 0;
    if (staysDense && length > array.elements.length) reserveElements(array, length);
    array.length = length;
    return true;
  }
  const reached = (flags & HAS_INDEX_KEYS) !== 0 ? deleteDownTo(array, length) : length;
  truncateElements(array, reached);
  array.length = reached;
  return reached === length;
}

/** Deletes from the end, and gives the length that this achieved. */
function deleteDownTo(array: JsArray, length: u32): u32 {
  const doomed = ownIndices(array, length, array.length);
  for (let i = doomed.length - 1; i >= 0; i--) {
    if (!deleteOwn(array, keyOfIndex(doomed.items[i]))) return doomed.items[i] + 1;
  }
  return length;
}

function truncateElements(array: JsArray, length: u32): void {
  const elements = array.elements;
  if (elements.length > LARGEST_KEPT_BUFFER && length * 4 < elements.length) {
    array.elements = resizeSlots(elements, length);
    return;
  }
  const end = array.length < elements.length ? array.length : elements.length;
  for (let i = length; i < end; i++) elements[i] = HOLE;
}
