// Named channels, on which a library publishes what it does.

import { invalidArgType } from "../errors/codes.ts";
import { validateFunction } from "../errors/validators.ts";
import { process } from "../process/process.ts";

export type Name = string | symbol;
export type Subscriber = (message: unknown, name: Name) => void;
type Transform = (message: unknown) => unknown;

interface Store {
  run(value: unknown, work: () => unknown): unknown;
}

/** Held weakly, since programs make channels with names that they use once. */
const channels = new Map<Name, WeakRef<Channel>>();
/** Those that must stay even if nobody else holds them. */
const activeChannels = new Set<Channel>();
const collected = new FinalizationRegistry((name: Name) => {
  if (findChannel(name) === undefined) channels.delete(name);
});

export function findChannel(name: Name): Channel | undefined {
  return channels.get(name)?.deref();
}

/** A subscriber's fault is not the publisher's to catch. */
function raiseLater(error: unknown): void {
  process.nextTick(() => {
    throw error;
  });
}

function review(channel: Channel): void {
  if (channel._subscribers?.length || channel._stores?.size) {
    activeChannels.add(channel);
  } else {
    activeChannels.delete(channel);
    channel._subscribers = channel._stores = undefined;
  }
}

function withStore(
  store: Store,
  transform: Transform | undefined,
  message: unknown,
  work: () => unknown,
): unknown {
  let value = message;
  try {
    if (transform !== undefined) value = transform(message);
  } catch (error) {
    raiseLater(error);
    return work();
  }
  return store.run(value, work);
}

export class Channel {
  /** Replaced on each change, so that a publication in progress keeps its list. */
  _subscribers: Subscriber[] | undefined = undefined;
  _stores: Map<Store, Transform | undefined> | undefined = undefined;
  name: Name;

  constructor(name: Name) {
    this.name = name;
    channels.set(name, new WeakRef(this));
    collected.register(this, name);
  }

  subscribe(subscriber: Subscriber): void {
    validateFunction(subscriber, "subscription");
    this._subscribers = [...(this._subscribers ?? []), subscriber];
    review(this);
  }

  unsubscribe(subscriber: Subscriber): boolean {
    const index = this._subscribers?.indexOf(subscriber) ?? -1;
    if (index < 0) return false;
    this._subscribers = this._subscribers?.toSpliced(index, 1);
    review(this);
    return true;
  }

  bindStore(store: Store, transform: Transform | undefined): void {
    (this._stores ??= new Map()).set(store, transform);
    review(this);
  }

  unbindStore(store: Store): boolean {
    if (!this._stores?.delete(store)) return false;
    review(this);
    return true;
  }

  get hasSubscribers(): boolean {
    return this._subscribers !== undefined || this._stores !== undefined;
  }

  publish(message: unknown): void {
    if (this._subscribers === undefined) return;
    for (const subscriber of this._subscribers) {
      try {
        subscriber(message, this.name);
      } catch (error) {
        raiseLater(error);
      }
    }
  }

  runStores(message: unknown, work: Function, receiver: unknown, ...args: unknown[]): unknown {
    let run = (): unknown => {
      this.publish(message);
      return Reflect.apply(work, receiver, args);
    };
    for (const [store, transform] of this._stores ?? []) {
      const inner = run;
      run = () => withStore(store, transform, message, inner);
    }
    return run();
  }
}

export function channel(name: Name): Channel {
  if (typeof name !== "string" && typeof name !== "symbol") {
    throw invalidArgType("channel", "one of type string or symbol", name);
  }
  return findChannel(name) ?? new Channel(name);
}
