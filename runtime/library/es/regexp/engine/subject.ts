// @opaque
// The text being matched, and the steps that instructions take over it. A step gives the position
// that it leads to, or -1 if it cannot be taken.

import { flatten } from "../../../core/strings.ts";
import {
  isLeadSurrogate,
  isLineTerminator,
  isTrailSurrogate,
  joinSurrogates,
  unitCountOf,
} from "../../unicode/code-points.ts";
import { leastCaseOf } from "../syntax/case-folding.ts";
import {
  AT_INPUT_END,
  AT_INPUT_START,
  AT_LINE_END,
  AT_LINE_START,
  AT_WORD_BOUNDARY,
  NOT_AT_WORD_BOUNDARY,
} from "../syntax/tree.ts";
import { BEYOND_LATIN1, END_OF_SUBJECT, GUARD_WORDS, guardPasses } from "./bytecode.ts";

/** A bit for each of the ASCII digits and letters and the underscore. */
const WORD_BITS = int32sOf([0, 0x03ff0000, -0x78000002, 0x07fffffe]);
const LONG_S = 0x17f;
const KELVIN_SIGN = 0x212a;

export class MatchSubject {
  text: string = "";
  bytes: Bytes;
  offset: i32 = 0;
  length: i32 = 0;
  wide: boolean = false;
  /** The pattern has the u or v flag. */
  unicode: boolean = false;

  constructor() {
    this.bytes = newBytes(0);
  }

  /** @inline */
  load(text: string, unicode: boolean): void {
    const flat = flatten(text);
    this.text = text;
    this.bytes = flat.bytes as Bytes;
    this.offset = flat.offset;
    this.length = flat.length;
    this.wide = flat.wide;
    this.unicode = unicode;
  }

  /** @inline */
  unitAt(position: i32): i32 {
    if (this.wide) return loadUint16(this.bytes, this.offset + (position << 1));
    return this.bytes[this.offset + position];
  }

  /**
   * The bit that a guard has for a position.
   * @inline
   */
  bitAt(position: i32): i32 {
    if (position === this.length) return END_OF_SUBJECT;
    const unit = this.unitAt(position);
    return unit < BEYOND_LATIN1 ? unit : BEYOND_LATIN1;
  }

  /**
   * Whether a position is inside what the pattern takes as one character.
   * @inline
   */
  splitsPair(position: i32): boolean {
    return this.wide && this.unicode && this.isBetweenSurrogates(position);
  }

  isBetweenSurrogates(position: i32): boolean {
    if (position === 0 || position >= this.length) return false;
    return isTrailSurrogate(this.unitAt(position)) && isLeadSurrogate(this.unitAt(position - 1));
  }

  characterAt(position: i32): i32 {
    const unit = this.unitAt(position);
    return this.splitsPair(position + 1) ? joinSurrogates(unit, this.unitAt(position + 1)) : unit;
  }

  /** @inline */
  stepOverText(position: i32, code: Int32s, start: i32, count: i32): i32 {
    if (count > this.length - position) return -1;
    for (let i = 0; i < count; i++) if (this.unitAt(position + i) !== code[start + i]) return -1;
    return position + count;
  }

  /** @inline */
  stepOverMember(position: i32, sets: Int32s, set: i32): i32 {
    const bit = this.bitAt(position);
    if (!guardPasses(sets, set, bit)) return -1;
    return bit < BEYOND_LATIN1 ? position + 1 : this.stepOverWideMember(position, sets, set);
  }

  stepOverWideMember(position: i32, sets: Int32s, set: i32): i32 {
    if (this.splitsPair(position)) return -1;
    const character = this.characterAt(position);
    return isMember(sets, set, character) ? position + unitCountOf(character) : -1;
  }

  stepBackOverMember(position: i32, sets: Int32s, set: i32): i32 {
    if (position === 0 || this.splitsPair(position)) return -1;
    const start = this.splitsPair(position - 1) ? position - 2 : position - 1;
    return this.stepOverMember(start, sets, set) < 0 ? -1 : start;
  }

  /**
   * Where a run of at most `most` members ends.
   * @inline
   */
  endOfRun(position: i32, sets: Int32s, set: i32, most: i32): i32 {
    if (this.wide) return this.endOfWideRun(position, sets, set, most);
    const bytes = this.bytes;
    const offset = this.offset;
    const limit = offset + (most < this.length - position ? position + most : this.length);
    let index: i32 = offset + position;
    while (index < limit && guardPasses(sets, set, bytes[index])) index++;
    return index - offset;
  }

  /**
   * Skips what a guard rejects, if the subject is narrow. It stops at the end whatever the guard says.
   * @inline
   */
  skipLatin1Until(position: i32, sets: Int32s, guard: i32): i32 {
    if (this.wide) return position;
    const bytes = this.bytes;
    const offset = this.offset;
    const limit = offset + this.length;
    let index: i32 = offset + position;
    while (index < limit && !guardPasses(sets, guard, bytes[index])) index++;
    return index - offset;
  }

  endOfWideRun(position: i32, sets: Int32s, set: i32, most: i32): i32 {
    let end: i32 = position;
    for (let count = 0; count < most; count++) {
      const next = this.stepOverMember(end, sets, set);
      if (next < 0) break;
      end = next;
    }
    return end;
  }

  /**
   * Steps over exactly `count` characters, which must not pass `limit`.
   * @inline
   */
  stepOverAny(position: i32, count: i32, limit: i32): i32 {
    if (count > limit - position) return -1;
    return this.wide && this.unicode
      ? this.stepOverCodePoints(position, count, limit)
      : position + count;
  }

  stepOverCodePoints(position: i32, count: i32, limit: i32): i32 {
    let end: i32 = position;
    for (let i = 0; i < count; i++) {
      if (end >= limit) return -1;
      end += this.isBetweenSurrogates(end + 1) ? 2 : 1;
    }
    return end;
  }

  /** Steps over another copy of the text from `start` up to `end`. */
  stepOverCopy(position: i32, start: i32, end: i32, ignoreCase: boolean, backward: boolean): i32 {
    const count = end - start;
    const copy = backward ? position - count : position;
    if (copy < 0 || count > this.length - copy) return -1;
    if (count > 0 && (this.splitsPair(copy) || this.splitsPair(copy + count))) return -1;
    for (let i: i32 = 0; i < count;) {
      const wanted = this.characterAt(start + i);
      const found = this.characterAt(copy + i);
      if (wanted !== found) {
        if (!ignoreCase) return -1;
        if (leastCaseOf(wanted, this.unicode) !== leastCaseOf(found, this.unicode)) return -1;
      }
      i += unitCountOf(wanted);
    }
    return backward ? copy : copy + count;
  }

  /** @inline */
  satisfies(position: i32, assertion: i32): boolean {
    switch (assertion) {
      case AT_INPUT_START:
        return position === 0;
      case AT_INPUT_END:
        return position === this.length;
      case AT_LINE_START:
        return position === 0 || isLineTerminator(this.unitAt(position - 1));
      case AT_LINE_END:
        return position === this.length || isLineTerminator(this.unitAt(position));
      default: {
        const wanted = (assertion & 1) === (AT_WORD_BOUNDARY & 1);
        return this.isWordBoundary(position, assertion > NOT_AT_WORD_BOUNDARY) === wanted;
      }
    }
  }

  /** @inline */
  isWordBoundary(position: i32, folded: boolean): boolean {
    const before = position > 0 && isWordUnit(this.unitAt(position - 1), folded);
    return before !== (position < this.length && isWordUnit(this.unitAt(position), folded));
  }
}

/** @inline */
function isWordUnit(unit: i32, folded: boolean): boolean {
  if (unit < 0x80) return guardPasses(WORD_BITS, 0, unit);
  return folded && (unit === LONG_S || unit === KELVIN_SIGN);
}

function isMember(sets: Int32s, set: i32, character: i32): boolean {
  const first = set + GUARD_WORDS + 1;
  let low: i32 = first;
  let high: i32 = first + sets[set + GUARD_WORDS];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sets[middle] <= character) low = middle + 1;
    else high = middle;
  }
  return ((low - first) & 1) === 1;
}
