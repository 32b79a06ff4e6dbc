// Finding elements of typed arrays. Converting a position may shrink the array.

import { relativeIndex, toIntegerOrInfinity } from "../conversions.ts";
import { type JsView, validView } from "./view.ts";

/** @name at */
export function viewAt(this: unknown, position: unknown): unknown {
  const view = validView(this, "at");
  const length = view.currentLength();
  const relative = toIntegerOrInfinity(position);
  const index = relative < 0 ? length + relative : relative;
  return index >= 0 && index < length ? view.elementAt(index) : undefined;
}

/** @name includes */
export function viewIncludes(this: unknown, wanted: unknown, from?: unknown): boolean {
  const view = validView(this, "includes");
  const length = view.currentLength();
  if (length === 0) return false;
  const start = relativeIndex(from, length, 0);
  const end = min(length, view.currentLength());
  if (wanted === undefined) return max(start, end) < length;
  if (wanted === wanted) return indexOfElement(view, wanted, start, end) >= 0;
  for (let i = start; i < end; i++) {
    const item = view.readElement(i);
    if (item !== item) return true;
  }
  return false;
}

/** @name indexOf */
export function viewIndexOf(this: unknown, wanted: unknown, from?: unknown): i32 {
  const view = validView(this, "indexOf");
  const length = view.currentLength();
  if (length === 0) return -1;
  const start = relativeIndex(from, length, 0);
  return indexOfElement(view, wanted, start, min(length, view.currentLength()));
}

function indexOfElement(view: JsView, wanted: unknown, start: i32, end: i32): i32 {
  if (view.shift === 0 && isInt32(wanted) && wanted >= 0 && wanted < 128 && start < end) {
    const found = findByte(view.bytes, view.offset + start, view.offset + end, wanted);
    return found < 0 ? -1 : found - view.offset;
  }
  for (let i = start; i < end; i++) if (view.readElement(i) === wanted) return i;
  return -1;
}

/** @name lastIndexOf */
export function viewLastIndexOf(this: unknown, wanted: unknown, from?: unknown): i32 {
  const view = validView(this, "lastIndexOf");
  const length = view.currentLength();
  if (length === 0) return -1;
  const relative = argumentCount() > 1 ? toIntegerOrInfinity(from) : length;
  const start = relative < 0 ? max(length + relative, -1) : min(relative, length - 1);
  for (let i: i32 = min(start, view.currentLength() - 1); i >= 0; i--) {
    if (view.readElement(i) === wanted) return i;
  }
  return -1;
}
