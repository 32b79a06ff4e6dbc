// A proxy is one of two structs, since a callable one must be a function. Both pass everything on.

import { throwTypeError } from "../../core/errors.ts";
import { JsArray, JsExotic, JsExoticFunction, JsObject } from "../../core/structs.ts";
import { Descriptor } from "../../support/descriptor.ts";
import {
  proxyCall,
  proxyConstruct,
  proxyGetPrototypeOf,
  proxyIsExtensible,
  proxyOwnKeys,
  proxyPreventExtensions,
  proxySetPrototypeOf,
} from "./object-traps.ts";
import {
  proxyDefineOwnProperty,
  proxyDelete,
  proxyGet,
  proxyGetOwnProperty,
  proxyHas,
  proxySet,
} from "./property-traps.ts";

/** Both fields are null once the proxy is revoked. */
export class ProxyState {
  target: JsObject | null;
  handler: JsObject | null;

  constructor(target: JsObject, handler: JsObject) {
    this.target = target;
    this.handler = handler;
  }

  liveTarget(operation: string): JsObject {
    const target = this.target;
    if (target === null) {
      throwTypeError("Cannot perform '" + operation + "' on a proxy that has been revoked");
    }
    return target;
  }
}

/** @exotic */
export class JsProxy extends JsExotic {
  state: ProxyState;

  constructor(state: ProxyState) {
    super(null);
    this.state = state;
  }

  getPrototypeOf(): JsObject | null {
    return proxyGetPrototypeOf(this.state);
  }

  setPrototypeOf(prototype: JsObject | null): boolean {
    return proxySetPrototypeOf(this.state, prototype);
  }

  isExtensible(): boolean {
    return proxyIsExtensible(this.state);
  }

  preventExtensions(): boolean {
    return proxyPreventExtensions(this.state);
  }

  getOwnProperty(key: string | symbol): Descriptor | null {
    return proxyGetOwnProperty(this.state, key);
  }

  defineOwnProperty(key: string | symbol, descriptor: Descriptor): boolean {
    return proxyDefineOwnProperty(this.state, key, descriptor);
  }

  has(key: string | symbol): boolean {
    return proxyHas(this.state, key);
  }

  get(key: string | symbol, receiver: unknown): unknown {
    return proxyGet(this.state, key, receiver);
  }

  set(key: string | symbol, value: unknown, receiver: unknown): boolean {
    return proxySet(this.state, key, value, receiver);
  }

  delete(key: string | symbol): boolean {
    return proxyDelete(this.state, key);
  }

  ownKeys(): JsArray {
    return proxyOwnKeys(this.state);
  }
}

/** @exotic */
export class JsCallableProxy extends JsExoticFunction {
  state: ProxyState;

  constructor(state: ProxyState, isConstructor: boolean) {
    super(null, isConstructor);
    this.state = state;
  }

  getPrototypeOf(): JsObject | null {
    return proxyGetPrototypeOf(this.state);
  }

  setPrototypeOf(prototype: JsObject | null): boolean {
    return proxySetPrototypeOf(this.state, prototype);
  }

  isExtensible(): boolean {
    return proxyIsExtensible(this.state);
  }

  preventExtensions(): boolean {
    return proxyPreventExtensions(this.state);
  }

  getOwnProperty(key: string | symbol): Descriptor | null {
    return proxyGetOwnProperty(this.state, key);
  }

  defineOwnProperty(key: string | symbol, descriptor: Descriptor): boolean {
    return proxyDefineOwnProperty(this.state, key, descriptor);
  }

  has(key: string | symbol): boolean {
    return proxyHas(this.state, key);
  }

  get(key: string | symbol, receiver: unknown): unknown {
    return proxyGet(this.state, key, receiver);
  }

  set(key: string | symbol, value: unknown, receiver: unknown): boolean {
    return proxySet(this.state, key, value, receiver);
  }

  delete(key: string | symbol): boolean {
    return proxyDelete(this.state, key);
  }

  ownKeys(): JsArray {
    return proxyOwnKeys(this.state);
  }

  call(receiver: unknown, args: JsArray): unknown {
    return proxyCall(this.state, receiver, args);
  }

  construct(args: JsArray, asTarget: JsObject): JsObject {
    return proxyConstruct(this.state, args, asTarget);
  }
}

/** @inline */
export function isProxy(value: unknown): boolean {
  return value instanceof JsProxy || value instanceof JsCallableProxy;
}

export function proxyState(proxy: unknown): ProxyState {
  return proxy instanceof JsProxy ? proxy.state : cast<JsCallableProxy>(proxy).state;
}

/** Null for a revoked proxy, and for anything that is not a proxy. */
export function proxyTarget(value: unknown): JsObject | null {
  return isProxy(value) ? proxyState(value).target : null;
}
