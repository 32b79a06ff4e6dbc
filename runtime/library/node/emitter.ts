// The EventEmitter methods of `process` and its streams.

import { ObjectPrototype } from "../core/intrinsics.ts";
import {
  apply,
  arrayAppend,
  arrayElement,
  createDataProperty,
  isObject,
} from "../core/operations.ts";
import { JsArray, JsError, JsObject } from "../core/structs.ts";
import { List } from "../support/list.ts";
import { ASSIGNED_ATTRIBUTES } from "./attributes.ts";
import {
  codedError,
  CodedErrorPrototype,
  requireFunctionArgument,
  throwArgumentType,
} from "./errors.ts";
import { primitiveText } from "./inspect/primitives.ts";
import { inspectObject } from "./inspect/value.ts";

class Listener {
  event: unknown;
  callback: unknown;
  once: boolean;
  fired: boolean = false;

  constructor(event: unknown, callback: unknown, once: boolean) {
    this.event = event;
    this.callback = callback;
    this.once = once;
  }
}

export class JsEmitter extends JsObject {
  /** Of all events, in order. It is replaced and never changed, so an emit sees a snapshot. */
  listeners: List<Listener> | null = null;

  /** Called when an event gains its first listener or loses its last. */
  interestChanged(_event: unknown, _interested: boolean): void {}
}

export function hasListeners(emitter: JsEmitter, event: unknown): boolean {
  return emitter.listeners !== null && lastIndexOfEvent(emitter.listeners, event, undefined) >= 0;
}

/** An undefined callback matches any. */
function lastIndexOfEvent(listeners: List<Listener>, event: unknown, callback: unknown): i32 {
  for (let i = listeners.length - 1; i >= 0; i--) {
    const listener = listeners.get(i);
    if (listener.event === event && (callback === undefined || listener.callback === callback)) {
      return i;
    }
  }
  return -1;
}

export function emitEvent(emitter: JsEmitter, event: unknown, args: JsArray): void {
  const listeners = emitter.listeners;
  if (listeners === null) return;
  for (let i = 0; i < listeners.length; i++) {
    const listener = listeners.get(i);
    if (listener.event !== event || listener.fired) continue;
    if (listener.once) {
      listener.fired = true;
      dropListener(emitter, listener);
    }
    apply(listener.callback, emitter, args);
  }
}

function copyListeners(emitter: JsEmitter, to: List<Listener>, except: Listener | null): void {
  const listeners = emitter.listeners;
  if (listeners === null) return;
  for (let i = 0; i < listeners.length; i++) {
    if (listeners.get(i) !== except) to.push(listeners.get(i));
  }
}

function addListener(emitter: JsEmitter, listener: Listener, atFront: boolean): JsEmitter {
  requireFunctionArgument("listener", listener.callback);
  emitEvent(emitter, "newListener", [listener.event, listener.callback]);
  if (!hasListeners(emitter, listener.event)) emitter.interestChanged(listener.event, true);
  const listeners = new List<Listener>();
  if (atFront) listeners.push(listener);
  copyListeners(emitter, listeners, null);
  if (!atFront) listeners.push(listener);
  emitter.listeners = listeners;
  return emitter;
}

/** @shared */
function dropListener(emitter: JsEmitter, listener: Listener): void {
  const listeners = new List<Listener>();
  copyListeners(emitter, listeners, listener);
  emitter.listeners = listeners;
  if (!hasListeners(emitter, listener.event)) emitter.interestChanged(listener.event, false);
  emitEvent(emitter, "removeListener", [listener.event, listener.callback]);
}

function thisEmitter(receiver: unknown): JsEmitter {
  if (receiver instanceof JsEmitter) return receiver;
  throwArgumentType("emitter", "an instance of EventEmitter", receiver);
}

function callbacksOf(emitter: JsEmitter, event: unknown): JsArray {
  const callbacks: JsArray = [];
  const listeners = emitter.listeners;
  if (listeners === null) return callbacks;
  for (let i = 0; i < listeners.length; i++) {
    if (listeners.get(i).event === event) arrayAppend(callbacks, listeners.get(i).callback);
  }
  return callbacks;
}

function throwUnhandledError(error: unknown): never {
  if (error instanceof JsError) throw error;
  const shown = isObject(error) ? inspectObject(error, false) : primitiveText(error);
  const message = "Unhandled error. (" + shown + ")";
  const wrapper = codedError(CodedErrorPrototype, "ERR_UNHANDLED_ERROR", message);
  createDataProperty(wrapper, "context", error);
  throw wrapper;
}

/** @name addListener */
function emitterOn(this: unknown, event: unknown, callback: unknown): unknown {
  return addListener(thisEmitter(this), new Listener(event, callback, false), false);
}

/** @name removeListener */
function emitterOff(this: unknown, event: unknown, callback: unknown): unknown {
  const emitter = thisEmitter(this);
  requireFunctionArgument("listener", callback);
  const listeners = emitter.listeners;
  if (listeners === null) return emitter;
  const index = lastIndexOfEvent(listeners, event, callback);
  if (index >= 0) dropListener(emitter, listeners.get(index));
  return emitter;
}

const NO_LIMIT = "remove the call: listeners are not limited";

export const EmitterPrototype = builtinObject(ObjectPrototype);
defineMembers(
  EmitterPrototype,
  {
    emit(this: unknown, event: unknown, ...args: unknown[]): boolean {
      const emitter = thisEmitter(this);
      const heard = hasListeners(emitter, event);
      if (!heard && event === "error") {
        throwUnhandledError(args.length > 0 ? arrayElement(args, 0) : undefined);
      }
      emitEvent(emitter, event, args);
      return heard;
    },
    addListener: emitterOn,
    on: emitterOn,
    prependListener(this: unknown, event: unknown, callback: unknown): unknown {
      return addListener(thisEmitter(this), new Listener(event, callback, false), true);
    },
    once(this: unknown, event: unknown, callback: unknown): unknown {
      return addListener(thisEmitter(this), new Listener(event, callback, true), false);
    },
    prependOnceListener(this: unknown, event: unknown, callback: unknown): unknown {
      return addListener(thisEmitter(this), new Listener(event, callback, true), true);
    },
    removeListener: emitterOff,
    off: emitterOff,
    removeAllListeners(this: unknown, event: unknown): unknown {
      const emitter = thisEmitter(this);
      const listeners = emitter.listeners;
      if (listeners === null) return emitter;
      for (let i = listeners.length - 1; i >= 0; i--) {
        const listener = listeners.get(i);
        if (argumentCount() === 0 || listener.event === event) dropListener(emitter, listener);
      }
      return emitter;
    },
    listeners(this: unknown, event: unknown): unknown {
      return callbacksOf(thisEmitter(this), event);
    },
    listenerCount(this: unknown, event: unknown, callback: unknown): u32 {
      const callbacks = callbacksOf(thisEmitter(this), event);
      if (callback === undefined || callback === null) return callbacks.length;
      let count: u32 = 0;
      for (let i = 0; i < callbacks.length; i++) {
        if (arrayElement(callbacks, i) === callback) count++;
      }
      return count;
    },
  },
  ASSIGNED_ATTRIBUTES,
);
defineMembers(EmitterPrototype, {
  setMaxListeners: missing("`setMaxListeners` is not implemented", NO_LIMIT),
  getMaxListeners: missing("`getMaxListeners` is not implemented", NO_LIMIT),
  rawListeners: missing("`rawListeners` is not implemented", "use `listeners`"),
  eventNames: missing("`eventNames` is not implemented", "ask `listenerCount` about each event"),
});
