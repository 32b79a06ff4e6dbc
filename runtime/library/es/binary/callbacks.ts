// The methods of typed arrays that call a function for each element. The length is read once, and
// an element that the function has since cut off is undefined.

import { describe, throwNotCallable, throwTypeError } from "../../core/errors.ts";
import { arrayAppend, arrayElement, isCallable, toBoolean } from "../../core/operations.ts";
import type { JsArray } from "../../core/structs.ts";
import { requireCallable } from "../conversions.ts";
import { type JsView, createSpeciesView, validView } from "./view.ts";

/** @name forEach */
export function viewForEach(this: unknown, visit: unknown, thisArgument?: unknown): void {
  const view = validView(this, "forEach");
  const length = view.currentLength();
  requireCallable(visit);
  for (let i = 0; i < length; i++) call(visit, thisArgument, view.elementAt(i), i, view);
}

/** @name map */
export function viewMap(this: unknown, mapper: unknown, thisArgument?: unknown): unknown {
  const view = validView(this, "map");
  const length = view.currentLength();
  if (!isCallable(mapper)) throwNotCallable(describe(mapper));
  const result = createSpeciesView(view, length, "%TypedArray%.prototype.map");
  for (let i = 0; i < length; i++) {
    result.assignElement(i, call(mapper, thisArgument, view.elementAt(i), i, view));
  }
  return result;
}

/** @name filter */
export function viewFilter(this: unknown, test: unknown, thisArgument?: unknown): unknown {
  const view = validView(this, "filter");
  const length = view.currentLength();
  if (!isCallable(test)) throwNotCallable(describe(test));
  const kept: JsArray = [];
  for (let i = 0; i < length; i++) {
    const item = view.elementAt(i);
    if (toBoolean(call(test, thisArgument, item, i, view))) arrayAppend(kept, item);
  }
  const result = createSpeciesView(view, kept.length, "%TypedArray%.prototype.filter");
  for (let i = 0; i < kept.length; i++) result.assignElement(i, arrayElement(kept, i));
  return result;
}

/** @name every */
export function viewEvery(this: unknown, test: unknown, thisArgument?: unknown): boolean {
  return firstIndexWhere(validView(this, "every"), test, thisArgument, false) < 0;
}

/** @name some */
export function viewSome(this: unknown, test: unknown, thisArgument?: unknown): boolean {
  return firstIndexWhere(validView(this, "some"), test, thisArgument, true) >= 0;
}

/** @name findIndex */
export function viewFindIndex(this: unknown, test: unknown, thisArgument?: unknown): i32 {
  return firstIndexWhere(validView(this, "findIndex"), test, thisArgument, true);
}

function firstIndexWhere(
  view: JsView,
  test: unknown,
  thisArgument: unknown,
  verdict: boolean,
): i32 {
  const length = view.currentLength();
  requireCallable(test);
  for (let i = 0; i < length; i++) {
    if (toBoolean(call(test, thisArgument, view.elementAt(i), i, view)) === verdict) return i;
  }
  return -1;
}

/** @name find */
export function viewFind(this: unknown, test: unknown, thisArgument?: unknown): unknown {
  const view = validView(this, "find");
  const length = view.currentLength();
  requireCallable(test);
  for (let i = 0; i < length; i++) {
    const item = view.elementAt(i);
    if (toBoolean(call(test, thisArgument, item, i, view))) return item;
  }
  return undefined;
}

/** @name findLast */
export function viewFindLast(this: unknown, test: unknown, thisArgument?: unknown): unknown {
  const view = validView(this, "findLast");
  requireCallable(test);
  for (let i = view.currentLength() - 1; i >= 0; i--) {
    const item = view.elementAt(i);
    if (toBoolean(call(test, thisArgument, item, i, view))) return item;
  }
  return undefined;
}

/** @name findLastIndex */
export function viewFindLastIndex(this: unknown, test: unknown, thisArgument?: unknown): i32 {
  // V8's messages misname this method.
  const view = validView(this, "findIndexLast");
  requireCallable(test);
  for (let i = view.currentLength() - 1; i >= 0; i--) {
    if (toBoolean(call(test, thisArgument, view.elementAt(i), i, view))) return i;
  }
  return -1;
}

/** @name reduce */
export function viewReduce(this: unknown, combine: unknown, initial?: unknown): unknown {
  const view = validView(this, "reduce");
  const length = view.currentLength();
  requireCallable(combine);
  const hasInitial = argumentCount() > 1;
  if (!hasInitial && length === 0) throwEmptyReduction();
  let total = hasInitial ? initial : view.readElement(0);
  for (let i = hasInitial ? 0 : 1; i < length; i++) {
    total = call(combine, undefined, total, view.elementAt(i), i, view);
  }
  return total;
}

/** @name reduceRight */
export function viewReduceRight(this: unknown, combine: unknown, initial?: unknown): unknown {
  const view = validView(this, "reduceRight");
  const last = view.currentLength() - 1;
  requireCallable(combine);
  const hasInitial = argumentCount() > 1;
  if (!hasInitial && last < 0) throwEmptyReduction();
  let total = hasInitial ? initial : view.readElement(last);
  for (let i = hasInitial ? last : last - 1; i >= 0; i--) {
    total = call(combine, undefined, total, view.elementAt(i), i, view);
  }
  return total;
}

function throwEmptyReduction(): never {
  throwTypeError("Reduce of empty array with no initial value");
}
