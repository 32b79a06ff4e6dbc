// @opaque
// Assignments and definitions with a constant key.

import { WRITABLE } from "../../support/descriptor.ts";
import { callSetter } from "../calls.ts";
import { createByKey } from "../property/define.ts";
import { isExotic } from "../property/exotic.ts";
import { throwWriteToNullish } from "../property/failures.ts";
import { maySpellNumber } from "../property/keys.ts";
import { ownInfo, readOwn, storeInPlace } from "../property/own.ts";
import { setPrivate } from "../property/private-names.ts";
import { setOnValue, setOrThrow } from "../property/set.ts";
import {
  ACCESSOR_BIT,
  ALL_ATTRIBUTES,
  BUILTIN_SHAPE,
  DESCRIPTION_MASK,
  IN_SIDE,
  IN_VALUE_SLOT,
  INDEX_SHIFT,
  NOT_EXTENSIBLE,
  STORAGE_MASK,
  TOUCHED_BIT,
  UNIQUE_SHAPE,
} from "../shape/bits.ts";
import { storeInNewSideSlot } from "../shape/edit.ts";
import { findKey } from "../shape/search.ts";
import type { Shape } from "../shape/shape.ts";
import { knownShapeWithKey } from "../shape/transitions.ts";
import { type Accessor, JsObject } from "../structs.ts";
import {
  type CacheEntry,
  claimEntry,
  DEFINE_ACCESS,
  findEntry,
  isCacheable,
  lookupEnd,
  watchChain,
  WRITE_ACCESS,
} from "./entries.ts";
import { findPrivate, isAtLastPosition } from "./reads.ts";
import { type CacheSite, isDue, takeOver } from "./sites.ts";

// An entry's action. The first two also serve to add a property.
const STORE_IN_VALUE_SLOT = 0;
const STORE_IN_SIDE = 1;
const STORE_ELSEWHERE = 2;
const CALL_SETTER = 3;
const DO_IN_FULL = 4;

/** `base.key = value` in strict code. */
export function setCached(base: unknown, value: unknown, site: CacheSite): void {
  if (!trySetCached(base, value, site)) setOrThrow(base, site.key, value, false);
}

/** `base.key = value` in sloppy code. */
export function setSloppyCached(base: unknown, value: unknown, site: CacheSite): void {
  if (!trySetCached(base, value, site)) setOnValue(base, site.key, value, false);
}

export function setPrivateCached(base: unknown, value: unknown, site: CacheSite): void {
  const info = base instanceof JsObject ? findPrivate(base, site) : -1;
  if (info < 0 || !storeInPlace(cast<JsObject>(base), info, value))
    setPrivate(base, site.key, value);
}

/** CreateDataPropertyOrThrow. */
export function defineCached(object: JsObject, value: unknown, site: CacheSite): void {
  const entry = findEntry(site, object.shape, DEFINE_ACCESS);
  if (entry !== null && tryEntry(site, entry, object, value)) return;
  if (entry === null && (object.shape.flags & UNIQUE_SHAPE) === 0) learnDefine(site, object);
  createByKey(object, site.key, value);
}

/** False if it has not stored the value. @inline */
function trySetCached(base: unknown, value: unknown, site: CacheSite): boolean {
  if (base === undefined || base === null) throwWriteToNullish(base, site.key);
  if (!(base instanceof JsObject)) return false;
  const shape = base.shape;
  const hasEntries = !site.isMegamorphic && isCacheable(shape);
  if (!hasEntries && isAtLastPosition(site, shape)) return tryOverwrite(base, site.position, value);
  const entry = findEntry(site, shape, WRITE_ACCESS);
  if (entry !== null) return tryEntry(site, entry, base, value);
  learnSet(site, base);
  return false;
}

/** @inline */
function tryOverwrite(object: JsObject, position: i32, value: unknown): boolean {
  const info = object.shape.infos[position];
  return mayOverwrite(object.shape, info) && storeInPlace(object, info, value);
}

/** The first write to a built-in's property has to be recorded. @inline */
function mayOverwrite(shape: Shape, info: i32): boolean {
  if ((info & (WRITABLE | ACCESSOR_BIT)) !== WRITABLE) return false;
  return (shape.flags & BUILTIN_SHAPE) === 0 || (info & TOUCHED_BIT) !== 0;
}

/** False if the entry cannot deal with this value, in which case nothing has happened. @inline */
function tryEntry(site: CacheSite, entry: CacheEntry, object: JsObject, value: unknown): boolean {
  if (entry.action === STORE_IN_VALUE_SLOT) {
    if (isDue(site)) takeOver(site, entry, entry.nextShape);
    storeValueSlot(object, entry.index, value);
  } else if (entry.action === STORE_IN_SIDE) {
    storeInNewSideSlot(object, entry.index, value);
  } else {
    return tryUncommon(entry, object, value);
  }
  object.shape = cast<Shape>(entry.nextShape);
  return true;
}

function tryUncommon(entry: CacheEntry, object: JsObject, value: unknown): boolean {
  if (entry.action === STORE_ELSEWHERE) return storeInPlace(object, entry.info, value);
  if (entry.action === DO_IN_FULL) return false;
  const holder = entry.holder !== null ? entry.holder : object;
  return callSetter(cast<Accessor>(readOwn(holder, entry.key, entry.info)).setter, object, value);
}

/** @cold */
function learnSet(site: CacheSite, object: JsObject): void {
  const shape = object.shape;
  const position = findKey(shape, site.key);
  if (position >= 0) site.position = position;
  if (!isCacheable(shape)) return;
  const holder = lookupEnd(object, site.key);
  if (holder === null) {
    claimEntry(site, shape, WRITE_ACCESS).action = DO_IN_FULL;
    return;
  }
  const info = ownInfo(holder, site.key);
  let entry: CacheEntry | null = null;
  if (info >= 0 && (info & ACCESSOR_BIT) !== 0) {
    entry = claimEntry(site, shape, WRITE_ACCESS);
    entry.action = CALL_SETTER;
    entry.info = info;
    if (holder !== object) entry.holder = holder;
  } else if (info >= 0 && holder === object) {
    if (mayOverwrite(shape, info)) entry = learnStore(site, shape, info, WRITE_ACCESS);
  } else if (info < 0 || (info & WRITABLE) !== 0) {
    entry = learnAdd(site, shape, WRITE_ACCESS);
  }
  if (entry !== null) watchChain(entry, object, holder);
}

/** @cold */
function learnDefine(site: CacheSite, object: JsObject): void {
  if (isExotic(object) || maySpellNumber(site.key)) return;
  const info = ownInfo(object, site.key);
  if (info < 0) learnAdd(site, object.shape, DEFINE_ACCESS);
  else if ((info & DESCRIPTION_MASK) === ALL_ATTRIBUTES) {
    learnStore(site, object.shape, info, DEFINE_ACCESS);
  }
}

function learnStore(site: CacheSite, shape: Shape, info: i32, access: i32): CacheEntry {
  const entry = claimEntry(site, shape, access);
  const storage = info & STORAGE_MASK;
  if (storage === IN_VALUE_SLOT) entry.action = STORE_IN_VALUE_SLOT;
  else entry.action = storage === IN_SIDE ? STORE_IN_SIDE : STORE_ELSEWHERE;
  entry.index = info >> INDEX_SHIFT;
  entry.info = info;
  return entry;
}

/** Learns nothing until some object has made the transition, which spares code that runs once. */
function learnAdd(site: CacheSite, shape: Shape, access: i32): CacheEntry | null {
  if ((shape.flags & NOT_EXTENSIBLE) !== 0) return null;
  const next = knownShapeWithKey(shape, site.key, ALL_ATTRIBUTES);
  if (next === null) return null;
  const entry = learnStore(site, shape, next.infos[shape.count], access);
  entry.nextShape = next;
  return entry;
}
