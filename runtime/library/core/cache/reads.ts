// @opaque
// Reads with a constant key, which is a symbol or an interned string that is not an index.

import { globalObject } from "../intrinsics.ts";
import { throwReadOfNullish } from "../property/failures.ts";
import { getByKey, requireGlobal, valueFor } from "../property/get.ts";
import { listedInfo, ownInfo, readOwn } from "../property/own.ts";
import { getPrivate } from "../property/private-names.ts";
import {
  ACCESSOR_BIT,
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
import { type JsArray, JsObject } from "../structs.ts";
import { prototypeOfPrimitive } from "../value/conversions.ts";
import {
  claimEntry,
  findEntry,
  isCacheable,
  lookupEnd,
  type PropertyCache,
  READ_ACCESS,
  watchChain,
} from "./entries.ts";

// An entry's action is the storage and accessor bits of the property, or one of these.
const GIVE_UNDEFINED = -1;
const LOOK_UP = -2;

export function getCached(base: unknown, key: unknown, site: PropertyCache): unknown {
  if (base instanceof JsObject && base.shape === site.shape) return readEntry(site, base, base);
  return getFromOtherEntry(base, key, site);
}

export function getGlobalCached(name: string, site: PropertyCache): unknown {
  const value = getCached(globalObject, name, site);
  if (value === undefined) requireGlobal(name);
  return value;
}

/** @inline */
function readEntry(entry: PropertyCache, start: JsObject, receiver: unknown): unknown {
  const inherited = entry.holder;
  const holder = inherited !== null ? inherited : start;
  const action = entry.action;
  if (action === IN_SIDE) return holder.extra[entry.index];
  if (action === IN_VALUE_SLOT) return loadValueSlot(holder, entry.index);
  return readUncommon(entry, holder, receiver);
}

function readUncommon(entry: PropertyCache, holder: JsObject, receiver: unknown): unknown {
  const action = entry.action;
  if (action === IN_ARRAY_LENGTH) return cast<JsArray>(holder).length;
  if (action === GIVE_UNDEFINED) return undefined;
  if (action === IN_INT32_SLOT) return loadInt32Slot(holder, entry.index);
  if (action === IN_NUMBER_SLOT) return loadNumberSlot(holder, entry.index);
  if (action === LOOK_UP) return getByKey(holder, entry.key, receiver);
  return valueFor(holder, entry.key, entry.info, receiver);
}

function getFromOtherEntry(base: unknown, key: unknown, site: PropertyCache): unknown {
  if (typeof base === "string" && identical(key, "length")) return base.length;
  if (base === undefined || base === null) throwReadOfNullish(base, key);
  // A primitive's properties are cached as those of its prototype.
  const start = base instanceof JsObject ? base : prototypeOfPrimitive(base);
  const entry = findEntry(site, start.shape, key, READ_ACCESS);
  if (entry !== null) return readEntry(entry, start, base);
  if (isCacheable(start.shape)) learnRead(site, start, key);
  return getByKey(start, key, base);
}

/** @cold */
function learnRead(site: PropertyCache, start: JsObject, key: unknown): void {
  const holder = lookupEnd(start, key);
  if (holder === null) {
    claimEntry(site, start.shape, key, READ_ACCESS).action = LOOK_UP;
    return;
  }
  const info = ownInfo(holder, key);
  if (info >= 0 && (info & STORAGE_MASK) === IN_LAZY_SIDE) return;
  const entry = claimEntry(site, start.shape, key, READ_ACCESS);
  describeRead(entry, info);
  if (holder !== start) entry.holder = holder;
  watchChain(entry, start, holder);
}

function describeRead(entry: PropertyCache, info: i32): void {
  entry.action = info < 0 ? GIVE_UNDEFINED : info & (STORAGE_MASK | ACCESSOR_BIT);
  entry.index = info >> INDEX_SHIFT;
  entry.info = info;
}

/** A class makes new names each time it is evaluated, so the name is compared as well. */
export function getPrivateCached(base: unknown, name: unknown, site: PropertyCache): unknown {
  if (base instanceof JsObject && base.shape === site.shape && identical(site.key, name)) {
    return readEntry(site, base, base);
  }
  return learnPrivate(base, name, site);
}

/** One entry is enough: a miss costs only a search of the object's own shape. */
function learnPrivate(base: unknown, name: unknown, site: PropertyCache): unknown {
  if (!(base instanceof JsObject)) return getPrivate(base, name);
  const info = listedInfo(base, name);
  if (info < 0) return getPrivate(base, name);
  if (site.shape === null && (base.shape.flags & UNIQUE_SHAPE) === 0) {
    site.shape = base.shape;
    site.key = name;
    describeRead(site, info);
  }
  return readOwn(base, name, info);
}
