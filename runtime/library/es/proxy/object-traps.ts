// The traps that concern a proxy as a whole, with their invariants.

import { describe, throwTypeError } from "../../core/errors.ts";
import {
  apply,
  arrayAppend,
  arrayElement,
  constructWith,
  get,
  getOwnProperty,
  getPrototypeOf,
  isExtensible,
  isObject,
  ownKeys,
  toBoolean,
  toText,
  tryPreventExtensions,
  trySetPrototypeOf,
} from "../../core/operations.ts";
import { JsArray, JsObject } from "../../core/structs.ts";
import { CONFIGURABLE } from "../../support/descriptor.ts";
import { JsSet } from "../collections/structs.ts";
import { lengthOf } from "../conversions.ts";
import { hasAttribute } from "../object/descriptors.ts";
import { ProxyState } from "./structs.ts";
import { throwTrapFault, Trap } from "./trap.ts";

/** @shared */
export function proxyGetPrototypeOf(state: ProxyState): JsObject | null {
  const trap = new Trap(state, "getPrototypeOf");
  if (trap.method === undefined) return getPrototypeOf(trap.target);
  const prototype = call(trap.method, trap.handler, trap.target);
  if (prototype !== null && !isObject(prototype)) {
    throwTrapFault(trap.name, "trap returned neither object nor null");
  }
  if (isExtensible(trap.target) || getPrototypeOf(trap.target) === prototype) return prototype;
  throwTrapFault(
    trap.name,
    "proxy target is non-extensible but the trap did not return its actual prototype",
  );
}

/** @shared */
export function proxySetPrototypeOf(state: ProxyState, prototype: JsObject | null): boolean {
  const trap = new Trap(state, "setPrototypeOf");
  if (trap.method === undefined) return trySetPrototypeOf(trap.target, prototype);
  if (!toBoolean(call(trap.method, trap.handler, trap.target, prototype))) return false;
  if (isExtensible(trap.target) || getPrototypeOf(trap.target) === prototype) return true;
  throwTrapFault(
    trap.name,
    "trap returned truish for setting a new prototype on the non-extensible proxy target",
  );
}

/** @shared */
export function proxyIsExtensible(state: ProxyState): boolean {
  const trap = new Trap(state, "isExtensible");
  if (trap.method === undefined) return isExtensible(trap.target);
  const answer = toBoolean(call(trap.method, trap.handler, trap.target));
  if (answer === isExtensible(trap.target)) return answer;
  const problem = "trap result does not reflect extensibility of proxy target";
  throwTrapFault(trap.name, problem + " (which is '" + toText(!answer) + "')");
}

/** @shared */
export function proxyPreventExtensions(state: ProxyState): boolean {
  const trap = new Trap(state, "preventExtensions");
  if (trap.method === undefined) return tryPreventExtensions(trap.target);
  const answer = toBoolean(call(trap.method, trap.handler, trap.target));
  if (answer && isExtensible(trap.target)) {
    throwTrapFault(trap.name, "trap returned truish but the proxy target is extensible");
  }
  return answer;
}

/** @shared */
export function proxyOwnKeys(state: ProxyState): JsArray {
  const trap = new Trap(state, "ownKeys");
  if (trap.method === undefined) return ownKeys(trap.target);
  const keys = listOfKeys(call(trap.method, trap.handler, trap.target));
  const reported = new JsSet(null);
  for (let i = 0; i < keys.length; i++) reported.add(arrayElement(keys, i));
  if (reported.size < keys.length) throwTrapFault(trap.name, "trap returned duplicate entries");
  checkReportedKeys(trap.target, reported);
  return keys;
}

function listOfKeys(result: unknown): JsArray {
  if (!isObject(result)) throwTypeError("CreateListFromArrayLike called on non-object");
  const length = lengthOf(result);
  const keys: JsArray = [];
  for (let i = 0; i < length; i++) {
    const key = get(result, i);
    if (typeof key !== "string" && typeof key !== "symbol") {
      throwTypeError(describe(key) + " is not a valid property name");
    }
    arrayAppend(keys, key);
  }
  return keys;
}

function checkReportedKeys(target: JsObject, reported: JsSet): void {
  const extensible = isExtensible(target);
  const actual = ownKeys(target);
  const permanent: JsArray = [];
  for (let i = 0; i < actual.length; i++) {
    const key = arrayElement(actual, i);
    const found = getOwnProperty(target, key);
    if (found !== null && !hasAttribute(found, CONFIGURABLE)) arrayAppend(permanent, key);
  }
  requireReported(permanent, reported);
  if (extensible) return;
  requireReported(actual, reported);
  if (reported.size > actual.length) {
    throwTrapFault("ownKeys", "trap returned extra keys but proxy target is non-extensible");
  }
}

function requireReported(keys: JsArray, reported: JsSet): void {
  for (let i = 0; i < keys.length; i++) {
    const key = arrayElement(keys, i);
    if (reported.find(key) < 0) {
      throwTrapFault("ownKeys", "trap result did not include '" + describe(key) + "'");
    }
  }
}

/** @shared */
export function proxyCall(state: ProxyState, receiver: unknown, args: JsArray): unknown {
  const trap = new Trap(state, "apply");
  if (trap.method === undefined) return apply(trap.target, receiver, args);
  return call(trap.method, trap.handler, trap.target, receiver, args);
}

/** @shared */
export function proxyConstruct(state: ProxyState, args: JsArray, asTarget: JsObject): JsObject {
  const trap = new Trap(state, "construct");
  if (trap.method === undefined) return constructWith(trap.target, args, asTarget);
  const result = call(trap.method, trap.handler, trap.target, args, asTarget);
  if (isObject(result)) return result;
  throwTrapFault(trap.name, "trap returned non-object ('" + describe(result) + "')");
}
