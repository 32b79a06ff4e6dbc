// @opaque
// Changing the structure of an object, by a transition or in its dictionary. Nothing here asks
// whether JavaScript allows the change.

import { throwRangeError } from "../errors.ts";
import { distrustArrayPrototypes } from "../array/plain.ts";
import { ArrayPrototype } from "../intrinsics.ts";
import { isIndexKey } from "../property/keys.ts";
import type { JsObject } from "../structs.ts";
import {
  ALL_ATTRIBUTES,
  ARRAY_SHAPE,
  IN_VALUE_SLOT,
  INDEX_SHIFT,
  STORAGE_MASK,
  UNIQUE_SHAPE,
} from "./bits.ts";
import { appendKey, compactIfSparse, eraseKey, markTouched, willChange } from "./dictionary.ts";
import { makeUnique, markPrototype } from "./roots.ts";
import type { Shape } from "./shape.ts";
import {
  knownShapeWithKey,
  newShapeWithKey,
  shapeBeforeKey,
  shapeWithFlags,
  shapeWithInfo,
  shapeWithPrototype,
} from "./transitions.ts";

/** 2^25. An object that grows without end must be stopped before it has filled the memory. */
const MOST_PROPERTIES = 33554432;
// Past any of these limits an object gets a dictionary.
const MOST_SHARED_SIDE_SLOTS = 128;
/** An object whose attributes or prototype go back and forth would grow its path for ever. */
const LONGEST_PATH = 320;
const MOST_SHARED_INDEX = 7;
// Assignments with computed keys suggest a map, which gains nothing from shapes.
const MOST_MAP_SIDE_SLOTS = 24;
const MOST_MAP_BRANCHES = 96;

/** @inline */
export function storeInNewSideSlot(object: JsObject, index: i32, value: unknown): void {
  if (index >= object.extra.length) object.extra = resizeSlots(object.extra, index * 2 + 4);
  object.extra[index] = value;
}

/** For a new property. Freezing an array moves all its elements into its shape, however many. */
export function requireRoom(shape: Shape): void {
  if (shape.count - shape.deletedCount >= MOST_PROPERTIES) throwRangeError("Too many properties");
}

/** Adds a property that the object lacks. `description` is its attributes and accessor bit. */
export function addToShape(
  object: JsObject,
  key: unknown,
  value: unknown,
  description: i32,
  likeMap: boolean,
): void {
  const shape = object.shape;
  let next = knownShapeWithKey(shape, key, description);
  if (next === null && maySharePast(shape, key, likeMap)) {
    next = newShapeWithKey(shape, key, description);
  }
  if (next !== null && next.nextSlot > shape.nextSlot)
    storeValueSlot(object, shape.nextSlot, value);
  else storeInNewSideSlot(object, shape.extraCount, value);
  if (next !== null) object.shape = next;
  else appendKey(makeUnique(object), key, description);
}

/**
 * Adds the property if an object of this shape has gained it before, which shows that it is absent and
 * allowed. The object's shape must list all its keys.
 * @inline
 */
export function tryAddAsBefore(object: JsObject, key: unknown, value: unknown): boolean {
  const shape = object.shape;
  const next = knownShapeWithKey(shape, key, ALL_ATTRIBUTES);
  if (next === null) return false;
  if (next.nextSlot > shape.nextSlot) storeValueSlot(object, shape.nextSlot, value);
  else storeInNewSideSlot(object, shape.extraCount, value);
  object.shape = next;
  return true;
}

function maySharePast(shape: Shape, key: unknown, likeMap: boolean): boolean {
  if (!mayTransition(shape) || shape.extraCount >= MOST_SHARED_SIDE_SLOTS) return false;
  if (isIndexKey(key)) {
    if ((shape.flags & ARRAY_SHAPE) !== 0 || !isInt32(key) || key > MOST_SHARED_INDEX) return false;
  }
  if (!likeMap) return true;
  return shape.extraCount < MOST_MAP_SIDE_SLOTS && shape.transitionCount < MOST_MAP_BRANCHES;
}

function mayTransition(shape: Shape): boolean {
  return (shape.flags & UNIQUE_SHAPE) === 0 && shape.depth < LONGEST_PATH;
}

function editInPlace(object: JsObject): Shape {
  const shape = makeUnique(object);
  willChange(shape);
  return shape;
}

/** `extraCount` is the number of side slots in use afterwards. */
export function changeInfo(object: JsObject, position: i32, info: i32, extraCount: i32): void {
  if (mayTransition(object.shape)) {
    object.shape = shapeWithInfo(object.shape, position, info, extraCount);
    return;
  }
  const shape = editInPlace(object);
  shape.infos[position] = info;
  shape.extraCount = extraCount;
  markTouched(shape, position);
}

export function removeFromShape(object: JsObject, position: i32): void {
  const shape = object.shape;
  const info = shape.infos[position];
  const before = shapeBeforeKey(shape, shape.keys[position]);
  const isInline = (info & STORAGE_MASK) === IN_VALUE_SLOT;
  if (isInline) storeValueSlot(object, info >> INDEX_SHIFT, undefined);
  if (before !== null) {
    if (!isInline) object.extra[info >> INDEX_SHIFT] = HOLE;
    object.shape = before;
    return;
  }
  makeUnique(object);
  eraseKey(object, position);
  compactIfSparse(object);
}

export function addShapeFlags(object: JsObject, flags: i32): void {
  if ((object.shape.flags & flags) === flags) return;
  if (mayTransition(object.shape)) object.shape = shapeWithFlags(object.shape, flags);
  else editInPlace(object).flags |= flags;
}

export function changePrototype(object: JsObject, prototype: JsObject | null): void {
  if (prototype !== null) markPrototype(prototype);
  if (object === ArrayPrototype) distrustArrayPrototypes();
  if (mayTransition(object.shape)) object.shape = shapeWithPrototype(object.shape, prototype);
  else editInPlace(object).prototype = prototype;
}
