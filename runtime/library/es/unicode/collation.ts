// @opaque
// The Unicode Collation Algorithm: texts are compared by their letters, then accents, then case.

import { codeUnitAt } from "../../core/strings.ts";
import type { IntList } from "../../support/int-list.ts";
import { isAsciiDigit } from "./code-points.ts";
import { collationData, collationElementsOf } from "./collation-elements.ts";

// The bits of a set of rules. The first three are levels to compare, after that of the letters.
const LETTERS = 0;
const ACCENTS = 1;
const CASE_ALONE = 2;
const VARIANTS = 4;
const NUMERIC = 8;
const UPPER_FIRST = 16;
const LOWER_FIRST = 32;
const NO_PUNCTUATION = 64;

/** Weights up to this are the field separator U+FFFE, which is never punctuation. */
const SEPARATOR_PRIMARY = 1;

function levelsOfSensitivity(sensitivity: string): i32 {
  if (sensitivity === "variant") return ACCENTS | VARIANTS;
  return sensitivity === "accent" ? ACCENTS : sensitivity === "case" ? CASE_ALONE : LETTERS;
}

/** The rules for these options of `Intl.Collator`. */
export function collationRules(
  sensitivity: string,
  caseFirst: string,
  numeric: boolean,
  ignorePunctuation: boolean,
): i32 {
  const order = caseFirst === "upper" ? UPPER_FIRST : caseFirst === "lower" ? LOWER_FIRST : 0;
  const punctuation = ignorePunctuation ? NO_PUNCTUATION : 0;
  return levelsOfSensitivity(sensitivity) | order | punctuation | (numeric ? NUMERIC : 0);
}

/** Most texts differ in a letter before either leaves ASCII. Zero if these do not. */
function compareAsciiStarts(left: string, right: string, numeric: boolean): i32 {
  const ascii = collationData().ascii;
  for (let i = 0; i < left.length && i < right.length; i++) {
    const a = codeUnitAt(left, i);
    const b = codeUnitAt(right, i);
    if ((a | b) >= 0x80 || ascii[a * 2] === 0 || ascii[b * 2] === 0) break;
    if (numeric && isAsciiDigit(a) && isAsciiDigit(b)) break;
    if (ascii[a * 2] !== ascii[b * 2]) return ascii[a * 2] < ascii[b * 2] ? -1 : 1;
  }
  return 0;
}

/** -1, 0 or 1. */
export function collate(left: string, right: string, rules: i32): i32 {
  const numeric = (rules & NUMERIC) !== 0;
  const keepsPunctuation = (rules & NO_PUNCTUATION) === 0;
  let order: i32 = keepsPunctuation ? compareAsciiStarts(left, right, numeric) : 0;
  if (order !== 0 || left === right) return order;
  const a = collationElementsOf(left, numeric);
  const b = collationElementsOf(right, numeric);
  if (!keepsPunctuation) {
    erasePunctuation(a);
    erasePunctuation(b);
  }
  order = compareLevel(a, b, LETTERS, rules);
  for (let level: i32 = ACCENTS; order === 0 && level <= VARIANTS; level <<= 1) {
    if ((rules & level) !== 0) order = compareLevel(a, b, level, rules);
  }
  return order;
}

/** Accents on punctuation go with it. */
function erasePunctuation(elements: IntList): void {
  const last = collationData().lastPunctuation();
  let isErasing = false;
  for (let i: i32 = 0; i < elements.length; i += 2) {
    const primary = elements.items[i];
    if (primary !== 0) isErasing = primary > SEPARATOR_PRIMARY && primary <= last;
    if (!isErasing) continue;
    elements.items[i] = 0;
    elements.items[i + 1] = 0;
  }
}

/** Zero if the element does not count at this level. */
function weightAt(elements: IntList, at: i32, level: i32, rules: i32): i32 {
  const primary = elements.items[at];
  const lesser = elements.items[at + 1];
  if (level === LETTERS) return primary;
  if (level === ACCENTS) return lesser >> 8;
  const casing = (lesser >> 6) & 3;
  const caseOrder = (rules & UPPER_FIRST) !== 0 ? 3 - casing : casing + 1;
  if (level === CASE_ALONE) return primary === 0 ? 0 : caseOrder;
  const variant = lesser & 63;
  return variant === 0 || (rules & (UPPER_FIRST | LOWER_FIRST)) === 0
    ? variant
    : (caseOrder << 6) | variant;
}

function compareLevel(left: IntList, right: IntList, level: i32, rules: i32): i32 {
  let i: i32 = 0;
  let j: i32 = 0;
  for (;;) {
    let a: i32 = 0;
    let b: i32 = 0;
    for (; a === 0 && i < left.length; i += 2) a = weightAt(left, i, level, rules);
    for (; b === 0 && j < right.length; j += 2) b = weightAt(right, j, level, rules);
    if (a !== b) return a < b ? -1 : 1;
    if (a === 0) return 0;
  }
}
