// @opaque
// The collation elements of a text in CLDR's root order. CollationTables.java describes the data.

import {
  UNICODE_COLLATION_CONTRACTIONS,
  UNICODE_COLLATION_ELEMENTS,
  UNICODE_COLLATION_PRIMARIES,
  UNICODE_DECIMAL_DIGITS,
} from "../../generated/unicode.ts";
import { IntList } from "../../support/int-list.ts";
import { codePointStartingAt, isAsciiDigit, unitCountOf } from "./code-points.ts";
import { combiningClassOf, normalizeCanonically } from "./normalize.ts";
import { countUpTo, expandSequences, expandSet, expandShuffle, SequenceMap } from "./tables.ts";

const UNLISTED_PRIMARIES = 0x100000;

const NUMBER_KEY = 0x110000;
const LAST_PUNCTUATION_KEY = 0x110001;
const COMMON_WEIGHTS_KEY = 0x110002;
/** ICU takes a longer run of digits as several numbers. */
const LONGEST_NUMBER = 254;
/** Stands for a mark that a contraction has taken from further on. */
const TAKEN = -1;

export class CollationData {
  primaries: Int32s = expandShuffle(UNICODE_COLLATION_PRIMARIES);
  elements: SequenceMap = expandSequences(UNICODE_COLLATION_ELEMENTS);
  contractions: SequenceMap = expandSequences(UNICODE_COLLATION_CONTRACTIONS);
  digits: Int32s = expandSet(UNICODE_DECIMAL_DIGITS);
  commonWeights: i32 = this.primaries[COMMON_WEIGHTS_KEY];
  /** The one element of each ASCII character. That of a control is zeros, and so is ignored. */
  ascii: Int32s = newInt32s(0x100);

  /** For a character that has no entry in `elements`. */
  primaryOf(point: i32): i32 {
    const primary = this.primaries[point];
    return primary === 0 ? UNLISTED_PRIMARIES + point : primary;
  }

  lastPunctuation(): i32 {
    return this.primaryOf(LAST_PUNCTUATION_KEY);
  }

  /** -1 for what is not a digit. */
  digitValue(point: i32): i32 {
    if (point < 0x80) return isAsciiDigit(point) ? point - 0x30 : -1;
    const boundary = countUpTo(this.digits, point);
    return (boundary & 1) === 0 ? -1 : (point - this.digits[boundary - 1]) % 10;
  }
}

let expandedCollationData: CollationData | null = null;

export function collationData(): CollationData {
  if (expandedCollationData !== null) return expandedCollationData;
  const data = new CollationData();
  expandedCollationData = data;
  for (let unit = 0; unit < 0x80; unit++) {
    const element = new IntList();
    appendCharacter(data, unit, element);
    copyInt32s(data.ascii, unit * 2, element.items, 0, element.length);
  }
  return data;
}

/** Pairs of a primary weight and the lesser weights. */
export function collationElementsOf(text: string, numeric: boolean): IntList {
  const data = collationData();
  const points = decomposedPoints(text);
  const elements = new IntList();
  for (let at: i32 = 0; at < points.length; at++) {
    const point = points.items[at];
    if (point === TAKEN) continue;
    if (numeric && data.digitValue(point) >= 0) at = appendNumber(data, points, at, elements) - 1;
    else if (isPlainAscii(points, at)) appendAscii(data, point, elements);
    else if (!appendContraction(data, points, at, elements)) appendCharacter(data, point, elements);
  }
  return elements;
}

/** No contraction is all ASCII. */
function isPlainAscii(points: IntList, at: i32): boolean {
  return points.items[at] < 0x80 && (at + 1 === points.length || points.items[at + 1] < 0x80);
}

function appendAscii(data: CollationData, unit: i32, elements: IntList): void {
  elements.push(data.ascii[unit * 2]);
  elements.push(data.ascii[unit * 2 + 1]);
}

function decomposedPoints(text: string): IntList {
  const decomposed = normalizeCanonically(text, false);
  const points = new IntList();
  for (let at: i32 = 0; at < decomposed.length;) {
    const point = codePointStartingAt(decomposed, at);
    points.push(point);
    at += unitCountOf(point);
  }
  return points;
}

function appendPrimary(primary: i32, elements: IntList): void {
  elements.push(primary);
  elements.push(collationData().commonWeights);
}

function appendCharacter(data: CollationData, point: i32, elements: IntList): void {
  const table = data.elements;
  const entry = table.find(point);
  if (entry < 0) return appendPrimary(data.primaryOf(point), elements);
  for (let i: i32 = table.starts[entry]; i < table.starts[entry + 1]; i++)
    elements.push(table.points[i]);
}

/** A number sorts by its length and then its digits. Gives the position after it. */
function appendNumber(data: CollationData, points: IntList, start: i32, elements: IntList): i32 {
  let end: i32 = start;
  while (end < points.length && data.digitValue(points.items[end]) >= 0) end++;
  // Counting from the number's own weight keeps these clear of the weights of punctuation.
  const base = data.primaryOf(NUMBER_KEY);
  for (let at: i32 = start; at < end;) {
    while (at < end - 1 && data.digitValue(points.items[at]) === 0) at++;
    const stop: i32 = min(end, at + LONGEST_NUMBER);
    appendPrimary(base, elements);
    appendPrimary(base + stop - at, elements);
    for (; at < stop; at++) appendPrimary(base + data.digitValue(points.items[at]), elements);
  }
  return end;
}

/** Takes the longest contraction that starts here, if there is one. */
function appendContraction(
  data: CollationData,
  points: IntList,
  at: i32,
  elements: IntList,
): boolean {
  const entry = data.contractions.find(points.items[at]);
  if (entry < 0) return false;
  const words = data.contractions.points;
  for (
    let record: i32 = data.contractions.starts[entry];
    record < data.contractions.starts[entry + 1];
  ) {
    const weights: i32 = record + words[record] + 2;
    const end: i32 = weights + words[weights - 1];
    if (takeFollowers(points, at, words, record)) {
      for (let i: i32 = weights; i < end; i++) elements.push(words[i]);
      return true;
    }
    record = end;
  }
  return false;
}

function takeFollowers(points: IntList, start: i32, words: Int32s, record: i32): boolean {
  let at: i32 = start;
  for (let i: i32 = 1; i <= words[record] && at >= 0; i++)
    at = findFollower(points, at, words[record + i]);
  if (at < 0) return false;
  at = start;
  for (let i: i32 = 1; i <= words[record]; i++) {
    at = findFollower(points, at, words[record + i]);
    points.items[at] = TAKEN;
  }
  return true;
}

/** A mark may be found past marks of a lower class, which do not block it. Gives -1 if it is not. */
function findFollower(points: IntList, after: i32, wanted: i32): i32 {
  const wantedClass = combiningClassOf(wanted);
  for (let at: i32 = after + 1; at < points.length; at++) {
    const point = points.items[at];
    if (point === wanted) return at;
    if (point === TAKEN) continue;
    const passedClass = combiningClassOf(point);
    if (passedClass === 0 || passedClass >= wantedClass) break;
  }
  return -1;
}
