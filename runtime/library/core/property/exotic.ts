// @opaque
// Objects that replace every internal method, as proxies and module namespaces do. Their methods
// take strings and symbols as keys, and never see a private name.

import type { Descriptor } from "../../support/descriptor.ts";
import { EXOTIC_SHAPE } from "../shape/bits.ts";
import { shapeWithFlags } from "../shape/transitions.ts";
import { type JsArray, JsFunction, JsObject } from "../structs.ts";
import { keyToValue } from "./keys.ts";

export abstract class JsExotic extends JsObject {
  constructor(prototype: JsObject | null) {
    super(prototype);
    this.shape = shapeWithFlags(this.shape, EXOTIC_SHAPE);
  }

  abstract getPrototypeOf(): JsObject | null;
  abstract setPrototypeOf(prototype: JsObject | null): boolean;
  abstract isExtensible(): boolean;
  abstract preventExtensions(): boolean;
  abstract getOwnProperty(key: string | symbol): Descriptor | null;
  abstract defineOwnProperty(key: string | symbol, descriptor: Descriptor): boolean;
  abstract has(key: string | symbol): boolean;
  abstract get(key: string | symbol, receiver: unknown): unknown;
  abstract set(key: string | symbol, value: unknown, receiver: unknown): boolean;
  abstract delete(key: string | symbol): boolean;
  abstract ownKeys(): JsArray;

  /** The message for a strict assignment that `set` refused. */
  setFailure(name: string): string {
    return trapRefusal(name);
  }
}

export abstract class JsExoticFunction extends JsFunction {
  constructor(prototype: JsObject | null, isConstructor: boolean) {
    super(prototype, cast<JsFunction>(unfinishedEntry).info, undefined);
    this.shape = shapeWithFlags(this.shape, EXOTIC_SHAPE);
    // Borrowing a closure's code and scope lets callers treat this as any other function.
    const entry = isConstructor ? constructorEntry(this) : callEntry(this);
    this.info = entry.info;
    this.scope = entry.scope;
  }

  abstract getPrototypeOf(): JsObject | null;
  abstract setPrototypeOf(prototype: JsObject | null): boolean;
  abstract isExtensible(): boolean;
  abstract preventExtensions(): boolean;
  abstract getOwnProperty(key: string | symbol): Descriptor | null;
  abstract defineOwnProperty(key: string | symbol, descriptor: Descriptor): boolean;
  abstract has(key: string | symbol): boolean;
  abstract get(key: string | symbol, receiver: unknown): unknown;
  abstract set(key: string | symbol, value: unknown, receiver: unknown): boolean;
  abstract delete(key: string | symbol): boolean;
  abstract ownKeys(): JsArray;
  abstract call(receiver: unknown, args: JsArray): unknown;
  abstract construct(args: JsArray, target: JsObject): JsObject;
}

/** Stands in until the object exists for its real entry to capture. */
function unfinishedEntry(): void {}

function callEntry(exotic: JsExoticFunction): JsFunction {
  return function (this: unknown, ...args: unknown[]): unknown {
    return exotic.call(this, args);
  };
}

function constructorEntry(exotic: JsExoticFunction): JsFunction {
  /** @constructor */
  const entry = function (this: unknown, ...args: unknown[]): unknown {
    const target = newTarget();
    return target === undefined ? exotic.call(this, args) : exotic.construct(args, target);
  };
  return entry;
}

/**
 * Guards every call of the functions below, and folds away in a program with no such object.
 * @inline
 */
export function isExotic(object: JsObject): boolean {
  return object instanceof JsExotic || object instanceof JsExoticFunction;
}

export function exoticGetPrototypeOf(object: JsObject): JsObject | null {
  if (object instanceof JsExoticFunction) return object.getPrototypeOf();
  return cast<JsExotic>(object).getPrototypeOf();
}

export function exoticSetPrototypeOf(object: JsObject, prototype: JsObject | null): boolean {
  if (object instanceof JsExoticFunction) return object.setPrototypeOf(prototype);
  return cast<JsExotic>(object).setPrototypeOf(prototype);
}

export function exoticIsExtensible(object: JsObject): boolean {
  if (object instanceof JsExoticFunction) return object.isExtensible();
  return cast<JsExotic>(object).isExtensible();
}

export function exoticPreventExtensions(object: JsObject): boolean {
  if (object instanceof JsExoticFunction) return object.preventExtensions();
  return cast<JsExotic>(object).preventExtensions();
}

export function exoticGetOwnProperty(object: JsObject, key: unknown): Descriptor | null {
  if (object instanceof JsExoticFunction) return object.getOwnProperty(keyToValue(key));
  return cast<JsExotic>(object).getOwnProperty(keyToValue(key));
}

export function exoticDefine(object: JsObject, key: unknown, descriptor: Descriptor): boolean {
  const name = keyToValue(key);
  if (object instanceof JsExoticFunction) return object.defineOwnProperty(name, descriptor);
  return cast<JsExotic>(object).defineOwnProperty(name, descriptor);
}

export function exoticHas(object: JsObject, key: unknown): boolean {
  if (object instanceof JsExoticFunction) return object.has(keyToValue(key));
  return cast<JsExotic>(object).has(keyToValue(key));
}

export function exoticGet(object: JsObject, key: unknown, receiver: unknown): unknown {
  if (object instanceof JsExoticFunction) return object.get(keyToValue(key), receiver);
  return cast<JsExotic>(object).get(keyToValue(key), receiver);
}

export function exoticSet(
  object: JsObject,
  key: unknown,
  value: unknown,
  receiver: unknown,
): boolean {
  if (object instanceof JsExoticFunction) return object.set(keyToValue(key), value, receiver);
  return cast<JsExotic>(object).set(keyToValue(key), value, receiver);
}

export function exoticDelete(object: JsObject, key: unknown): boolean {
  if (object instanceof JsExoticFunction) return object.delete(keyToValue(key));
  return cast<JsExotic>(object).delete(keyToValue(key));
}

export function exoticOwnKeys(object: JsObject): JsArray {
  if (object instanceof JsExoticFunction) return object.ownKeys();
  return cast<JsExotic>(object).ownKeys();
}

export function exoticSetFailure(object: JsObject, name: string): string {
  return object instanceof JsExotic ? object.setFailure(name) : trapRefusal(name);
}

function trapRefusal(name: string): string {
  return "'set' on proxy: trap returned falsish for property '" + name + "'";
}
