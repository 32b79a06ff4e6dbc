import { describe, throwTypeError } from "../../core/errors.ts";
import { FunctionPrototype } from "../../core/intrinsics.ts";
import { apply, isCallable, isNullish, typeOf } from "../../core/operations.ts";
import type { JsFunction } from "../../core/structs.ts";
import { hasInstanceSymbol } from "../../core/symbols.ts";
import { listFromArrayLike, requireCallable } from "../conversions.ts";
import { isProxy } from "../proxy/structs.ts";
import { functionBind, joinArguments } from "./bind.ts";
import { functionHasInstance } from "./instance-of.ts";
import { linkedFunctionText } from "./source-text.ts";

export function requireApplicable(target: unknown): void {
  if (!isCallable(target)) throwNotApplicable(target);
}

/** @shared */
function throwNotApplicable(target: unknown): never {
  let kind = "a " + typeOf(target);
  if (target === null) kind = "null";
  else if (typeof target === "object") kind = "an object";
  const what = describe(target) + ", which is " + kind;
  throwTypeError("Function.prototype.apply was called on " + what + " and not a function");
}

/**
 * The linker keeps the text of just those functions that the analysis finds in this parameter.
 * @shared
 */
export function functionText(value: JsFunction): string {
  return isProxy(value) ? "function () { [native code] }" : linkedFunctionText(value);
}

/** @name */
function throwRestrictedProperty(): unknown {
  throwTypeError(
    "'caller', 'callee', and 'arguments' properties may not be accessed on strict mode " +
      "functions or the arguments objects for calls to them",
  );
}

/** The specification's %ThrowTypeError%. */
export const RestrictedAccess = builtinFunction(throwRestrictedProperty);
defineMembers(RestrictedAccess, { length: 0, name: "" }, 0);

defineMembers(FunctionPrototype, {
  arguments: accessor(RestrictedAccess, RestrictedAccess),
  caller: accessor(RestrictedAccess, RestrictedAccess),

  apply(this: unknown, receiver: unknown, list: unknown): unknown {
    requireApplicable(this);
    return isNullish(list) ? call(this, receiver) : apply(this, receiver, listFromArrayLike(list));
  },

  bind: functionBind,

  // Short argument lists go through with no array, each keeping its own type.
  call(
    this: unknown,
    receiver: unknown,
    a?: unknown,
    b?: unknown,
    c?: unknown,
    ...more: unknown[]
  ): unknown {
    requireCallable(this);
    const count = argumentCount();
    if (count <= 1) return call(this, receiver);
    if (count === 2) return call(this, receiver, a);
    if (count === 3) return call(this, receiver, a, b);
    if (count === 4) return call(this, receiver, a, b, c);
    return apply(this, receiver, joinArguments([a, b, c], more));
  },

  toString(this: unknown): unknown {
    if (!isCallable(this)) {
      throwTypeError("Function.prototype.toString requires that 'this' be a Function");
    }
    return functionText(this);
  },
});
defineMembers(FunctionPrototype, { [hasInstanceSymbol]: functionHasInstance }, 0);
