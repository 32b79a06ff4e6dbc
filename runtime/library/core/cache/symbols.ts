// @opaque
// Accesses whose key is in a variable, as in `this[kState]`. A site serves the first symbol that it meets.

import { get } from "../property/get.ts";
import { set, setSloppy } from "../property/set.ts";
import { getCached } from "./reads.ts";
import type { CacheSite } from "./sites.ts";
import { setCached, setSloppyCached } from "./writes.ts";

/** @inline */
function serves(site: CacheSite, key: unknown): boolean {
  if (site.key === HOLE && typeof key === "symbol") site.key = key;
  return identical(site.key, key);
}

export function getSymbolCached(base: unknown, key: unknown, site: CacheSite): unknown {
  return serves(site, key) ? getCached(base, site) : get(base, key);
}

export function setSymbolCached(
  base: unknown,
  key: unknown,
  value: unknown,
  site: CacheSite,
): void {
  if (serves(site, key)) setCached(base, value, site);
  else set(base, key, value);
}

export function setSymbolSloppyCached(
  base: unknown,
  key: unknown,
  value: unknown,
  site: CacheSite,
): void {
  if (serves(site, key)) setSloppyCached(base, value, site);
  else setSloppy(base, key, value);
}
