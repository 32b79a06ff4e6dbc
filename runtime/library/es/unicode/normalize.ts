// @opaque
// The normalization forms of Unicode Standard Annex #15: decompose, order the marks, compose.

import { codeUnitAt } from "../../core/strings.ts";
import {
  UNICODE_CANONICAL_DECOMPOSITIONS,
  UNICODE_COMBINING_CLASSES,
  UNICODE_COMPATIBLE_DECOMPOSITIONS,
  UNICODE_COMPOSITIONS,
} from "../../generated/unicode.ts";
import { IntList } from "../../support/int-list.ts";
import { StringBuilder } from "../../support/string-builder.ts";
import { codePointStartingAt, unitCountOf } from "./code-points.ts";
import { type CodePointMap, expandMap, expandSequences, type SequenceMap } from "./tables.ts";

const FIRST_COMPATIBLE = 0xa0;
const FIRST_COMPOSITE = 0xc0;
const FIRST_MARK = 0x300;

// A Hangul syllable is a leading consonant, a vowel and perhaps a trailing consonant.
const SYLLABLE_BASE = 0xac00;
const LEADING_BASE = 0x1100;
const VOWEL_BASE = 0x1161;
const TRAILING_BASE = 0x11a7;
const LEADING_COUNT = 19;
const VOWEL_COUNT = 21;
const TRAILING_COUNT = 28;
const SYLLABLE_COUNT = 11172;

// While it is worked on, a character carries its combining class above its code point.
const CLASS_SHIFT = 21;
const POINT_MASK = 0x1fffff;

let combiningClasses: CodePointMap | null = null;
let canonicalDecompositions: SequenceMap | null = null;
let compatibleDecompositions: SequenceMap | null = null;
let compositions: SequenceMap | null = null;

/** NFC or NFD. It stands apart from the other two forms so as not to link their table. */
export function normalizeCanonically(text: string, composed: boolean): string {
  if (isAllBelow(text, composed ? FIRST_MARK : FIRST_COMPOSITE)) return text;
  return normalizeWith(text, composed, null);
}

/** NFKC or NFKD. */
export function normalizeCompatibly(text: string, composed: boolean): string {
  if (isAllBelow(text, FIRST_COMPATIBLE)) return text;
  compatibleDecompositions ??= expandSequences(UNICODE_COMPATIBLE_DECOMPOSITIONS);
  return normalizeWith(text, composed, compatibleDecompositions);
}

function isAllBelow(text: string, limit: i32): boolean {
  for (let i = 0; i < text.length; i++) if (codeUnitAt(text, i) >= limit) return false;
  return true;
}

function normalizeWith(text: string, composed: boolean, compatible: SequenceMap | null): string {
  const characters = new IntList();
  for (let index: i32 = 0; index < text.length;) {
    const point = codePointStartingAt(text, index);
    decompose(point, compatible, characters);
    index += unitCountOf(point);
  }
  orderMarks(characters);
  if (composed) compose(characters);
  const result = new StringBuilder();
  for (let i = 0; i < characters.length; i++) {
    result.appendCodePoint(characters.items[i] & POINT_MASK);
  }
  return result.finish();
}

function decompose(point: i32, compatible: SequenceMap | null, into: IntList): void {
  if (point < FIRST_COMPATIBLE) {
    into.push(point);
  } else if (isWithin(point, SYLLABLE_BASE, SYLLABLE_COUNT)) {
    decomposeSyllable(point - SYLLABLE_BASE, into);
  } else {
    canonicalDecompositions ??= expandSequences(UNICODE_CANONICAL_DECOMPOSITIONS);
    if (decomposeBy(canonicalDecompositions, point, compatible, into)) return;
    if (compatible !== null && decomposeBy(compatible, point, compatible, into)) return;
    into.push((combiningClassOf(point) << CLASS_SHIFT) | point);
  }
}

function decomposeBy(
  table: SequenceMap,
  point: i32,
  compatible: SequenceMap | null,
  into: IntList,
): boolean {
  const entry = table.find(point);
  if (entry < 0) return false;
  for (let i = table.starts[entry]; i < table.starts[entry + 1]; i++) {
    decompose(table.points[i], compatible, into);
  }
  return true;
}

function decomposeSyllable(syllable: i32, into: IntList): void {
  const open = (syllable / TRAILING_COUNT) | 0;
  const trailing = (syllable % TRAILING_COUNT) | 0;
  into.push(LEADING_BASE + ((open / VOWEL_COUNT) | 0));
  into.push(VOWEL_BASE + ((open % VOWEL_COUNT) | 0));
  if (trailing !== 0) into.push(TRAILING_BASE + trailing);
}

function orderMarks(characters: IntList): void {
  const items = characters.items;
  for (let start: i32 = 0; start < characters.length; start++) {
    let end: i32 = start;
    while (end < characters.length && items[end] >> CLASS_SHIFT !== 0) end++;
    if (end - start > 1) sortByClass(items, start, end);
    start = end;
  }
}

/** A stable sort with a pass for each class that occurs, so linear however long the run is. */
function sortByClass(items: Int32s, start: i32, end: i32): void {
  const marks = newInt32s(end - start);
  copyInt32s(marks, 0, items, start, marks.length);
  let wanted: i32 = 0;
  for (let filled: i32 = start; filled < end;) {
    let next: i32 = 256;
    for (let i = 0; i < marks.length; i++) {
      const combiningClass = marks[i] >> CLASS_SHIFT;
      if (combiningClass === wanted) items[filled++] = marks[i];
      else if (combiningClass > wanted && combiningClass < next) next = combiningClass;
    }
    wanted = next;
  }
}

function compose(characters: IntList): void {
  const items = characters.items;
  let starter: i32 = -1;
  let kept: i32 = 0;
  for (let i = 0; i < characters.length; i++) {
    const character = items[i];
    const combiningClass = character >> CLASS_SHIFT;
    const reachesStarter =
      starter >= 0 && (starter === kept - 1 || items[kept - 1] >> CLASS_SHIFT < combiningClass);
    const composite = reachesStarter ? composePair(items[starter], character & POINT_MASK) : -1;
    if (composite >= 0) {
      items[starter] = composite;
    } else {
      if (combiningClass === 0) starter = kept;
      items[kept++] = character;
    }
  }
  characters.length = kept;
}

/** The primary composite of two code points, or -1. */
function composePair(first: i32, second: i32): i32 {
  if (second < FIRST_MARK) return -1;
  if (isWithin(first, LEADING_BASE, LEADING_COUNT) && isWithin(second, VOWEL_BASE, VOWEL_COUNT)) {
    const open = imul(first - LEADING_BASE, VOWEL_COUNT) + second - VOWEL_BASE;
    return SYLLABLE_BASE + imul(open, TRAILING_COUNT);
  }
  if (isOpenSyllable(first) && isWithin(second, TRAILING_BASE + 1, TRAILING_COUNT - 1)) {
    return first + second - TRAILING_BASE;
  }
  compositions ??= expandSequences(UNICODE_COMPOSITIONS);
  const table = compositions;
  const entry = table.find(first);
  if (entry < 0) return -1;
  for (let i: i32 = table.starts[entry]; i < table.starts[entry + 1]; i += 2) {
    if (table.points[i] === second) return table.points[i + 1];
  }
  return -1;
}

function isOpenSyllable(point: i32): boolean {
  return (
    isWithin(point, SYLLABLE_BASE, SYLLABLE_COUNT) && (point - SYLLABLE_BASE) % TRAILING_COUNT === 0
  );
}

function isWithin(point: i32, first: i32, count: i32): boolean {
  return point >= first && point < first + count;
}

export function combiningClassOf(point: i32): i32 {
  combiningClasses ??= expandMap(UNICODE_COMBINING_CLASSES);
  return combiningClasses.lookUp(point);
}
