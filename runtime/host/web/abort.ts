import {
  codedTypeError,
  illegalConstructor,
  invalidArgType,
  invalidThis,
} from "../errors/codes.ts";
import { validateUint32 } from "../errors/validators.ts";
import { DOMException } from "./dom-exception.ts";
import { EventTarget, listenersOf } from "./event-target.ts";
import { Event, stateOf } from "./event.ts";
import {
  customInspect,
  type Inspect,
  inspectFacts,
  type InspectOptions,
  isIterable,
  isObjectLike,
  LISTED,
} from "./interfaces.ts";

declare const setTimeoutFunction: (callback: () => void, delay: number) => { unref(): void };

const PERMIT = Symbol("permit");

function defaultReason(): DOMException {
  return new DOMException("This operation was aborted", "AbortError");
}

/**
 * A signal made by `any` is known to its sources only while it has listeners, so that a long-lived
 * source does not keep every such signal alive. Without listeners it asks them when it is read.
 */
class Abortion {
  signal: AbortSignal;
  happened = false;
  reason: unknown;
  sources: Abortion[] = [];
  followers: Set<Abortion> | undefined;

  constructor(signal: AbortSignal) {
    this.signal = signal;
  }

  refreshed(): Abortion {
    const cause = this.sources.find((source) => source.happened);
    if (cause !== undefined) this.abort(cause.reason);
    return this;
  }

  follow(wanted: boolean): void {
    for (const source of this.sources) {
      if (wanted) (source.followers ??= new Set()).add(this);
      else source.followers?.delete(this);
    }
  }

  abort(reason: unknown): void {
    if (this.happened) return;
    const affected = [this, ...(this.followers ?? [])];
    for (const abortion of affected) abortion.settle(reason);
    for (const abortion of affected) {
      const event = new Event("abort");
      stateOf(event).isTrusted = true;
      abortion.signal.dispatchEvent(event);
    }
  }

  settle(reason: unknown): void {
    this.happened = true;
    this.reason = reason;
    this.follow(false);
    this.sources = [];
  }
}

let abortionOf: (signal: unknown) => Abortion;

function abortionsOf(signals: unknown): Abortion[] {
  if (!isIterable(signals)) {
    throw codedTypeError("ERR_INVALID_ARG_TYPE", "signals can not be converted to sequence.");
  }
  return [...signals].map((signal, index) => {
    if (signal instanceof AbortSignal) return abortionOf(signal);
    throw invalidArgType(`signals[${index}]`, "an instance of AbortSignal", signal);
  });
}

export class AbortSignal extends EventTarget {
  #abortion = new Abortion(this);

  static {
    abortionOf = (signal) => {
      if (isObjectLike(signal) && #abortion in signal) return signal.#abortion.refreshed();
      throw invalidThis("AbortSignal");
    };
  }

  constructor(permit: unknown = undefined) {
    if (permit !== PERMIT) throw illegalConstructor();
    super();
    listenersOf(this).limit = 0;
  }

  static abort(reason: unknown = defaultReason()): AbortSignal {
    const signal = new AbortSignal(PERMIT);
    signal.#abortion.settle(reason);
    return signal;
  }

  static timeout(delay: unknown): AbortSignal {
    validateUint32(delay, "delay");
    const signal = new AbortSignal(PERMIT);
    const message = "The operation was aborted due to timeout";
    const expire = (): void => signal.#abortion.abort(new DOMException(message, "TimeoutError"));
    setTimeoutFunction(expire, delay).unref();
    return signal;
  }

  static any(signals: unknown): AbortSignal {
    const given = abortionsOf(signals);
    const signal = new AbortSignal(PERMIT);
    const abortion = signal.#abortion;
    const roots = given.flatMap((source) =>
      source.sources.length > 0 ? source.sources : [source],
    );
    abortion.sources = [...new Set(roots)];
    abortion.refreshed();
    listenersOf(signal).onPresence = (type, isPresent) => {
      if (type !== "abort") return;
      // What happened before the listener came is no event for it.
      const cause = abortion.sources.find((source) => source.happened);
      if (cause === undefined) abortion.follow(isPresent);
      else abortion.settle(cause.reason);
    };
    return signal;
  }

  get aborted(): boolean {
    return abortionOf(this).happened;
  }

  get reason(): unknown {
    return abortionOf(this).reason;
  }

  throwIfAborted(): void {
    if (abortionOf(this).happened) throw this.#abortion.reason;
  }

  get onabort(): unknown {
    return listenersOf(this).handler("abort");
  }

  set onabort(handler: unknown) {
    listenersOf(this).setHandler("abort", handler);
  }

  override [customInspect](depth: number, options: InspectOptions, inspect: Inspect): unknown {
    return depth < 0 ? this : inspectFacts(this, { aborted: this.aborted }, options, inspect);
  }
}

export class AbortController {
  #signal = new AbortSignal(PERMIT);

  get signal(): AbortSignal {
    return this.#signal;
  }

  abort(reason: unknown = defaultReason()): void {
    abortionOf(this.#signal).abort(reason);
  }

  [customInspect](depth: number, options: InspectOptions, inspect: Inspect): unknown {
    return depth < 0 ? this : inspectFacts(this, { signal: this.signal }, options, inspect);
  }
}

Object.defineProperties(AbortSignal.prototype, {
  aborted: LISTED,
  onabort: LISTED,
  [Symbol.toStringTag]: { value: "AbortSignal", configurable: true },
});
Object.defineProperties(AbortController.prototype, {
  signal: LISTED,
  abort: LISTED,
  [Symbol.toStringTag]: { value: "AbortController", configurable: true },
});
