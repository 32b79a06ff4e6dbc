// The arrays that methods return.
//
// A method keeps two variables: `fresh`, an array literal that it only appends to, and `custom`,
// which is null unless a subclass or species constructor made the result. Keeping them apart lets
// the analysis see that the usual result has no holes, with one loop serving both cases.

import { MOST_DENSE } from "../../core/array/elements.ts";
import { throwRangeError, throwTypeError } from "../../core/errors.ts";
import {
  arrayAppend,
  arrayCopy,
  arrayResize,
  createDataProperty,
  get,
  getIfPresent,
  isConstructor,
  isNullish,
  isObject,
  isPlainArray,
  isPristine,
  set,
} from "../../core/operations.ts";
import { JsArray, JsObject } from "../../core/structs.ts";
import { speciesSymbol } from "../../core/symbols.ts";
import { ArrayConstructor } from "./constructor.ts";
import { isArray } from "./is-array.ts";
import { isVast } from "./vast.ts";

const MAX_ARRAY_LENGTH: i53 = 4294967295;
export const MAX_ARRAY_LIKE_LENGTH: i53 = 9007199254740991;

/** The test that ArrayCreate makes. */
export function requireArrayLength(length: i53): void {
  if (length > MAX_ARRAY_LENGTH) throwRangeError("Invalid array length");
}

/** For a result with no holes, which is refused at once if it could never be filled. */
export function requireDenseLength(length: i53): void {
  if (length > MOST_DENSE) throwRangeError("Invalid array length");
}

export function requireArrayLikeLength(length: number): void {
  if (length > MAX_ARRAY_LIKE_LENGTH) throwTypeError("Invalid array length");
}

/** ArraySpeciesCreate, giving null where it would make an ordinary array. */
export function customSpeciesArray(source: JsObject, length: i53): JsObject | null {
  if (!isArray(source)) {
    requireArrayLength(length);
    return null;
  }
  const constructor = get(source, "constructor");
  if (constructor === ArrayConstructor && isPristine(ArrayConstructor, speciesSymbol)) {
    requireArrayLength(length);
    return null;
  }
  return constructSpecies(constructor, length);
}

/** @cold */
function constructSpecies(constructor: unknown, length: i53): JsObject | null {
  const species = isObject(constructor) ? get(constructor, speciesSymbol) : constructor;
  if (constructor !== null && isNullish(species)) {
    requireArrayLength(length);
    return null;
  }
  if (!isConstructor(species)) {
    throwTypeError("object.constructor[Symbol.species] is not a constructor");
  }
  return construct(species, length);
}

/**
 * Adds the next element, or skips an index if `value` is the hole.
 * @inline
 */
export function addResult(fresh: JsArray, custom: JsObject | null, at: i53, value: unknown): void {
  if (custom === null) arrayAppend(fresh, value);
  else if (value !== HOLE) createDataProperty(custom, at, value);
}

/** Adds `count` elements of `source`, holes included. */
export function addResults(
  fresh: JsArray,
  custom: JsObject | null,
  at: i53,
  source: JsObject,
  start: i53,
  count: i53,
): void {
  for (let i = 0; i < count; i++) {
    const item = getIfPresent(source, start + i);
    if (item === HOLE && custom === null && isVast(source, count - i) && isPlainArray(fresh)) {
      requireArrayLength(at + count);
      arrayResize(fresh, (at + count) as u32);
      arrayCopy(fresh, at + i, source, start + i, count - i);
      return;
    }
    addResult(fresh, custom, at + i, item);
  }
}

/**
 * The result of a method whose last step sets the length.
 * @inline
 */
export function finishResult(fresh: JsArray, custom: JsObject | null, length: i53): JsObject {
  if (custom === null) return fresh;
  set(custom, "length", length);
  return custom;
}
