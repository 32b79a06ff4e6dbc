// @opaque
// Extended grapheme clusters. The rules' numbers are those of UAX 29.

import { UNICODE_GRAPHEME_TRAITS } from "../../generated/unicode.ts";
import { codePointStartingAt, unitCountOf } from "./code-points.ts";
import { type CodePointMap, expandMap } from "./tables.ts";

// In the order of GraphemeTables.java.
const CONTROL = 1 << 0;
const EXTEND = 1 << 1;
const JOINER = 1 << 2;
const SPACING_MARK = 1 << 3;
const PREPEND = 1 << 4;
const REGIONAL = 1 << 5;
const HANGUL_L = 1 << 6;
const HANGUL_V = 1 << 7;
const HANGUL_T = 1 << 8;
const HANGUL_LV = 1 << 9;
const HANGUL_LVT = 1 << 10;
const PICTOGRAPH = 1 << 11;
const CONSONANT = 1 << 12;
const LINKER = 1 << 13;
const CONJUNCT_EXTEND = 1 << 14;

// The sequence that a cluster so far ends in.
const IN_NOTHING = 0;
const IN_EMOJI = 1;
const IN_JOINED_EMOJI = 2;
const IN_CONSONANT = 3;
const IN_LINKED_CONSONANT = 4;
const IN_HALF_FLAG = 5;

let graphemeTraits: CodePointMap | null = null;

/** Where the cluster that starts at a boundary within the text ends. */
export function graphemeEnd(text: string, start: i32): i32 {
  const table = (graphemeTraits ??= expandMap(UNICODE_GRAPHEME_TRAITS));
  const first = codePointStartingAt(text, start);
  let end: i32 = start + unitCountOf(first);
  if (first === 0x0d && end < text.length && codePointStartingAt(text, end) === 0x0a)
    return end + 1;
  let before: i32 = table.lookUp(first);
  let sequence: i32 = sequenceAfter(IN_NOTHING, before);
  while (end < text.length) {
    const point = codePointStartingAt(text, end);
    const after = table.lookUp(point);
    if (!staysJoined(before, after, sequence)) break;
    sequence = sequenceAfter(sequence, after);
    before = after;
    end += unitCountOf(point);
  }
  return end;
}

function sequenceAfter(sequence: i32, traits: i32): i32 {
  if ((traits & PICTOGRAPH) !== 0) return IN_EMOJI;
  if ((traits & CONSONANT) !== 0) return IN_CONSONANT;
  if ((traits & REGIONAL) !== 0) return sequence === IN_HALF_FLAG ? IN_NOTHING : IN_HALF_FLAG;
  if (sequence === IN_EMOJI && (traits & EXTEND) !== 0) return IN_EMOJI;
  if (sequence === IN_EMOJI && (traits & JOINER) !== 0) return IN_JOINED_EMOJI;
  if (sequence !== IN_CONSONANT && sequence !== IN_LINKED_CONSONANT) return IN_NOTHING;
  if ((traits & LINKER) !== 0) return IN_LINKED_CONSONANT;
  return (traits & CONJUNCT_EXTEND) !== 0 ? sequence : IN_NOTHING;
}

function staysJoined(before: i32, after: i32, sequence: i32): boolean {
  if (((before | after) & CONTROL) !== 0) return false; // GB4, GB5
  if ((after & (EXTEND | JOINER | SPACING_MARK)) !== 0) return true; // GB9, GB9a
  if ((before & PREPEND) !== 0) return true; // GB9b
  if (sequence === IN_LINKED_CONSONANT) return (after & CONSONANT) !== 0; // GB9c
  if (sequence === IN_JOINED_EMOJI) return (after & PICTOGRAPH) !== 0; // GB11
  if (sequence === IN_HALF_FLAG) return (after & REGIONAL) !== 0; // GB12, GB13
  return (after & hangulThatMayFollow(before)) !== 0;
}

/** GB6 to GB8. */
function hangulThatMayFollow(traits: i32): i32 {
  if ((traits & HANGUL_L) !== 0) return HANGUL_L | HANGUL_V | HANGUL_LV | HANGUL_LVT;
  if ((traits & (HANGUL_LV | HANGUL_V)) !== 0) return HANGUL_V | HANGUL_T;
  return (traits & (HANGUL_LVT | HANGUL_T)) !== 0 ? HANGUL_T : 0;
}
