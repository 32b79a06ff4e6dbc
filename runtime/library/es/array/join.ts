// Arrays as text. As in V8, an array that is reached again while it is being joined is empty.

import {
  get,
  isCallable,
  isNullish,
  isObject,
  isPlainArray,
  toObject,
  toText,
} from "../../core/operations.ts";
import { JsObject } from "../../core/structs.ts";
import { StringBuilder } from "../../support/string-builder.ts";
import { lengthOf } from "../conversions.ts";
import { objectTag } from "../object/tag.ts";

/** An array that is waiting for the text of one of its elements. */
class JoinFrame {
  source: JsObject;
  outer: JoinFrame | null;

  constructor(source: JsObject, outer: JoinFrame | null) {
    this.source = source;
    this.outer = outer;
  }
}

let innermostJoin: JoinFrame | null = null;

/** @shared */
function isBeingJoined(source: JsObject): boolean {
  for (let frame = innermostJoin; frame !== null; frame = frame.outer) {
    if (frame.source === source) return true;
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
    text.append(elementText(source, i));
  }
  return text.finish();
}

function elementText(source: JsObject, index: i53): string {
  if (isPlainArray(source)) {
    const item = get(source, index);
    if (!isObject(item)) return isNullish(item) ? "" : toText(item);
  }
  return reentrantElementText(source, index);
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
