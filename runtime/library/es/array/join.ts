// Arrays as text. As in V8, an array that is reached again while it is being joined is empty.

import { throwStackOverflow } from "../../core/errors.ts";
import { MAX_STRING_LENGTH } from "../../core/string/flat.ts";
import {
  arrayElement,
  arrayIndices,
  get,
  isCallable,
  isNullish,
  isObject,
  isPlainArray,
  toObject,
  toText,
} from "../../core/operations.ts";
import { JsArray, JsObject } from "../../core/structs.ts";
import { StringBuilder } from "../../support/string-builder.ts";
import { lengthOf } from "../conversions.ts";
import { objectTag } from "../object/tag.ts";
import { repeatToLength } from "../string/algorithms.ts";
import { isVast } from "./vast.ts";

/** An array that is waiting for the text of one of its elements. */
class JoinFrame {
  source: JsObject;
  outer: JoinFrame | null;

  constructor(source: JsObject, outer: JoinFrame | null) {
    this.source = source;
    this.outer = outer;
  }
}

/** Node's stack ends sooner. Ours is so deep that the search for cycles would take seconds. */
const MAX_NESTING = 10000;

let innermostJoin: JoinFrame | null = null;

/** @shared */
function isBeingJoined(source: JsObject): boolean {
  let depth: i32 = 0;
  for (let frame = innermostJoin; frame !== null; frame = frame.outer) {
    if (frame.source === source) return true;
    if (++depth >= MAX_NESTING) throwStackOverflow();
  }
  return false;
}

/** @name join */
export function arrayJoin(this: unknown, separator: unknown): unknown {
  const source = toObject(this);
  const length = lengthOf(source);
  const between = separator === undefined ? "," : toText(separator);
  if (length === 0 || isBeingJoined(source)) return "";
  const text = new StringBuilder();
  for (let i = 0; i < length; i++) {
    if (i > 0) text.append(between);
    if (isPlainArray(source)) {
      const item = get(source, i);
      if (item === undefined && isVast(source, length - i)) {
        return joinVast(text, source, between, i, length);
      }
      if (!isObject(item)) {
        text.append(isNullish(item) ? "" : toText(item));
        continue;
      }
    }
    text.append(reentrantElementText(source, i));
  }
  return text.finish();
}

/**
 * Finishes a text that has all up to the element at `done`.
 * @cold
 */
function joinVast(
  text: StringBuilder,
  source: JsObject,
  between: string,
  done: i53,
  length: i53,
): string {
  let last: i53 = done;
  while (last < length - 1) {
    if (isPlainArray(source)) {
      last = joinUntilObject(text, source, between, last, length);
    } else {
      text.append(between);
      text.append(reentrantElementText(source, ++last));
    }
  }
  return text.finish();
}

/** Stops after an object, whose conversion may have changed the array. Gives the last index done. */
function joinUntilObject(
  text: StringBuilder,
  source: JsArray,
  between: string,
  done: i53,
  length: i53,
): i53 {
  const indices = arrayIndices(source, done + 1, length);
  let last: i53 = done;
  for (let i = 0; i < indices.length; i++) {
    const index = arrayElement(indices, i) as i53;
    const mayChange = isObject(arrayElement(source, index));
    appendRepeated(text, between, index - last);
    text.append(reentrantElementText(source, index));
    last = index;
    if (mayChange) return last;
  }
  appendRepeated(text, between, length - 1 - last);
  return length - 1;
}

function appendRepeated(text: StringBuilder, piece: string, count: i53): void {
  const units = min(piece.length * count, MAX_STRING_LENGTH + 1) as i53;
  if (units > 0) text.append(repeatToLength(piece, units));
}

/** @cold */
function reentrantElementText(source: JsObject, index: i53): string {
  const outer = innermostJoin;
  innermostJoin = new JoinFrame(source, outer);
  try {
    const item = get(source, index);
    return isNullish(item) ? "" : toText(item);
  } finally {
    innermostJoin = outer;
  }
}

/**
 * @name toLocaleString
 * @shared
 */
export function arrayToLocaleString(this: unknown, locales?: unknown, options?: unknown): unknown {
  const source = toObject(this);
  const length = lengthOf(source);
  if (isBeingJoined(source)) return "";
  const text = new StringBuilder();
  const outer = innermostJoin;
  innermostJoin = new JoinFrame(source, outer);
  try {
    for (let i = 0; i < length; i++) {
      if (i > 0) text.append(",");
      const item = get(source, i);
      if (isNullish(item)) continue;
      text.append(toText(call(get(item, "toLocaleString"), item, locales, options)));
    }
  } finally {
    innermostJoin = outer;
  }
  return text.finish();
}

/** @name toString */
export function arrayToString(this: unknown): unknown {
  const source = toObject(this);
  const join = get(source, "join");
  return isCallable(join) ? call(join, source) : objectTag(source);
}
