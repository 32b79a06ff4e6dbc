// What the web's classes ask of the library about objects.

import { definePrivate, isObject } from "../../core/operations.ts";

/** Holds how `structuredClone` treats an object of the host layer. */
export const clonerName = builtinSymbol("cloner", true);

/** `cloner` is a function from the object to its copy, or null if it cannot be cloned. */
export function webSetCloner(object: unknown, cloner: unknown): void {
  if (isObject(object)) definePrivate(object, clonerName, cloner);
}
