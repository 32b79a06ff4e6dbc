// @opaque
// Unicode's full case mappings, without regard to language.

import { flatten, stringFromBytes } from "../../core/strings.ts";
import {
  UNICODE_CASE_IGNORABLE,
  UNICODE_CASED,
  UNICODE_LOWER_CASE_OFFSETS,
  UNICODE_UPPER_CASE_EXPANSIONS,
  UNICODE_UPPER_CASE_OFFSETS,
} from "../../generated/unicode.ts";
import { StringBuilder } from "../../support/string-builder.ts";
import { codePointEndingAt, codePointStartingAt, unitCountOf } from "./code-points.ts";
import {
  type CodePointMap,
  type CodePointSet,
  expandMap,
  expandSequences,
  expandSet,
  type SequenceMap,
  setHasCodePoint,
} from "./tables.ts";

const CAPITAL_A = 0x41;
const SMALL_A = 0x61;
const CAPITAL_I_WITH_DOT = 0x130;
const CAPITAL_SIGMA = 0x3a3;
const FINAL_SIGMA = 0x3c2;

let lowerOffsets: CodePointMap | null = null;
let upperOffsets: CodePointMap | null = null;
let upperExpansions: SequenceMap | null = null;
let cased: CodePointSet | null = null;
let caseIgnorable: CodePointSet | null = null;

export function lowerCaseOf(text: string): string {
  const ascii = flipAsciiCase(text, CAPITAL_A);
  if (ascii !== null) return ascii;
  const offsets = (lowerOffsets ??= expandMap(UNICODE_LOWER_CASE_OFFSETS));
  const out = new StringBuilder();
  for (let index: i32 = 0; index < text.length;) {
    const point = codePointStartingAt(text, index);
    if (point < 0x80) out.appendUnit(flipLetter(point, CAPITAL_A));
    else if (point === CAPITAL_I_WITH_DOT) out.append("i\u0307");
    else if (point === CAPITAL_SIGMA && endsWord(text, index)) out.appendUnit(FINAL_SIGMA);
    else out.appendCodePoint(point + offsets.lookUp(point));
    index += unitCountOf(point);
  }
  return out.finish();
}

export function upperCaseOf(text: string): string {
  const ascii = flipAsciiCase(text, SMALL_A);
  if (ascii !== null) return ascii;
  const out = new StringBuilder();
  for (let index: i32 = 0; index < text.length;) {
    const point = codePointStartingAt(text, index);
    if (point < 0x80) out.appendUnit(flipLetter(point, SMALL_A));
    else appendUpperCase(out, point);
    index += unitCountOf(point);
  }
  return out.finish();
}

function appendUpperCase(out: StringBuilder, point: i32): void {
  const expansions = (upperExpansions ??= expandSequences(UNICODE_UPPER_CASE_EXPANSIONS));
  const entry = expansions.find(point);
  if (entry < 0) {
    upperOffsets ??= expandMap(UNICODE_UPPER_CASE_OFFSETS);
    out.appendCodePoint(point + upperOffsets.lookUp(point));
    return;
  }
  for (let i = expansions.starts[entry]; i < expansions.starts[entry + 1]; i++) {
    out.appendCodePoint(expansions.points[i]);
  }
}

/**
 * Changes the case of a letter of the alphabet that starts at `firstLetter`.
 * @inline
 */
function flipLetter(unit: i32, firstLetter: i32): i32 {
  return unit >= firstLetter && unit < firstLetter + 26 ? unit ^ 0x20 : unit;
}

/** The quick way, for a narrow string of ASCII; null for any other. */
function flipAsciiCase(text: string, firstLetter: i32): string | null {
  const flat = flatten(text);
  if (flat.wide) return null;
  const bytes = flat.bytes as Bytes;
  const offset = flat.offset;
  const length = flat.length;
  let allBits: i32 = 0;
  let changedBits: i32 = 0;
  for (let i = 0; i < length; i++) {
    const unit = bytes[offset + i];
    allBits |= unit;
    changedBits |= unit ^ flipLetter(unit, firstLetter);
  }
  if (allBits >= 0x80) return null;
  if (changedBits === 0) return text;
  const flipped = newBytes(length);
  for (let i = 0; i < length; i++) flipped[i] = flipLetter(bytes[offset + i], firstLetter);
  return stringFromBytes(flipped, 0, length, false);
}

/** Unicode's Final_Sigma condition, for the character at an index. */
function endsWord(text: string, index: i32): boolean {
  return hasCasedNeighbour(text, index, false) && !hasCasedNeighbour(text, index + 1, true);
}

/** Whether the nearest character to one side that is not case-ignorable is cased. */
function hasCasedNeighbour(text: string, from: i32, forward: boolean): boolean {
  const ignorable = (caseIgnorable ??= expandSet(UNICODE_CASE_IGNORABLE));
  for (let index: i32 = from; forward ? index < text.length : index > 0;) {
    const point = forward ? codePointStartingAt(text, index) : codePointEndingAt(text, index);
    if (!setHasCodePoint(ignorable, point)) {
      return setHasCodePoint((cased ??= expandSet(UNICODE_CASED)), point);
    }
    index = forward ? index + unitCountOf(point) : index - unitCountOf(point);
  }
  return false;
}
