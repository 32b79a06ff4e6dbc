// Sorting typed arrays.

import { toNumber } from "../../core/operations.ts";
import { requireComparator } from "../array/sort.ts";
import { sortNumerically } from "./numeric-sort.ts";
import { type JsView, copyOfView, validView } from "./view.ts";

/** @name sort */
export function viewSort(this: unknown, compare: unknown): unknown {
  requireComparator(compare);
  return sorted(validView(this, "sort"), compare);
}

/** @name toSorted */
export function viewToSorted(this: unknown, compare: unknown): unknown {
  requireComparator(compare);
  const view = validView(this, "toSorted");
  return sorted(copyOfView(view, view.currentLength()), compare);
}

function sorted(view: JsView, compare: unknown): JsView {
  const length = view.currentLength();
  if (length < 2) return view;
  if (compare === undefined)
    sortNumerically(view.bytes, view.offset, length, view.shift, view.encoding);
  else sortByComparator(view, length, compare);
  return view;
}

/** Works on a copy, since the comparator may change or shrink the array. */
function sortByComparator(view: JsView, length: i32, compare: unknown): void {
  const items = newSlots(length);
  for (let i = 0; i < length; i++) items[i] = view.readElement(i);
  mergeSort(items, length, compare);
  const left = min(length, view.currentLength());
  for (let i = 0; i < left; i++) view.writeElement(i, items[i]);
}

/**
 * Sorts by halves, as V8 does, so that the comparator is asked the same questions in the same order.
 * It keeps its own stack rather than recurse, which lets a call site inline its comparator. An entry
 * is a range, with its start complemented once only the merge is left to do.
 */
function mergeSort(items: Slots, length: i32, compare: unknown): void {
  const spare = newSlots(length >> 1);
  const stack = newInt32s(4 * (34 - clz32(length)));
  for (let top: i32 = pushRange(stack, 0, 0, length); top > 0;) {
    const end = stack[--top];
    const start = stack[--top];
    if (start < 0) {
      mergeHalves(items, spare, ~start, end, compare);
    } else if (end - start > 1) {
      const middle = start + ((end - start) >> 1);
      top = pushRange(stack, top, ~start, end);
      top = pushRange(stack, top, middle, end);
      top = pushRange(stack, top, start, middle);
    }
  }
}

/** @inline */
function pushRange(stack: Int32s, top: i32, start: i32, end: i32): i32 {
  stack[top] = start;
  stack[top + 1] = end;
  return top + 2;
}

function mergeHalves(items: Slots, spare: Slots, start: i32, end: i32, compare: unknown): void {
  const count = (end - start) >> 1;
  for (let i = 0; i < count; i++) spare[i] = items[start + i];
  let right: i32 = start + count;
  for (let left: i32 = 0, to: i32 = start; left < count; to++) {
    const takesRight =
      right < end && toNumber(call(compare, undefined, spare[left], items[right])) > 0;
    items[to] = takesRight ? items[right++] : spare[left++];
  }
}
