// @opaque
// Reads with a constant key.

import { globalObject } from "../intrinsics.ts";
import { throwReadOfNullish } from "../property/failures.ts";
import { getByKey, requireGlobal, valueFor } from "../property/get.ts";
import { ownInfo, readOwn } from "../property/own.ts";
import { getPrivate } from "../property/private-names.ts";
import {
  ACCESSOR_BIT,
  BUILTIN_SHAPE,
  HAS_TOUCHED,
  IN_ARRAY_LENGTH,
  IN_INT32_SLOT,
  IN_LAZY_SIDE,
  IN_NUMBER_SLOT,
  IN_SIDE,
  IN_VALUE_SLOT,
  INDEX_SHIFT,
  STORAGE_MASK,
  UNIQUE_SHAPE,
} from "../shape/bits.ts";
import { findKey } from "../shape/search.ts";
import type { Shape } from "../shape/shape.ts";
import { type JsArray, JsObject, JsTypedArray } from "../structs.ts";
import { prototypeOfPrimitive } from "../value/conversions.ts";
import {
  type CacheEntry,
  claimEntry,
  findEntry,
  findOwnEntry,
  isCacheable,
  lookupEnd,
  READ_ACCESS,
  watchChain,
} from "./entries.ts";
import {
  type CacheSite,
  EXPECTS_HOLDER,
  EXPECTS_INLINE,
  EXPECTS_SIDE,
  isDue,
  isDueNext,
  takeOver,
} from "./sites.ts";

// An entry's action is the storage and accessor bits of the property, or one of these.
const GIVE_UNDEFINED = -1;
const LOOK_UP = -2;
const GIVE_TYPED_LENGTH = -3;

/** The commonest hits make no call, and so save no registers. @shared */
export function getCached(base: unknown, site: CacheSite): unknown {
  const entry =
    base instanceof JsObject && !isDueNext(site) ? findOwnEntry(site, base.shape) : null;
  if (entry === null) return getSlowly(base, site);
  const action = entry.action;
  const holder = entry.holder;
  const isInline = action === IN_VALUE_SLOT && holder === null;
  if (!isInline && action !== IN_SIDE && action !== GIVE_UNDEFINED) return getSlowly(base, site);
  site.hits++;
  if (isInline) return loadValueSlot(cast<JsObject>(base), entry.index);
  if (action === GIVE_UNDEFINED) return undefined;
  return (holder === null ? cast<JsObject>(base) : holder).extra[entry.index];
}

/** @shared */
function getSlowly(base: unknown, site: CacheSite): unknown {
  if (!(base instanceof JsObject)) return getOfPrimitive(base, site);
  const entry = findOwnEntry(site, base.shape);
  if (entry === null) return getWithoutEntry(base, site, base);
  const holder = entry.holder;
  const mayTakeOver = isDue(site);
  if (entry.action === IN_VALUE_SLOT && holder === null) {
    if (site.expects === EXPECTS_INLINE && mayTakeOver) takeOver(site, entry, undefined);
    return loadValueSlot(base, entry.index);
  }
  if (entry.action === GIVE_TYPED_LENGTH && base instanceof JsTypedArray) {
    // Replacing just the getter leaves the entry as it is.
    if ((cast<JsObject>(holder).shape.flags & HAS_TOUCHED) === 0) return base.currentLength();
  }
  if (entry.action !== IN_SIDE) return readEntry(entry, base, base);
  if (site.expects === (holder === null ? EXPECTS_SIDE : EXPECTS_HOLDER) && mayTakeOver) {
    takeOver(site, entry, holder);
  }
  return (holder === null ? base : holder).extra[entry.index];
}

export function getGlobalCached(site: CacheSite): unknown {
  const value = getCached(globalObject, site);
  if (value === undefined) requireGlobal(cast<string>(site.key));
  return value;
}

/** A primitive's properties are cached as those of its prototype. */
function getOfPrimitive(base: unknown, site: CacheSite): unknown {
  if (typeof base === "string" && identical(site.key, "length")) return base.length;
  if (base === undefined || base === null) throwReadOfNullish(base, site.key);
  const start = prototypeOfPrimitive(base);
  const entry = findOwnEntry(site, start.shape);
  if (entry === null) return getWithoutEntry(start, site, base);
  return entry.action === IN_SIDE
    ? cast<JsObject>(entry.holder).extra[entry.index]
    : readEntry(entry, start, base);
}

function readEntry(entry: CacheEntry, start: JsObject, receiver: unknown): unknown {
  const inherited = entry.holder;
  const holder = inherited !== null ? inherited : start;
  const action = entry.action;
  if (action === GIVE_UNDEFINED) return undefined;
  if (action === IN_SIDE) return holder.extra[entry.index];
  if (action === IN_VALUE_SLOT) return loadValueSlot(holder, entry.index);
  if (action === IN_ARRAY_LENGTH) return cast<JsArray>(holder).length;
  if (action === IN_INT32_SLOT) return loadInt32Slot(holder, entry.index);
  if (action === IN_NUMBER_SLOT) return loadNumberSlot(holder, entry.index);
  if (action === LOOK_UP) return getByKey(holder, entry.key, receiver);
  return valueFor(holder, entry.key, entry.info, receiver);
}

/**
 * Objects of many shapes often begin alike, and a dictionary seldom moves a key. So the key is likely
 * to be where it was last time. @inline
 */
export function isAtLastPosition(site: CacheSite, shape: Shape): boolean {
  return site.position < shape.count && identical(shape.keys[site.position], site.key);
}

function getWithoutEntry(start: JsObject, site: CacheSite, receiver: unknown): unknown {
  const shape = start.shape;
  if (site.isMegamorphic || !isCacheable(shape)) {
    if (isAtLastPosition(site, shape)) {
      return valueFor(start, site.key, shape.infos[site.position], receiver);
    }
    const entry = findEntry(site, shape, READ_ACCESS);
    if (entry !== null) return readEntry(entry, start, receiver);
  }
  const position = findKey(shape, site.key);
  if (position >= 0) site.position = position;
  if (isCacheable(shape)) learnRead(site, start);
  return getByKey(start, site.key, receiver);
}

/** @cold */
function learnRead(site: CacheSite, start: JsObject): void {
  const holder = lookupEnd(start, site.key);
  if (holder === null) {
    claimEntry(site, start.shape, READ_ACCESS).action = LOOK_UP;
    return;
  }
  const info = ownInfo(holder, site.key);
  if (info >= 0 && (info & STORAGE_MASK) === IN_LAZY_SIDE) return;
  const entry = claimEntry(site, start.shape, READ_ACCESS);
  entry.action = info < 0 ? GIVE_UNDEFINED : info & (STORAGE_MASK | ACCESSOR_BIT);
  entry.index = info >> INDEX_SHIFT;
  entry.info = info;
  if ((holder.shape.flags & UNIQUE_SHAPE) !== 0) entry.holder = holder;
  if (isTypedLength(holder, site.key, entry.action)) entry.action = GIVE_TYPED_LENGTH;
  watchChain(entry, start, holder);
}

/** Of the built-ins, only the typed arrays' prototype has a getter for its length. @inline */
function isTypedLength(holder: JsObject, key: unknown, action: i32): boolean {
  const isOriginal = (holder.shape.flags & (BUILTIN_SHAPE | HAS_TOUCHED)) === BUILTIN_SHAPE;
  return isOriginal && action === ACCESSOR_BIT && identical(key, "length");
}

export function getPrivateCached(base: unknown, site: CacheSite): unknown {
  const info = base instanceof JsObject ? findPrivate(base, site) : -1;
  return info < 0 ? getPrivate(base, site.key) : readOwn(cast<JsObject>(base), site.key, info);
}

/** The info of a private field, or -1. It is never inherited, so its site needs no entries. */
export function findPrivate(object: JsObject, site: CacheSite): i32 {
  const shape = object.shape;
  if (!isAtLastPosition(site, shape)) {
    const position = findKey(shape, site.key);
    if (position < 0) return -1;
    site.position = position;
  }
  const info = shape.infos[site.position];
  const isShared = (shape.flags & UNIQUE_SHAPE) === 0;
  if ((info & STORAGE_MASK) === IN_VALUE_SLOT && isShared && isDue(site)) {
    site.shape = shape;
    site.partner = shape;
    site.index = info >> INDEX_SHIFT;
  }
  return info;
}
