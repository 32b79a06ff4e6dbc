// The declarations at the top level of a script, which only the conformance runner compiles.

import { throwSyntaxError } from "../core/errors.ts";
import { globalObject } from "../core/intrinsics.ts";
import { getOwnProperty, hasOwn } from "../core/operations.ts";
import { defineValue } from "../es/object/descriptors.ts";
import { CONFIGURABLE, ENUMERABLE, WRITABLE } from "../support/descriptor.ts";

/** A `let`, `const` or class may not hide a global that cannot be deleted. */
export function checkGlobalLexical(name: string): void {
  const existing = getOwnProperty(globalObject, name);
  if (existing !== null && (existing.attributes & CONFIGURABLE) === 0) {
    throwSyntaxError("Identifier '" + name + "' has already been declared");
  }
}

/** Makes the property that the function is then assigned to. */
export function declareGlobalFunction(name: string): void {
  defineValue(globalObject, name, undefined, WRITABLE | ENUMERABLE);
}

export function declareGlobalVar(name: string): void {
  if (!hasOwn(globalObject, name)) declareGlobalFunction(name);
}
