// The events that the library itself emits. They go through `emit`, which packages replace.

import { get, isPristine } from "../../core/operations.ts";
import { EmitterPrototype } from "./prototype.ts";
import { entrySize, JsEmitter, listenerEntry } from "./table.ts";

/** False if nothing of the program's could hear an event. */
export function isObserved(emitter: JsEmitter): boolean {
  return emitter.observed || !isPristine(emitter, "emit") || !isPristine(EmitterPrototype, "emit");
}

export function hasListeners(emitter: JsEmitter, event: string): boolean {
  return emitter.observed && entrySize(listenerEntry(emitter, event)) > 0;
}

export function emitBareEvent(emitter: JsEmitter, event: string): void {
  if (isObserved(emitter)) call(get(emitter, "emit"), emitter, event);
}

export function emitEvent(emitter: JsEmitter, event: string, value: unknown): void {
  if (isObserved(emitter)) call(get(emitter, "emit"), emitter, event, value);
}

export function emitEventWithTwo(
  emitter: JsEmitter,
  event: string,
  first: unknown,
  second: unknown,
): void {
  if (isObserved(emitter)) call(get(emitter, "emit"), emitter, event, first, second);
}
