import { JsArray } from "../../core/structs.ts";
import { isProxy, proxyState } from "../proxy/structs.ts";

/** IsArray, which looks through proxies. */
export function isArray(value: unknown): boolean {
  return value instanceof JsArray || (isProxy(value) && wrapsArray(value, "IsArray"));
}

/**
 * Whether a chain of proxies ends in an array. A revoked one is reported as failing `operation`.
 * @shared
 */
export function wrapsArray(proxy: unknown, operation: string): boolean {
  let target = proxy;
  while (isProxy(target)) target = proxyState(target).liveTarget(operation);
  return target instanceof JsArray;
}
