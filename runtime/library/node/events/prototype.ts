// EventEmitter.prototype. It is here, and not with its constructor in the host layer, because
// `process` and its streams inherit from it.

import { ObjectPrototype } from "../../core/intrinsics.ts";
import { arrayAppend, arrayElement, get, isNullish, ownKeys, set } from "../../core/operations.ts";
import { JsArray } from "../../core/structs.ts";
import { WRITABLE } from "../../support/descriptor.ts";
import { ASSIGNED_ATTRIBUTES } from "../attributes.ts";
import { callListeners, captureSymbol, copyOfListeners, errorMonitorSymbol } from "./emit.ts";
import { checkedListenerLimit, listenerLimit } from "./limits.ts";
import {
  addEventListener,
  isSameListener,
  removeEventListener,
  removeEveryListener,
  removeListenersOf,
  wrapOnce,
} from "./listeners.ts";
import {
  entrySize,
  eventTable,
  listenerAt,
  listenerEntry,
  originalListener,
  shapeModeSymbol,
} from "./table.ts";

export function hostCaptureSymbol(): unknown {
  return captureSymbol;
}

export function hostErrorMonitorSymbol(): unknown {
  return errorMonitorSymbol;
}

export function hostShapeModeSymbol(): unknown {
  return shapeModeSymbol;
}

function makeEmitterConstructor(): unknown {
  return hostExport("events/constructor.ts", "EventEmitter");
}

/** @name addListener */
function emitterOn(this: unknown, event: unknown, listener: unknown): unknown {
  addEventListener(this, event, listener, false);
  return this;
}

/** @name removeListener */
function emitterOff(this: unknown, event: unknown, listener: unknown): unknown {
  removeEventListener(this, event, listener);
  return this;
}

export const EmitterPrototype = builtinObject(ObjectPrototype);
defineMembers(EmitterPrototype, { constructor: lazy(makeEmitterConstructor) });
defineMembers(
  EmitterPrototype,
  {
    _events: undefined,
    _eventsCount: 0,
    _maxListeners: undefined,
    setMaxListeners(this: unknown, limit: unknown): unknown {
      set(this, "_maxListeners", checkedListenerLimit("setMaxListeners", limit));
      return this;
    },
    getMaxListeners(this: unknown): number {
      return listenerLimit(this);
    },
    emit(this: unknown, event: unknown, ...args: unknown[]): boolean {
      return callListeners(this, event, args);
    },
    addListener: emitterOn,
    on: emitterOn,
    prependListener(this: unknown, event: unknown, listener: unknown): unknown {
      addEventListener(this, event, listener, true);
      return this;
    },
    once(this: unknown, event: unknown, listener: unknown): unknown {
      call(get(this, "on"), this, event, wrapOnce(this, event, listener));
      return this;
    },
    prependOnceListener(this: unknown, event: unknown, listener: unknown): unknown {
      call(get(this, "prependListener"), this, event, wrapOnce(this, event, listener));
      return this;
    },
    removeListener: emitterOff,
    off: emitterOff,
    removeAllListeners(this: unknown, event: unknown): unknown {
      if (argumentCount() === 0) removeEveryListener(this);
      else removeListenersOf(this, event);
      return this;
    },
    listeners(this: unknown, event: unknown): unknown {
      const entry = listenerEntry(this, event);
      const listeners: JsArray = [];
      const size = entrySize(entry);
      for (let i = 0; i < size; i++) arrayAppend(listeners, originalListener(listenerAt(entry, i)));
      return listeners;
    },
    rawListeners(this: unknown, event: unknown): unknown {
      return copyOfListeners(listenerEntry(this, event));
    },
    listenerCount(this: unknown, event: unknown, listener: unknown): i32 {
      const entry = listenerEntry(this, event);
      const size = entrySize(entry);
      if (isNullish(listener)) return size;
      let count: i32 = 0;
      for (let i = 0; i < size; i++) if (isSameListener(listenerAt(entry, i), listener)) count++;
      return count;
    },
    eventNames(this: unknown): unknown {
      const table = eventTable(this);
      const names: JsArray = [];
      if (table === null) return names;
      const keys = ownKeys(table);
      for (let i = 0; i < keys.length; i++) {
        const key = arrayElement(keys, i);
        if (get(table, key) !== undefined) arrayAppend(names, key);
      }
      return names;
    },
  },
  ASSIGNED_ATTRIBUTES,
);
defineMembers(EmitterPrototype, { [captureSymbol]: false }, WRITABLE);
