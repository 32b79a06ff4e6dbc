// @opaque
// Reading properties and asking whether they exist.

import { Descriptor, ENUMERABLE, WRITABLE } from "../../support/descriptor.ts";
import { isPristineArray } from "../array/plain.ts";
import { callGetter } from "../calls.ts";
import { describe, throwReferenceError, throwTypeError } from "../errors.ts";
import { globalObject } from "../intrinsics.ts";
import {
  ACCESSOR_BIT,
  ALL_ATTRIBUTES,
  HAS_DELETED,
  HAS_TOUCHED,
  IN_INT32_SLOT,
  IN_VALUE_SLOT,
  INDEX_SHIFT,
  NO_PROPERTY,
  STORAGE_MASK,
  TOUCHED_BIT,
} from "../shape/bits.ts";
import { findKey } from "../shape/search.ts";
import { type Shape } from "../shape/shape.ts";
import { codeUnitAt, stringFromUnit } from "../strings.ts";
import { type Accessor, JsArray, JsObject, JsTypedArray } from "../structs.ts";
import { prototypeOfPrimitive } from "../value/conversions.ts";
import { exoticGet, exoticGetOwnProperty, exoticHas, isExotic } from "./exotic.ts";
import { throwComputedReadOfNullish } from "./failures.ts";
import { isName, toKey } from "./keys.ts";
import { hasUnlistedKeys, listedInfo, ownInfo, readOwn } from "./own.ts";

/**
 * The dense element that a value names, or the hole.
 * @inline
 */
function denseElement(base: unknown, key: unknown): unknown {
  if (!(base instanceof JsArray) || !isInt32(key)) return HOLE;
  return key >= 0 && key < base.elements.length ? base.elements[key] : HOLE;
}

/** `base[key]`. */
export function get(base: unknown, key: unknown): unknown {
  if (!(base instanceof JsObject)) return getFromPrimitive(base, key);
  const element = denseElement(base, key);
  if (element !== HOLE) return element;
  if (isInt32(key) && key >= 0) return getByIndex(base, key);
  return getByKey(base, toKey(key), base);
}

function getByIndex(object: JsObject, index: i32): unknown {
  if (object instanceof JsTypedArray) {
    return index < object.currentLength() ? object.readElement(index) : undefined;
  }
  if (object instanceof JsArray && isPristineArray(object)) return undefined;
  return getByKey(object, index, object);
}

function getFromPrimitive(base: unknown, value: unknown): unknown {
  if (base === undefined || base === null) throwComputedReadOfNullish(base, value);
  const key = isInt32(value) && value >= 0 ? value : toKey(value);
  if (typeof base === "string") {
    if (isInt32(key) && key < base.length) return stringFromUnit(codeUnitAt(base, key));
    if (identical(key, "length")) return base.length;
  }
  return getByKey(prototypeOfPrimitive(base), key, base);
}

/** [[Get]]. */
export function getByKey(start: JsObject, key: unknown, receiver: unknown): unknown {
  for (let holder: JsObject | null = start; holder !== null; holder = holder.shape.prototype) {
    if (isExotic(holder)) return exoticGet(holder, key, receiver);
    const info = hasUnlistedKeys(holder) ? ownInfo(holder, key) : listedInfo(holder, key);
    if (info >= 0) return valueFor(holder, key, info, receiver);
    if (info !== NO_PROPERTY) break;
  }
  return undefined;
}

/**
 * The value of an own property, from its getter if it has one.
 * @inline
 */
export function valueFor(holder: JsObject, key: unknown, info: i32, receiver: unknown): unknown {
  const stored = readOwn(holder, key, info);
  return (info & ACCESSOR_BIT) === 0 ? stored : callGetter(cast<Accessor>(stored).getter, receiver);
}

export function getWithReceiver(object: JsObject, key: unknown, receiver: unknown): unknown {
  return getByKey(object, toKey(key), receiver);
}

/** A global variable, or a ReferenceError. */
export function getGlobal(name: string): unknown {
  const value = getByKey(globalObject, toKey(name), globalObject);
  if (value === undefined) requireGlobal(name);
  return value;
}

export function requireGlobal(name: string): void {
  if (!hasByKey(globalObject, toKey(name))) throwReferenceError(name + " is not defined");
}

/** HasProperty and then Get, or the hole. */
export function getIfPresent(object: JsObject, value: unknown): unknown {
  const element = denseElement(object, value);
  if (element !== HOLE) return element;
  const key = toKey(value);
  return hasByKey(object, key) ? getByKey(object, key, object) : HOLE;
}

/**
 * Get, for a key that the object has listed as its own. Unless it has been deleted
 * since, that cannot find a built-in method, as an arbitrary key can.
 */
export function getListed(base: unknown, key: unknown): unknown {
  if (!(base instanceof JsObject) || !isName(key) || isExotic(base)) return get(base, key);
  const info = infoIfNext(base.shape, key);
  return info < 0 ? get(base, key) : listedValue(base, key, info);
}

/** Listed keys are mostly read in their order, so this tries the position after the last. @inline */
function infoIfNext(shape: Shape, key: unknown): i32 {
  const next = shape.nextSought < shape.count ? shape.nextSought : 0;
  const position =
    next < shape.count && identical(shape.keys[next], key) ? next : findKey(shape, key);
  shape.nextSought = position + 1;
  return position < 0 ? NO_PROPERTY : shape.infos[position];
}

/** @inline */
function listedValue(object: JsObject, key: unknown, info: i32): unknown {
  const storage = info & (STORAGE_MASK | ACCESSOR_BIT);
  if (storage === IN_VALUE_SLOT) return loadValueSlot(object, info >> INDEX_SHIFT);
  if (storage === IN_INT32_SLOT) return loadInt32Slot(object, info >> INDEX_SHIFT);
  return valueFor(object, key, info, object);
}

/** Likewise for a key from `for...in`, which may be inherited. */
export function getEnumerated(base: unknown, key: unknown): unknown {
  return getListed(base, key);
}

/** Get if the property is own and enumerable, or the hole. */
export function getIfEnumerable(object: JsObject, key: unknown): unknown {
  return getEnumerableByKey(object, toKey(key));
}

export function getEnumerableByKey(object: JsObject, key: unknown): unknown {
  if (isExotic(object)) {
    return isEnumerableOnExotic(object, key) ? exoticGet(object, key, object) : HOLE;
  }
  const info = hasUnlistedKeys(object) ? ownInfo(object, key) : infoIfNext(object.shape, key);
  return info >= 0 && (info & ENUMERABLE) !== 0 ? listedValue(object, key, info) : HOLE;
}

/** `key in base`. */
export function has(base: unknown, key: unknown): boolean {
  if (!(base instanceof JsObject)) throwInOnPrimitive(base, key);
  return denseElement(base, key) !== HOLE || hasByKey(base, toKey(key));
}

export function throwInOnPrimitive(base: unknown, key: unknown): never {
  throwTypeError(
    "Cannot use 'in' operator to search for '" + describe(key) + "' in " + describe(base),
  );
}

function hasByKey(start: JsObject, key: unknown): boolean {
  for (let holder: JsObject | null = start; holder !== null; holder = holder.shape.prototype) {
    if (isExotic(holder)) return exoticHas(holder, key);
    const info = ownInfo(holder, key);
    if (info !== NO_PROPERTY) return info >= 0;
  }
  return false;
}

export function hasOwn(object: JsObject, value: unknown): boolean {
  const key = toKey(value);
  return isExotic(object) ? exoticGetOwnProperty(object, key) !== null : ownInfo(object, key) >= 0;
}

export function isOwnEnumerable(object: JsObject, value: unknown): boolean {
  const key = toKey(value);
  if (isExotic(object)) return isEnumerableOnExotic(object, key);
  const info = ownInfo(object, key);
  return info >= 0 && (info & ENUMERABLE) !== 0;
}

function isEnumerableOnExotic(object: JsObject, key: unknown): boolean {
  const descriptor = exoticGetOwnProperty(object, key);
  return descriptor !== null && (descriptor.attributes & ENUMERABLE) !== 0;
}

/** [[GetOwnProperty]]. The descriptor is complete, and the caller's own. */
export function getOwnProperty(object: JsObject, value: unknown): Descriptor | null {
  const key = toKey(value);
  if (isExotic(object)) return exoticGetOwnProperty(object, key);
  const info = ownInfo(object, key);
  if (info < 0) return null;
  const stored = readOwn(object, key, info);
  const attributes = info & ALL_ATTRIBUTES;
  if ((info & ACCESSOR_BIT) === 0) {
    return new Descriptor(stored, HOLE, HOLE, attributes, ALL_ATTRIBUTES);
  }
  const accessor = cast<Accessor>(stored);
  const specified = ALL_ATTRIBUTES & ~WRITABLE;
  return new Descriptor(HOLE, accessor.getter, accessor.setter, attributes & specified, specified);
}

/**
 * Whether a built-in's own property, or its absence, is as the library declared it.
 * @inline
 */
export function isPristine(builtin: JsObject, key: unknown): boolean {
  return (builtin.shape.flags & HAS_TOUCHED) === 0 || isUntouched(builtin, key);
}

/** @cold */
function isUntouched(builtin: JsObject, key: unknown): boolean {
  // The library passes only constant names and symbols, which are keys as they stand.
  const info = listedInfo(builtin, key);
  return info < 0 ? (builtin.shape.flags & HAS_DELETED) === 0 : (info & TOUCHED_BIT) === 0;
}
