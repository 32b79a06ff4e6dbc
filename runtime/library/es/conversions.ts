// The specification's conversions and argument checks that built-ins share. Each tests for an int32
// first, so that a proved one costs nothing.

import { throwNotCallable, throwRangeError, throwTypeError } from "../core/errors.ts";
import {
  arrayAppend,
  get,
  isCallable,
  isConstructor,
  isNullish,
  isObject,
  newArray,
  toNumber,
} from "../core/operations.ts";
import { JsArray, type JsFunction, type JsObject } from "../core/structs.ts";
import { speciesSymbol, toPrimitiveSymbol } from "../core/symbols.ts";
import { describeWithType } from "../core/value/describe.ts";

const MAX_SAFE_INTEGER = 9007199254740991;
/** V8's longest argument list. */
const MAX_LIST_LENGTH = 134217728;

/** `hint` is "default", "number" or "string". */
export function toPrimitive(value: unknown, hint: string): unknown {
  if (!isObject(value)) return value;
  const method = getMethod(value, toPrimitiveSymbol);
  const result =
    method === undefined ? ordinaryToPrimitive(value, hint) : call(method, value, hint);
  if (isObject(result)) throwTypeError("Cannot convert object to primitive value");
  return result;
}

/** OrdinaryToPrimitive, except that it gives an object where it fails. */
export function ordinaryToPrimitive(object: JsObject, hint: string): unknown {
  if (hint === "string") {
    const text = callIfCallable(get(object, "toString"), object);
    return isObject(text) ? callIfCallable(get(object, "valueOf"), object) : text;
  }
  const value = callIfCallable(get(object, "valueOf"), object);
  return isObject(value) ? callIfCallable(get(object, "toString"), object) : value;
}

function callIfCallable(method: unknown, object: JsObject): unknown {
  return isCallable(method) ? call(method, object) : object;
}

/** @inline */
export function toIntegerOrInfinity(value: unknown): number {
  if (isInt32(value)) return value;
  const number = toNumber(value);
  // Adding zero turns -0 into 0.
  return number === number ? trunc(number) + 0 : 0;
}

/** @inline */
export function toLength(value: unknown): i53 {
  if (isInt32(value)) return value > 0 ? value : 0;
  const number = toNumber(value);
  if (!(number >= 1)) return 0;
  return number < MAX_SAFE_INTEGER ? trunc(number) : MAX_SAFE_INTEGER;
}

/**
 * LengthOfArrayLike.
 * @inline
 */
export function lengthOf(object: JsObject): i53 {
  return object instanceof JsArray ? object.length : toLength(get(object, "length"));
}

/** @inline */
export function toInt32(value: unknown): i32 {
  return isInt32(value) ? value : toNumber(value) | 0;
}

/** @inline */
export function toUint32(value: unknown): u32 {
  return toInt32(value) >>> 0;
}

/**
 * A position from 0 to `length`, where a negative value counts from the end and undefined means
 * `fallback`.
 * @inline
 */
export function relativeIndex(value: unknown, length: i53, fallback: i53): i53 {
  if (isInt32(value)) {
    if (value >= 0) return value < length ? value : length;
    return length + value > 0 ? length + value : 0;
  }
  if (value === undefined) return fallback;
  const integer = toIntegerOrInfinity(value);
  return integer < 0 ? max(length + integer, 0) : min(integer, length);
}

/**
 * `method` is the full name of the built-in, such as "String.prototype.trim".
 * @inline
 */
export function requireObjectCoercible(value: unknown, method: string): void {
  if (isNullish(value)) throwTypeError(method + " called on null or undefined");
}

/** GetMethod. */
export function getMethod(value: unknown, key: unknown): JsFunction | undefined {
  const method = get(value, key);
  return isNullish(method) ? undefined : requireCallable(method);
}

/** @inline */
export function requireCallable(value: unknown): JsFunction {
  if (!isCallable(value)) throwNotCallable(describeWithType(value));
  return value;
}

/** SpeciesConstructor. */
export function speciesConstructor(object: JsObject, fallback: JsFunction): JsFunction {
  const constructor = get(object, "constructor");
  if (constructor === undefined) return fallback;
  if (!isObject(constructor)) throwTypeError("The .constructor property is not an object");
  const species = get(constructor, speciesSymbol);
  if (isNullish(species)) return fallback;
  if (!isConstructor(species)) {
    throwTypeError("object.constructor[Symbol.species] is not a constructor");
  }
  return species;
}

/** CreateListFromArrayLike. The result is fresh and has no holes. */
export function listFromArrayLike(value: unknown): JsArray {
  if (!isObject(value)) throwTypeError("CreateListFromArrayLike called on non-object");
  const length = lengthOf(value);
  if (length > MAX_LIST_LENGTH) throwRangeError("Invalid array length");
  const list = newArray(0);
  for (let i = 0; i < length; i++) arrayAppend(list, get(value, i));
  return list;
}
