// The methods of typed arrays that move elements. Converting an argument may shrink or detach the
// array, so each checks it again afterwards. They are not shared between call sites, because the
// kind of array that they return would then be lost; the work on the bytes is.

import { throwRangeError } from "../../core/errors.ts";
import { get, toObject } from "../../core/operations.ts";
import {
  lengthOf,
  relativeIndex,
  speciesConstructor,
  toIntegerOrInfinity,
} from "../conversions.ts";
import { copyBytesForwards, repeatElement, reverseElements } from "./storage.ts";
import {
  JsView,
  copyOfView,
  copyViewInto,
  createSpeciesView,
  requireMadeView,
  requireSameContent,
  throwNotView,
  validView,
} from "./view.ts";

/** @name copyWithin */
export function viewCopyWithin(
  this: unknown,
  target: unknown,
  start: unknown,
  end?: unknown,
): unknown {
  const view = validView(this, "copyWithin");
  const length = view.currentLength();
  const to = relativeIndex(target, length, 0);
  const from = relativeIndex(start, length, 0);
  const wanted = min(relativeIndex(end, length, length) - from, length - to);
  if (wanted <= 0) return view;
  const count = min(wanted, validView(view, "copyWithin").currentLength() - max(to, from));
  if (count > 0) {
    copyBytes(
      view.bytes,
      view.positionOf(to),
      view.bytes,
      view.positionOf(from),
      count << view.shift,
    );
  }
  return view;
}

/** @name fill */
export function viewFill(this: unknown, value: unknown, start?: unknown, end?: unknown): unknown {
  const view = validView(this, "fill");
  const length = view.currentLength();
  const numeric = view.toElement(value);
  const first = relativeIndex(start, length, 0);
  const last = relativeIndex(end, length, length);
  const count = min(last, validView(view, "fill").currentLength()) - first;
  if (count > 0) {
    view.writeElement(first, numeric);
    repeatElement(view.bytes, view.positionOf(first), count, view.shift);
  }
  return view;
}

/** @name reverse */
export function viewReverse(this: unknown): unknown {
  return reversed(validView(this, "reverse"));
}

/** @name toReversed */
export function viewToReversed(this: unknown): unknown {
  const view = validView(this, "toReversed");
  return reversed(copyOfView(view, view.currentLength()));
}

function reversed(view: JsView): JsView {
  reverseElements(view.bytes, view.offset, view.currentLength(), view.shift);
  return view;
}

/** @name set */
export function viewSet(this: unknown, source: unknown, position?: unknown): void {
  if (!(this instanceof JsView)) throwNotView(this, "set");
  const offset = toIntegerOrInfinity(position);
  if (offset < 0) throwOffsetOutOfBounds();
  const room = validView(this, "set").currentLength() - offset;
  if (source instanceof JsView) {
    if (validView(source, "set").currentLength() > room) throwOffsetOutOfBounds();
    setFromView(this, offset, source);
    return;
  }
  const items = toObject(source);
  const count = lengthOf(items);
  if (count > room) throwOffsetOutOfBounds();
  for (let i = 0; i < count; i++) this.assignElement(offset + i, get(items, i));
}

function setFromView(target: JsView, offset: i32, source: JsView): void {
  requireSameContent(target, source);
  const mayOverlap = source.bytes === target.bytes && !target.hasLayoutOf(source);
  copyViewInto(target, offset, mayOverlap ? copyOfView(source, source.currentLength()) : source);
}

function throwOffsetOutOfBounds(): never {
  throwRangeError("offset is out of bounds");
}

/** @name slice */
export function viewSlice(this: unknown, start: unknown, end: unknown): unknown {
  const view = validView(this, "slice");
  const length = view.currentLength();
  const first = relativeIndex(start, length, 0);
  const wanted = max(relativeIndex(end, length, length) - first, 0);
  const result = createSpeciesView(view, wanted, "%TypedArray%.prototype.slice");
  if (wanted === 0) return result;
  const count = min(wanted, validView(view, "slice").currentLength() - first);
  if (count <= 0) return result;
  if (result.hasLayoutOf(view)) {
    copyBytesForwards(
      result.bytes,
      result.offset,
      view.bytes,
      view.positionOf(first),
      count << view.shift,
    );
  } else {
    requireSameContent(result, view);
    for (let i = 0; i < count; i++) result.writeElement(i, view.readElement(first + i));
  }
  return result;
}

/** @name subarray */
export function viewSubarray(this: unknown, start: unknown, end: unknown): unknown {
  if (!(this instanceof JsView)) throwNotView(this, "subarray");
  const buffer = this.viewedBuffer();
  const length = this.currentLength();
  const first = relativeIndex(start, length, 0);
  const count = max(relativeIndex(end, length, length) - first, 0);
  const constructor = speciesConstructor(this, this.kindConstructor());
  const made =
    end === undefined && this.tracksLength
      ? construct(constructor, buffer, this.positionOf(first))
      : construct(constructor, buffer, this.positionOf(first), count);
  return requireMadeView(made, 0, "%TypedArray%.prototype.subarray");
}

/** @name with */
export function viewWith(this: unknown, position: unknown, value: unknown): unknown {
  const view = validView(this, "with");
  const length = view.currentLength();
  const relative = toIntegerOrInfinity(position);
  const index = relative < 0 ? length + relative : relative;
  const numeric = view.toElement(value);
  if (index < 0 || index >= view.currentLength()) throwRangeError("Invalid typed array index");
  const result = copyOfView(view, length);
  for (let i = view.currentLength(); i < length; i++) result.assignElement(i, undefined);
  result.assignElement(index, numeric);
  return result;
}
