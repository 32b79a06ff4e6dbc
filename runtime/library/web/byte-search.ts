// @opaque

import { stringFromBytes, stringIndexOf } from "../core/strings.ts";
import { stringLastIndexOf } from "../es/string/algorithms.ts";
import type { ByteRange } from "./buffer-source.ts";

/**
 * Searches by units of 2^shift bytes, and gives a position in bytes or -1. The ranges pose as strings
 * for the length of the call, since the searches for those take linear time on any input.
 */
export function searchBytes(
  whole: ByteRange,
  part: ByteRange,
  from: i32,
  shift: i32,
  forwards: boolean,
): i32 {
  const text = stringFromBytes(whole.bytes, whole.start, whole.count >> shift, shift === 1);
  const sought = stringFromBytes(part.bytes, part.start, part.count >> shift, shift === 1);
  const found = forwards
    ? stringIndexOf(text, sought, from >> shift)
    : stringLastIndexOf(text, sought, from >> shift);
  return found < 0 ? -1 : found << shift;
}
