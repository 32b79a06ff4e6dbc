import { globalObject, ObjectPrototype } from "../../core/intrinsics.ts";
import { isNullish, prototypeFor } from "../../core/operations.ts";
import { iteratorSymbol, speciesSymbol, toStringTagSymbol } from "../../core/symbols.ts";
import { CONFIGURABLE } from "../../support/descriptor.ts";
import { ITERATE_ENTRIES, ITERATE_VALUES } from "../array/iterator.ts";
import { requireCallable } from "../conversions.ts";
import { throwIncompatibleReceiver, throwRequiresNew } from "../object/checks.ts";
import { JsSetIterator, SetIteratorPrototype } from "./iterators.ts";
import { populateWithValues } from "./populate.ts";
import {
  setDifference,
  setIntersection,
  setIsDisjointFrom,
  setIsSubsetOf,
  setIsSupersetOf,
  setSymmetricDifference,
  setUnion,
} from "./set-algebra.ts";
import { EntryCursor, JsSet } from "./structs.ts";

function Set(values?: unknown): unknown {
  const target = newTarget();
  if (target === undefined) throwRequiresNew("Set");
  const set = new JsSet(prototypeFor(target, SetPrototype));
  if (!isNullish(values)) populateWithValues(set, values);
  return set;
}

/** @inline */
export function thisSet(receiver: unknown, method: string): JsSet {
  if (!(receiver instanceof JsSet)) throwIncompatibleReceiver(method, receiver);
  return receiver;
}

/** @name values */
function setValues(this: unknown): unknown {
  const set = thisSet(this, "Set.prototype.values");
  return new JsSetIterator(SetIteratorPrototype, set, ITERATE_VALUES);
}

export const SetPrototype = builtinObject(ObjectPrototype);
export const SetConstructor = builtinConstructor(Set, SetPrototype);
defineMembers(globalObject, { Set: SetConstructor });

defineMembers(SetConstructor, {
  get [speciesSymbol](): unknown {
    return this;
  },
});

defineMembers(SetPrototype, {
  has(this: unknown, value: unknown): unknown {
    return thisSet(this, "Set.prototype.has").find(value) >= 0;
  },

  add(this: unknown, value: unknown): unknown {
    const set = thisSet(this, "Set.prototype.add");
    set.add(value);
    return set;
  },

  delete(this: unknown, value: unknown): unknown {
    return thisSet(this, "Set.prototype.delete").remove(value);
  },

  difference: setDifference,

  clear(this: unknown): unknown {
    thisSet(this, "Set.prototype.clear").clear();
    return undefined;
  },

  entries(this: unknown): unknown {
    const set = thisSet(this, "Set.prototype.entries");
    return new JsSetIterator(SetIteratorPrototype, set, ITERATE_ENTRIES);
  },

  forEach(this: unknown, visit: unknown, thisArgument?: unknown): unknown {
    const set = thisSet(this, "Set.prototype.forEach");
    requireCallable(visit);
    const cursor = new EntryCursor(set);
    while (cursor.advance()) {
      const value = cursor.key();
      call(visit, thisArgument, value, value, set);
    }
    return undefined;
  },

  intersection: setIntersection,
  isSubsetOf: setIsSubsetOf,
  isSupersetOf: setIsSupersetOf,
  isDisjointFrom: setIsDisjointFrom,

  get size(): unknown {
    return thisSet(this, "get Set.prototype.size").size;
  },

  symmetricDifference: setSymmetricDifference,
  union: setUnion,
  values: setValues,
  keys: setValues,
});
defineMembers(SetPrototype, { [toStringTagSymbol]: "Set" }, CONFIGURABLE);
defineMembers(SetPrototype, { [iteratorSymbol]: setValues });
