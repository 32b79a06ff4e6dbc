// @opaque
// Finding a key among a collection's entries.
//
// The index of a large collection is an open-addressed table with twice as many cells as there are
// entries. The bits of a cell that `mask` covers hold an entry's number plus one. The rest are those
// of the key's hash, so that a probe seldom has to look at a key that does not match.

import { hashInt32, hashOf, sameValueZero } from "../../core/equality.ts";
import { hashString, isSameKey } from "../../core/strings.ts";

const EMPTY_CELL: i32 = 0;
/** A search goes on past it, and an insertion may take it. */
const VACATED_CELL: i32 = -1;

/** @inline */
function hashKey(key: unknown): i32 {
  if (typeof key === "string") return hashString(key);
  return isInt32(key) ? hashInt32(key) : hashOf(key);
}

/**
 * The entry that has this key, or -1. Without an index, the first `used` keys are searched.
 * @inline
 */
function search(keys: Slots, used: i32, index: Int32s | null, key: unknown): i32 {
  if (index === null) {
    for (let entry = 0; entry < used; entry++) if (matches(keys[entry], key)) return entry;
    return -1;
  }
  const hash = hashKey(key);
  const mask: i32 = index.length - 1;
  for (let position: i32 = hash & mask; ; position = (position + 1) & mask) {
    const cell = index[position];
    if (cell === EMPTY_CELL) return -1;
    if (((cell ^ hash) & ~mask) !== 0) continue;
    const entry: i32 = (cell & mask) - 1;
    if (matches(keys[entry], key)) return entry;
  }
}

/** @inline */
function matches(stored: unknown, key: unknown): boolean {
  if (identical(stored, key)) return true;
  if (typeof key === "string") {
    return typeof stored === "string" && isSameKey(stored, key);
  }
  if (isInt32(key)) return isInt32(stored) && stored === key;
  if (typeof key !== "number" && typeof key !== "bigint") return false;
  return stored !== HOLE && sameValueZero(stored, key);
}

export function findStringKey(keys: Slots, used: i32, index: Int32s | null, key: string): i32 {
  return search(keys, used, index, key);
}

export function findIntegerKey(keys: Slots, used: i32, index: Int32s | null, key: i32): i32 {
  return search(keys, used, index, key);
}

export function findOtherKey(keys: Slots, used: i32, index: Int32s | null, key: unknown): i32 {
  return search(keys, used, index, key);
}

/** Records an entry whose key the index does not have. */
export function addToIndex(index: Int32s, key: unknown, entry: i32): void {
  const hash = hashKey(key);
  const mask: i32 = index.length - 1;
  let position: i32 = hash & mask;
  while (index[position] > EMPTY_CELL) position = (position + 1) & mask;
  index[position] = (hash & ~mask) | (entry + 1);
}

export function removeFromIndex(index: Int32s, key: unknown, entry: i32): void {
  const hash = hashKey(key);
  const mask: i32 = index.length - 1;
  const cell: i32 = (hash & ~mask) | (entry + 1);
  let position: i32 = hash & mask;
  while (index[position] !== cell) position = (position + 1) & mask;
  index[position] = VACATED_CELL;
}

/** An index of the first `used` keys, none of them deleted. Their capacity is a power of two. */
export function buildIndex(keys: Slots, used: i32): Int32s {
  const index = newInt32s(keys.length * 2);
  for (let entry = 0; entry < used; entry++) addToIndex(index, keys[entry], entry);
  return index;
}
