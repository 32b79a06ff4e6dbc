// The traps that concern one property, with their invariants.

import { sameValue } from "../../core/equality.ts";
import { describe } from "../../core/errors.ts";
import {
  defineOwnProperty,
  getOwnProperty,
  getWithReceiver,
  has,
  isExtensible,
  isObject,
  toBoolean,
  tryDelete,
  trySet,
} from "../../core/operations.ts";
import { JsObject } from "../../core/structs.ts";
import { CONFIGURABLE, Descriptor, ENUMERABLE, WRITABLE } from "../../support/descriptor.ts";
import {
  describesAccessor,
  describesData,
  fromPartialDescriptor,
  hasAttribute,
  orUndefined,
  toDescriptor,
} from "../object/descriptors.ts";
import { ProxyState } from "./structs.ts";
import { throwTrapFault, Trap } from "./trap.ts";

const TRUISH = "trap returned truish for property";
const TRUISH_ADDING = "trap returned truish for adding property";
const TRUISH_DEFINING = "trap returned truish for defining non-configurable property";
const FALSISH = "trap returned falsish for property";
const UNDEFINED = "trap returned undefined for property";
const NOT_PERMANENT = "which is either non-existent or configurable in the proxy target";
const INCOMPATIBLE = "that is incompatible with the existing property in the proxy target";
const PERMANENT = "which is non-configurable in the proxy target";
const READ_ONLY = "which exists in the proxy target as a non-configurable and non-writable";

/** @shared */
function throwAbout(trap: string, before: string, key: unknown, after: string): never {
  throwTrapFault(trap, before + " '" + describe(key) + "' " + after);
}

function isPermanent(descriptor: Descriptor | null): boolean {
  return descriptor !== null && !hasAttribute(descriptor, CONFIGURABLE);
}

/** Whether the descriptor says that the attribute is false, as opposed to leaving it out. */
function clears(descriptor: Descriptor, attribute: i32): boolean {
  return (descriptor.specified & attribute) !== 0 && !hasAttribute(descriptor, attribute);
}

function keepsField(wanted: unknown, current: unknown): boolean {
  return wanted === HOLE || sameValue(wanted, orUndefined(current));
}

/** IsCompatiblePropertyDescriptor. */
function isCompatible(
  extensible: boolean,
  wanted: Descriptor,
  current: Descriptor | null,
): boolean {
  if (current === null) return extensible;
  if (hasAttribute(current, CONFIGURABLE)) return true;
  const changed = (wanted.attributes ^ current.attributes) & wanted.specified;
  if ((changed & (CONFIGURABLE | ENUMERABLE)) !== 0) return false;
  if (describesAccessor(current)) {
    if (describesData(wanted)) return false;
    return keepsField(wanted.getter, current.getter) && keepsField(wanted.setter, current.setter);
  }
  if (describesAccessor(wanted)) return false;
  if (hasAttribute(current, WRITABLE)) return true;
  return (changed & WRITABLE) === 0 && keepsField(wanted.value, current.value);
}

/** CompletePropertyDescriptor. */
function completed(partial: Descriptor): Descriptor {
  const common = ENUMERABLE | CONFIGURABLE;
  if (!describesAccessor(partial)) {
    return new Descriptor(
      orUndefined(partial.value),
      HOLE,
      HOLE,
      partial.attributes,
      common | WRITABLE,
    );
  }
  const getter = orUndefined(partial.getter);
  return new Descriptor(HOLE, getter, orUndefined(partial.setter), partial.attributes, common);
}

/** @shared */
export function proxyGetOwnProperty(state: ProxyState, key: unknown): Descriptor | null {
  const trap = new Trap(state, "getOwnPropertyDescriptor");
  if (trap.method === undefined) return getOwnProperty(trap.target, key);
  const result = call(trap.method, trap.handler, trap.target, key);
  if (result !== undefined && !isObject(result)) {
    const problem = "trap returned neither object nor undefined for property";
    throwTrapFault(trap.name, problem + " '" + describe(key) + "'");
  }
  const actual = getOwnProperty(trap.target, key);
  if (result !== undefined) return checkedReport(trap.name, trap.target, key, result, actual);
  if (isPermanent(actual)) throwAbout(trap.name, UNDEFINED, key, PERMANENT);
  if (actual !== null && !isExtensible(trap.target)) {
    throwAbout(trap.name, UNDEFINED, key, "which exists in the non-extensible proxy target");
  }
  return null;
}

function checkedReport(
  trap: string,
  target: JsObject,
  key: unknown,
  result: unknown,
  actual: Descriptor | null,
): Descriptor {
  const extensible = isExtensible(target);
  const reported = completed(toDescriptor(result));
  if (!isCompatible(extensible, reported, actual)) {
    throwAbout(trap, "trap returned descriptor for property", key, INCOMPATIBLE);
  }
  if (hasAttribute(reported, CONFIGURABLE)) return reported;
  if (actual === null || !isPermanent(actual)) {
    throwAbout(trap, "trap reported non-configurability for property", key, NOT_PERMANENT);
  }
  if (clears(reported, WRITABLE) && hasAttribute(actual, WRITABLE)) {
    const claim = "trap reported non-configurable and non-writable for property";
    throwAbout(trap, claim, key, "which is non-configurable, writable in the proxy target");
  }
  return reported;
}

/** @shared */
export function proxyDefineOwnProperty(
  state: ProxyState,
  key: unknown,
  wanted: Descriptor,
): boolean {
  const trap = new Trap(state, "defineProperty");
  if (trap.method === undefined) return defineOwnProperty(trap.target, key, wanted);
  const description = fromPartialDescriptor(wanted);
  if (!toBoolean(call(trap.method, trap.handler, trap.target, key, description))) return false;
  const actual = getOwnProperty(trap.target, key);
  if (!isCompatible(isExtensible(trap.target), wanted, actual)) {
    const reason = actual === null ? "to the non-extensible proxy target" : INCOMPATIBLE;
    throwAbout(trap.name, TRUISH_ADDING, key, " " + reason);
  }
  if (actual === null || !isPermanent(actual)) {
    if (clears(wanted, CONFIGURABLE)) throwAbout(trap.name, TRUISH_DEFINING, key, NOT_PERMANENT);
  } else if (hasAttribute(actual, WRITABLE) && clears(wanted, WRITABLE)) {
    const reason =
      "which cannot be non-writable, unless there exists a corresponding non-configurable, " +
      "non-writable own property of the target object.";
    throwAbout(trap.name, TRUISH_DEFINING, key, reason);
  }
  return true;
}

/** @shared */
export function proxyHas(state: ProxyState, key: unknown): boolean {
  const trap = new Trap(state, "has");
  if (trap.method === undefined) return has(trap.target, key);
  if (toBoolean(call(trap.method, trap.handler, trap.target, key))) return true;
  const actual = getOwnProperty(trap.target, key);
  if (isPermanent(actual)) {
    throwAbout(trap.name, FALSISH, key, "which exists in the proxy target as non-configurable");
  }
  if (actual !== null && !isExtensible(trap.target)) {
    throwAbout(trap.name, FALSISH, key, "but the proxy target is not extensible");
  }
  return false;
}

/** @shared */
export function proxyGet(state: ProxyState, key: unknown, receiver: unknown): unknown {
  const trap = new Trap(state, "get");
  if (trap.method === undefined) return getWithReceiver(trap.target, key, receiver);
  const value = call(trap.method, trap.handler, trap.target, key, receiver);
  const actual = getOwnProperty(trap.target, key);
  if (actual === null || !isPermanent(actual)) return value;
  if (contradictsConstant(actual, value)) {
    const claim =
      "is a read-only and non-configurable data property on the proxy target but the proxy did " +
      "not return its actual value (expected '";
    const values = describe(actual.value) + "' but got '" + describe(value) + "')";
    throwAbout(trap.name, "property", key, claim + values);
  }
  if (actual.getter === undefined && value !== undefined) {
    const claim =
      "is a non-configurable accessor property on the proxy target and does not have a getter " +
      "function, but the trap did not return 'undefined' (got '";
    throwAbout(trap.name, "property", key, claim + describe(value) + "')");
  }
  return value;
}

function contradictsConstant(permanent: Descriptor, value: unknown): boolean {
  if (permanent.value === HOLE || hasAttribute(permanent, WRITABLE)) return false;
  return !sameValue(permanent.value, value);
}

/** @shared */
export function proxySet(
  state: ProxyState,
  key: unknown,
  value: unknown,
  receiver: unknown,
): boolean {
  const trap = new Trap(state, "set");
  if (trap.method === undefined) return trySet(trap.target, key, value, receiver);
  if (!toBoolean(call(trap.method, trap.handler, trap.target, key, value, receiver))) return false;
  const actual = getOwnProperty(trap.target, key);
  if (actual === null || !isPermanent(actual)) return true;
  if (contradictsConstant(actual, value)) {
    throwAbout(trap.name, TRUISH, key, READ_ONLY + " data property with a different value");
  }
  if (actual.setter === undefined) {
    throwAbout(trap.name, TRUISH, key, READ_ONLY + " accessor property without a setter");
  }
  return true;
}

/** @shared */
export function proxyDelete(state: ProxyState, key: unknown): boolean {
  const trap = new Trap(state, "deleteProperty");
  if (trap.method === undefined) return tryDelete(trap.target, key);
  if (!toBoolean(call(trap.method, trap.handler, trap.target, key))) return false;
  const actual = getOwnProperty(trap.target, key);
  if (isPermanent(actual)) throwAbout(trap.name, TRUISH, key, PERMANENT);
  if (actual !== null && !isExtensible(trap.target)) {
    throwAbout(trap.name, TRUISH, key, "but the proxy target is non-extensible");
  }
  return true;
}
