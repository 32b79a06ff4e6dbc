// @opaque
// The shapes that objects start with.

import { ArrayPrototype } from "../intrinsics.ts";
import { isIndexKey } from "../property/keys.ts";
import type { JsObject } from "../structs.ts";
import { HAS_INDEX_KEYS, OWNS_TABLES, PROTOTYPE_SHAPE, UNIQUE_SHAPE } from "./bits.ts";
import { resizeInfos, resizeKeys, Shape } from "./shape.ts";
import { shapeWithPrototype } from "./transitions.ts";

let orphanShape: Shape | null = null;

/**
 * The shape with this prototype and no properties.
 * @removable
 */
export function rootShape(prototype: JsObject | null): Shape {
  const known = prototype === null ? orphanShape : prototype.shape.childShape;
  return known !== null ? known : makeRootShape(prototype);
}

/** @cold */
function makeRootShape(prototype: JsObject | null): Shape {
  const root = new Shape(prototype, 0, newSlots(0), newInt32s(0), 0, 0);
  if (prototype === null) orphanShape = root;
  else markPrototype(prototype).childShape = root;
  return root;
}

/** @removable */
export function arrayShape(): Shape {
  return cast<Shape>(ArrayPrototype.shape.arrayChildShape);
}

/**
 * The template's properties with this prototype.
 * @removable
 * @inline
 */
export function layoutShape(template: Shape, prototype: JsObject | null): Shape {
  const last = template.lastLayout;
  return last !== null && last.prototype === prototype ? last : findLayout(template, prototype);
}

/** @cold */
function findLayout(template: Shape, prototype: JsObject | null): Shape {
  const layout = shapeWithPrototype(template, prototype);
  template.lastLayout = layout;
  return layout;
}

/** Must be called before anything inherits from the object. */
export function markPrototype(object: JsObject): Shape {
  const shape = makeUnique(object);
  shape.flags |= PROTOTYPE_SHAPE;
  return shape;
}

/** Gives the object a shape of its own, if it has none. No value moves. */
export function makeUnique(object: JsObject): Shape {
  const shared = object.shape;
  if ((shared.flags & UNIQUE_SHAPE) !== 0) return shared;
  const count = shared.count;
  const keys = resizeKeys(shared.keys, count, count + 4);
  const infos = resizeInfos(shared.infos, count, count + 4);
  let flags = (shared.flags & ~OWNS_TABLES) | UNIQUE_SHAPE;
  for (let i = 0; i < count; i++) if (isIndexKey(keys[i])) flags |= HAS_INDEX_KEYS;
  object.shape = new Shape(shared.prototype, flags, keys, infos, count, shared.extraCount);
  return object.shape;
}
