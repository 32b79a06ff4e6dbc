// Calling an event's listeners.

import {
  apply,
  arrayAppend,
  arrayElement,
  createDataProperty,
  get,
  isCallable,
  isNullish,
  isObject,
} from "../../core/operations.ts";
import { JsArray, JsError } from "../../core/structs.ts";
import { codedError, CodedErrorPrototype } from "../errors.ts";
import { isErrorLike } from "../inspect/names.ts";
import { primitiveText } from "../inspect/primitives.ts";
import { inspectObject } from "../inspect/value.ts";
import { entrySize, listenerAt, listenerEntry } from "./table.ts";

/** True on an emitter that turns the rejection of a listener's promise into an error. */
export const captureSymbol = builtinSymbol("kCapture");
export const errorMonitorSymbol = builtinSymbol("events.errorMonitor");

export function copyOfListeners(entry: unknown): JsArray {
  const listeners: JsArray = [];
  const size = entrySize(entry);
  for (let i = 0; i < size; i++) arrayAppend(listeners, listenerAt(entry, i));
  return listeners;
}

export function callListeners(emitter: unknown, event: unknown, args: JsArray): boolean {
  if (event === "error") announceError(emitter, args);
  const entry = listenerEntry(emitter, event);
  if (entry === undefined) return false;
  if (isCallable(entry)) {
    callListener(emitter, event, entry, args);
    return true;
  }
  // A listener may add and remove others, which must not affect this round.
  const listeners = copyOfListeners(entry);
  for (let i = 0; i < listeners.length; i++) {
    callListener(emitter, event, arrayElement(listeners, i), args);
  }
  return true;
}

function callListener(emitter: unknown, event: unknown, listener: unknown, args: JsArray): void {
  const result = apply(listener, emitter, args);
  if (isNullish(result) || get(emitter, captureSymbol) !== true) return;
  call(
    hostExport("events/rejections.ts", "captureRejection"),
    undefined,
    emitter,
    result,
    event,
    args,
  );
}

function announceError(emitter: unknown, args: JsArray): void {
  if (listenerEntry(emitter, errorMonitorSymbol) !== undefined) {
    callListeners(emitter, errorMonitorSymbol, args);
  }
  if (listenerEntry(emitter, "error") !== undefined) return;
  throwUnhandledError(args.length > 0 ? arrayElement(args, 0) : undefined);
}

function throwUnhandledError(error: unknown): never {
  // Types decide the first test, so a program that emits only errors does not link `inspect`.
  if (error instanceof JsError || (isObject(error) && isErrorLike(error))) throw error;
  const shown = isObject(error) ? inspectObject(error, false) : primitiveText(error);
  const message = "Unhandled error. (" + shown + ")";
  const wrapper = codedError(CodedErrorPrototype, "ERR_UNHANDLED_ERROR", message);
  createDataProperty(wrapper, "context", error);
  throw wrapper;
}
