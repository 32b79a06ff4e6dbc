// @opaque
// The edges between shared shapes. Objects that are built alike follow the same edges and so end
// with the same shape. A shape holds its children weakly, and unused branches are collected.

import type { JsObject } from "../structs.ts";
import { ACCESSOR_BIT, IN_VALUE_SLOT, INDEX_SHIFT, OWNS_TABLES } from "./bits.ts";
import { markPrototype, rootShape } from "./roots.ts";
import { hashKey } from "./search.ts";
import { resizeInfos, resizeKeys, Shape } from "./shape.ts";

// An edge is a key and a kind. The kind's low byte is the new property's info without its index.
const ADD_EDGE = 0x100;
const CHANGE_EDGE = 0x200;
const PROTOTYPE_EDGE = 0x400;
const FLAGS_EDGE = 0x800;

/** @inline */
function findEdge(shape: Shape, key: unknown, kind: i32): Shape | null {
  const table = shape.transitions;
  if (table === null) return null;
  const mask = table.length - 1;
  const start = mask === 0 ? 0 : hashKey(key);
  for (let i = 0; i <= mask; i++) {
    const child = strengthen(table[((start & mask) + i) & mask]);
    if (child === HOLE) break;
    if (child instanceof Shape && identical(child.edgeKey, key) && child.edgeKind === kind) {
      return child;
    }
  }
  return null;
}

/** A new child that is, so far, a copy of its parent. */
function addEdge(parent: Shape, key: unknown, kind: i32): Shape {
  const flags = parent.flags & ~OWNS_TABLES;
  const count = parent.count;
  const child = new Shape(
    parent.prototype,
    flags,
    parent.keys,
    parent.infos,
    count,
    parent.extraCount,
  );
  child.nextSlot = parent.nextSlot;
  child.slotLimit = parent.slotLimit;
  child.parent = parent;
  child.edgeKey = key;
  child.edgeKind = kind;
  child.depth = parent.depth + 1;
  let table = parent.transitions;
  if (table === null || parent.transitionCount * 4 >= table.length * 3) table = rehash(parent);
  insertChild(table, child);
  parent.transitionCount++;
  return child;
}

function insertChild(table: Slots, child: Shape): void {
  const mask = table.length - 1;
  let bucket = hashKey(child.edgeKey) & mask;
  while (table[bucket] !== HOLE) bucket = (bucket + 1) & mask;
  table[bucket] = weaken(child);
}

/** Makes room for one more child, and forgets those that were collected. */
function rehash(shape: Shape): Slots {
  const old = shape.transitions !== null ? shape.transitions : newSlots(0);
  let live: i32 = 0;
  for (let i = 0; i < old.length; i++) if (strengthen(old[i]) instanceof Shape) live++;
  let size: i32 = 1;
  while (size <= live * 2) size *= 2;
  const table = newWeakSlots(size);
  for (let i = 0; i < old.length; i++) {
    const child = strengthen(old[i]);
    if (child instanceof Shape) insertChild(table, child);
  }
  shape.transitions = table;
  shape.transitionCount = live;
  return table;
}

/** The child that has this property too, if some object has needed it. */
export function knownShapeWithKey(shape: Shape, key: unknown, description: i32): Shape | null {
  return findEdge(shape, key, ADD_EDGE | description);
}

/** Makes the child that `knownShapeWithKey` did not find. */
export function newShapeWithKey(shape: Shape, key: unknown, description: i32): Shape {
  const child = addEdge(shape, key, ADD_EDGE | description);
  const count = shape.count;
  if ((shape.flags & OWNS_TABLES) === 0 || count === shape.keys.length) {
    const capacity = count + (count >> 1) + 2;
    child.keys = resizeKeys(shape.keys, count, capacity);
    child.infos = resizeInfos(shape.infos, count, capacity);
  }
  shape.flags &= ~OWNS_TABLES;
  child.flags |= OWNS_TABLES;
  child.keys[count] = key;
  const isInline = shape.nextSlot < shape.slotLimit && (description & ACCESSOR_BIT) === 0;
  child.infos[count] = isInline
    ? description | IN_VALUE_SLOT | (child.nextSlot++ << INDEX_SHIFT)
    : description | (child.extraCount++ << INDEX_SHIFT);
  child.count++;
  return child;
}

/** The shape from before `key` was added, if that was the last thing done. */
export function shapeBeforeKey(shape: Shape, key: unknown): Shape | null {
  return (shape.edgeKind & ADD_EDGE) !== 0 && identical(shape.edgeKey, key) ? shape.parent : null;
}

/** The child in which the property at a position has another info. */
export function shapeWithInfo(shape: Shape, position: i32, info: i32, extraCount: i32): Shape {
  const key = shape.keys[position];
  const kind = CHANGE_EDGE | (info & 0xff);
  const known = findEdge(shape, key, kind);
  if (known !== null) return known;
  const child = addEdge(shape, key, kind);
  child.infos = resizeInfos(shape.infos, shape.count, shape.count);
  child.infos[position] = info;
  child.extraCount = extraCount;
  return child;
}

export function shapeWithFlags(shape: Shape, flags: i32): Shape {
  const known = findEdge(shape, flags, FLAGS_EDGE);
  if (known !== null) return known;
  const child = addEdge(shape, flags, FLAGS_EDGE);
  child.flags |= flags;
  return child;
}

export function shapeWithPrototype(shape: Shape, prototype: JsObject | null): Shape {
  if (shape.count === 0 && shape.flags === 0 && shape.slotLimit === 0) return rootShape(prototype);
  if (prototype !== null) markPrototype(prototype);
  if (shape.prototype === prototype) return shape;
  const key: unknown = prototype !== null ? prototype : 0;
  const known = findEdge(shape, key, PROTOTYPE_EDGE);
  if (known !== null) return known;
  const child = addEdge(shape, key, PROTOTYPE_EDGE);
  child.prototype = prototype;
  return child;
}
