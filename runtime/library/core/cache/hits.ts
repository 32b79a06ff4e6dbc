// @opaque
// The tests that hot code makes for itself, for the sites that call instead, to save room.

import { type JsObject } from "../structs.ts";
import { getCached } from "./reads.ts";
import type { CacheSite } from "./sites.ts";
import { setCached } from "./writes.ts";

/** @shared */
export function getSlotCached(base: unknown, site: CacheSite): unknown {
  return hasShape(base, site.shape)
    ? loadValueSlot(cast<JsObject>(base), cast<i32>(site.index))
    : getCached(base, site);
}

/** @shared */
export function getInheritedCached(base: unknown, site: CacheSite): unknown {
  return hasShape(base, site.shape)
    ? cast<JsObject>(site.partner).extra[site.index]
    : getCached(base, site);
}

/** @shared */
export function setSlotCached(base: unknown, value: unknown, site: CacheSite): void {
  if (hasShape(base, site.shape))
    storeSlotAndShape(cast<JsObject>(base), cast<i32>(site.index), value, site.partner);
  else setCached(base, value, site);
}
