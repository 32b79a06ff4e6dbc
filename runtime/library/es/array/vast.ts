// Arrays so long that their holes cannot be visited one by one. A method turns to these functions
// only once it has met a hole, so the analysis drops them wherever there can be none.

import { MOST_PREALLOCATED } from "../../core/array/elements.ts";
import { arrayElement, arrayIndices, isPlainArray } from "../../core/operations.ts";
import { JsArray, JsObject } from "../../core/structs.ts";

/** Whether it pays to skip the holes among so many indices, and nothing could notice. */
export function isVast(source: JsObject, count: i53): source is JsArray {
  return count > MOST_PREALLOCATED && isPlainArray(source);
}

/**
 * The first or last index from `from` up to `to` that holds `wanted`, or -1.
 * @cold
 */
export function searchVast(
  source: JsArray,
  wanted: unknown,
  from: i53,
  to: i53,
  wantsLast: boolean,
  matchesNaN: boolean,
): i53 {
  const indices = arrayIndices(source, from, to);
  let found: i53 = -1;
  for (let i = 0; i < indices.length && (found < 0 || wantsLast); i++) {
    const index = arrayElement(indices, i) as i53;
    const item = arrayElement(source, index);
    if (matchesNaN ? item !== item : item === wanted) found = index;
  }
  return found;
}
