// @opaque
// Hashing a string eight code units at a time, with one result for either width.

import type { JsString } from "../structs.ts";
import { flatUnitAt } from "./flat.ts";
import { flatten } from "./ropes.ts";

/**
 * Positive and well mixed.
 * @inline
 */
export function hashString(text: string): i32 {
  const hash = cast<JsString>(text).hash;
  return hash !== 0 ? hash : computeHash(text);
}

function computeHash(text: string): i32 {
  const flat = flatten(text);
  const bytes = cast<Bytes>(flat.bytes);
  let hash = toWord(flat.length);
  for (let at: i32 = 0; at < flat.length; at += 8) {
    const group = flat.wide
      ? wideGroup(flat, at)
      : loadPrefix(bytes, flat.offset + at, flat.length - at);
    hash = scramble(wordXor(hash, group));
  }
  flat.hash = (wordLow(scramble(hash)) & 0x3fffffff) | 0x40000000;
  return flat.hash;
}

/** The low bytes of up to eight units, changed by their high bytes unless all of those are zero. */
function wideGroup(flat: JsString, start: i32): Word {
  let low = word(0n);
  let high = word(0n);
  for (let i = 0; i < 8 && start + i < flat.length; i++) {
    const unit = flatUnitAt(flat, start + i);
    low = wordOr(low, wordShiftLeft(toWord(unit & 0xff), i << 3));
    high = wordOr(high, wordShiftLeft(toWord(unit >> 8), i << 3));
  }
  return wordXor(low, scramble(high));
}

/** Folds the halves of a product, so that every bit affects the low ones. Zero stays zero. @inline */
function scramble(value: Word): Word {
  const factor = word(0x9e3779b97f4a7c15n);
  return wordXor(wordMultiply(value, factor), wordMultiplyHigh(value, factor));
}
