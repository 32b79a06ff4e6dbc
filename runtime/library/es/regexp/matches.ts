// @opaque
// Runs a compiled pattern, and holds what it found.

import { flatten, substring } from "../../core/strings.ts";
import { codePointStartingAt, unitCountOf } from "../unicode/code-points.ts";
import { type CompiledRegExp, fallbackProgram, type PrecompiledRegExp } from "./compiled.ts";
import type { PatternProgram } from "./engine/bytecode.ts";
import { searchPattern } from "./engine/search.ts";
import { releaseLongTrail } from "./engine/trail.ts";
import { REGEXP_EITHER_UNICODE, REGEXP_STICKY } from "./flags.ts";
import type { NamedGroup } from "./syntax/group-names.ts";

/** Where each group of a match is. Group 0 is the whole match. */
export class Captures {
  subject: string;
  groupCount: i32;
  names: NamedGroup | null;
  /** From `base` on, a start and an end for each group; or -1 twice. */
  bounds: Int32s;
  base: i32 = 0;

  constructor(subject: string, groupCount: i32, names: NamedGroup | null) {
    this.subject = subject;
    this.groupCount = groupCount;
    this.names = names;
    this.bounds = newInt32s((groupCount + 1) << 1);
  }

  /** @inline */
  start(group: i32): i32 {
    return this.bounds[this.base + (group << 1)];
  }

  /** @inline */
  end(group: i32): i32 {
    return this.bounds[this.base + (group << 1) + 1];
  }

  /** Empty if the group did not match. */
  text(group: i32): string {
    return substring(this.subject, this.start(group), this.end(group));
  }
}

/** Several matches in one subject. It stands for the first of them, until `advance` is called. */
export class MatchList extends Captures {
  filled: i32 = 0;

  /** Makes room for one more match, and gives where its bounds go. */
  extend(): i32 {
    const at = this.filled;
    if (at === this.bounds.length) {
      const larger = newInt32s(at << 1);
      copyInt32s(larger, 0, this.bounds, 0, at);
      this.bounds = larger;
    }
    this.filled += (this.groupCount + 1) << 1;
    return at;
  }

  add(match: Captures): void {
    const at = this.extend();
    for (let i = at; i < this.filled; i++) this.bounds[i] = match.bounds[i - at];
  }

  /** @inline */
  advance(): boolean {
    this.base += (this.groupCount + 1) << 1;
    return this.base < this.filled;
  }
}

/** What a search works in. Its bounds also serve the interpreter as registers. */
export class PatternSearch extends Captures {
  compiled: CompiledRegExp | null = null;

  /** @inline */
  reserve(count: i32): void {
    if (this.bounds.length < count) this.bounds = newInt32s(count);
  }
}

let latest: PatternSearch | null = null;
/** When a search succeeds, this changes places with `latest`. */
let scratch: PatternSearch | null = null;
/** RegExp.input, if it has been assigned since the latest match. */
let assignedInput: string | null = null;

/**
 * The latest successful match of any pattern, which the next one overwrites.
 * @inline
 */
export function latestMatch(): Captures {
  return (latest ??= new PatternSearch("", 0, null));
}

export function latestInput(): string {
  return assignedInput ?? latestMatch().subject;
}

export function assignLatestInput(input: string): void {
  assignedInput = input;
}

/** Searches from a position within the subject. What it finds becomes the latest match. */
export function findMatch(
  compiled: CompiledRegExp,
  subject: string,
  from: i32,
  sticky: boolean,
): Captures | null {
  const search = (scratch ??= new PatternSearch("", 0, null));
  search.subject = subject;
  const program = compiled.program;
  const found =
    program === null
      ? runMatcher(cast<PrecompiledRegExp>(compiled), search, from, sticky)
      : interpret(program, search, from, sticky);
  releaseLongTrail();
  if (!found) return null;
  search.groupCount = compiled.groupCount;
  search.names = compiled.names;
  scratch = latest;
  latest = search;
  assignedInput = null;
  return search;
}

/** @inline */
function runMatcher(
  literal: PrecompiledRegExp,
  search: PatternSearch,
  from: i32,
  sticky: boolean,
): boolean {
  const flat = flatten(search.subject);
  search.reserve((literal.groupCount + 1) << 1);
  search.bounds[0] = from;
  search.bounds[1] = sticky ? from : flat.length;
  if (flat.wide) search.compiled = literal;
  resume(flat.wide ? literal.wideMatcher : literal.narrowMatcher, search);
  return search.bounds[0] >= 0;
}

/** @inline */
function interpret(
  program: PatternProgram,
  search: PatternSearch,
  from: i32,
  sticky: boolean,
): boolean {
  search.reserve(program.registerCount);
  return searchPattern(program, search.subject, from, sticky, search.bounds);
}

/** The wide matcher of a literal that has to take surrogate pairs as single characters. */
export function interpretPrecompiled(search: PatternSearch): void {
  const program = fallbackProgram(cast<PrecompiledRegExp>(search.compiled));
  const from = search.bounds[0];
  if (!interpret(program, search, from, search.bounds[1] === from)) search.bounds[0] = -1;
}

/** A copy of the latest match that later searches leave alone. */
export function keepMatch(match: Captures): MatchList {
  const list = new MatchList(match.subject, match.groupCount, match.names);
  list.add(match);
  return list;
}

/** What repeating a global search from the start finds, or null if it finds nothing. */
export function findAllMatches(compiled: CompiledRegExp, subject: string): MatchList | null {
  const sticky = compiled.hasFlag(REGEXP_STICKY);
  const unicode = compiled.hasFlag(REGEXP_EITHER_UNICODE);
  let list: MatchList | null = null;
  for (let from: i32 = 0; from <= subject.length;) {
    const match = findMatch(compiled, subject, from, sticky);
    if (match === null) break;
    if (list === null) list = keepMatch(match);
    else list.add(match);
    from = match.end(0);
    if (from === match.start(0)) from += characterWidthAt(subject, from, unicode);
  }
  return list;
}

/** How far AdvanceStringIndex moves. */
export function characterWidthAt(text: string, index: i53, unicode: boolean): i32 {
  return unicode && index < text.length ? unitCountOf(codePointStartingAt(text, index | 0)) : 1;
}
