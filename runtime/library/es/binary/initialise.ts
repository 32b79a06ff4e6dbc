// Filling a new typed array from the arguments of its constructor, or of `from`.

import { describe, throwRangeError, throwTypeError } from "../../core/errors.ts";
import { get, isCallable, isNullish, isObject } from "../../core/operations.ts";
import { JsArray, type JsObject } from "../../core/structs.ts";
import { iteratorSymbol } from "../../core/symbols.ts";
import { spreadIntoWith } from "../../language/iteration.ts";
import { lengthOf, toIntegerOrInfinity } from "../conversions.ts";
import { MAX_SAFE_INTEGER } from "../number/bits.ts";
import { JsArrayBuffer } from "./array-buffer.ts";
import { allocateStorage, throwDetached } from "./storage.ts";
import {
  JsView,
  copyViewInto,
  requireSameContent,
  throwOffsetOutside,
  toByteOffset,
} from "./view.ts";

/** @inline The steps before the prototype is looked up. Gives an object, or a length. */
export function viewSource(target: unknown, name: string, argument: unknown): unknown {
  if (target === undefined) throwTypeError("Constructor " + name + " requires 'new'");
  return isObject(argument) ? argument : toViewLength(argument);
}

/** @inline */
function toViewLength(value: unknown): i53 {
  if (isInt32(value) && value >= 0) return value;
  const length = toIntegerOrInfinity(value);
  if (length < 0 || length > MAX_SAFE_INTEGER) throwInvalidLength(value);
  return length;
}

/** @shared */
function throwInvalidLength(length: unknown): never {
  throwRangeError("Invalid typed array length: " + describe(length));
}

/** @inline */
export function initialiseView(
  view: JsView,
  source: unknown,
  offset: unknown,
  length: unknown,
): JsView {
  if (!isObject(source)) allocateElements(view, cast<number>(source));
  else if (source instanceof JsArrayBuffer) coverBuffer(view, source, offset, length);
  else if (source instanceof JsView) copyView(view, source);
  else copyObject(view, source);
  return view;
}

/** @inline */
function allocateElements(view: JsView, length: number): void {
  const byteLength = length * (1 << view.shift);
  if (byteLength > MAX_SAFE_INTEGER) throwInvalidLength(length);
  const bytes = allocateStorage(byteLength);
  view.cover(bytes, 0, length);
}

function coverBuffer(
  view: JsView,
  buffer: JsArrayBuffer,
  byteOffset: unknown,
  given: unknown,
): void {
  const size = 1 << view.shift;
  const offset = toByteOffset(byteOffset);
  if (offset % size !== 0) throwMisaligned("start offset", view.kindName(), size);
  const length = given === undefined ? 0 : toViewLength(given);
  if (buffer.detached) throwDetached("Construct");
  const available = buffer.bytes.length;
  if (given !== undefined) {
    if (offset + length * size > available) throwInvalidLength(length);
    view.cover(buffer.bytes, offset, length);
    // Once such a view is cut short all of it is out of bounds, which the fast test cannot tell.
    if (buffer.isResizable()) view.fastLength = 0;
  } else {
    view.tracksLength = buffer.isResizable();
    if (!view.tracksLength && available % size !== 0)
      throwMisaligned("byte length", view.kindName(), size);
    if (offset > available) throwOffsetOutside(offset);
    view.cover(buffer.bytes, offset, (max(available, buffer.maxLength) - offset) >> view.shift);
  }
  view.buffer = buffer;
}

/** @shared */
function throwMisaligned(what: string, name: string, size: i32): never {
  throwRangeError(what + " of " + name + " should be a multiple of " + describe(size));
}

function copyView(view: JsView, source: JsView): void {
  if (source.isOutOfBounds()) throwDetached("Construct");
  allocateElements(view, source.currentLength());
  requireSameContent(view, source);
  copyViewInto(view, 0, source);
}

function copyObject(view: JsView, source: JsObject): void {
  const list = listIfIterable(source, "TypedArray's constructor");
  const items = list === null ? source : list;
  const length = lengthOf(items);
  allocateElements(view, length);
  for (let i = 0; i < length; i++) view.writeElement(i, view.toElement(get(items, i)));
}

/** Null if the value has no iterator method, and so is to be read as an array-like. */
export function listIfIterable(value: unknown, caller: string): JsArray | null {
  const method = get(value, iteratorSymbol);
  if (isNullish(method)) return null;
  if (!isCallable(method)) {
    throwTypeError(
      caller +
        " requires that the property of the first argument, items[Symbol.iterator], " +
        "when exists, be a function",
    );
  }
  const list: JsArray = [];
  spreadIntoWith(list, value, method);
  return list;
}
