// An emitter's listeners. They are kept where Node keeps them, since packages reach in: `_events`
// maps each event to a function, or to an array of two or more.

import { get, isCallable, isObject, set, toNumber, tryDelete } from "../../core/operations.ts";
import { JsObject } from "../../core/structs.ts";

/** Set on an emitter whose `_events` was made ahead with its keys, which then are never deleted. */
export const shapeModeSymbol = builtinSymbol("shapeMode");

/** `process` or one of its streams, on which the library itself emits events. */
export class JsEmitter extends JsObject {
  /** Whether the program has been at its listeners. Most never do, and link none of this folder. */
  observed: boolean = false;

  /** Called when an event gains its first listener or loses its last. */
  interestChanged(_event: unknown, _interested: boolean): void {}
}

/** Null if no listener was ever added. */
export function eventTable(emitter: unknown): JsObject | null {
  if (emitter instanceof JsEmitter) emitter.observed = true;
  const table = get(emitter, "_events");
  return isObject(table) ? table : null;
}

export function resetEventTable(emitter: unknown): JsObject {
  const table = new JsObject(null);
  set(emitter, "_events", table);
  set(emitter, "_eventsCount", 0);
  return table;
}

/** Undefined, a function or an array. */
export function listenerEntry(emitter: unknown, event: unknown): unknown {
  const table = eventTable(emitter);
  return table === null ? undefined : get(table, event);
}

export function entrySize(entry: unknown): i32 {
  if (!isObject(entry)) return 0;
  return isCallable(entry) ? 1 : toNumber(get(entry, "length")) | 0;
}

export function listenerAt(entry: unknown, index: i32): unknown {
  return isCallable(entry) ? entry : get(entry, index);
}

/** What the program passed, where `once` has wrapped it. */
export function originalListener(listener: unknown): unknown {
  const inner = get(listener, "listener");
  return isCallable(inner) ? inner : listener;
}

function countEvents(emitter: unknown, change: i32): number {
  const count = toNumber(get(emitter, "_eventsCount")) + change;
  set(emitter, "_eventsCount", count);
  return count;
}

export function addEvent(
  emitter: unknown,
  table: JsObject,
  event: unknown,
  listener: unknown,
): void {
  if (emitter instanceof JsEmitter) emitter.interestChanged(event, true);
  set(table, event, listener);
  countEvents(emitter, 1);
}

export function dropEvent(emitter: unknown, table: JsObject, event: unknown): void {
  const remaining = countEvents(emitter, -1);
  if (get(emitter, shapeModeSymbol) === true) set(table, event, undefined);
  else if (remaining === 0) resetEventTable(emitter);
  else tryDelete(table, event);
  if (emitter instanceof JsEmitter) emitter.interestChanged(event, false);
}
