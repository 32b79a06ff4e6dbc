// Property descriptors, to and from the objects that programs use for them.

import { describe, throwTypeError } from "../../core/errors.ts";
import {
  arrayElement,
  createDataProperty,
  defineOwnProperty,
  enumerableKeyCandidates,
  getIfEnumerable,
  getIfPresent,
  getOwnProperty,
  hasOwn,
  isCallable,
  isObject,
  ownKeys,
  toBoolean,
  toObject,
} from "../../core/operations.ts";
import { JsObject, JsTypedArray } from "../../core/structs.ts";
import { CONFIGURABLE, Descriptor, ENUMERABLE, WRITABLE } from "../../support/descriptor.ts";
import { List } from "../../support/list.ts";
import { isProxy } from "../proxy/structs.ts";
import { throwTrapRefused } from "./checks.ts";

export function describesAccessor(descriptor: Descriptor): boolean {
  return descriptor.getter !== HOLE || descriptor.setter !== HOLE;
}

export function describesData(descriptor: Descriptor): boolean {
  return descriptor.value !== HOLE || (descriptor.specified & WRITABLE) !== 0;
}

export function hasAttribute(descriptor: Descriptor, attribute: i32): boolean {
  return (descriptor.attributes & attribute) !== 0;
}

/** ToPropertyDescriptor. */
export function toDescriptor(source: unknown): Descriptor {
  if (!isObject(source)) {
    throwTypeError("Property description must be an object: " + describe(source));
  }
  const enumerable = getIfPresent(source, "enumerable");
  const configurable = getIfPresent(source, "configurable");
  const value = getIfPresent(source, "value");
  const writable = getIfPresent(source, "writable");
  const getter = checkedAccessor(getIfPresent(source, "get"), "Getter");
  const setter = checkedAccessor(getIfPresent(source, "set"), "Setter");
  if ((getter !== HOLE || setter !== HOLE) && (value !== HOLE || writable !== HOLE)) {
    throwTypeError(
      "Invalid property descriptor. Cannot both specify accessors and a value or writable " +
        "attribute, " +
        describe(source),
    );
  }
  const attributes =
    bitIfTrue(enumerable, ENUMERABLE) |
    bitIfTrue(configurable, CONFIGURABLE) |
    bitIfTrue(writable, WRITABLE);
  const specified =
    (enumerable === HOLE ? 0 : ENUMERABLE) |
    (configurable === HOLE ? 0 : CONFIGURABLE) |
    (writable === HOLE ? 0 : WRITABLE);
  return new Descriptor(value, getter, setter, attributes, specified);
}

function bitIfTrue(field: unknown, bit: i32): i32 {
  return field !== HOLE && toBoolean(field) ? bit : 0;
}

function checkedAccessor(field: unknown, role: string): unknown {
  if (field === HOLE || field === undefined || isCallable(field)) return field;
  throwTypeError(role + " must be a function: " + describe(field));
}

/** FromPropertyDescriptor, for what `getOwnProperty` gives. */
export function fromDescriptor(descriptor: Descriptor | null): unknown {
  if (descriptor === null) return undefined;
  const enumerable = hasAttribute(descriptor, ENUMERABLE);
  const configurable = hasAttribute(descriptor, CONFIGURABLE);
  const value = descriptor.value;
  if (value !== HOLE) {
    const writable = hasAttribute(descriptor, WRITABLE);
    return objectLiteral({ value, writable, enumerable, configurable });
  }
  const getter = orUndefined(descriptor.getter);
  const setter = orUndefined(descriptor.setter);
  return objectLiteral({ get: getter, set: setter, enumerable, configurable });
}

/** @inline */
export function orUndefined(field: unknown): unknown {
  return field === HOLE ? undefined : field;
}

/**
 * FromPropertyDescriptor, for one that may lack any field.
 * @shared
 */
export function fromPartialDescriptor(descriptor: Descriptor): JsObject {
  const result = objectLiteral({});
  addField(result, "value", descriptor.value);
  addField(result, "writable", attributeField(descriptor, WRITABLE));
  addField(result, "get", descriptor.getter);
  addField(result, "set", descriptor.setter);
  addField(result, "enumerable", attributeField(descriptor, ENUMERABLE));
  addField(result, "configurable", attributeField(descriptor, CONFIGURABLE));
  return result;
}

function attributeField(descriptor: Descriptor, attribute: i32): unknown {
  return (descriptor.specified & attribute) === 0 ? HOLE : hasAttribute(descriptor, attribute);
}

function addField(object: JsObject, name: string, field: unknown): void {
  if (field !== HOLE) createDataProperty(object, name, field);
}

/** DefinePropertyOrThrow. The key is already a property key. */
export function defineOrThrow(object: JsObject, key: unknown, descriptor: Descriptor): void {
  if (!defineOwnProperty(object, key, descriptor)) throwUndefinable(object, key);
}

/** Defines a data property with all of its attributes given. */
export function defineValue(object: JsObject, key: unknown, value: unknown, attributes: i32): void {
  const all = WRITABLE | ENUMERABLE | CONFIGURABLE;
  defineOrThrow(object, key, new Descriptor(value, HOLE, HOLE, attributes, all));
}

function throwUndefinable(object: JsObject, key: unknown): never {
  if (isProxy(object)) throwTrapRefused("defineProperty", key);
  if (hasOwn(object, key)) throwTypeError("Cannot redefine property: " + describe(key));
  if (object instanceof JsTypedArray) throwTypeError("Invalid typed array index");
  throwTypeError("Cannot define property " + describe(key) + ", object is not extensible");
}

/** ObjectDefineProperties. Every descriptor is read and checked before any is applied. */
export function defineFromDescriptors(object: JsObject, properties: unknown): void {
  const source = toObject(properties);
  const candidates = enumerableKeyCandidates(source, true);
  const keys = new List<unknown>();
  const descriptors = new List<Descriptor>();
  for (let i = 0; i < candidates.length; i++) {
    const key = arrayElement(candidates, i);
    const description = getIfEnumerable(source, key);
    if (description === HOLE) continue;
    keys.push(key);
    descriptors.push(toDescriptor(description));
  }
  for (let i = 0; i < keys.length; i++) defineOrThrow(object, keys.get(i), descriptors.get(i));
}

export function allDescriptors(object: JsObject): JsObject {
  const keys = ownKeys(object);
  const result = objectLiteral({});
  for (let i = 0; i < keys.length; i++) {
    const key = arrayElement(keys, i);
    const description = fromDescriptor(getOwnProperty(object, key));
    if (description !== undefined) createDataProperty(result, key, description);
  }
  return result;
}
