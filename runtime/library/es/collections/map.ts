import { globalObject, ObjectPrototype } from "../../core/intrinsics.ts";
import { isNullish, prototypeFor } from "../../core/operations.ts";
import { iteratorSymbol, speciesSymbol, toStringTagSymbol } from "../../core/symbols.ts";
import { CONFIGURABLE } from "../../support/descriptor.ts";
import { ITERATE_ENTRIES, ITERATE_KEYS, ITERATE_VALUES } from "../array/iterator.ts";
import { requireCallable, requireObjectCoercible } from "../conversions.ts";
import { throwIncompatibleReceiver, throwRequiresNew } from "../object/checks.ts";
import { groupInto } from "./group-by.ts";
import { JsMapIterator, MapIteratorPrototype } from "./iterators.ts";
import { populateWithEntries } from "./populate.ts";
import { EntryCursor, JsMap } from "./structs.ts";

function Map(entries?: unknown): unknown {
  const target = newTarget();
  if (target === undefined) throwRequiresNew("Map");
  const map = new JsMap(prototypeFor(target, MapPrototype));
  if (!isNullish(entries)) populateWithEntries(map, entries);
  return map;
}

/** @inline */
function thisMap(receiver: unknown, method: string): JsMap {
  if (!(receiver instanceof JsMap)) throwIncompatibleReceiver(method, receiver);
  return receiver;
}

/** @name entries */
function mapEntries(this: unknown): unknown {
  const map = thisMap(this, "Map.prototype.entries");
  return new JsMapIterator(MapIteratorPrototype, map, ITERATE_ENTRIES);
}

export const MapPrototype = builtinObject(ObjectPrototype);
export const MapConstructor = builtinConstructor(Map, MapPrototype);
defineMembers(globalObject, { Map: MapConstructor });

defineMembers(MapConstructor, {
  groupBy(items: unknown, keyOf: unknown): unknown {
    requireObjectCoercible(items, "Map.groupBy");
    const groups = new JsMap(MapPrototype);
    groupInto(groups, items, keyOf, false);
    return groups;
  },

  get [speciesSymbol](): unknown {
    return this;
  },
});

defineMembers(MapPrototype, {
  get(this: unknown, key: unknown): unknown {
    const map = thisMap(this, "Map.prototype.get");
    const entry = map.find(key);
    return entry < 0 ? undefined : map.values[entry];
  },

  set(this: unknown, key: unknown, value: unknown): unknown {
    const map = thisMap(this, "Map.prototype.set");
    map.put(key, value);
    return map;
  },

  has(this: unknown, key: unknown): unknown {
    return thisMap(this, "Map.prototype.has").find(key) >= 0;
  },

  delete(this: unknown, key: unknown): unknown {
    return thisMap(this, "Map.prototype.delete").remove(key);
  },

  clear(this: unknown): unknown {
    thisMap(this, "Map.prototype.clear").clear();
    return undefined;
  },

  entries: mapEntries,

  forEach(this: unknown, visit: unknown, thisArgument?: unknown): unknown {
    const map = thisMap(this, "Map.prototype.forEach");
    requireCallable(visit);
    const cursor = new EntryCursor(map);
    while (cursor.advance()) call(visit, thisArgument, map.values[cursor.entry], cursor.key(), map);
    return undefined;
  },

  keys(this: unknown): unknown {
    const map = thisMap(this, "Map.prototype.keys");
    return new JsMapIterator(MapIteratorPrototype, map, ITERATE_KEYS);
  },

  get size(): unknown {
    return thisMap(this, "get Map.prototype.size").size;
  },

  values(this: unknown): unknown {
    const map = thisMap(this, "Map.prototype.values");
    return new JsMapIterator(MapIteratorPrototype, map, ITERATE_VALUES);
  },
});
defineMembers(MapPrototype, { [toStringTagSymbol]: "Map" }, CONFIGURABLE);
defineMembers(MapPrototype, { [iteratorSymbol]: mapEntries });
