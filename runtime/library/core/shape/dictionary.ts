// @opaque
// Editing a unique shape in place. Deleting leaves a gap, so that the other keys keep their order,
// and the gaps are closed once they outnumber the keys.

import { invalidateCaches } from "../cache/entries.ts";
import { distrustArrayPrototypes } from "../array/plain.ts";
import { isIndexKey } from "../property/keys.ts";
import type { JsObject } from "../structs.ts";
import {
  BUILTIN_SHAPE,
  HAS_DELETED,
  HAS_INDEX_KEYS,
  HAS_TOUCHED,
  IN_FAR_SIDE,
  IN_LAZY_SIDE,
  IN_SIDE,
  INDEX_LIMIT,
  INDEX_SHIFT,
  STORAGE_MASK,
  TOUCHED_BIT,
  WATCHED_SHAPE,
} from "./bits.ts";
import { indexLastKey } from "./search.ts";
import { resizeInfos, type Shape } from "./shape.ts";

/** Must come before any change to a unique shape that a named access could notice. */
export function willChange(shape: Shape): void {
  if ((shape.flags & WATCHED_SHAPE) === 0) return;
  shape.flags &= ~WATCHED_SHAPE;
  invalidateCaches();
}

/** The storage and index bits for a side slot. */
export function sideLocation(index: i32): i32 {
  return (
    (index < INDEX_LIMIT ? IN_SIDE : IN_FAR_SIDE) | ((index & (INDEX_LIMIT - 1)) << INDEX_SHIFT)
  );
}

export function isInSideStorage(info: i32): boolean {
  const storage = info & STORAGE_MASK;
  return storage === IN_SIDE || storage === IN_LAZY_SIDE || storage === IN_FAR_SIDE;
}

/**
 * The side slot of the property at a position. The two numbers differ by no more than the count of
 * inline properties, so the position supplies the high bits that a far slot's info lacks.
 */
export function sideIndexAt(shape: Shape, position: i32): i32 {
  const lowBits = shape.infos[position] >> INDEX_SHIFT;
  return position + (((lowBits - position) << 10) >> 10);
}

/** Lists a new property, whose value is in the next side slot. */
export function appendKey(shape: Shape, key: unknown, description: i32): void {
  if (!isInt32(key)) willChange(shape);
  if (isIndexKey(key)) {
    shape.flags |= HAS_INDEX_KEYS;
    if ((shape.flags & BUILTIN_SHAPE) !== 0) distrustArrayPrototypes();
  }
  const count = shape.count;
  if (count === shape.keys.length || count === shape.infos.length) {
    shape.keys = resizeSlots(shape.keys, count * 2 + 4);
    shape.infos = resizeInfos(shape.infos, count, count * 2 + 4);
  }
  shape.keys[count] = key;
  shape.infos[count] = description | sideLocation(shape.extraCount);
  shape.count++;
  shape.extraCount++;
  markTouched(shape, count);
  indexLastKey(shape);
}

/**
 * Records, for `isPristine`, that a property is no longer as the library declared it.
 * @inline
 */
export function markTouched(shape: Shape, position: i32): void {
  if ((shape.flags & BUILTIN_SHAPE) === 0) return;
  shape.flags |= HAS_TOUCHED;
  shape.infos[position] |= TOUCHED_BIT;
}

/** Leaves the positions of the other keys as they are, until `compactIfSparse`. */
export function eraseKey(object: JsObject, position: i32): void {
  const shape = object.shape;
  if (!isInt32(shape.keys[position])) willChange(shape);
  if (isInSideStorage(shape.infos[position])) object.extra[sideIndexAt(shape, position)] = HOLE;
  shape.keys[position] = HOLE;
  shape.deletedCount++;
  if ((shape.flags & BUILTIN_SHAPE) !== 0) shape.flags |= HAS_TOUCHED | HAS_DELETED;
}

export function compactIfSparse(object: JsObject): void {
  const shape = object.shape;
  if (shape.deletedCount * 2 > shape.count + 8) compact(object, shape);
}

function compact(object: JsObject, shape: Shape): void {
  willChange(shape);
  const live = shape.count - shape.deletedCount;
  const capacity = live + (live >> 1) + 8;
  const keys = newSlots(capacity);
  const infos = newInt32s(capacity);
  const extra = newSlots(capacity);
  let count: i32 = 0;
  let extraCount: i32 = 0;
  for (let position = 0; position < shape.count; position++) {
    if (shape.keys[position] === HOLE) continue;
    let info = shape.infos[position];
    if (isInSideStorage(info)) {
      extra[extraCount] = object.extra[sideIndexAt(shape, position)];
      const lazy = (info & STORAGE_MASK) === IN_LAZY_SIDE ? IN_LAZY_SIDE : 0;
      info = (info & (TOUCHED_BIT | 0xf)) | lazy | sideLocation(extraCount++);
    }
    keys[count] = shape.keys[position];
    infos[count++] = info;
  }
  object.extra = extra;
  shape.keys = keys;
  shape.infos = infos;
  shape.count = count;
  shape.extraCount = extraCount;
  shape.deletedCount = 0;
  shape.buckets = null;
}
