// @opaque
// An object's prototype, and whether it may gain properties.

import { ObjectPrototype } from "../intrinsics.ts";
import { NOT_EXTENSIBLE } from "../shape/bits.ts";
import { addShapeFlags, changePrototype } from "../shape/edit.ts";
import { type JsObject, JsTypedArray } from "../structs.ts";
import {
  exoticGetPrototypeOf,
  exoticIsExtensible,
  exoticPreventExtensions,
  exoticSetPrototypeOf,
  isExotic,
} from "./exotic.ts";

export function getPrototypeOf(object: JsObject): JsObject | null {
  return isExotic(object) ? exoticGetPrototypeOf(object) : object.shape.prototype;
}

export function trySetPrototypeOf(object: JsObject, prototype: JsObject | null): boolean {
  if (isExotic(object)) return exoticSetPrototypeOf(object, prototype);
  if (object.shape.prototype === prototype) return true;
  if ((object.shape.flags & NOT_EXTENSIBLE) !== 0 || object === ObjectPrototype) return false;
  for (let link = prototype; link !== null && !isExotic(link); link = link.shape.prototype) {
    if (link === object) return false;
  }
  changePrototype(object, prototype);
  return true;
}

export function isExtensible(object: JsObject): boolean {
  if (isExotic(object)) return exoticIsExtensible(object);
  return (object.shape.flags & NOT_EXTENSIBLE) === 0;
}

export function tryPreventExtensions(object: JsObject): boolean {
  if (isExotic(object)) return exoticPreventExtensions(object);
  if (object instanceof JsTypedArray && !object.hasFixedLength()) return false;
  addShapeFlags(object, NOT_EXTENSIBLE);
  return true;
}
