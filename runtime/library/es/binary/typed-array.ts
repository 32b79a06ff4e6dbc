// %TypedArray%, the parent of every kind, with its prototype's members in V8's order.

import { describe, throwNotConstructor, throwTypeError } from "../../core/errors.ts";
import { ObjectPrototype } from "../../core/intrinsics.ts";
import { get, isConstructor, isNullish, toObject } from "../../core/operations.ts";
import { iteratorSymbol, speciesSymbol, toStringTagSymbol } from "../../core/symbols.ts";
import { iteratorMethod } from "../../language/iteration.ts";
import {
  ITERATE_ENTRIES,
  ITERATE_KEYS,
  ITERATE_VALUES,
  createArrayIterator,
} from "../array/iterator.ts";
import { arrayToString } from "../array/join.ts";
import { lengthOf, requireCallable } from "../conversions.ts";
import {
  viewEvery,
  viewFilter,
  viewFind,
  viewFindIndex,
  viewFindLast,
  viewFindLastIndex,
  viewForEach,
  viewMap,
  viewReduce,
  viewReduceRight,
  viewSome,
} from "./callbacks.ts";
import {
  viewCopyWithin,
  viewFill,
  viewReverse,
  viewSet,
  viewSlice,
  viewSubarray,
  viewToReversed,
  viewWith,
} from "./copy.ts";
import { listIfIterable } from "./initialise.ts";
import { viewAt, viewIncludes, viewIndexOf, viewLastIndexOf } from "./search.ts";
import { viewSort, viewToSorted } from "./sort.ts";
import { viewJoin, viewToLocaleString } from "./text.ts";
import { JsView, requireMadeView, requireView, validView } from "./view.ts";

function TypedArray(): unknown {
  throwTypeError("Abstract class TypedArray not directly constructable");
}

/** @name values */
function viewValues(this: unknown): unknown {
  return createArrayIterator(validView(this, "values"), ITERATE_VALUES);
}

export const TypedArrayPrototype = builtinObject(ObjectPrototype);
export const TypedArrayConstructor = builtinConstructor(TypedArray, TypedArrayPrototype);

defineMembers(TypedArrayConstructor, {
  of(this: unknown, ...items: unknown[]): unknown {
    if (!isConstructor(this)) throwNotConstructor(describe(this));
    const result = requireMadeView(construct(this, items.length), items.length, "%TypedArray%.of");
    for (let i = 0; i < items.length; i++) result.assignElement(i, items[i]);
    return result;
  },

  from(this: unknown, source: unknown, mapper?: unknown, thisArgument?: unknown): unknown {
    if (!isConstructor(this)) throwNotConstructor(describe(this));
    if (mapper !== undefined) requireCallable(mapper);
    // This only throws, with the message that V8 has here.
    if (isNullish(source)) iteratorMethod(source);
    const list = listIfIterable(source, "%TypedArray%.from");
    const items = list === null ? toObject(source) : list;
    const length = lengthOf(items);
    const result = requireMadeView(construct(this, length), length, "%TypedArray%.from");
    for (let i = 0; i < length; i++) {
      const item = get(items, i);
      result.assignElement(i, mapper === undefined ? item : call(mapper, thisArgument, item, i));
    }
    return result;
  },

  get [speciesSymbol](): unknown {
    return this;
  },
});

defineMembers(TypedArrayPrototype, {
  get buffer(): unknown {
    return requireView(this, "get %TypedArray%.prototype.buffer").viewedBuffer();
  },

  get byteLength(): i32 {
    const view = requireView(this, "get TypedArray.prototype.byteLength");
    return view.currentLength() << view.shift;
  },

  get byteOffset(): i32 {
    const view = requireView(this, "get TypedArray.prototype.byteOffset");
    return view.isOutOfBounds() ? 0 : view.offset;
  },

  get length(): i32 {
    return requireView(this, "get TypedArray.prototype.length").currentLength();
  },

  entries(this: unknown): unknown {
    return createArrayIterator(validView(this, "entries"), ITERATE_ENTRIES);
  },

  keys(this: unknown): unknown {
    return createArrayIterator(validView(this, "keys"), ITERATE_KEYS);
  },

  values: viewValues,
  at: viewAt,
  copyWithin: viewCopyWithin,
  every: viewEvery,
  fill: viewFill,
  filter: viewFilter,
  find: viewFind,
  findIndex: viewFindIndex,
  findLast: viewFindLast,
  findLastIndex: viewFindLastIndex,
  forEach: viewForEach,
  includes: viewIncludes,
  indexOf: viewIndexOf,
  join: viewJoin,
  lastIndexOf: viewLastIndexOf,
  map: viewMap,
  reverse: viewReverse,
  reduce: viewReduce,
  reduceRight: viewReduceRight,
  set: viewSet,
  slice: viewSlice,
  some: viewSome,
  sort: viewSort,
  subarray: viewSubarray,
  toReversed: viewToReversed,
  toSorted: viewToSorted,
  with: viewWith,
  toLocaleString: viewToLocaleString,
  toString: arrayToString,

  get [toStringTagSymbol](): unknown {
    const receiver: unknown = this;
    return receiver instanceof JsView ? receiver.kindName() : undefined;
  },

  [iteratorSymbol]: viewValues,
});
