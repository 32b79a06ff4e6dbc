// Resolving functions, and promises of any constructor.

import { describe, throwTypeError } from "../../core/errors.ts";
import { get, isCallable, isConstructor } from "../../core/operations.ts";
import { JsObject } from "../../core/structs.ts";
import { PromiseConstructor } from "./constructor.ts";
import {
  JsPromise,
  newPromise,
  rejectPromise,
  rejectWithCaught,
  resolvePromise,
} from "./promise.ts";

export class PromiseCapability {
  promise: JsObject;
  resolve: unknown;
  reject: unknown;

  constructor(promise: JsObject, resolve: unknown, reject: unknown) {
    this.promise = promise;
    this.resolve = resolve;
    this.reject = reject;
  }
}

/** Calls an executor or a `then` with the promise's resolving functions; a throw rejects. */
export function runWithResolvers(promise: JsPromise, callee: unknown, receiver: unknown): void {
  let resolved = false;
  try {
    call(
      callee,
      receiver,
      (resolution: unknown): void => {
        if (resolved) return;
        resolved = true;
        resolvePromise(promise, resolution);
      },
      (reason: unknown): void => {
        if (resolved) return;
        resolved = true;
        rejectPromise(promise, reason);
      },
    );
  } catch (error) {
    if (resolved) return;
    resolved = true;
    rejectWithCaught(promise, error);
  }
}

/** NewPromiseCapability. */
export function newCapability(constructor: unknown): PromiseCapability {
  return constructor === PromiseConstructor ? ownCapability() : foreignCapability(constructor);
}

function ownCapability(): PromiseCapability {
  const promise = newPromise();
  let resolved = false;
  return new PromiseCapability(
    promise,
    (resolution: unknown): void => {
      if (resolved) return;
      resolved = true;
      resolvePromise(promise, resolution);
    },
    (reason: unknown): void => {
      if (resolved) return;
      resolved = true;
      rejectPromise(promise, reason);
    },
  );
}

function foreignCapability(constructor: unknown): PromiseCapability {
  if (!isConstructor(constructor)) throwTypeError(describe(constructor) + " is not a constructor");
  let resolve: unknown = undefined;
  let reject: unknown = undefined;
  const promise = construct(constructor, (onValue: unknown, onReason: unknown): void => {
    if (resolve !== undefined || reject !== undefined) {
      throwTypeError("Promise executor has already been invoked with non-undefined arguments");
    }
    resolve = onValue;
    reject = onReason;
  });
  if (!isCallable(resolve) || !isCallable(reject)) {
    throwTypeError("Promise resolve or reject function is not callable");
  }
  return new PromiseCapability(promise, resolve, reject);
}

/** PromiseResolve(%Promise%, value). */
export function toPromise(value: unknown): JsPromise {
  if (value instanceof JsPromise && get(value, "constructor") === PromiseConstructor) return value;
  const promise = newPromise();
  resolvePromise(promise, value);
  return promise;
}

/** PromiseResolve. */
export function toPromiseOf(constructor: unknown, value: unknown): JsObject {
  if (constructor === PromiseConstructor) return toPromise(value);
  if (value instanceof JsPromise && get(value, "constructor") === constructor) return value;
  const capability = foreignCapability(constructor);
  call(capability.resolve, undefined, value);
  return capability.promise;
}
