// The listeners of one EventTarget.

import { type Event, stateOf } from "./event.ts";

declare const processObject: {
  nextTick(callback: () => void): void;
  emitWarning(warning: Error): void;
};
declare function hostDefaultListenerLimit(): number;

export type Callback = Function | { handleEvent?: Function };

export class Listener {
  callback: Callback;
  capture = false;
  once = false;
  passive = false;
  /** Is given a bare value rather than an event, as an EventEmitter's listener is. */
  takesValue = false;
  /** Is the library's own, and runs even after `stopImmediatePropagation`. */
  insists = false;
  onRemoval: (() => void) | undefined;
  next: Listener | undefined;
  removed = false;

  constructor(callback: Callback) {
    this.callback = callback;
  }
}

/** A linked list, so that a dispatch in progress sees additions and removals as Node's does. */
class Chain {
  first: Listener | undefined;
  size = 0;
}

function throwLater(error: unknown): void {
  processObject.nextTick(() => {
    throw error;
  });
}

async function callHandleEvent(
  callback: { handleEvent?: Function },
  argument: unknown,
): Promise<void> {
  if (callback.handleEvent) await callback.handleEvent(argument);
}

/** An error, or a rejection of the result, is uncaught, but does not stop the dispatch. */
function invoke(callback: Callback, target: object, argument: unknown): void {
  try {
    const result: Partial<PromiseLike<unknown>> | null | undefined =
      typeof callback === "function"
        ? callback.call(target, argument)
        : callHandleEvent(callback, argument);
    if (typeof result?.then === "function") result.then(undefined, throwLater);
  } catch (error) {
    throwLater(error);
  }
}

export function warnAbout(target: object, type: unknown, name: string, message: string): Error {
  const warning = Object.assign(new Error(message), { name, target, type });
  processObject.emitWarning(warning);
  return warning;
}

export class Listeners {
  target: object;
  chains = new Map<string, Chain>();
  /** What properties such as `onabort` hold. */
  handlers: Map<string, { value: unknown }> | undefined;
  /** More listeners of one type than this are taken for a leak. Zero is no limit. */
  limit = hostDefaultListenerLimit();
  hasWarned = false;
  /** Told when a type gains its first listener or loses its last. */
  onPresence: ((type: string, isPresent: boolean) => void) | undefined;

  constructor(target: object) {
    this.target = target;
  }

  count(type: string): number {
    return this.chains.get(type)?.size ?? 0;
  }

  callbacks(type: string): Callback[] {
    const callbacks: Callback[] = [];
    for (let each = this.chains.get(type)?.first; each; each = each.next)
      callbacks.push(each.callback);
    return callbacks;
  }

  /** False if the listener is there already. */
  add(type: string, listener: Listener): boolean {
    const chain = this.chains.get(type) ?? new Chain();
    let last: Listener | undefined;
    for (let other = chain.first; other !== undefined; other = other.next) {
      if (other.callback === listener.callback && other.capture === listener.capture) return false;
      last = other;
    }
    if (last === undefined) chain.first = listener;
    else last.next = listener;
    this.chains.set(type, chain);
    this.#resize(type, chain, 1);
    return true;
  }

  remove(type: string, callback: Callback, capture: boolean): void {
    const chain = this.chains.get(type);
    if (chain === undefined) return;
    let previous: Listener | undefined;
    let listener = chain.first;
    while (listener && (listener.callback !== callback || listener.capture !== capture)) {
      previous = listener;
      listener = listener.next;
    }
    if (listener === undefined) return;
    if (previous === undefined) chain.first = listener.next;
    else previous.next = listener.next;
    if (chain.first === undefined) this.chains.delete(type);
    listener.removed = true;
    listener.onRemoval?.();
    this.#resize(type, chain, -1);
  }

  #resize(type: string, chain: Chain, change: number): void {
    chain.size += change;
    if (chain.size === Math.max(change, 0)) this.onPresence?.(type, change > 0);
    if (this.limit === 0 || chain.size <= this.limit || this.hasWarned) return;
    this.hasWarned = true;
    const message =
      `Possible EventTarget memory leak detected. ${chain.size} ${type} listeners added to ` +
      `${this.target.constructor.name}. MaxListeners is ${this.limit}. ` +
      "Use events.setMaxListeners() to increase limit";
    const warning = warnAbout(this.target, type, "MaxListenersExceededWarning", message);
    Object.assign(warning, { count: chain.size });
  }

  handler(type: string): unknown {
    return this.handlers?.get(type)?.value ?? null;
  }

  /** A handler keeps the place among the listeners that the first assignment gave it. */
  setHandler(type: string, value: unknown): void {
    const slot = (this.handlers ??= new Map()).get(type);
    if (slot === undefined) {
      const added = { value };
      this.handlers.set(type, added);
      const forward = (event: Event): unknown =>
        typeof added.value === "function" ? added.value.call(this.target, event) : undefined;
      this.add(type, new Listener(forward));
      return;
    }
    const chain = this.chains.get(type);
    if (chain !== undefined && typeof slot.value === "function") this.#resize(type, chain, -1);
    slot.value = value;
    if (chain !== undefined && typeof value === "function") this.#resize(type, chain, 1);
  }

  dispatch(type: string, event: Event, value: unknown): void {
    const state = stateOf(event);
    state.target = this.target;
    state.isDispatching = true;
    for (let next = this.chains.get(type)?.first; next !== undefined;) {
      const listener: Listener = next;
      next = listener.next;
      if (listener.removed || (state.stoppedImmediately && !listener.insists)) continue;
      if (listener.once) this.remove(type, listener.callback, listener.capture);
      state.inPassiveListener = listener.passive;
      invoke(listener.callback, this.target, listener.takesValue ? value : event);
      state.inPassiveListener = false;
      // In Node, only the first listener to get the event sees a `currentTarget`.
      if (!listener.takesValue && !listener.insists) state.isDispatching = false;
    }
    state.isDispatching = false;
  }
}
