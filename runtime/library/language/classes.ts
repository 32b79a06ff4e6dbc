// Inheritance, `super`, private methods and auto-accessors.

import { describe, throwTypeError } from "../core/errors.ts";
import { FunctionPrototype, ObjectPrototype } from "../core/intrinsics.ts";
import {
  get,
  getPrivate,
  getPrototypeOf,
  getWithReceiver,
  isConstructor,
  isNullish,
  isObject,
  prototypeFor,
  set,
  setFunctionName,
  setPrivate,
  trySet,
} from "../core/operations.ts";
import { JsFunction, JsObject } from "../core/structs.ts";

/** The `this` that `new` makes for a function that never looks at it. @shared */
export function blankInstance(target: unknown): JsObject {
  return new JsObject(prototypeFor(target, ObjectPrototype));
}

/** What the prototype of a class that extends `parent` inherits from. */
export function inheritedPrototype(parent: unknown): JsObject | null {
  if (parent === null) return null;
  if (!isConstructor(parent)) {
    throwTypeError("Class extends value " + describe(parent) + " is not a constructor or null");
  }
  const prototype = get(parent, "prototype");
  if (prototype === null || isObject(prototype)) return prototype;
  throwTypeError(
    "Class extends value does not have valid prototype property " + describe(prototype),
  );
}

/** What the class itself inherits from. `parent` has passed `inheritedPrototype`. */
export function inheritedConstructor(parent: unknown): JsObject {
  return parent === null ? FunctionPrototype : cast<JsObject>(parent);
}

export function requireStaticKey(key: unknown): void {
  if (key === "prototype") {
    throwTypeError("Classes may not have a static property named 'prototype'");
  }
}

export function getSuper(home: JsObject, key: unknown, receiver: unknown): unknown {
  const parent = getPrototypeOf(home);
  // Reading from null fails with the usual message.
  return parent === null ? get(null, key) : getWithReceiver(parent, key, receiver);
}

export function setSuper(
  home: JsObject,
  key: unknown,
  value: unknown,
  receiver: unknown,
  strict: boolean,
): void {
  const parent = getPrototypeOf(home);
  if (parent === null) set(null, key, value);
  else if (!trySet(parent, key, value, receiver) && strict) throwNotAssigned(key, receiver);
}

function throwNotAssigned(key: unknown, receiver: unknown): never {
  throwTypeError(
    `Cannot assign to read only property '${describe(key)}' of object '${describe(receiver)}'`,
  );
}

/** For a value that lacks the private methods of the class. @shared */
export function throwUnbranded(value: unknown, className: string): never {
  if (isNullish(value)) {
    throwTypeError(`Cannot read properties of ${describe(value)} (reading '${className}')`);
  }
  throwTypeError("Receiver must be an instance of class " + className);
}

/** `#name in value`, for a static method or accessor. */
export function isStaticOwner(value: unknown, owner: unknown, name: string): boolean {
  if (!isObject(value)) {
    throwTypeError(`Cannot use 'in' operator to search for '${name}' in ${describe(value)}`);
  }
  return value === owner;
}

/** The getter of an auto-accessor whose value is kept under a private symbol. */
export function storageGetter(storage: unknown, key: unknown): JsFunction {
  const getter = function (this: unknown): unknown {
    return getPrivate(this, storage);
  };
  setFunctionName(getter, key, "get ");
  return getter;
}

export function storageSetter(storage: unknown, key: unknown): JsFunction {
  const setter = function (this: unknown, value: unknown): void {
    setPrivate(this, storage, value);
  };
  setFunctionName(setter, key, "set ");
  return setter;
}
