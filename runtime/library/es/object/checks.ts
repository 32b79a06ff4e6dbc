// Argument checks and their errors, with V8's words.

import { describe, throwTypeError } from "../../core/errors.ts";
import { isCallable, isObject, toText, tryDelete } from "../../core/operations.ts";
import { JsObject } from "../../core/structs.ts";
import { isProxy } from "../proxy/structs.ts";

/** @shared */
export function throwIncompatibleReceiver(method: string, receiver: unknown): never {
  throwTypeError("Method " + method + " called on incompatible receiver " + describe(receiver));
}

/** @shared */
export function throwRequiresNew(name: string): never {
  throwTypeError("Constructor " + name + " requires 'new'");
}

/** @shared */
export function throwPropertyNotCallable(value: unknown, key: string, holder: JsObject): never {
  const where = "property '" + key + "' of object '" + describe(holder) + "'";
  throwTypeError("'" + describe(value) + "' returned for " + where + " is not a function");
}

/** As `requireCallable`, for the built-ins whose message does not give the value's type. */
export function requireFunction(value: unknown): void {
  if (!isCallable(value)) throwTypeError(describe(value) + " is not a function");
}

/** @inline */
export function requireObjectArgument(value: unknown, method: string): JsObject {
  if (!isObject(value)) throwTypeError(method + " called on non-object");
  return value;
}

export function requirePrototype(value: unknown): JsObject | null {
  if (value === null || isObject(value)) return value;
  throwTypeError("Object prototype may only be an Object or null: " + describe(value));
}

/** DeletePropertyOrThrow, for an element. */
export function deleteOrThrow(object: JsObject, index: i53): void {
  if (!tryDelete(object, index)) throwUndeletable(object, toText(index));
}

/** @shared */
function throwUndeletable(object: JsObject, key: string): never {
  if (isProxy(object)) throwTrapRefused("deleteProperty", key);
  throwTypeError("Cannot delete property '" + key + "' of " + describe(object));
}

/** @shared */
export function throwTrapRefused(trap: string, key: unknown): never {
  throwTypeError(
    "'" + trap + "' on proxy: trap returned falsish for property '" + describe(key) + "'",
  );
}
