// @opaque
// Finding a key in a shape. A small shape is scanned; a large one gets a hash index, whose buckets
// hold a position plus one, or zero. A bucket that leads to a deleted key is a tombstone.

import { hashInt32 } from "../equality.ts";
import type { JsObject } from "../structs.ts";
import { ACCESSOR_BIT, IN_SIDE, IN_VALUE_SLOT, INDEX_SHIFT, STORAGE_MASK } from "./bits.ts";
import type { Shape } from "./shape.ts";

const LARGEST_SCANNED = 8;
/** An object under construction passes through many shapes that do not repay an index. */
const SCANS_BEFORE_INDEXING = 6;

/**
 * The key's position in `keys` and `infos`, or -1.
 * @inline
 */
export function findKey(shape: Shape, key: unknown): i32 {
  return shape.count > LARGEST_SCANNED ? findInLargeShape(shape, key) : scanKeys(shape, key);
}

/** @inline */
function scanKeys(shape: Shape, key: unknown): i32 {
  const keys = shape.keys;
  const count = shape.count;
  for (let i = 0; i < count; i++) if (identical(keys[i], key)) return i;
  return -1;
}

/** @inline */
export function hashKey(key: unknown): i32 {
  return isInt32(key) ? hashInt32(key) : identityHash(key);
}

function findInLargeShape(shape: Shape, key: unknown): i32 {
  // An object that is used as an array has each index at that very position, and a walk over the keys
  // asks for them in their order.
  const guess = isInt32(key) ? key : shape.nextSought;
  const isThere = guess < shape.count && identical(shape.keys[guess], key);
  const position = isThere ? guess : searchLargeShape(shape, key);
  shape.nextSought = position + 1;
  return position;
}

/** @inline */
function searchLargeShape(shape: Shape, key: unknown): i32 {
  const keys = shape.keys;
  let buckets = shape.buckets;
  if (buckets === null) {
    if (shape.searchCount++ < SCANS_BEFORE_INDEXING) return scanKeys(shape, key);
    buckets = buildIndex(shape);
  }
  const mask = buckets.length - 1;
  for (let bucket = hashKey(key) & mask; ; bucket = (bucket + 1) & mask) {
    const position = buckets[bucket] - 1;
    if (position < 0 || identical(keys[position], key)) return position;
  }
}

/** @cold */
function buildIndex(shape: Shape): Int32s {
  let size: i32 = 32;
  while (size <= shape.count * 2) size *= 2;
  const buckets = newInt32s(size);
  for (let i = 0; i < shape.count; i++) {
    if (shape.keys[i] !== HOLE) insertPosition(buckets, shape.keys, i);
  }
  shape.buckets = buckets;
  return buckets;
}

function insertPosition(buckets: Int32s, keys: Slots, position: i32): void {
  const mask = buckets.length - 1;
  let bucket = hashKey(keys[position]) & mask;
  // Reusing tombstones keeps a key that comes and goes from growing a run of them.
  while (buckets[bucket] !== 0 && keys[buckets[bucket] - 1] !== HOLE) bucket = (bucket + 1) & mask;
  buckets[bucket] = position + 1;
}

/** Brings the index up to date with a key that was just appended. */
export function indexLastKey(shape: Shape): void {
  const buckets = shape.buckets;
  if (buckets === null) return;
  if (shape.count * 2 > buckets.length) shape.buckets = null;
  else insertPosition(buckets, shape.keys, shape.count - 1);
}

/** An own data property for use in a message: runs no code, and gives the hole when in doubt. */
export function peekOwn(object: JsObject, key: unknown): unknown {
  const position = scanKeys(object.shape, key);
  if (position < 0) return HOLE;
  const info = object.shape.infos[position];
  const storage = info & (STORAGE_MASK | ACCESSOR_BIT);
  if (storage === IN_SIDE) return object.extra[info >> INDEX_SHIFT];
  return storage === IN_VALUE_SLOT ? loadValueSlot(object, info >> INDEX_SHIFT) : HOLE;
}

/** Likewise along the prototype chain, giving undefined if there is none. */
export function peekInherited(object: JsObject, key: unknown): unknown {
  for (let holder: JsObject | null = object; holder !== null; holder = holder.shape.prototype) {
    const value = peekOwn(holder, key);
    if (value !== HOLE) return value;
  }
  return undefined;
}
