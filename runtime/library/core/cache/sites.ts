// @opaque
// What an inline cache keeps at its place in the program. Compiled code may test `shape` itself and
// go straight to the property, in the one way that suits the site; everything else is in its entries.

import { List } from "../../support/list.ts";
import type { CacheEntry } from "./entries.ts";

/** Of the hits that the compiled test misses, one in this many takes it over. */
const HITS_PER_TAKEOVER = 64;

// What a site expects: the receiver's own inline or side slot, or a side slot of what it inherits from.
export const EXPECTS_INLINE = 0;
export const EXPECTS_SIDE = 1;
export const EXPECTS_HOLDER = 2;

/** The compiler makes one for each access with a constant key. */
export class CacheSite {
  /** The receivers that the compiled test admits. The hole is no value's shape. */
  shape: unknown = HOLE;
  /** The number of the slot. */
  index: i53 = 0;
  /** For an inherited read, the holder. For a write, the receiver's shape afterwards. */
  partner: unknown = undefined;
  /** A symbol, or an interned string that is not an index. */
  key: unknown = undefined;
  entries: CacheEntry | null = null;
  /** Where the key last was in a receiver's own shape. */
  position: i32 = 0;
  hits: i32 = 0;
  /** Where the compiled test finds the value. */
  expects: i32 = 0;
  /** It has met too many shapes for its entries, and uses the shared table. */
  isMegamorphic: boolean = false;
  isListed: boolean = false;
}

let listedSites: List<CacheSite> | null = null;

/**
 * Counts a hit of an entry that the compiled test could serve, and tells whether it now should. The
 * shape that comes most often thus has the test for most of the time. @inline
 */
export function isDue(site: CacheSite): boolean {
  return (site.hits++ & (HITS_PER_TAKEOVER - 1)) === 0;
}

/** The same, without counting. @inline */
export function isDueNext(site: CacheSite): boolean {
  return (site.hits & (HITS_PER_TAKEOVER - 1)) === 0;
}

export function takeOver(site: CacheSite, entry: CacheEntry, partner: unknown): void {
  site.shape = entry.shape;
  site.index = entry.index;
  site.partner = partner;
  if (entry.isListed && !site.isListed) list(site);
}

/** @cold */
function list(site: CacheSite): void {
  if (listedSites === null) listedSites = new List<CacheSite>();
  listedSites.push(site);
  site.isListed = true;
}

/** Empties the compiled tests that may rely on a prototype. */
export function forgetListedSites(): void {
  const sites = listedSites;
  if (sites === null) return;
  listedSites = null;
  for (let i = 0; i < sites.length; i++) {
    const site = sites.get(i);
    site.shape = HOLE;
    site.partner = undefined;
    site.hits = 0;
    site.isListed = false;
  }
}
