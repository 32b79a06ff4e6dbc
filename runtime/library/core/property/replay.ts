// @opaque
// A short cut for library code that gives many new objects the same data properties, where no inline
// cache can serve: the keys are not constants, or the attributes are not the usual ones.
//
// The analysis does not see it. So the caller must also have the plain definitions, of the same keys and
// values on the same object, for when `tryReplay` declines. The same holds for freezing.

import { ALL_ATTRIBUTES, UNIQUE_SHAPE } from "../shape/bits.ts";
import type { Shape } from "../shape/shape.ts";
import type { JsObject } from "../structs.ts";
import { isExotic } from "./exotic.ts";
import { JsMappedArguments } from "./mapped-arguments.ts";
import { hasUnlistedKeys } from "./own.ts";

/** What one list of definitions did to the shape of an object that had no properties. */
export class Replay {
  before: Shape | null = null;
  after: Shape | null = null;
}

/**
 * If it succeeds, `fillReplayed` must give each property its value before any other code runs.
 * @inline
 */
export function tryReplay(replay: Replay, object: JsObject): boolean {
  if (!identical(object.shape, replay.before)) return false;
  const after = cast<Shape>(replay.after);
  object.extra = newSlots(after.extraCount);
  object.shape = after;
  return true;
}

/** @inline */
export function fillReplayed(object: JsObject, index: i32, value: unknown): void {
  object.extra[index] = value;
}

/** Learns from an object that has just been given `count` properties, if each took the next side slot. */
export function recordReplay(replay: Replay, object: JsObject, count: i32): void {
  const after = object.shape;
  if ((after.flags & UNIQUE_SHAPE) !== 0 || after.count !== count || after.extraCount !== count)
    return;
  let before: Shape | null = after;
  for (let i = 0; i < count && before !== null; i++) before = before.parent;
  replay.before = before;
  replay.after = after;
}

/** Freezes the object, if one of the same shape has been frozen before. @inline */
export function tryReplayFreeze(object: JsObject): boolean {
  const frozen = object.shape.frozenShape;
  if (frozen === null || !isPlainRecord(object)) return false;
  object.shape = frozen;
  return true;
}

/** Learns from an object that has just been frozen, if no value had to move. `before` is its key stamp. */
export function recordFreeze(before: Shape | null, object: JsObject): void {
  const after = object.shape;
  if (before === null || !isPlainRecord(object) || (after.flags & UNIQUE_SHAPE) !== 0) return;
  for (let i = 0; i < before.count; i++) {
    if (((before.infos[i] ^ after.infos[i]) & ~ALL_ATTRIBUTES) !== 0) return;
  }
  before.frozenShape = after;
}

/** Freezing any other kind of object changes more than its shape. @inline */
function isPlainRecord(object: JsObject): boolean {
  return !hasUnlistedKeys(object) && !isExotic(object) && !(object instanceof JsMappedArguments);
}
