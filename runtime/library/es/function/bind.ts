// A bound function is a closure that is given its target's prototype, length and name.

import { throwTypeError } from "../../core/errors.ts";
import { FunctionPrototype } from "../../core/intrinsics.ts";
import {
  apply,
  arrayAppend,
  constructWith,
  definePrivate,
  get,
  getPrototypeOf,
  hasOwn,
  isCallable,
  isConstructor,
  trySetPrototypeOf,
} from "../../core/operations.ts";
import { JsArray, JsFunction } from "../../core/structs.ts";
import { CONFIGURABLE } from "../../support/descriptor.ts";
import { toIntegerOrInfinity } from "../conversions.ts";
import { defineValue } from "../object/descriptors.ts";

export const boundTargetName = builtinSymbol("boundTarget", true);

/** @name bind */
export function functionBind(this: unknown, receiver: unknown, ...leading: unknown[]): unknown {
  if (!isCallable(this)) throwTypeError("Bind must be called on a function");
  const prototype = getPrototypeOf(this);
  let bound: JsFunction;
  if (isConstructor(this)) bound = bindConstructor(this, receiver, leading);
  else if (argumentCount() > 1) bound = bindArguments(this, receiver, leading);
  else bound = bindReceiver(this, receiver);
  if (prototype !== FunctionPrototype) trySetPrototypeOf(bound, prototype);
  definePrivate(bound, boundTargetName, this);
  defineValue(bound, "length", boundLength(this, leading.length), CONFIGURABLE);
  const name = get(this, "name");
  defineValue(bound, "name", typeof name === "string" ? "bound " + name : "bound ", CONFIGURABLE);
  return bound;
}

function boundLength(target: JsFunction, boundCount: u32): number {
  const length = hasOwn(target, "length") ? get(target, "length") : 0;
  return typeof length === "number" ? max(toIntegerOrInfinity(length) - boundCount, 0) : 0;
}

/** The usual case. Short argument lists go through with no array, each keeping its own type. */
function bindReceiver(target: JsFunction, receiver: unknown): JsFunction {
  return function (first?: unknown, second?: unknown, ...more: unknown[]): unknown {
    const count = argumentCount();
    if (count === 0) return call(target, receiver);
    if (count === 1) return call(target, receiver, first);
    if (count === 2) return call(target, receiver, first, second);
    return apply(target, receiver, joinArguments([first, second], more));
  };
}

function bindArguments(target: JsFunction, receiver: unknown, leading: unknown[]): JsFunction {
  return function (...trailing: unknown[]): unknown {
    return apply(target, receiver, joinArguments(leading, trailing));
  };
}

function bindConstructor(target: JsFunction, receiver: unknown, leading: unknown[]): JsFunction {
  /**
   * @constructor
   * @name
   */
  const bound = function (...trailing: unknown[]): unknown {
    const list = joinArguments(leading, trailing);
    const asTarget = newTarget();
    if (asTarget === undefined) return apply(target, receiver, list);
    return constructWith(target, list, asTarget === bound ? target : asTarget);
  };
  return bound;
}

export function joinArguments(leading: unknown[], trailing: unknown[]): JsArray {
  if (leading.length === 0) return trailing;
  const list: JsArray = [];
  for (let i = 0; i < leading.length; i++) arrayAppend(list, leading[i]);
  for (let i = 0; i < trailing.length; i++) arrayAppend(list, trailing[i]);
  return list;
}
