// The `arguments` object. Its elements never alias the parameters.

import { ObjectPrototype } from "../core/intrinsics.ts";
import { arrayElement, createDataProperty, defineOwnProperty } from "../core/operations.ts";
import { JsArray, JsObject } from "../core/structs.ts";
import { iteratorSymbol } from "../core/symbols.ts";
import { arrayValues } from "../es/array/iterator.ts";
import { throwRestrictedProperty } from "../es/function/prototype.ts";
import { defineValue } from "../es/object/descriptors.ts";
import { CONFIGURABLE, Descriptor, ENUMERABLE, WRITABLE } from "../support/descriptor.ts";

export class JsArguments extends JsObject {}

/** `callee` is undefined where reading that property must throw. */
export function newArguments(values: JsArray, callee: unknown): JsObject {
  const object = new JsArguments(ObjectPrototype);
  for (let i = 0; i < values.length; i++) createDataProperty(object, i, arrayElement(values, i));
  defineValue(object, "length", values.length, WRITABLE | CONFIGURABLE);
  if (callee === undefined) {
    const poisoned = new Descriptor(HOLE, restricted, restricted, 0, ENUMERABLE | CONFIGURABLE);
    defineOwnProperty(object, "callee", poisoned);
  } else {
    defineValue(object, "callee", callee, WRITABLE | CONFIGURABLE);
  }
  defineValue(object, iteratorSymbol, arrayValues, WRITABLE | CONFIGURABLE);
  return object;
}

/** @name */
function restricted(): unknown {
  return throwRestrictedProperty();
}

export function argumentAt(values: JsArray, index: i32): unknown {
  return index < values.length ? arrayElement(values, index) : undefined;
}
