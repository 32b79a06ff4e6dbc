import {
  codedError,
  codedTypeError,
  invalidArgType,
  invalidThis,
  missingArgs,
} from "../errors/codes.ts";
import { validateAbortSignal } from "../errors/validators.ts";
import { Event, stateOf } from "./event.ts";
import {
  customInspect,
  type Inspect,
  inspectFacts,
  type InspectOptions,
  isObjectLike,
  LISTED,
} from "./interfaces.ts";
import { type Callback, Listener, Listeners, warnAbout } from "./listeners.ts";
import { targetAccess } from "./target-access.ts";

type Signal = EventTarget & { aborted: boolean };

interface ListenerOptions {
  once?: unknown;
  capture?: unknown;
  passive?: unknown;
  signal?: Signal;
}

const TYPE_AND_LISTENER = '"type" and "listener" arguments';

/** Undefined for anything that is not an EventTarget. */
let findListeners: (target: unknown) => Listeners | undefined;

export function listenersOf(target: unknown): Listeners {
  const listeners = findListeners(target);
  if (listeners === undefined) throw invalidThis("EventTarget");
  return listeners;
}

export function typeText(type: unknown): string {
  if (typeof type !== "symbol") return `${type}`;
  const message = `The argument 'value' is invalid. Received ${type.toString()}`;
  throw codedTypeError("ERR_INVALID_ARG_VALUE", message);
}

/** False for null and undefined, which are ignored. */
export function isCallback(value: unknown): value is Callback {
  if (isObjectLike(value)) return true;
  if (value === undefined || value === null) return false;
  throw invalidArgType("listener", "an instance of EventListener", value);
}

function readOptions(options: unknown): ListenerOptions {
  if (typeof options === "boolean") return { capture: options };
  if (options === null) return {};
  if (!isObjectLike(options)) throw invalidArgType("options", "of type object", options);
  const { once, capture, passive, signal } = options as ListenerOptions;
  validateAbortSignal(signal, "options.signal");
  return { once, capture, passive, signal };
}

/** The signal lets go of the target once the listener is removed, whatever removes it. */
function removeOnAbort(
  listeners: Listeners,
  type: string,
  listener: Listener,
  signal: Signal,
): void {
  const remove = (): void => listeners.remove(type, listener.callback, listener.capture);
  const watcher = new Listener(remove);
  watcher.insists = true;
  const watchers = findListeners(signal);
  if (watchers === undefined) signal.addEventListener("abort", remove);
  else watchers.add("abort", watcher);
  listener.onRemoval = () => signal.removeEventListener("abort", remove);
}

export class EventTarget {
  #listeners = new Listeners(this);

  static {
    findListeners = (target) =>
      isObjectLike(target) && #listeners in target ? target.#listeners : undefined;
  }

  addEventListener(type: unknown, callback: unknown, options: unknown = null): void {
    const listeners = listenersOf(this);
    if (arguments.length < 2) throw missingArgs(TYPE_AND_LISTENER);
    const { once, capture, passive, signal } = readOptions(options);
    if (signal?.aborted) return;
    if (!isCallback(callback)) {
      const message = `addEventListener called with ${callback} which has no effect.`;
      warnAbout(this, type, "AddEventListenerArgumentTypeWarning", message);
      return;
    }
    const name = typeText(type);
    const listener = new Listener(callback);
    listener.once = Boolean(once);
    listener.capture = Boolean(capture);
    listener.passive = Boolean(passive);
    if (listeners.add(name, listener) && signal) removeOnAbort(listeners, name, listener, signal);
  }

  removeEventListener(type: unknown, callback: unknown, options: unknown = null): void {
    const listeners = listenersOf(this);
    if (arguments.length < 2) throw missingArgs(TYPE_AND_LISTENER);
    if (!isCallback(callback)) return;
    listeners.remove(
      typeText(type),
      callback,
      (options as ListenerOptions | null)?.capture === true,
    );
  }

  dispatchEvent(event: unknown): boolean {
    const listeners = listenersOf(this);
    if (arguments.length === 0) throw missingArgs('"event" argument');
    if (!(event instanceof Event)) throw invalidArgType("event", "an instance of Event", event);
    if (stateOf(event).isDispatching) {
      const message = `The event "${event.type}" is already being dispatched`;
      throw codedError("ERR_EVENT_RECURSION", message);
    }
    listeners.dispatch(event.type, event, event);
    return event.defaultPrevented !== true;
  }

  [customInspect](depth: number, options: InspectOptions, inspect: Inspect): unknown {
    return depth < 0 ? this.constructor.name : inspectFacts(this, {}, options, inspect);
  }
}

targetAccess.findListeners = (target) => findListeners(target);
Object.defineProperties(EventTarget.prototype, {
  addEventListener: LISTED,
  removeEventListener: LISTED,
  dispatchEvent: LISTED,
  [Symbol.toStringTag]: { value: "EventTarget", configurable: true },
});
