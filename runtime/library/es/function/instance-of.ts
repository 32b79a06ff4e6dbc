import { describe, throwTypeError } from "../../core/errors.ts";
import {
  get,
  getPrivate,
  getPrototypeOf,
  hasPrivate,
  instanceOf,
  isCallable,
  isNullish,
  isObject,
  toBoolean,
} from "../../core/operations.ts";
import { JsObject } from "../../core/structs.ts";
import { hasInstanceSymbol } from "../../core/symbols.ts";
import { requireCallable } from "../conversions.ts";
import { boundTargetName } from "./bind.ts";

/** InstanceofOperator. */
export function ordinaryInstanceOf(value: unknown, target: unknown): boolean {
  if (!isObject(target)) throwTypeError("Right-hand side of 'instanceof' is not an object");
  const handler = get(target, hasInstanceSymbol);
  if (handler !== functionHasInstance) {
    if (!isNullish(handler)) return toBoolean(call(requireCallable(handler), target, value));
    if (!isCallable(target)) throwTypeError("Right-hand side of 'instanceof' is not callable");
  }
  return ordinaryHasInstance(target, value);
}

/** @name [Symbol.hasInstance] */
export function functionHasInstance(this: unknown, value: unknown): unknown {
  return ordinaryHasInstance(this, value);
}

export function ordinaryHasInstance(target: unknown, value: unknown): boolean {
  if (!isCallable(target)) return false;
  if (hasPrivate(target, boundTargetName)) return isInstanceOfBound(target, value);
  if (!isObject(value)) return false;
  const prototype = get(target, "prototype");
  if (!isObject(prototype)) {
    const text = describe(prototype);
    throwTypeError("Function has non-object prototype '" + text + "' in instanceof check");
  }
  return inheritsFrom(value, prototype);
}

/** @shared */
function isInstanceOfBound(bound: JsObject, value: unknown): boolean {
  return instanceOf(value, getPrivate(bound, boundTargetName));
}

export function inheritsFrom(object: JsObject, prototype: JsObject): boolean {
  for (let link = getPrototypeOf(object); link !== null; link = getPrototypeOf(link)) {
    if (link === prototype) return true;
  }
  return false;
}
