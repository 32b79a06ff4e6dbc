import { throwRangeError, throwTypeError } from "../../core/errors.ts";
import { ArrayPrototype, globalObject } from "../../core/intrinsics.ts";
import {
  arrayAppend,
  get,
  isCallable,
  isConstructor,
  isNullish,
  newArray,
  prototypeFor,
  toObject,
  trySetPrototypeOf,
} from "../../core/operations.ts";
import { JsArray, JsObject } from "../../core/structs.ts";
import { iteratorSymbol, speciesSymbol } from "../../core/symbols.ts";
import {
  advanceIterator,
  closeIteratorAfterThrow,
  iteratorValue,
  openIteratorWith,
  spreadIntoWith,
} from "../../language/iteration.ts";
import { lengthOf, requireCallable } from "../conversions.ts";
import { arrayFromAsync } from "./from-async.ts";
import { isArray } from "./is-array.ts";
import { addResult, finishResult, requireArrayLength } from "./results.ts";

/** @name Array */
function constructArray(first: unknown, ...more: unknown[]): unknown {
  const target = newTarget();
  const count = argumentCount();
  if (target === undefined || target === ArrayConstructor) {
    if (count === 0) return [];
    return count === 1 ? arrayFromOneArgument(first) : arrayFromArguments(first, more);
  }
  const prototype = prototypeFor(target, ArrayPrototype);
  let array: JsArray = [];
  if (count > 0)
    array = count === 1 ? arrayFromOneArgument(first) : arrayFromArguments(first, more);
  trySetPrototypeOf(array, prototype);
  return array;
}

function arrayFromOneArgument(argument: unknown): JsArray {
  if (typeof argument !== "number") return [argument];
  const length: u32 = argument >>> 0;
  if (length !== argument) throwRangeError("Invalid array length");
  return newArray(length);
}

export function arrayFromArguments(first: unknown, more: unknown[]): JsArray {
  const array: JsArray = [first];
  for (let i = 0; i < more.length; i++) arrayAppend(array, more[i]);
  return array;
}

/** Whether a static method with this receiver makes something other than an ordinary array. */
export function makesCustomArrays(receiver: unknown): boolean {
  return receiver !== ArrayConstructor && isConstructor(receiver);
}

function fromIterable(
  receiver: unknown,
  items: unknown,
  method: unknown,
  mapper: unknown,
  thisArgument: unknown,
): JsObject {
  const fresh: JsArray = [];
  const custom = makesCustomArrays(receiver) ? construct(receiver) : null;
  if (custom === null && mapper === undefined) {
    spreadIntoWith(fresh, items, method);
    return fresh;
  }
  const record = openIteratorWith(items, method);
  let count: i53 = 0;
  try {
    for (; advanceIterator(record); count++) {
      const item = iteratorValue(record);
      const value = mapper === undefined ? item : call(mapper, thisArgument, item, count);
      addResult(fresh, custom, count, value);
    }
  } catch (error) {
    closeIteratorAfterThrow(record);
    throw error;
  }
  return finishResult(fresh, custom, count);
}

function fromArrayLike(
  receiver: unknown,
  source: JsObject,
  mapper: unknown,
  thisArgument: unknown,
): JsObject {
  const length = lengthOf(source);
  const fresh: JsArray = [];
  const custom = makesCustomArrays(receiver) ? construct(receiver, length) : null;
  if (custom === null) requireArrayLength(length);
  for (let i = 0; i < length; i++) {
    const item = get(source, i);
    addResult(fresh, custom, i, mapper === undefined ? item : call(mapper, thisArgument, item, i));
  }
  return finishResult(fresh, custom, length);
}

export const ArrayConstructor = builtinConstructor(constructArray, ArrayPrototype);
defineMembers(globalObject, { Array: ArrayConstructor });
defineMembers(ArrayConstructor, {
  /** @inline */
  isArray(value: unknown): unknown {
    return isArray(value);
  },

  from(this: unknown, items: unknown, mapper?: unknown, thisArgument?: unknown): unknown {
    if (mapper !== undefined) requireCallable(mapper);
    const method = get(items, iteratorSymbol);
    if (isNullish(method)) return fromArrayLike(this, toObject(items), mapper, thisArgument);
    if (!isCallable(method)) {
      throwTypeError(
        "%Array%.from requires that the property of the first argument, items[Symbol.iterator], " +
          "when exists, be a function",
      );
    }
    return fromIterable(this, items, method, mapper, thisArgument);
  },

  fromAsync: arrayFromAsync,

  of(this: unknown, ...items: unknown[]): unknown {
    const fresh: JsArray = [];
    const custom = makesCustomArrays(this) ? construct(this, items.length) : null;
    for (let i = 0; i < items.length; i++) addResult(fresh, custom, i, items[i]);
    return finishResult(fresh, custom, items.length);
  },

  get [speciesSymbol](): unknown {
    return this;
  },
});
