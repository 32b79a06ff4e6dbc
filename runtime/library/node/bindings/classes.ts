// How the host layer sets up its constructors. The analysis copies a library function for each call,
// where it would give all the callers of a host function each other's parents and getters.

import { get, isObject, trySetPrototypeOf } from "../../core/operations.ts";

function link(child: unknown, parent: unknown): void {
  if (isObject(child) && isObject(parent)) trySetPrototypeOf(child, parent);
}

export function hostInherit(child: unknown, parent: unknown): void {
  link(get(child, "prototype"), get(parent, "prototype"));
  link(child, parent);
}

export function hostAccessor(getter: unknown, setter: unknown): unknown {
  return objectLiteral({ get: getter, set: setter });
}
