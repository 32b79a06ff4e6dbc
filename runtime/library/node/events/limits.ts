// How many listeners an event may have before Node warns of a leak.

import { ErrorPrototype } from "../../core/intrinsics.ts";
import { get, isObject, newError, set, toNumber, toText } from "../../core/operations.ts";
import { throwArgumentType, throwOutOfRange } from "../errors.ts";
import { anyText } from "../inspect/names.ts";
import { queueWarning } from "../process/warnings.ts";
import { entrySize } from "./table.ts";

let defaultLimit: number = 10;

export function checkedListenerLimit(name: string, limit: unknown): number {
  if (typeof limit !== "number") throwArgumentType(name, "of type number", limit);
  if (!(limit >= 0)) throwOutOfRange(name, ">= 0", limit);
  return limit;
}

export function hostDefaultListenerLimit(): number {
  return defaultLimit;
}

export function hostSetDefaultListenerLimit(limit: unknown): void {
  defaultLimit = checkedListenerLimit("defaultMaxListeners", limit);
}

export function listenerLimit(emitter: unknown): number {
  const own = get(emitter, "_maxListeners");
  return own === undefined ? defaultLimit : toNumber(own);
}

export function warnIfLeaking(emitter: unknown, event: unknown, list: unknown): void {
  const limit = listenerLimit(emitter);
  const count = entrySize(list);
  if (!(limit > 0 && count > limit) || get(list, "warned") === true) return;
  set(list, "warned", true);
  const constructor = get(emitter, "constructor");
  const title = isObject(constructor) ? toText(get(constructor, "name")) : "Object";
  const found = toText(count) + " " + anyText(event) + " listeners added to [" + title + "].";
  const advice =
    "MaxListeners is " + toText(limit) + ". Use emitter.setMaxListeners() to increase limit";
  const warning = newError(
    ErrorPrototype,
    "Possible EventEmitter memory leak detected. " + found + " " + advice,
  );
  set(warning, "name", "MaxListenersExceededWarning");
  set(warning, "emitter", emitter);
  set(warning, "type", event);
  set(warning, "count", count);
  queueWarning(warning);
}
