// Promise.prototype's then, catch and finally.

import { describe, throwTypeError } from "../../core/errors.ts";
import { get, isCallable, isObject } from "../../core/operations.ts";
import { JsObject } from "../../core/structs.ts";
import { toStringTagSymbol } from "../../core/symbols.ts";
import { CONFIGURABLE } from "../../support/descriptor.ts";
import { speciesConstructor } from "../conversions.ts";
import { newCapability, PromiseCapability, toPromiseOf } from "./capability.ts";
import { PromiseConstructor, PromisePrototype } from "./constructor.ts";
import { Job } from "./jobs.ts";
import {
  JsPromise,
  newPromise,
  rejectPromise,
  rejectWithCaught,
  resolvePromise,
  subscribe,
} from "./promise.ts";

abstract class Reaction extends Job {
  source: JsPromise;
  onFulfilled: unknown;
  onRejected: unknown;

  constructor(source: JsPromise, onFulfilled: unknown, onRejected: unknown) {
    super();
    this.source = source;
    this.onFulfilled = onFulfilled;
    this.onRejected = onRejected;
  }

  /** Whether a rejection goes on as it is, for want of a handler. */
  passesRejection(): boolean {
    return this.source.rejected && !isCallable(this.onRejected);
  }

  callHandler(): unknown {
    const source = this.source;
    if (source.rejected) return call(this.onRejected, undefined, source.reason);
    const handler = this.onFulfilled;
    return isCallable(handler) ? call(handler, undefined, source.value) : source.value;
  }
}

class FinalReaction extends Reaction {
  override run(): void {
    if (!this.passesRejection()) this.callHandler();
  }
}

class DerivingReaction extends Reaction {
  derived: JsPromise;

  constructor(source: JsPromise, onFulfilled: unknown, onRejected: unknown, derived: JsPromise) {
    super(source, onFulfilled, onRejected);
    this.derived = derived;
  }

  override run(): void {
    if (this.passesRejection()) {
      rejectPromise(this.derived, this.source.reason);
      return;
    }
    try {
      resolvePromise(this.derived, this.callHandler());
    } catch (error) {
      rejectWithCaught(this.derived, error);
    }
  }
}

class CapabilityReaction extends Reaction {
  capability: PromiseCapability;

  constructor(
    source: JsPromise,
    onFulfilled: unknown,
    onRejected: unknown,
    capability: PromiseCapability,
  ) {
    super(source, onFulfilled, onRejected);
    this.capability = capability;
  }

  override run(): void {
    if (this.passesRejection()) {
      call(this.capability.reject, undefined, this.source.reason);
      return;
    }
    let result: unknown;
    try {
      result = this.callHandler();
    } catch (error) {
      call(this.capability.reject, undefined, error);
      return;
    }
    call(this.capability.resolve, undefined, result);
  }
}

/** PerformPromiseThen with no derived promise. What a handler throws is an uncaught error. */
export function performThen(promise: JsPromise, onFulfilled: unknown, onRejected: unknown): void {
  subscribe(promise, new FinalReaction(promise, onFulfilled, onRejected));
}

export function promiseSpecies(promise: JsObject): unknown {
  return speciesConstructor(promise, PromiseConstructor);
}

export function thenWithSpecies(
  promise: JsPromise,
  species: unknown,
  onFulfilled: unknown,
  onRejected: unknown,
): JsObject {
  if (species === PromiseConstructor) {
    const derived = newPromise();
    subscribe(promise, new DerivingReaction(promise, onFulfilled, onRejected, derived));
    return derived;
  }
  const capability = newCapability(species);
  subscribe(promise, new CapabilityReaction(promise, onFulfilled, onRejected, capability));
  return capability.promise;
}

/** @name then */
export function promiseThen(this: unknown, onFulfilled: unknown, onRejected: unknown): unknown {
  if (!(this instanceof JsPromise)) {
    throwTypeError(
      "Method Promise.prototype.then called on incompatible receiver " + describe(this),
    );
  }
  return thenWithSpecies(this, promiseSpecies(this), onFulfilled, onRejected);
}

function thenFinally(promise: JsObject, species: unknown, onFinally: unknown): unknown {
  return call(
    get(promise, "then"),
    promise,
    (value: unknown): unknown => {
      const cleanup = toPromiseOf(species, call(onFinally, undefined));
      return call(get(cleanup, "then"), cleanup, (): unknown => value);
    },
    (reason: unknown): unknown => {
      const cleanup = toPromiseOf(species, call(onFinally, undefined));
      return call(get(cleanup, "then"), cleanup, (): unknown => {
        throw reason;
      });
    },
  );
}

defineMembers(PromisePrototype, {
  then: promiseThen,
  catch(this: unknown, onRejected: unknown): unknown {
    return call(get(this, "then"), this, undefined, onRejected);
  },
  finally(this: unknown, onFinally: unknown): unknown {
    if (!isObject(this)) throwTypeError("Promise.prototype.finally called on non-object");
    const species = promiseSpecies(this);
    if (isCallable(onFinally)) return thenFinally(this, species, onFinally);
    return call(get(this, "then"), this, onFinally, onFinally);
  },
});
defineMembers(PromisePrototype, { [toStringTagSymbol]: "Promise" }, CONFIGURABLE);
