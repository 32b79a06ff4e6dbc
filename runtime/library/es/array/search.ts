import { get, getIfPresent, toObject } from "../../core/operations.ts";
import { lengthOf, relativeIndex, toIntegerOrInfinity } from "../conversions.ts";
import { arrayReceiver } from "./callbacks.ts";
import { isVast, searchVast } from "./vast.ts";

/** @name at */
export function arrayAt(this: unknown, index: unknown): unknown {
  const source = toObject(this);
  const length = lengthOf(source);
  const relative = toIntegerOrInfinity(index);
  const position = relative < 0 ? length + relative : relative;
  return position >= 0 && position < length ? get(source, position as i53) : undefined;
}

/** @name includes */
export function arrayIncludes(this: unknown, wanted: unknown, from?: unknown): unknown {
  const source = toObject(this);
  const length = lengthOf(source);
  if (length === 0) return false;
  const wantsNaN = wanted !== wanted;
  for (let i = relativeIndex(from, length, 0); i < length; i++) {
    const item = get(source, i);
    if (wantsNaN ? item !== item : item === wanted) return true;
    if (item === undefined && isVast(source, length - i)) {
      return searchVast(source, wanted, i, length, false, wantsNaN) >= 0;
    }
  }
  return false;
}

/** @name indexOf */
export function arrayIndexOf(this: unknown, wanted: unknown, from?: unknown): unknown {
  const source = arrayReceiver(this, "Array.prototype.indexOf");
  const length = lengthOf(source);
  if (length === 0) return -1;
  for (let i = relativeIndex(from, length, 0); i < length; i++) {
    const item = getIfPresent(source, i);
    if (item !== HOLE) {
      if (item === wanted) return i;
    } else if (isVast(source, length - i)) {
      return searchVast(source, wanted, i, length, false, false);
    }
  }
  return -1;
}

/** @name lastIndexOf */
export function arrayLastIndexOf(this: unknown, wanted: unknown, from?: unknown): unknown {
  const source = toObject(this);
  const length = lengthOf(source);
  if (length === 0) return -1;
  for (let i = argumentCount() > 1 ? backwardStart(from, length) : length - 1; i >= 0; i--) {
    const item = getIfPresent(source, i);
    if (item !== HOLE) {
      if (item === wanted) return i;
    } else if (isVast(source, i)) {
      return searchVast(source, wanted, 0, i, true, false);
    }
  }
  return -1;
}

function backwardStart(from: unknown, length: i53): i53 {
  const relative = toIntegerOrInfinity(from);
  return (relative < 0 ? max(length + relative, -1) : min(relative, length - 1)) as i53;
}
