// @opaque
// Where inline caches keep what they have learnt. A site has a short chain of entries, one for each
// shape that it has met; a site that meets more uses a table that all sites share.
//
// An entry that relies on a prototype is put on a list, and the prototype's shape is marked as
// watched. Changing a watched shape ends the epoch: every listed entry is emptied. So a hit needs
// only to compare one shape, and the cost of an invalidation is that of the misses before it.

import { isExotic } from "../property/exotic.ts";
import { maySpellNumber } from "../property/keys.ts";
import { ownInfo } from "../property/own.ts";
import { PROTOTYPE_SHAPE, UNIQUE_SHAPE, WATCHED_SHAPE } from "../shape/bits.ts";
import type { Shape } from "../shape/shape.ts";
import type { JsObject } from "../structs.ts";
import { type CacheSite, forgetListedSites } from "./sites.ts";

const ENTRIES_PER_SITE = 4;
const SHARED_ENTRIES = 4096;

// What a site does. Each has its own part of the shared table.
export const READ_ACCESS = 0;
export const WRITE_ACCESS = 1;
export const DEFINE_ACCESS = 2;

export class CacheEntry {
  /** The receivers that it serves; null while it is empty. */
  shape: Shape | null = null;
  key: unknown = undefined;
  next: CacheEntry | null = null;
  /** The object that has the property; null for a receiver that shares its shape. */
  holder: JsObject | null = null;
  /** For a write: the receiver's shape afterwards. */
  nextShape: Shape | null = null;
  nextListed: CacheEntry | null = null;
  /** What to do on a hit; the reads and the writes each have their own numbers. */
  action: i32 = 0;
  index: i32 = 0;
  info: i32 = 0;
  isListed: boolean = false;
}

let sharedEntries: Slots | null = null;
let firstListed: CacheEntry | null = null;

/** @inline */
function sharedBucket(shape: Shape, key: unknown, access: i32): i32 {
  return (
    ((identityHash(shape) ^ identityHash(key)) & (SHARED_ENTRIES - 1)) + access * SHARED_ENTRIES
  );
}

/** @inline */
export function findOwnEntry(site: CacheSite, shape: Shape): CacheEntry | null {
  let entry = site.entries;
  while (entry !== null && entry.shape !== shape) entry = entry.next;
  return entry;
}

/** @inline */
export function findEntry(site: CacheSite, shape: Shape, access: i32): CacheEntry | null {
  if (!site.isMegamorphic) return findOwnEntry(site, shape);
  const shared = cast<Slots>(sharedEntries)[sharedBucket(shape, site.key, access)];
  if (shared === HOLE) return null;
  const entry = cast<CacheEntry>(shared);
  return entry.shape === shape && identical(entry.key, site.key) ? entry : null;
}

/** An entry for this shape, which the caller goes on to fill in. */
export function claimEntry(site: CacheSite, shape: Shape, access: i32): CacheEntry {
  const own = site.isMegamorphic ? null : vacantEntry(site);
  const entry = own !== null ? own : sharedEntry(shape, site.key, access);
  entry.shape = shape;
  entry.key = site.key;
  entry.holder = null;
  entry.nextShape = shape;
  return entry;
}

function vacantEntry(site: CacheSite): CacheEntry | null {
  if (site.entries === null) site.entries = new CacheEntry();
  let entry = site.entries;
  for (let count = 1; entry.shape !== null; count++) {
    if (count === ENTRIES_PER_SITE) {
      site.isMegamorphic = true;
      site.entries = null;
      return null;
    }
    if (entry.next === null) entry.next = new CacheEntry();
    entry = entry.next;
  }
  return entry;
}

function sharedEntry(shape: Shape, key: unknown, access: i32): CacheEntry {
  if (sharedEntries === null) sharedEntries = newSlots(SHARED_ENTRIES * 3);
  const bucket = sharedBucket(shape, key, access);
  if (sharedEntries[bucket] === HOLE) sharedEntries[bucket] = new CacheEntry();
  return cast<CacheEntry>(sharedEntries[bucket]);
}

/**
 * A dictionary changes with no change of shape, so only a watched one can be cached; and an object
 * that is used as a map changes too often to be watched. @inline
 */
export function isCacheable(shape: Shape): boolean {
  return (shape.flags & (UNIQUE_SHAPE | PROTOTYPE_SHAPE)) !== UNIQUE_SHAPE;
}

/**
 * The object on the chain that has the key, or else the last one. It is null if shapes do not settle
 * the lookup, as for a key that a typed array might claim.
 */
export function lookupEnd(start: JsObject, key: unknown): JsObject | null {
  if (maySpellNumber(key)) return null;
  let holder = start;
  while (!isExotic(holder)) {
    const prototype = holder.shape.prototype;
    if (prototype === null || ownInfo(holder, key) >= 0) return holder;
    holder = prototype;
  }
  return null;
}

/** Has the entry emptied when any prototype from `start` to `end` changes. */
export function watchChain(entry: CacheEntry, start: JsObject, end: JsObject): void {
  for (let link = start; ; link = cast<JsObject>(link.shape.prototype)) {
    if ((link.shape.flags & UNIQUE_SHAPE) !== 0) watch(entry, link.shape);
    if (link === end) return;
  }
}

function watch(entry: CacheEntry, shape: Shape): void {
  shape.flags |= WATCHED_SHAPE;
  if (entry.isListed) return;
  entry.isListed = true;
  entry.nextListed = firstListed;
  firstListed = entry;
}

/** @cold */
export function invalidateCaches(): void {
  forgetListedSites();
  while (firstListed !== null) {
    const entry: CacheEntry = firstListed;
    firstListed = entry.nextListed;
    entry.nextListed = null;
    entry.isListed = false;
    entry.shape = null;
    entry.holder = null;
  }
}
