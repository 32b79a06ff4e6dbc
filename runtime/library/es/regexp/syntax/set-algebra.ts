// @opaque
// Union, intersection and difference, for sets of code points and for sets of strings.

import { compareStrings } from "../../../core/strings.ts";
import { IntList } from "../../../support/int-list.ts";
import { MAX_CODE_POINT } from "../../unicode/code-points.ts";
import type { CodePointSet } from "../../unicode/tables.ts";

// An operation is its truth table. Bit 1 is for members of the first set alone, bit 2 for those of
// the second alone, and bit 3 for those of both.
export const SET_UNION = 0b1110;
export const SET_INTERSECTION = 0b1000;
export const SET_DIFFERENCE = 0b0010;
const IN_FIRST = 1;
const IN_SECOND = 2;

function keeps(operation: i32, membership: i32): boolean {
  return ((operation >> membership) & 1) === 1;
}

export function codePointRange(first: i32, last: i32): CodePointSet {
  const set = newInt32s(2);
  set[0] = first;
  set[1] = last + 1;
  return set;
}

export function combineCodePoints(a: CodePointSet, b: CodePointSet, operation: i32): CodePointSet {
  const result = new IntList();
  let i: i32 = 0;
  let j: i32 = 0;
  while (i < a.length || j < b.length) {
    const boundary = j === b.length || (i < a.length && a[i] < b[j]) ? a[i] : b[j];
    if (i < a.length && a[i] === boundary) i++;
    if (j < b.length && b[j] === boundary) j++;
    const inside = keeps(operation, (i & 1) | ((j & 1) << 1));
    if (inside !== ((result.length & 1) === 1)) result.push(boundary);
  }
  return result.toInt32s();
}

export function complementCodePoints(set: CodePointSet): CodePointSet {
  return combineCodePoints(codePointRange(0, MAX_CODE_POINT), set, SET_DIFFERENCE);
}

/** Gathers ranges in any order. */
export class CodePointSetBuilder {
  boundaries: IntList;

  constructor() {
    this.boundaries = new IntList();
  }

  addRange(first: i32, last: i32): void {
    this.boundaries.push(first);
    this.boundaries.push(last + 1);
  }

  addSet(set: CodePointSet): void {
    for (let i = 0; i < set.length; i++) this.boundaries.push(set[i]);
  }

  finish(): CodePointSet {
    return uniteRanges(this.boundaries.items, 0, this.boundaries.length);
  }
}

/** A merge sort whose merge is the union. */
function uniteRanges(boundaries: Int32s, start: i32, end: i32): CodePointSet {
  let ascending: i32 = start + 1;
  while (ascending < end && boundaries[ascending - 1] < boundaries[ascending]) ascending++;
  if (ascending >= end) {
    const set = newInt32s(end - start);
    copyInt32s(set, 0, boundaries, start, set.length);
    return set;
  }
  const middle = ((start + end) >> 2) << 1;
  const first = uniteRanges(boundaries, start, middle);
  return combineCodePoints(first, uniteRanges(boundaries, middle, end), SET_UNION);
}

/** Distinct strings, the longest first, which is the order that a class tries them in. */
export type StringSet = Slots<string>;

function compareLongestFirst(a: string, b: string): i32 {
  return a.length === b.length ? compareStrings(a, b) : b.length - a.length;
}

export function combineStringSets(a: StringSet, b: StringSet, operation: i32): StringSet {
  const result = newSlots<string>(a.length + b.length);
  let count: i32 = 0;
  let i: i32 = 0;
  let j: i32 = 0;
  while (i < a.length || j < b.length) {
    const order = i === a.length ? 1 : j === b.length ? -1 : compareLongestFirst(a[i], b[j]);
    const membership = (order <= 0 ? IN_FIRST : 0) | (order >= 0 ? IN_SECOND : 0);
    if (keeps(operation, membership)) result[count++] = order <= 0 ? a[i] : b[j];
    if (order <= 0) i++;
    if (order >= 0) j++;
  }
  return resizeSlots(result, count);
}

/** The set of some strings that are in any order. */
export function stringSetOf(strings: Slots<string>, start: i32, end: i32): StringSet {
  if (end - start <= 1) {
    const set = newSlots<string>(end - start);
    if (end > start) set[0] = strings[start];
    return set;
  }
  const middle = (start + end) >> 1;
  const first = stringSetOf(strings, start, middle);
  return combineStringSets(first, stringSetOf(strings, middle, end), SET_UNION);
}
