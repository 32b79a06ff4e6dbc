import { validateNumber, validateString } from "../errors/validators.ts";
import { EventTarget, isCallback, listenersOf, typeText } from "../web/event-target.ts";
import { CustomEvent, type Event } from "../web/event.ts";
import { LISTED } from "../web/interfaces.ts";
import { Listener } from "../web/listeners.ts";

export const makeEvent = Symbol("kCreateEvent");

function listenForValue(
  target: EventTarget,
  type: unknown,
  callback: unknown,
  once: boolean,
): void {
  // This gives the warning about a listener that is missing.
  if (!isCallback(callback)) return target.addEventListener(type, callback);
  const listener = new Listener(callback);
  listener.takesValue = true;
  listener.once = once;
  listenersOf(target).add(typeText(type), listener);
}

/** An EventTarget that also has the main methods of an EventEmitter. */
export class NodeEventTarget extends EventTarget {
  setMaxListeners(limit: unknown): void {
    validateNumber(limit, "setMaxListeners", 0);
    listenersOf(this).limit = limit;
  }

  getMaxListeners(): number {
    return listenersOf(this).limit;
  }

  eventNames(): string[] {
    return [...listenersOf(this).chains.keys()];
  }

  listenerCount(type: unknown): number {
    return listenersOf(this).count(String(type));
  }

  off(type: unknown, callback: unknown, options: unknown): this {
    this.removeEventListener(type, callback, options);
    return this;
  }

  removeListener(type: unknown, callback: unknown, options: unknown): this {
    this.removeEventListener(type, callback, options);
    return this;
  }

  on(type: unknown, callback: unknown): this {
    listenForValue(this, type, callback, false);
    return this;
  }

  addListener(type: unknown, callback: unknown): this {
    listenForValue(this, type, callback, false);
    return this;
  }

  emit(type: unknown, value: unknown): boolean {
    validateString(type, "type");
    const hadListeners = this.listenerCount(type) > 0;
    listenersOf(this).dispatch(type, this[makeEvent](value, type), value);
    return hadListeners;
  }

  once(type: unknown, callback: unknown): this {
    listenForValue(this, type, callback, true);
    return this;
  }

  removeAllListeners(type: unknown): this {
    if (type === undefined) listenersOf(this).chains.clear();
    else listenersOf(this).chains.delete(String(type));
    return this;
  }

  [makeEvent](value: unknown, type: string): Event {
    return new CustomEvent(type, { detail: value });
  }
}

Object.defineProperties(NodeEventTarget.prototype, {
  setMaxListeners: LISTED,
  getMaxListeners: LISTED,
  eventNames: LISTED,
  listenerCount: LISTED,
  off: LISTED,
  removeListener: LISTED,
  on: LISTED,
  addListener: LISTED,
  emit: LISTED,
  once: LISTED,
  removeAllListeners: LISTED,
});
