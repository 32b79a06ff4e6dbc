// @opaque
// An object's own keys, in the specification's order: indices ascending, then strings and then
// symbols as they were created.

import { ENUMERABLE } from "../../support/descriptor.ts";
import { MOST_DENSE } from "../array/elements.ts";
import { ownIndices, unlistedLimit } from "../array/indices.ts";
import { arrayAppend, arrayOfSlots, newArray } from "../array/plain.ts";
import { throwRangeError } from "../errors.ts";
import { HAS_INDEX_KEYS, UNIQUE_SHAPE } from "../shape/bits.ts";
import { type Shape } from "../shape/shape.ts";
import { JsArray, type JsObject, JsStringWrapper } from "../structs.ts";
import { exoticOwnKeys, isExotic } from "./exotic.ts";
import { ARRAY_INDEX_LIMIT, isIndexKey, isPrivateKey, keyOfIndex, keyToValue } from "./keys.ts";
import { hasUnlistedKeys } from "./own.ts";

/** [[OwnPropertyKeys]]. */
export function ownKeys(object: JsObject): JsArray {
  return isExotic(object) ? exoticOwnKeys(object) : spellIndices(listKeys(object, 0, true));
}

/** As `ownKeys`, but it may leave out keys that are not enumerable. Unless the object is exotic, it leaves out all such but indices. */
export function enumerableKeyCandidates(object: JsObject, withSymbols: boolean): JsArray {
  if (isExotic(object)) {
    return withSymbols ? exoticOwnKeys(object) : withoutSymbols(exoticOwnKeys(object));
  }
  const shape = object.shape;
  if (!isListedByShape(object) || (withSymbols && hasSymbols(shape))) {
    // Most prototypes have none, and each `for...in` asks them.
    if (!hasUnlistedKeys(object) && !mayListAny(shape)) return newArray(0);
    return spellIndices(listKeys(object, ENUMERABLE, withSymbols));
  }
  let names = shape.enumerableNames;
  if (names === null) {
    const list = spellIndices(listKeys(object, ENUMERABLE, false));
    names = resizeSlots(list.elements, list.length);
    shape.enumerableNames = names;
  }
  return arrayOfSlots(resizeSlots(names, names.length));
}

/** @inline */
function isListedByShape(object: JsObject): boolean {
  return !hasUnlistedKeys(object) && (object.shape.flags & UNIQUE_SHAPE) === 0;
}

function hasSymbols(shape: Shape): boolean {
  for (let i = 0; i < shape.count; i++) if (typeof shape.keys[i] === "symbol") return true;
  return false;
}

function mayListAny(shape: Shape): boolean {
  for (let i = 0; i < shape.count; i++) if ((shape.infos[i] & ENUMERABLE) !== 0) return true;
  return (shape.flags & HAS_INDEX_KEYS) !== 0 || (shape.flags & UNIQUE_SHAPE) === 0;
}

/** While this stays the same and is not null, so do the object's own keys. It needs no model. @inline */
export function keyStampOf(object: JsObject): Shape | null {
  return isListedByShape(object) && !isExotic(object) ? object.shape : null;
}

/** Whether it may have keys other than those of an array's or a view's plain elements. */
export function hasListedKeys(object: JsObject): boolean {
  return object.shape.count > 0;
}

/** Keys of the core: every index, and the other keys that have the `required` attributes. */
export function listKeys(object: JsObject, required: i32, withSymbols: boolean): JsArray {
  if (unlistedLimit(object) > MOST_DENSE) throwRangeError("Invalid array length");
  const indices = ownIndices(object, 0, ARRAY_INDEX_LIMIT);
  const shape = object.shape;
  const list = newArray(0);
  for (let i = 0; i < indices.length; i++) arrayAppend(list, keyOfIndex(indices.items[i]));
  if (required === 0 && (object instanceof JsArray || object instanceof JsStringWrapper)) {
    arrayAppend(list, "length");
  }
  for (let i = 0; i < shape.count; i++) {
    const key = shape.keys[i];
    if ((shape.infos[i] & required) !== required) continue;
    if (typeof key === "string" && !isIndexKey(key)) arrayAppend(list, key);
  }
  for (let i = 0; withSymbols && i < shape.count; i++) {
    const key = shape.keys[i];
    if ((shape.infos[i] & required) !== required) continue;
    if (typeof key === "symbol" && !isPrivateKey(key)) arrayAppend(list, key);
  }
  return list;
}

function spellIndices(list: JsArray): JsArray {
  const keys = list.elements;
  for (let i = 0; i < list.length && isInt32(keys[i]); i++) keys[i] = keyToValue(keys[i]);
  return list;
}

function withoutSymbols(keys: JsArray): JsArray {
  const names = newArray(0);
  for (let i = 0; i < keys.length; i++) {
    if (typeof keys.elements[i] === "string") arrayAppend(names, keys.elements[i]);
  }
  return names;
}
