// The `arguments` object. A parameter that has to change with its element is kept in the element.

import { ObjectPrototype } from "../core/intrinsics.ts";
import {
  arrayElement,
  createDataProperty,
  defineOwnProperty,
  get,
  isOwnEnumerable,
  set,
} from "../core/operations.ts";
import { JsArguments, JsMappedArguments } from "../core/property/mapped-arguments.ts";
import type { JsArray, JsObject } from "../core/structs.ts";
import { iteratorSymbol } from "../core/symbols.ts";
import { arrayValues } from "../es/array/iterator.ts";
import { RestrictedAccess } from "../es/function/prototype.ts";
import { defineValue } from "../es/object/descriptors.ts";
import { CONFIGURABLE, Descriptor, ENUMERABLE, WRITABLE } from "../support/descriptor.ts";

export { JsArguments };

/** `callee` is undefined where reading that property must throw. */
export function newArguments(values: JsArray, callee: unknown): JsObject {
  const object = new JsArguments(ObjectPrototype);
  fillArguments(object, values, callee);
  return object;
}

export function newMappedArguments(values: JsArray, callee: unknown, count: i32): JsObject {
  const object = new JsMappedArguments(ObjectPrototype, newBytes(count), newSlots(count));
  fillArguments(object, values, callee);
  for (let i = 0; i < count; i++) {
    object.isMapped[i] = i < values.length ? 1 : 0;
    object.parameters[i] = undefined;
  }
  return object;
}

function fillArguments(object: JsArguments, values: JsArray, callee: unknown): void {
  for (let i = 0; i < values.length; i++) createDataProperty(object, i, arrayElement(values, i));
  defineValue(object, "length", values.length, WRITABLE | CONFIGURABLE);
  if (callee === undefined) {
    const poisoned = new Descriptor(
      HOLE,
      RestrictedAccess,
      RestrictedAccess,
      0,
      ENUMERABLE | CONFIGURABLE,
    );
    defineOwnProperty(object, "callee", poisoned);
  } else {
    defineValue(object, "callee", callee, WRITABLE | CONFIGURABLE);
  }
  defineValue(object, iteratorSymbol, arrayValues, WRITABLE | CONFIGURABLE);
}

export function readMappedParameter(object: JsMappedArguments, index: i32): unknown {
  // The analysis does not see the core put an element's last value here, but does see this.
  if (object.isMapped[index] !== 0) object.parameters[index] = get(object, index);
  return object.parameters[index];
}

export function writeMappedParameter(object: JsMappedArguments, index: i32, value: unknown): void {
  if (object.isMapped[index] !== 0) set(object, index, value);
  else object.parameters[index] = value;
}

export function argumentAt(values: JsArray, index: i32): unknown {
  return index < values.length ? arrayElement(values, index) : undefined;
}

/** `arguments[key]` in a function that only ever reads from that object, and so has not made it. */
export function readArgument(values: JsArray, callee: unknown, key: unknown): unknown {
  // Only an element is an own enumerable property of the array.
  if (typeof key === "string" && isOwnEnumerable(values, key)) return get(values, key);
  if (typeof key !== "number") return get(newArguments(values, callee), key);
  const isElement = key >= 0 && key < values.length && key === (key | 0);
  return isElement ? arrayElement(values, key | 0) : get(ObjectPrototype, key);
}
