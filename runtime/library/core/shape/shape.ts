// @opaque

import type { CopyPlan } from "../property/copy.ts";
import type { JsObject } from "../structs.ts";

/**
 * An object's prototype and the list of its properties, in the order of their creation.
 *
 * A shared shape never changes: its objects move along transitions to other shapes. A unique one
 * (a dictionary) belongs to one object and is edited in place.
 */
export class Shape {
  prototype: JsObject | null;
  /** Interned strings, symbols and non-negative int32s; the hole where one was deleted. */
  keys: Slots;
  infos: Int32s;
  /** How much of `keys` and `infos` is in use. */
  count: i32;
  /** How many side slots are in use. */
  extraCount: i32;
  flags: i32;

  /** The inline slots from this one up to the limit are spare: the next properties to be added get them. */
  nextSlot: i32 = 0;
  slotLimit: i32 = 0;

  /** The hash index of `keys`, made once the shape has been searched often enough. */
  buckets: Int32s | null = null;
  searchCount: i32 = 0;
  /** The position after the one that a large shape or a walk over the keys last found. */
  nextSought: i32 = 0;
  deletedCount: i32 = 0;

  // On a prototype's shape: the shapes that its heirs start with.
  childShape: Shape | null = null;
  arrayChildShape: Shape | null = null;

  // The transition that led here. Holding the parent keeps the whole path to a live shape alive.
  parent: Shape | null = null;
  edgeKey: unknown = HOLE;
  edgeKind: i32 = 0;
  depth: i32 = 0;
  /** A weak hash table of the shapes that lead on from this one. */
  transitions: Slots | null = null;
  transitionCount: i32 = 0;

  // What has been worked out about a shared shape.
  errorShape: Shape | null = null;
  lastLayout: Shape | null = null;
  enumerableNames: Slots | null = null;
  /** Each of those names as JSON writes it before a value. */
  jsonLabels: Slots | null = null;
  frozenShape: Shape | null = null;
  copyPlans: CopyPlan | null = null;

  constructor(
    prototype: JsObject | null,
    flags: i32,
    keys: Slots,
    infos: Int32s,
    count: i32,
    extraCount: i32,
  ) {
    this.prototype = prototype;
    this.flags = flags;
    this.keys = keys;
    this.infos = infos;
    this.count = count;
    this.extraCount = extraCount;
  }
}

/** A copy with another length. */
export function resizeInfos(infos: Int32s, used: i32, length: i32): Int32s {
  const copy = newInt32s(length);
  copyInt32s(copy, 0, infos, 0, used);
  return copy;
}

/** Unlike `resizeSlots`, it leaves out what another shape has appended past `used`. */
export function resizeKeys(keys: Slots, used: i32, length: i32): Slots {
  const copy = newSlots(length);
  copySlots(copy, 0, keys, 0, used);
  return copy;
}
