import { throwTypeError } from "../../core/errors.ts";
import { globalObject, ObjectPrototype } from "../../core/intrinsics.ts";
import { isNullish, prototypeFor } from "../../core/operations.ts";
import { toStringTagSymbol } from "../../core/symbols.ts";
import { CONFIGURABLE } from "../../support/descriptor.ts";
import { populateWithEntries, populateWithValues } from "../collections/populate.ts";
import { throwIncompatibleReceiver, throwRequiresNew } from "../object/checks.ts";
import { canBeHeldWeakly, JsWeakMap, JsWeakSet } from "./structs.ts";

function WeakMap(entries?: unknown): unknown {
  const target = newTarget();
  if (target === undefined) throwRequiresNew("WeakMap");
  const map = new JsWeakMap(prototypeFor(target, WeakMapPrototype));
  if (!isNullish(entries)) populateWithEntries(map, entries);
  return map;
}

/** @inline */
function thisWeakMap(receiver: unknown, method: string): JsWeakMap {
  if (!(receiver instanceof JsWeakMap)) throwIncompatibleReceiver(method, receiver);
  return receiver;
}

export const WeakMapPrototype = builtinObject(ObjectPrototype);
export const WeakMapConstructor = builtinConstructor(WeakMap, WeakMapPrototype);
defineMembers(globalObject, { WeakMap: WeakMapConstructor });

defineMembers(WeakMapPrototype, {
  delete(this: unknown, key: unknown): unknown {
    return thisWeakMap(this, "WeakMap.prototype.delete").remove(key);
  },

  get(this: unknown, key: unknown): unknown {
    const map = thisWeakMap(this, "WeakMap.prototype.get");
    const at = map.find(key);
    return at < 0 ? undefined : strengthen(map.pairs[at + 1]);
  },

  set(this: unknown, key: unknown, value: unknown): unknown {
    const map = thisWeakMap(this, "WeakMap.prototype.set");
    if (!canBeHeldWeakly(key)) throwTypeError("Invalid value used as weak map key");
    map.put(key, value);
    return map;
  },

  has(this: unknown, key: unknown): unknown {
    return thisWeakMap(this, "WeakMap.prototype.has").find(key) >= 0;
  },
});
defineMembers(WeakMapPrototype, { [toStringTagSymbol]: "WeakMap" }, CONFIGURABLE);

function WeakSet(values?: unknown): unknown {
  const target = newTarget();
  if (target === undefined) throwRequiresNew("WeakSet");
  const set = new JsWeakSet(prototypeFor(target, WeakSetPrototype));
  if (!isNullish(values)) populateWithValues(set, values);
  return set;
}

/** @inline */
function thisWeakSet(receiver: unknown, method: string): JsWeakSet {
  if (!(receiver instanceof JsWeakSet)) throwIncompatibleReceiver(method, receiver);
  return receiver;
}

export const WeakSetPrototype = builtinObject(ObjectPrototype);
export const WeakSetConstructor = builtinConstructor(WeakSet, WeakSetPrototype);
defineMembers(globalObject, { WeakSet: WeakSetConstructor });

defineMembers(WeakSetPrototype, {
  delete(this: unknown, value: unknown): unknown {
    return thisWeakSet(this, "WeakSet.prototype.delete").remove(value);
  },

  has(this: unknown, value: unknown): unknown {
    return thisWeakSet(this, "WeakSet.prototype.has").find(value) >= 0;
  },

  add(this: unknown, value: unknown): unknown {
    const set = thisWeakSet(this, "WeakSet.prototype.add");
    if (!canBeHeldWeakly(value)) throwTypeError("Invalid value used in weak set");
    set.put(value, true);
    return set;
  },
});
defineMembers(WeakSetPrototype, { [toStringTagSymbol]: "WeakSet" }, CONFIGURABLE);
