// Adding and removing listeners.

import { apply, arrayElement, get, isCallable, ownKeys, set } from "../../core/operations.ts";
import { JsObject } from "../../core/structs.ts";
import { requireFunctionArgument } from "../errors.ts";
import { warnIfLeaking } from "./limits.ts";
import {
  addEvent,
  dropEvent,
  entrySize,
  eventTable,
  JsEmitter,
  listenerAt,
  listenerEntry,
  originalListener,
  resetEventTable,
  shapeModeSymbol,
} from "./table.ts";

export function addEventListener(
  emitter: unknown,
  event: unknown,
  listener: unknown,
  atFront: boolean,
): void {
  requireFunctionArgument("listener", listener);
  if (listenerEntry(emitter, "newListener") !== undefined) {
    call(get(emitter, "emit"), emitter, "newListener", event, originalListener(listener));
  }
  const existing = eventTable(emitter);
  const table = existing === null ? resetEventTable(emitter) : existing;
  const entry = get(table, event);
  if (entry === undefined) {
    addEvent(emitter, table, event, listener);
    return;
  }
  const list = isCallable(entry) ? [entry] : entry;
  set(table, event, list);
  insertListener(list, listener, atFront);
  warnIfLeaking(emitter, event, list);
}

function insertListener(list: unknown, listener: unknown, atFront: boolean): void {
  let index = entrySize(list);
  for (; atFront && index > 0; index--) set(list, index, get(list, index - 1));
  set(list, index, listener);
}

/** A listener that removes itself before it calls the program's. */
export function wrapOnce(emitter: unknown, event: unknown, listener: unknown): unknown {
  requireFunctionArgument("listener", listener);
  let fired = false;
  /** @name bound onceWrapper */
  const wrapper = (...args: unknown[]): unknown => {
    if (fired) return undefined;
    call(get(emitter, "removeListener"), emitter, event, wrapper);
    fired = true;
    return apply(listener, emitter, args);
  };
  set(wrapper, "listener", listener);
  return wrapper;
}

export function isSameListener(stored: unknown, wanted: unknown): boolean {
  return stored === wanted || get(stored, "listener") === wanted;
}

export function removeEventListener(emitter: unknown, event: unknown, listener: unknown): void {
  requireFunctionArgument("listener", listener);
  const table = eventTable(emitter);
  if (table === null) return;
  const entry = get(table, event);
  let index: i32 = entrySize(entry) - 1;
  while (index >= 0 && !isSameListener(listenerAt(entry, index), listener)) index--;
  if (index < 0) return;
  if (isCallable(entry)) dropEvent(emitter, table, event);
  else removeFromList(table, event, entry, index);
  if (get(table, "removeListener") === undefined) return;
  const removed = isCallable(entry) ? originalListener(entry) : listener;
  call(get(emitter, "emit"), emitter, "removeListener", event, removed);
}

function removeFromList(table: JsObject, event: unknown, list: unknown, index: i32): void {
  const size: i32 = entrySize(list) - 1;
  for (let i = index; i < size; i++) set(list, i, get(list, i + 1));
  set(list, "length", size);
  if (size === 1) set(table, event, get(list, 0));
}

export function removeListenersOf(emitter: unknown, event: unknown): void {
  const table = eventTable(emitter);
  if (table === null) return;
  const entry = get(table, event);
  if (entry === undefined) return;
  if (get(table, "removeListener") === undefined) {
    set(emitter, shapeModeSymbol, false);
    dropEvent(emitter, table, event);
    return;
  }
  for (let i: i32 = entrySize(entry) - 1; i >= 0; i--) {
    call(get(emitter, "removeListener"), emitter, event, listenerAt(entry, i));
  }
}

export function removeEveryListener(emitter: unknown): void {
  const table = eventTable(emitter);
  if (table === null) return;
  if (emitter instanceof JsEmitter || get(table, "removeListener") !== undefined) {
    const events = ownKeys(table);
    for (let i = 0; i < events.length; i++) {
      const event = arrayElement(events, i);
      if (event !== "removeListener") call(get(emitter, "removeAllListeners"), emitter, event);
    }
    // These go last, so that they hear of all the others.
    call(get(emitter, "removeAllListeners"), emitter, "removeListener");
  }
  resetEventTable(emitter);
  set(emitter, shapeModeSymbol, false);
}
