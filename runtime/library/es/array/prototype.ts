// The members of Array.prototype, in V8's order.

import { ArrayPrototype } from "../../core/intrinsics.ts";
import { iteratorSymbol, unscopablesSymbol } from "../../core/symbols.ts";
import { CONFIGURABLE, ENUMERABLE, WRITABLE } from "../../support/descriptor.ts";
import {
  arrayEvery,
  arrayFilter,
  arrayFind,
  arrayFindIndex,
  arrayFindLast,
  arrayFindLastIndex,
  arrayForEach,
  arrayMap,
  arrayReduce,
  arrayReduceRight,
  arraySome,
} from "./callbacks.ts";
import { arrayConcat, arraySlice, arrayToReversed, arrayToSpliced, arrayWith } from "./copy.ts";
import { arrayPopLast, arrayPush, arrayShift, arrayUnshift } from "./ends.ts";
import { arrayFlat, arrayFlatMap } from "./flatten.ts";
import { arrayEntries, arrayKeys, arrayValues } from "./iterator.ts";
import { arrayJoin, arrayToLocaleString, arrayToString } from "./join.ts";
import { arrayCopyWithin, arrayFill, arrayReverse, arraySplice } from "./rearrange.ts";
import { arrayAt, arrayIncludes, arrayIndexOf, arrayLastIndexOf } from "./search.ts";
import { arraySort, arrayToSorted } from "./sort.ts";

defineMembers(ArrayPrototype, {
  at: arrayAt,
  concat: arrayConcat,
  copyWithin: arrayCopyWithin,
  fill: arrayFill,
  find: arrayFind,
  findIndex: arrayFindIndex,
  findLast: arrayFindLast,
  findLastIndex: arrayFindLastIndex,
  lastIndexOf: arrayLastIndexOf,
  pop: arrayPopLast,
  push: arrayPush,
  reverse: arrayReverse,
  shift: arrayShift,
  unshift: arrayUnshift,
  slice: arraySlice,
  sort: arraySort,
  splice: arraySplice,
  includes: arrayIncludes,
  indexOf: arrayIndexOf,
  join: arrayJoin,
  keys: arrayKeys,
  entries: arrayEntries,
  values: arrayValues,
  forEach: arrayForEach,
  filter: arrayFilter,
  flat: arrayFlat,
  flatMap: arrayFlatMap,
  map: arrayMap,
  every: arrayEvery,
  some: arraySome,
  reduce: arrayReduce,
  reduceRight: arrayReduceRight,
  toReversed: arrayToReversed,
  toSorted: arrayToSorted,
  toSpliced: arrayToSpliced,
  with: arrayWith,
  toLocaleString: arrayToLocaleString,
  toString: arrayToString,
  [iteratorSymbol]: arrayValues,
});

const ArrayUnscopables = builtinObject(null);
defineMembers(
  ArrayUnscopables,
  {
    at: true,
    copyWithin: true,
    entries: true,
    fill: true,
    find: true,
    findIndex: true,
    findLast: true,
    findLastIndex: true,
    flat: true,
    flatMap: true,
    includes: true,
    keys: true,
    toReversed: true,
    toSorted: true,
    toSpliced: true,
    values: true,
  },
  WRITABLE | ENUMERABLE | CONFIGURABLE,
);
defineMembers(ArrayPrototype, { [unscopablesSymbol]: ArrayUnscopables }, CONFIGURABLE);
