// @opaque
// CopyDataProperties, for spreads and rest patterns. Between shared shapes with plain data the
// outcome depends only on the two shapes, so the first copy leaves a plan for the next ones.

import { ENUMERABLE } from "../../support/descriptor.ts";
import {
  ACCESSOR_BIT,
  ALL_ATTRIBUTES,
  BUILTIN_SHAPE,
  IN_SIDE,
  IN_VALUE_SLOT,
  INDEX_SHIFT,
  NO_PROPERTY,
  OWNS_TABLES,
  STORAGE_MASK,
  UNIQUE_SHAPE,
} from "../shape/bits.ts";
import { sideLocation } from "../shape/dictionary.ts";
import { Shape } from "../shape/shape.ts";
import { type JsArray, JsObject } from "../structs.ts";
import { toObject } from "../value/conversions.ts";
import { initByKey } from "./define.ts";
import { exoticOwnKeys, isExotic } from "./exotic.ts";
import { getEnumerableByKey } from "./get.ts";
import { isIndexKey, toKey } from "./keys.ts";
import { listKeys } from "./listing.ts";
import { hasUnlistedKeys, listedInfo, readOwn, storeInPlace } from "./own.ts";

const MOST_PLANS = 6;
/** A spread is usually followed by a property or two. */
const SPARE_SIDE_SLOTS = 2;
/** An object with more keys that is copied without a plan is taken for a map. */
const MOST_RECORD_KEYS = 24;

/** How the objects of one shape are copied into a target of the shape `before`. */
export class CopyPlan {
  before: Shape;
  after: Shape;
  /** For each position in the source's shape, the info in `after`, or NO_PROPERTY. */
  destinations: Int32s;
  next: CopyPlan | null;
  /** Whether every value is in the same side slot in the source and in the target, which has no others. */
  isVerbatim: boolean = false;

  constructor(before: Shape, after: Shape, destinations: Int32s, next: CopyPlan | null) {
    this.before = before;
    this.after = after;
    this.destinations = destinations;
    this.next = next;
  }
}

/** `target` is an ordinary object that the program cannot see yet. */
export function copyProperties(target: JsObject, source: unknown, excluded: JsArray | null): void {
  if (!(source instanceof JsObject)) {
    if (typeof source === "string") copyEach(target, toObject(source), excluded);
    return;
  }
  if (excluded !== null || hasUnlistedKeys(source) || isExotic(source)) {
    copyEach(target, source, excluded);
    return;
  }
  let planCount: i32 = 0;
  for (let plan = source.shape.copyPlans; plan !== null; plan = plan.next) {
    if (plan.before === target.shape) return followPlan(plan, target, source);
    planCount++;
  }
  const before = target.shape;
  const sourceShape = source.shape;
  copyEach(target, source, null);
  if (planCount < MOST_PLANS) recordPlan(sourceShape, before, target);
}

function followPlan(plan: CopyPlan, target: JsObject, source: JsObject): void {
  const needed = plan.after.extraCount;
  target.shape = plan.after;
  if (plan.isVerbatim) {
    target.extra = resizeSlots(source.extra, needed + SPARE_SIDE_SLOTS);
    return;
  }
  if (target.extra.length < needed) {
    target.extra = resizeSlots(target.extra, needed + SPARE_SIDE_SLOTS);
  }
  const destinations = plan.destinations;
  const shape = source.shape;
  for (let i = 0; i < destinations.length; i++) {
    if (destinations[i] === NO_PROPERTY) continue;
    const info = shape.infos[i];
    const value =
      (info & STORAGE_MASK) === IN_VALUE_SLOT
        ? loadValueSlot(source, info >> INDEX_SHIFT)
        : readOwn(source, shape.keys[i], info);
    storeInPlace(target, destinations[i], value);
  }
}

function recordPlan(sourceShape: Shape, before: Shape, target: JsObject): void {
  if (((sourceShape.flags | target.shape.flags) & UNIQUE_SHAPE) !== 0) return;
  const destinations = newInt32s(sourceShape.count);
  let unmoved: i32 = 0;
  for (let i = 0; i < sourceShape.count; i++) {
    destinations[i] = NO_PROPERTY;
    if ((sourceShape.infos[i] & ENUMERABLE) === 0) continue;
    if ((sourceShape.infos[i] & ACCESSOR_BIT) !== 0) return;
    const info = listedInfo(target, sourceShape.keys[i]);
    const storage = info & STORAGE_MASK;
    if (info < 0 || (storage !== IN_SIDE && storage !== IN_VALUE_SLOT)) return;
    destinations[i] = info;
    if (storage === IN_SIDE && info === sourceShape.infos[i]) unmoved++;
  }
  const plan = new CopyPlan(before, target.shape, destinations, sourceShape.copyPlans);
  plan.isVerbatim =
    unmoved === sourceShape.count &&
    unmoved === sourceShape.extraCount &&
    unmoved === target.shape.extraCount;
  sourceShape.copyPlans = plan;
}

function copyEach(target: JsObject, source: JsObject, excluded: JsArray | null): void {
  if (hasUnlistedKeys(source) || isExotic(source) || !listsOnlyNamedData(source.shape)) {
    copyInKeyOrder(target, source, excluded);
    return;
  }
  const shape = source.shape;
  const hasNoPlan = excluded !== null || (shape.flags & UNIQUE_SHAPE) !== 0;
  if (hasNoPlan && shape.count > MOST_RECORD_KEYS && target.shape.count === 0) {
    copyAsDictionary(target, source, excluded);
    return;
  }
  for (let i = 0; i < shape.count; i++) {
    if (!isCopied(shape, i, excluded)) continue;
    const key = shape.keys[i];
    initByKey(target, key, readOwn(source, key, shape.infos[i]), ALL_ATTRIBUTES);
  }
}

/** @inline */
function isCopied(shape: Shape, position: i32, excluded: JsArray | null): boolean {
  const key = shape.keys[position];
  if (key === HOLE || (shape.infos[position] & ENUMERABLE) === 0) return false;
  return excluded === null || !isAmong(key, excluded);
}

/** The target is empty, so no key has to be looked up. */
function copyAsDictionary(target: JsObject, source: JsObject, excluded: JsArray | null): void {
  const shape = source.shape;
  const capacity = shape.count + SPARE_SIDE_SLOTS;
  const keys = newSlots(capacity);
  const infos = newInt32s(capacity);
  const extra = newSlots(capacity);
  let count: i32 = 0;
  for (let i = 0; i < shape.count; i++) {
    if (!isCopied(shape, i, excluded)) continue;
    keys[count] = shape.keys[i];
    infos[count] = ALL_ATTRIBUTES | sideLocation(count);
    extra[count++] = readOwn(source, shape.keys[i], shape.infos[i]);
  }
  const flags = (target.shape.flags & ~OWNS_TABLES) | UNIQUE_SHAPE;
  target.shape = new Shape(target.shape.prototype, flags, keys, infos, count, count);
  target.extra = extra;
}

/** Whether copying can go by position: the keys are in order, and reading them runs no code. */
function listsOnlyNamedData(shape: Shape): boolean {
  for (let i = 0; i < shape.count; i++) {
    const key = shape.keys[i];
    const info = shape.infos[i];
    if (key === HOLE || (info & ENUMERABLE) === 0) continue;
    if (typeof key !== "string" || isIndexKey(key) || (info & ACCESSOR_BIT) !== 0) return false;
  }
  return (shape.flags & BUILTIN_SHAPE) === 0;
}

function copyInKeyOrder(target: JsObject, source: JsObject, excluded: JsArray | null): void {
  // A getter may make a later property enumerable, so every key is a candidate.
  const keys = isExotic(source) ? exoticOwnKeys(source) : listKeys(source, 0, true);
  for (let i = 0; i < keys.length; i++) {
    const key = toKey(keys.elements[i]);
    if (excluded !== null && isAmong(key, excluded)) continue;
    const value = getEnumerableByKey(source, key);
    if (value !== HOLE) initByKey(target, key, value, ALL_ATTRIBUTES);
  }
}

function isAmong(key: unknown, keys: JsArray): boolean {
  for (let i = 0; i < keys.length; i++) if (identical(toKey(keys.elements[i]), key)) return true;
  return false;
}
