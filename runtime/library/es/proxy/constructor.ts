import { throwTypeError } from "../../core/errors.ts";
import { globalObject } from "../../core/intrinsics.ts";
import { isCallable, isConstructor, isObject } from "../../core/operations.ts";
import { JsFunction, JsObject } from "../../core/structs.ts";
import { throwRequiresNew } from "../object/checks.ts";
import { JsCallableProxy, JsProxy, ProxyState, proxyState } from "./structs.ts";

function Proxy(target: unknown, handler: unknown): unknown {
  if (newTarget() === undefined) throwRequiresNew("Proxy");
  return createProxy(target, handler);
}

function createProxy(target: unknown, handler: unknown): JsObject {
  if (!isObject(target) || !isObject(handler)) {
    throwTypeError("Cannot create proxy with a non-object as target or handler");
  }
  const state = new ProxyState(target, handler);
  return isCallable(target)
    ? new JsCallableProxy(state, isConstructor(target))
    : new JsProxy(state);
}

function revoker(state: ProxyState): JsFunction {
  return (): unknown => {
    state.target = null;
    state.handler = null;
    return undefined;
  };
}

export const ProxyConstructor = builtinConstructor(Proxy, null);
defineMembers(globalObject, { Proxy: ProxyConstructor });

defineMembers(ProxyConstructor, {
  revocable(target: unknown, handler: unknown): unknown {
    const proxy = createProxy(target, handler);
    return objectLiteral({ proxy, revoke: revoker(proxyState(proxy)) });
  },
});
