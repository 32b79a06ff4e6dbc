// Iterator, Iterator.from, and what all iterators inherit besides the helpers.

import { describe, throwTypeError } from "../../core/errors.ts";
import { AsyncIteratorPrototype, globalObject, IteratorPrototype } from "../../core/intrinsics.ts";
import {
  createDataProperty,
  get,
  getPrototypeOf,
  hasOwn,
  isNullish,
  isObject,
  prototypeFor,
  set,
} from "../../core/operations.ts";
import { JsObject } from "../../core/structs.ts";
import {
  asyncDisposeSymbol,
  asyncIteratorSymbol,
  disposeSymbol,
  iteratorSymbol,
  toStringTagSymbol,
} from "../../core/symbols.ts";
import { IteratorRecord, iteratorResult, openIteratorDirect } from "../../language/iteration.ts";
import { getMethod } from "../conversions.ts";
import { toPromise } from "../promise/capability.ts";
import { newPromise, rejectPromise, rejectWithCaught, resolvePromise } from "../promise/promise.ts";
import { performThen } from "../promise/then.ts";

function Iterator(this: unknown): unknown {
  const target = newTarget();
  if (target === undefined) throwTypeError("Constructor Iterator requires 'new'");
  if (target === IteratorConstructor) {
    throwTypeError("Abstract class Iterator not directly constructable");
  }
  return new JsObject(prototypeFor(target, IteratorPrototype));
}

/** GetIteratorFlattenable, once the caller has refused the primitives that it must. */
export function openFlattenable(source: unknown): IteratorRecord {
  const method = getMethod(source, iteratorSymbol);
  const iterator = method === undefined ? source : call(method, source);
  if (!isObject(iterator)) throwTypeError(describe(source) + " is not iterable");
  return openIteratorDirect(iterator);
}

function inheritsFromIterator(object: JsObject): boolean {
  for (let link = getPrototypeOf(object); link !== null; link = getPrototypeOf(link)) {
    if (link === IteratorPrototype) return true;
  }
  return false;
}

/** SetterThatIgnoresPrototypeProperties. */
function setOnInheritor(receiver: unknown, key: unknown, value: unknown): void {
  if (!isObject(receiver)) {
    throwTypeError("set Iterator.prototype." + describe(key) + " called on non-object");
  }
  if (receiver === IteratorPrototype) {
    throwTypeError(
      "Cannot assign to read only property '" + describe(key) + "' of object '[object Object]'",
    );
  }
  if (hasOwn(receiver, key)) set(receiver, key, value);
  else createDataProperty(receiver, key, value);
}

class JsWrappedIterator extends JsObject {
  wrapped: IteratorRecord;

  constructor(prototype: JsObject, wrapped: IteratorRecord) {
    super(prototype);
    this.wrapped = wrapped;
  }
}

function thisWrapped(receiver: unknown, method: string): IteratorRecord {
  if (receiver instanceof JsWrappedIterator) return receiver.wrapped;
  const subject = "Method %WrapForValidIteratorPrototype%." + method;
  throwTypeError(subject + " called on incompatible receiver " + describe(receiver));
}

const WrappedIteratorPrototype = builtinObject(IteratorPrototype);
defineMembers(WrappedIteratorPrototype, {
  next(this: unknown): unknown {
    const wrapped = thisWrapped(this, "next");
    return call(wrapped.next, wrapped.iterator);
  },
  return(this: unknown): unknown {
    const iterator = thisWrapped(this, "return").iterator;
    const method = get(iterator, "return");
    return isNullish(method) ? iteratorResult(undefined, true) : call(method, iterator);
  },
});

// The links are made by hand, since `constructor` is an accessor.
const IteratorConstructor = builtinConstructor(Iterator, null);
defineMembers(globalObject, { Iterator: IteratorConstructor });
defineMembers(IteratorConstructor, { prototype: IteratorPrototype }, 0);
defineMembers(IteratorConstructor, {
  from(this: unknown, source: unknown): unknown {
    if (!isObject(source) && typeof source !== "string") {
      throwTypeError("Iterator.from called on non-object");
    }
    const record = openFlattenable(source);
    if (inheritsFromIterator(record.iterator)) return record.iterator;
    return new JsWrappedIterator(WrappedIteratorPrototype, record);
  },
});

defineMembers(IteratorPrototype, {
  get constructor(): unknown {
    return IteratorConstructor;
  },
  set constructor(value: unknown) {
    setOnInheritor(this, "constructor", value);
  },
  [iteratorSymbol](this: unknown): unknown {
    return this;
  },
  get [toStringTagSymbol](): unknown {
    return "Iterator";
  },
  set [toStringTagSymbol](value: unknown) {
    setOnInheritor(this, toStringTagSymbol, value);
  },
  [disposeSymbol](this: unknown): void {
    const method = getMethod(this, "return");
    if (method !== undefined) call(method, this);
  },
});

defineMembers(AsyncIteratorPrototype, {
  [asyncIteratorSymbol](this: unknown): unknown {
    return this;
  },
  [asyncDisposeSymbol](this: unknown): unknown {
    const promise = newPromise();
    try {
      const method = getMethod(this, "return");
      if (method === undefined) {
        resolvePromise(promise, undefined);
      } else {
        performThen(
          toPromise(call(method, this, undefined)),
          (): void => resolvePromise(promise, undefined),
          (reason: unknown): void => rejectPromise(promise, reason),
        );
      }
    } catch (error) {
      rejectWithCaught(promise, error);
    }
    return promise;
  },
});
