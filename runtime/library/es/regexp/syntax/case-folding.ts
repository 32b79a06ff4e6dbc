// @opaque
// Which characters a case-insensitive pattern takes as equal. Rather than canonicalize the subject as
// it is matched, the compiler widens each set to all the characters that equal one of its members.

import {
  UNICODE_FOLDED_CASE_CYCLES,
  UNICODE_LEGACY_CASE_CYCLES,
} from "../../../generated/unicode.ts";
import {
  type CodePointMap,
  type CodePointSet,
  countUpTo,
  expandMap,
  setHasCodePoint,
} from "../../unicode/tables.ts";
import { CodePointSetBuilder } from "./set-algebra.ts";

let foldedCycles: CodePointMap | null = null;
let legacyCycles: CodePointMap | null = null;

/** Adding its value to a character gives the next one that equals it, and in the end itself. */
function caseCycles(unicode: boolean): CodePointMap {
  if (unicode) return (foldedCycles ??= expandMap(UNICODE_FOLDED_CASE_CYCLES));
  return (legacyCycles ??= expandMap(UNICODE_LEGACY_CASE_CYCLES));
}

/** The least of the characters that equal this one when case is ignored. */
export function leastCaseOf(point: i32, unicode: boolean): i32 {
  const cycles = caseCycles(unicode);
  let member: i32 = point;
  for (;;) {
    const offset = cycles.lookUp(member);
    member += offset;
    // A cycle ascends, so its one step down leads to the least.
    if (offset <= 0) return member;
  }
}

export function closeOverCase(set: CodePointSet, unicode: boolean): CodePointSet {
  const cycles = caseCycles(unicode);
  const closed = new CodePointSetBuilder();
  closed.addSet(set);
  for (let range: i32 = 0; range < set.length; range += 2) {
    const end = countUpTo(cycles.keys, set[range + 1] - 1);
    for (let entry = countUpTo(cycles.keys, set[range] - 1); entry < end; entry++) {
      let other: i32 = cycles.keys[entry] + cycles.values[entry];
      for (; !setHasCodePoint(set, other); other += cycles.lookUp(other)) {
        closed.addRange(other, other);
      }
    }
  }
  return closed.finish();
}
