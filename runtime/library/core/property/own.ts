// @opaque
// One view of every own property of an object that is not exotic, wherever its value is kept. The
// specification's algorithms are written once, over these functions.

import { addElement, demoteElement } from "../array/elements.ts";
import { assignLength } from "../array/length.ts";
import { instancePrototypeOf } from "../functions.ts";
import {
  ACCESSOR_BIT,
  ALL_ATTRIBUTES,
  ALWAYS_NULL,
  BUILTIN_SHAPE,
  DESCRIPTION_MASK,
  IN_ARRAY_LENGTH,
  IN_ELEMENTS,
  IN_FAR_SIDE,
  IN_FUNCTION_LENGTH,
  IN_FUNCTION_NAME,
  IN_FUNCTION_PROTOTYPE,
  IN_INT32_SLOT,
  IN_LAZY_SIDE,
  IN_NUMBER_SLOT,
  IN_SIDE,
  IN_TYPED_ARRAY,
  IN_VALUE_SLOT,
  IN_WRAPPED_STRING,
  INDEX_SHIFT,
  NO_PROPERTY,
  NOT_EXTENSIBLE,
  READ_ONLY_LENGTH,
  STORAGE_MASK,
  TOUCHED_BIT,
} from "../shape/bits.ts";
import { ENUMERABLE, WRITABLE } from "../../support/descriptor.ts";
import { isInSideStorage, markTouched, sideIndexAt, sideLocation } from "../shape/dictionary.ts";
import { addToShape, requireRoom, changeInfo, storeInNewSideSlot } from "../shape/edit.ts";
import { findKey } from "../shape/search.ts";
import { codeUnitAt, stringFromUnit } from "../strings.ts";
import {
  JsArray,
  type JsConstructor,
  type JsFunction,
  type JsObject,
  JsStringWrapper,
  JsTypedArray,
} from "../structs.ts";
import { indexOfKey } from "./keys.ts";
import { resolveLazy } from "./lazy.ts";
import { JsMappedArguments, unmapArgument } from "./mapped-arguments.ts";
import { isNumericKey, typedElementInfo, writeTypedElement } from "./typed-arrays.ts";

/**
 * Whether the object may have own properties that its shape does not list.
 * @inline
 */
export function hasUnlistedKeys(object: JsObject): boolean {
  return (
    object instanceof JsArray || object instanceof JsTypedArray || object instanceof JsStringWrapper
  );
}

/** The property's info, or a negative number: NO_PROPERTY or NO_TYPED_ELEMENT. */
export function ownInfo(object: JsObject, key: unknown): i32 {
  if (hasUnlistedKeys(object)) {
    const info = unlistedInfo(object, key);
    if (info !== NO_PROPERTY) return info;
  }
  return listedInfo(object, key);
}

/** @inline */
export function listedInfo(object: JsObject, key: unknown): i32 {
  const shape = object.shape;
  const position = findKey(shape, key);
  return position < 0 ? NO_PROPERTY : shape.infos[position];
}

/** The position in its object's shape of a property that is listed there. */
export function positionOf(object: JsObject, key: unknown): i32 {
  return findKey(object.shape, key);
}

function unlistedInfo(object: JsObject, key: unknown): i32 {
  if (object instanceof JsArray) {
    if (isInt32(key)) {
      const isDense = key < object.elements.length && object.elements[key] !== HOLE;
      return isDense ? IN_ELEMENTS | ALL_ATTRIBUTES : NO_PROPERTY;
    }
    if (!identical(key, "length")) return NO_PROPERTY;
    return IN_ARRAY_LENGTH | ((object.shape.flags & READ_ONLY_LENGTH) === 0 ? WRITABLE : 0);
  }
  if (object instanceof JsTypedArray) {
    return isNumericKey(key) ? typedElementInfo(object, key) : NO_PROPERTY;
  }
  if (identical(key, "length")) return IN_WRAPPED_STRING;
  const isUnit = isInt32(key) && key < cast<JsStringWrapper>(object).value.length;
  return isUnit ? IN_WRAPPED_STRING | ENUMERABLE : NO_PROPERTY;
}

/**
 * The value of a data property, or the Accessor of an accessor property.
 * @inline
 */
export function readOwn(object: JsObject, key: unknown, info: i32): unknown {
  if ((info & STORAGE_MASK) === IN_SIDE) return object.extra[info >> INDEX_SHIFT];
  return readElsewhere(object, key, info);
}

function readElsewhere(object: JsObject, key: unknown, info: i32): unknown {
  const storage = info & STORAGE_MASK;
  if (storage === IN_VALUE_SLOT) return loadValueSlot(object, info >> INDEX_SHIFT);
  if (storage === IN_NUMBER_SLOT) return loadNumberSlot(object, info >> INDEX_SHIFT);
  if (storage === IN_INT32_SLOT) return loadInt32Slot(object, info >> INDEX_SHIFT);
  if (storage === IN_ELEMENTS) return cast<JsArray>(object).elements[cast<i32>(key)];
  if (storage === IN_ARRAY_LENGTH) return cast<JsArray>(object).length;
  if (storage === IN_FUNCTION_LENGTH) return cast<JsFunction>(object).info.length;
  if (storage === IN_FUNCTION_NAME) return cast<JsFunction>(object).info.name;
  if (storage === IN_FUNCTION_PROTOTYPE) return instancePrototypeOf(cast<JsConstructor>(object));
  if (storage === ALWAYS_NULL) return null;
  if (storage === IN_LAZY_SIDE) return resolveLazy(object, key, info);
  if (storage === IN_FAR_SIDE) {
    return object.extra[sideIndexAt(object.shape, positionOf(object, key))];
  }
  if (object instanceof JsTypedArray) return object.readElement(cast<i32>(key));
  const text = cast<JsStringWrapper>(object).value;
  return isInt32(key) ? stringFromUnit(codeUnitAt(text, key)) : text.length;
}

/** Assigns to a writable data property. Only an array's length can refuse. */
export function writeOwn(object: JsObject, key: unknown, info: i32, value: unknown): boolean {
  if ((object.shape.flags & BUILTIN_SHAPE) === 0 && storeInPlace(object, info, value)) return true;
  const storage = info & STORAGE_MASK;
  if (storage === IN_ARRAY_LENGTH) return assignLength(cast<JsArray>(object), value);
  if (object instanceof JsTypedArray && storage === IN_TYPED_ARRAY) {
    writeTypedElement(object, key, value);
  } else {
    redefineOwn(object, key, info, value, info & DESCRIPTION_MASK);
  }
  return true;
}

/**
 * Stores the value if the property has a slot that can hold it.
 * @inline
 */
export function storeInPlace(object: JsObject, info: i32, value: unknown): boolean {
  const storage = info & STORAGE_MASK;
  const index = info >> INDEX_SHIFT;
  if (storage === IN_SIDE) object.extra[index] = value;
  else if (storage === IN_VALUE_SLOT) storeValueSlot(object, index, value);
  else if (storage === IN_INT32_SLOT && isInt32(value)) storeInt32Slot(object, index, value);
  else if (storage === IN_NUMBER_SLOT && typeof value === "number") {
    storeNumberSlot(object, index, value);
  } else if (storage === IN_FUNCTION_PROTOTYPE) cast<JsConstructor>(object).prototype = value;
  else return false;
  return true;
}

/**
 * Gives a listed property or an array element new attributes and a new value or Accessor. The hole
 * keeps the value. A property leaves its inline slot only when the slot cannot serve.
 */
export function redefineOwn(
  object: JsObject,
  key: unknown,
  info: i32,
  value: unknown,
  description: i32,
): void {
  if (object instanceof JsMappedArguments && (description & WRITABLE) === 0) {
    const keepsValue = value === HOLE || (description & ACCESSOR_BIT) !== 0;
    unmapArgument(object, key, keepsValue ? readOwn(object, key, info) : value);
  }
  if ((info & STORAGE_MASK) === IN_ELEMENTS) {
    const array = cast<JsArray>(object);
    if (value !== HOLE) array.elements[cast<i32>(key)] = value;
    if (description !== ALL_ATTRIBUTES) demoteElement(array, cast<i32>(key), description);
    return;
  }
  const shape = object.shape;
  const position = positionOf(object, key);
  let location = info & ~(DESCRIPTION_MASK | TOUCHED_BIT);
  let extraCount: i32 = shape.extraCount;
  if (value !== HOLE && isInSideStorage(info)) {
    const index = sideIndexAt(shape, position);
    object.extra[index] = value;
    location = sideLocation(index);
  } else if (value !== HOLE && !storeInline(object, info, value, description)) {
    storeInNewSideSlot(object, extraCount, value);
    location = sideLocation(extraCount++);
  }
  const changed = location | description;
  if (changed !== (info & ~TOUCHED_BIT)) changeInfo(object, position, changed, extraCount);
  else markTouched(shape, position);
}

function storeInline(object: JsObject, info: i32, value: unknown, description: i32): boolean {
  return (description & ACCESSOR_BIT) === 0 && storeInPlace(object, info, value);
}

/**
 * Adds a property that the object lacks, unless the object refuses. `likeMap` tells that the program
 * assigned it with a computed key.
 */
export function addOwn(
  object: JsObject,
  key: unknown,
  value: unknown,
  description: i32,
  likeMap: boolean,
): boolean {
  const flags = object.shape.flags;
  if ((flags & NOT_EXTENSIBLE) !== 0) return false;
  requireRoom(object.shape);
  if (object instanceof JsArray) {
    const index = indexOfKey(key);
    if (index >= object.length && (flags & READ_ONLY_LENGTH) !== 0) return false;
    if (index >= 0) {
      addElement(object, index, value, description);
      return true;
    }
  }
  addToShape(object, key, value, description, likeMap);
  return true;
}
