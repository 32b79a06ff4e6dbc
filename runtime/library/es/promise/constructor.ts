// The Promise constructor and its static members.

import { describe, throwTypeError } from "../../core/errors.ts";
import { globalObject, ObjectPrototype } from "../../core/intrinsics.ts";
import { apply, isCallable, isObject, prototypeFor } from "../../core/operations.ts";
import { speciesSymbol } from "../../core/symbols.ts";
import { newCapability, PromiseCapability, runWithResolvers, toPromiseOf } from "./capability.ts";
import {
  AllCombinator,
  AllSettledCombinator,
  AnyCombinator,
  combine,
  RaceCombinator,
} from "./combinators.ts";
import { JsPromise, newPromise, rejectPromise } from "./promise.ts";

function Promise(this: unknown, executor: unknown): unknown {
  const target = newTarget();
  if (target === undefined) throwTypeError("Promise constructor cannot be invoked without 'new'");
  if (!isCallable(executor)) {
    throwTypeError("Promise resolver " + describe(executor) + " is not a function");
  }
  const promise = new JsPromise(prototypeFor(target, PromisePrototype));
  runWithResolvers(promise, executor, undefined);
  return promise;
}

/** @name resolve */
export function promiseResolve(this: unknown, value: unknown): unknown {
  if (!isObject(this)) throwTypeError("PromiseResolve called on non-object");
  return toPromiseOf(this, value);
}

function capabilityFor(receiver: unknown, method: string): PromiseCapability {
  if (!isObject(receiver)) throwTypeError(method + " called on non-object");
  return newCapability(receiver);
}

export const PromisePrototype = builtinObject(ObjectPrototype);
export const PromiseConstructor = builtinConstructor(Promise, PromisePrototype);
defineMembers(globalObject, { Promise: PromiseConstructor });
defineMembers(PromiseConstructor, {
  all(this: unknown, iterable: unknown): unknown {
    return combine(new AllCombinator(capabilityFor(this, "Promise.all")), this, iterable);
  },
  allSettled(this: unknown, iterable: unknown): unknown {
    return combine(
      new AllSettledCombinator(capabilityFor(this, "Promise.allSettled")),
      this,
      iterable,
    );
  },
  any(this: unknown, iterable: unknown): unknown {
    return combine(new AnyCombinator(capabilityFor(this, "Promise.any")), this, iterable);
  },
  race(this: unknown, iterable: unknown): unknown {
    return combine(new RaceCombinator(capabilityFor(this, "Promise.race")), this, iterable);
  },
  resolve: promiseResolve,
  reject(this: unknown, reason: unknown): unknown {
    if (this === PromiseConstructor) {
      const promise = newPromise();
      rejectPromise(promise, reason);
      return promise;
    }
    const capability = capabilityFor(this, "PromiseReject");
    call(capability.reject, undefined, reason);
    return capability.promise;
  },
  withResolvers(this: unknown): unknown {
    const made = capabilityFor(this, "Promise.withResolvers");
    return objectLiteral({ promise: made.promise, resolve: made.resolve, reject: made.reject });
  },
  try(this: unknown, callback: unknown, ...args: unknown[]): unknown {
    const capability = capabilityFor(this, "Promise.try");
    let result: unknown;
    try {
      result = apply(callback, undefined, args);
    } catch (error) {
      call(capability.reject, undefined, error);
      return capability.promise;
    }
    call(capability.resolve, undefined, result);
    return capability.promise;
  },
  get [speciesSymbol](): unknown {
    return this;
  },
});
