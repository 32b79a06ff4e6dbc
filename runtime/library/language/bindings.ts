// What reading, writing and deleting names and properties need beyond the core's operations.

import { describe, throwReferenceError, throwTypeError } from "../core/errors.ts";
import { globalObject } from "../core/intrinsics.ts";
import { get, has, isNullish, set, toBoolean, toObject, tryDelete } from "../core/operations.ts";
import { JsObject } from "../core/structs.ts";
import { unscopablesSymbol } from "../core/symbols.ts";
import { throwTrapRefused } from "../es/object/checks.ts";
import { isProxy } from "../es/proxy/structs.ts";
import { JsModuleNamespace } from "./module-objects.ts";

/** @shared */
export function throwUninitialised(name: string): never {
  throwReferenceError("Cannot access '" + name + "' before initialization");
}

/** @shared */
export function throwThisUninitialised(): never {
  throwReferenceError(
    "Must call super constructor in derived class before accessing 'this' or returning from " +
      "derived constructor",
  );
}

/** @shared */
export function throwConstantAssignment(): never {
  throwTypeError("Assignment to constant variable.");
}

export function sloppyThis(receiver: unknown): JsObject {
  return isNullish(receiver) ? globalObject : toObject(receiver);
}

/** A strict assignment to a name that nothing declares. */
export function setGlobal(name: string, value: unknown): void {
  if (!has(globalObject, name)) throwReferenceError(name + " is not defined");
  set(globalObject, name, value);
}

/** Whether the object of a `with` statement supplies the name. */
export function hasInScope(object: JsObject, name: string): boolean {
  if (!has(object, name)) return false;
  const hidden = get(object, unscopablesSymbol);
  return !(hidden instanceof JsObject && toBoolean(get(hidden, name)));
}

export function deleteSloppy(base: unknown, key: unknown): boolean {
  return tryDelete(toObject(base), key);
}

export function deleteProperty(base: unknown, key: unknown): boolean {
  const object = toObject(base);
  if (!tryDelete(object, key)) throwNotDeleted(object, key);
  return true;
}

function throwNotDeleted(object: JsObject, key: unknown): never {
  if (isProxy(object)) throwTrapRefused("deleteProperty", key);
  const owner = object instanceof JsModuleNamespace ? "[object Module]" : describe(object);
  throwTypeError("Cannot delete property '" + describe(key) + "' of " + owner);
}
