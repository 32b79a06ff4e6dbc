// @opaque
// The loops behind String's methods.

import { occursAt } from "../../core/string/compare.ts";
import { checkStringLength, copyUnits } from "../../core/string/flat.ts";
import {
  codeUnitAt,
  flatten,
  stringFromBytes,
  stringIndexOf,
  substring,
} from "../../core/strings.ts";
import { StringBuilder } from "../../support/string-builder.ts";
import { skipBlanks, skipBlanksBackwards } from "../number/characters.ts";
import { MatchList } from "../regexp/matches.ts";
import { substituteMatches } from "../regexp/template.ts";
import { codePointStartingAt, isSurrogate, unitCountOf } from "../unicode/code-points.ts";

const REPLACEMENT_CHARACTER = 0xfffd;
/** So many comparisons of code units are not worth avoiding. */
const SHORT_SEARCH = 4096;

/**
 * Whether `part` is found at the position, which may be out of range.
 * @removable
 */
export function hasTextAt(text: string, part: string, position: i32): boolean {
  if (position < 0 || part.length > text.length - position) return false;
  return occursAt(flatten(text), position, flatten(part));
}

/** @removable */
export function stringLastIndexOf(text: string, part: string, from: i32): i32 {
  const first = from < text.length - part.length ? from : text.length - part.length;
  if (part.length === 0) return first;
  const unit = codeUnitAt(part, 0);
  // Repetitive text makes candidates dear to reject; the forward search is linear whatever it gets.
  let budget: i53 = text.length;
  for (let at: i32 = first; at >= 0; at--) {
    if (codeUnitAt(text, at) !== unit) continue;
    if (hasTextAt(text, part, at)) return at;
    budget -= part.length;
    if (budget < -SHORT_SEARCH) {
      const found = stringIndexOf(reversed(text, at + part.length), reversed(part, part.length), 0);
      return found < 0 ? -1 : at - found;
    }
  }
  return -1;
}

/** The first `count` code units, last first. */
function reversed(text: string, count: i32): string {
  const out = new StringBuilder();
  for (let i: i32 = count - 1; i >= 0; i--) out.appendUnit(codeUnitAt(text, i));
  return out.finish();
}

/** @removable */
export function trimText(text: string, atStart: boolean, atEnd: boolean): string {
  const start = atStart ? skipBlanks(text) : 0;
  return substring(text, start, atEnd ? skipBlanksBackwards(text) : text.length);
}

/** The text, which is not empty, over and over until there are `length` code units. */
export function repeatToLength(text: string, length: i53): string {
  checkStringLength(length);
  const units = length | 0;
  if (units <= text.length) return substring(text, 0, units);
  const flat = flatten(text);
  const shift = flat.wide ? 1 : 0;
  const bytes = newBytes(units << shift);
  copyUnits(bytes, 0, flat.wide, flat, 0, flat.length);
  for (let filled: i32 = flat.length << shift; filled < bytes.length; filled <<= 1) {
    const missing = bytes.length - filled;
    copyBytes(bytes, filled, bytes, 0, missing < filled ? missing : filled);
  }
  return stringFromBytes(bytes, 0, units, flat.wide);
}

/** The index of the first lone surrogate from `from` on, or -1. */
export function findLoneSurrogate(text: string, from: i32): i32 {
  if (!flatten(text).wide) return -1;
  for (let index: i32 = from; index < text.length;) {
    const point = codePointStartingAt(text, index);
    if (isSurrogate(point)) return index;
    index += unitCountOf(point);
  }
  return -1;
}

export function replaceLoneSurrogates(text: string): string {
  let lone: i32 = findLoneSurrogate(text, 0);
  if (lone < 0) return text;
  const out = new StringBuilder();
  for (; lone >= 0; lone = findLoneSurrogate(text, lone + 1)) {
    out.appendSlice(text, out.length, lone);
    out.appendUnit(REPLACEMENT_CHARACTER);
  }
  out.appendSlice(text, out.length, text.length);
  return out.finish();
}

/** Where the next occurrence is after the one at `position`, or -1. */
export function nextOccurrence(text: string, part: string, position: i32): i32 {
  return stringIndexOf(text, part, position + (part.length === 0 ? 1 : part.length));
}

/** Replaces the first occurrence, or all of them, by a template. */
export function replaceText(text: string, part: string, template: string, all: boolean): string {
  let position: i32 = stringIndexOf(text, part, 0);
  if (position < 0) return text;
  const matches = new MatchList(text, 0, null);
  for (; position >= 0; position = all ? nextOccurrence(text, part, position) : -1) {
    const at = matches.extend();
    matches.bounds[at] = position;
    matches.bounds[at + 1] = position + part.length;
  }
  return substituteMatches(matches, template);
}
