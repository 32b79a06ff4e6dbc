// @opaque
// Defining and deleting own properties.

import { CONFIGURABLE, Descriptor, ENUMERABLE, WRITABLE } from "../../support/descriptor.ts";
import { defineLength } from "../array/length.ts";
import { sameValue } from "../equality.ts";
import { throwTypeError } from "../errors.ts";
import {
  ACCESSOR_BIT,
  ALL_ATTRIBUTES,
  HIDDEN_ATTRIBUTES,
  IN_ARRAY_LENGTH,
  IN_ELEMENTS,
  IN_TYPED_ARRAY,
  IN_WRAPPED_STRING,
  NO_PROPERTY,
  STORAGE_MASK,
} from "../shape/bits.ts";
import { removeFromShape, tryAddAsBefore } from "../shape/edit.ts";
import { Accessor, type JsArray, type JsObject, JsTypedArray } from "../structs.ts";
import { exoticDefine, exoticDelete, isExotic } from "./exotic.ts";
import { throwDefineFailure } from "./failures.ts";
import { toKey } from "./keys.ts";
import { JsMappedArguments, unmapArgument } from "./mapped-arguments.ts";
import {
  addOwn,
  hasUnlistedKeys,
  ownInfo,
  positionOf,
  readOwn,
  redefineOwn,
  writeOwn,
} from "./own.ts";
import { defineTypedElement, isNumericKey } from "./typed-arrays.ts";

/** [[DefineOwnProperty]]. */
export function defineOwnProperty(object: JsObject, value: unknown, wanted: Descriptor): boolean {
  const key = toKey(value);
  if (isExotic(object)) return exoticDefine(object, key, wanted);
  if (object instanceof JsTypedArray && isNumericKey(key)) {
    return defineTypedElement(object, key, wanted);
  }
  const info = ownInfo(object, key);
  if (info < 0) return defineNew(object, key, wanted);
  const storage = info & STORAGE_MASK;
  if (storage === IN_ARRAY_LENGTH) return defineLength(cast<JsArray>(object), wanted);
  if ((info & CONFIGURABLE) === 0 && !mayRedefineFixed(object, key, info, wanted)) return false;
  if (storage !== IN_WRAPPED_STRING) applyDescriptor(object, key, info, wanted);
  return true;
}

export function hasAccessorHalf(descriptor: Descriptor): boolean {
  return descriptor.getter !== HOLE || descriptor.setter !== HOLE;
}

function describesData(descriptor: Descriptor): boolean {
  return descriptor.value !== HOLE || (descriptor.specified & WRITABLE) !== 0;
}

function givenOr(value: unknown, fallback: unknown): unknown {
  return value !== HOLE ? value : fallback;
}

function defineNew(object: JsObject, key: unknown, wanted: Descriptor): boolean {
  const attributes = wanted.attributes & wanted.specified;
  if (!hasAccessorHalf(wanted)) {
    return addOwn(object, key, givenOr(wanted.value, undefined), attributes, false);
  }
  const accessor = mergedAccessor(null, wanted.getter, wanted.setter);
  return addOwn(object, key, accessor, attributes | ACCESSOR_BIT, false);
}

/** The hole keeps that half of the current pair. */
function mergedAccessor(current: Accessor | null, getter: unknown, setter: unknown): Accessor {
  return new Accessor(
    givenOr(getter, current !== null ? current.getter : undefined),
    givenOr(setter, current !== null ? current.setter : undefined),
  );
}

function currentAccessor(object: JsObject, key: unknown, info: i32): Accessor | null {
  if (info < 0 || (info & ACCESSOR_BIT) === 0) return null;
  return cast<Accessor>(readOwn(object, key, info));
}

/** The tests of ValidateAndApplyPropertyDescriptor for a property that is not configurable. */
function mayRedefineFixed(object: JsObject, key: unknown, info: i32, wanted: Descriptor): boolean {
  const differing = (wanted.attributes ^ info) & wanted.specified;
  if ((differing & (CONFIGURABLE | ENUMERABLE)) !== 0) return false;
  const accessor = currentAccessor(object, key, info);
  if (accessor !== null) {
    return (
      !describesData(wanted) &&
      identical(givenOr(wanted.getter, accessor.getter), accessor.getter) &&
      identical(givenOr(wanted.setter, accessor.setter), accessor.setter)
    );
  }
  if (hasAccessorHalf(wanted)) return false;
  if ((info & WRITABLE) !== 0) return true;
  if ((differing & WRITABLE) !== 0) return false;
  return wanted.value === HOLE || sameValue(wanted.value, readOwn(object, key, info));
}

function applyDescriptor(object: JsObject, key: unknown, info: i32, wanted: Descriptor): void {
  const accessor = currentAccessor(object, key, info);
  const kept = info & ALL_ATTRIBUTES & ~wanted.specified & ~(accessor !== null ? WRITABLE : 0);
  const attributes = kept | (wanted.attributes & wanted.specified);
  if (hasAccessorHalf(wanted)) {
    const merged = mergedAccessor(accessor, wanted.getter, wanted.setter);
    redefineOwn(object, key, info, merged, (attributes & ~WRITABLE) | ACCESSOR_BIT);
  } else if (accessor === null) {
    redefineOwn(object, key, info, wanted.value, attributes);
  } else if (describesData(wanted)) {
    redefineOwn(object, key, info, givenOr(wanted.value, undefined), attributes);
  } else {
    redefineOwn(object, key, info, HOLE, attributes | ACCESSOR_BIT);
  }
}

/** CreateDataPropertyOrThrow. */
export function createDataProperty(object: JsObject, key: unknown, value: unknown): void {
  createByKey(object, toKey(key), value);
}

export function createByKey(object: JsObject, key: unknown, value: unknown): void {
  if (!tryCreate(object, key, value)) throwDefineFailure(object, key);
}

/** @inline */
function tryCreate(object: JsObject, key: unknown, value: unknown): boolean {
  if (isExotic(object)) {
    const descriptor = new Descriptor(value, HOLE, HOLE, ALL_ATTRIBUTES, ALL_ATTRIBUTES);
    return exoticDefine(object, key, descriptor);
  }
  if (!hasUnlistedKeys(object) && tryAddAsBefore(object, key, value)) return true;
  const info = ownInfo(object, key);
  if (info === NO_PROPERTY) return addOwn(object, key, value, ALL_ATTRIBUTES, false);
  if (info < 0 || (info & CONFIGURABLE) === 0) return false;
  if ((info & STORAGE_MASK) === IN_TYPED_ARRAY) return writeOwn(object, key, info, value);
  redefineOwn(object, key, info, value, ALL_ATTRIBUTES);
  return true;
}

/** Defines a member of a literal or a class that the program cannot see yet. */
export function initByKey(object: JsObject, key: unknown, value: unknown, description: i32): void {
  const info = ownInfo(object, key);
  if (info < 0) addOwn(object, key, value, description, false);
  else if ((info & CONFIGURABLE) !== 0) redefineOwn(object, key, info, value, description);
  else throwTypeError("Classes may not have a static property named 'prototype'");
}

export function initProperty(object: JsObject, key: unknown, value: unknown): void {
  initByKey(object, toKey(key), value, ALL_ATTRIBUTES);
}

export function initMethod(object: JsObject, key: unknown, method: unknown): void {
  initByKey(object, toKey(key), method, HIDDEN_ATTRIBUTES);
}

export function initGetter(
  object: JsObject,
  key: unknown,
  getter: unknown,
  enumerable: boolean,
): void {
  initAccessor(object, toKey(key), getter, HOLE, enumerable);
}

export function initSetter(
  object: JsObject,
  key: unknown,
  setter: unknown,
  enumerable: boolean,
): void {
  initAccessor(object, toKey(key), HOLE, setter, enumerable);
}

function initAccessor(
  object: JsObject,
  key: unknown,
  getter: unknown,
  setter: unknown,
  enumerable: boolean,
): void {
  const current = currentAccessor(object, key, ownInfo(object, key));
  const description = ACCESSOR_BIT | CONFIGURABLE | (enumerable ? ENUMERABLE : 0);
  initByKey(object, key, mergedAccessor(current, getter, setter), description);
}

/** [[Delete]]. */
export function tryDelete(object: JsObject, key: unknown): boolean {
  return isExotic(object) ? exoticDelete(object, toKey(key)) : deleteOwn(object, toKey(key));
}

export function deleteOwn(object: JsObject, key: unknown): boolean {
  const info = ownInfo(object, key);
  if (info < 0) return true;
  const storage = info & STORAGE_MASK;
  if ((info & CONFIGURABLE) === 0 || storage === IN_TYPED_ARRAY) return false;
  if (object instanceof JsMappedArguments) unmapArgument(object, key, readOwn(object, key, info));
  if (storage === IN_ELEMENTS) cast<JsArray>(object).elements[cast<i32>(key)] = HOLE;
  else removeFromShape(object, positionOf(object, key));
  return true;
}
