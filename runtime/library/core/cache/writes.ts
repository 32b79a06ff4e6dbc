// @opaque
// Assignments and definitions with a constant key, which is a symbol or an interned string that is
// not an index.

import { WRITABLE } from "../../support/descriptor.ts";
import { callSetter } from "../calls.ts";
import { createByKey } from "../property/define.ts";
import { isExotic } from "../property/exotic.ts";
import { throwWriteToNullish } from "../property/failures.ts";
import { maySpellNumber } from "../property/keys.ts";
import { ownInfo, readOwn, storeInPlace } from "../property/own.ts";
import { setOnValue, setOrThrow } from "../property/set.ts";
import {
  ACCESSOR_BIT,
  ALL_ATTRIBUTES,
  BUILTIN_SHAPE,
  DESCRIPTION_MASK,
  IN_SIDE,
  INDEX_SHIFT,
  NOT_EXTENSIBLE,
  STORAGE_MASK,
  TOUCHED_BIT,
  UNIQUE_SHAPE,
} from "../shape/bits.ts";
import { storeInNewSideSlot } from "../shape/edit.ts";
import type { Shape } from "../shape/shape.ts";
import { knownShapeWithKey } from "../shape/transitions.ts";
import { type Accessor, JsObject } from "../structs.ts";
import {
  claimEntry,
  DEFINE_ACCESS,
  findEntry,
  isCacheable,
  lookupEnd,
  type PropertyCache,
  watchChain,
  WRITE_ACCESS,
} from "./entries.ts";

// An entry's action.
const STORE_IN_SIDE = 0;
const ADD_PROPERTY = 1;
const STORE_IN_SLOT = 2;
const CALL_SETTER = 3;
const DO_IN_FULL = 4;

/** `base.key = value` in strict code. */
export function setCached(base: unknown, key: unknown, value: unknown, site: PropertyCache): void {
  if (base instanceof JsObject && base.shape === site.shape && tryEntry(site, base, value)) return;
  if (!tryOtherEntry(base, key, value, site)) setOrThrow(base, key, value, false);
}

/** `base.key = value` in sloppy code. */
export function setSloppyCached(
  base: unknown,
  key: unknown,
  value: unknown,
  site: PropertyCache,
): void {
  if (base instanceof JsObject && base.shape === site.shape && tryEntry(site, base, value)) return;
  if (!tryOtherEntry(base, key, value, site)) setOnValue(base, key, value, false);
}

/** CreateDataPropertyOrThrow. */
export function defineCached(
  object: JsObject,
  key: unknown,
  value: unknown,
  site: PropertyCache,
): void {
  if (object.shape === site.shape && tryEntry(site, object, value)) return;
  defineFromOtherEntry(object, key, value, site);
}

/**
 * False if the entry cannot deal with this value, in which case nothing has happened.
 * @inline
 */
function tryEntry(entry: PropertyCache, object: JsObject, value: unknown): boolean {
  const action = entry.action;
  if (action === STORE_IN_SIDE) {
    object.extra[entry.index] = value;
  } else if (action === ADD_PROPERTY) {
    storeInNewSideSlot(object, entry.index, value);
    object.shape = cast<Shape>(entry.nextShape);
  } else {
    return tryUncommon(entry, object, value);
  }
  return true;
}

function tryUncommon(entry: PropertyCache, object: JsObject, value: unknown): boolean {
  if (entry.action === STORE_IN_SLOT) return storeInPlace(object, entry.info, value);
  if (entry.action === DO_IN_FULL) return false;
  const holder = entry.holder !== null ? entry.holder : object;
  return callSetter(cast<Accessor>(readOwn(holder, entry.key, entry.info)).setter, object, value);
}

function tryOtherEntry(base: unknown, key: unknown, value: unknown, site: PropertyCache): boolean {
  if (base === undefined || base === null) throwWriteToNullish(base, key);
  if (!(base instanceof JsObject) || !isCacheable(base.shape)) return false;
  const entry = findEntry(site, base.shape, key, WRITE_ACCESS);
  if (entry !== null) return tryEntry(entry, base, value);
  learnSet(site, base, key);
  return false;
}

function defineFromOtherEntry(
  object: JsObject,
  key: unknown,
  value: unknown,
  site: PropertyCache,
): void {
  const entry = findEntry(site, object.shape, key, DEFINE_ACCESS);
  if (entry !== null && tryEntry(entry, object, value)) return;
  if (entry === null && (object.shape.flags & UNIQUE_SHAPE) === 0) learnDefine(site, object, key);
  createByKey(object, key, value);
}

/** @cold */
function learnSet(site: PropertyCache, object: JsObject, key: unknown): void {
  const shape = object.shape;
  const holder = lookupEnd(object, key);
  if (holder === null) {
    claimEntry(site, shape, key, WRITE_ACCESS).action = DO_IN_FULL;
    return;
  }
  const info = ownInfo(holder, key);
  let entry: PropertyCache | null = null;
  if (info >= 0 && (info & ACCESSOR_BIT) !== 0) {
    entry = claimEntry(site, shape, key, WRITE_ACCESS);
    entry.action = CALL_SETTER;
    entry.info = info;
    if (holder !== object) entry.holder = holder;
  } else if (info < 0 || (info & WRITABLE) !== 0) {
    const isOwn = info >= 0 && holder === object;
    entry = isOwn
      ? learnStore(site, shape, key, info, WRITE_ACCESS)
      : learnAdd(site, shape, key, WRITE_ACCESS);
  }
  if (entry !== null) watchChain(entry, object, holder);
}

/** @cold */
function learnDefine(site: PropertyCache, object: JsObject, key: unknown): void {
  if (isExotic(object) || maySpellNumber(key)) return;
  const info = ownInfo(object, key);
  if (info < 0) learnAdd(site, object.shape, key, DEFINE_ACCESS);
  else if ((info & DESCRIPTION_MASK) === ALL_ATTRIBUTES) {
    learnStore(site, object.shape, key, info, DEFINE_ACCESS);
  }
}

function learnStore(
  site: PropertyCache,
  shape: Shape,
  key: unknown,
  info: i32,
  access: i32,
): PropertyCache | null {
  // The first write to a built-in's property has to be recorded.
  if ((shape.flags & BUILTIN_SHAPE) !== 0 && (info & TOUCHED_BIT) === 0) return null;
  const entry = claimEntry(site, shape, key, access);
  entry.action = (info & STORAGE_MASK) === IN_SIDE ? STORE_IN_SIDE : STORE_IN_SLOT;
  entry.index = info >> INDEX_SHIFT;
  entry.info = info;
  return entry;
}

/** Learns nothing until some object has made the transition, which spares code that runs once. */
function learnAdd(
  site: PropertyCache,
  shape: Shape,
  key: unknown,
  access: i32,
): PropertyCache | null {
  if ((shape.flags & NOT_EXTENSIBLE) !== 0) return null;
  const next = knownShapeWithKey(shape, key, ALL_ATTRIBUTES);
  if (next === null) return null;
  const entry = claimEntry(site, shape, key, access);
  entry.action = ADD_PROPERTY;
  entry.index = shape.extraCount;
  entry.nextShape = next;
  return entry;
}
