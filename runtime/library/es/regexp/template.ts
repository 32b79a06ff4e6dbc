// @opaque
// Replacement texts, with their "$1" and the like.

import { codeUnitAt, stringIndexOf, substring } from "../../core/strings.ts";
import { IntList } from "../../support/int-list.ts";
import { StringBuilder } from "../../support/string-builder.ts";
import { isAsciiDigit } from "../unicode/code-points.ts";
import type { Captures, MatchList } from "./matches.ts";

// A piece that is not one of these is the number of a group.
export const PIECE_TEXT = -1;
export const PIECE_NAMED_GROUP = -2;
export const PIECE_BEFORE_MATCH = -3;
export const PIECE_AFTER_MATCH = -4;
const PIECE_SIZE = 3;

const DOLLAR = 0x24;
const AMPERSAND = 0x26;
const APOSTROPHE = 0x27;
const LESS_THAN = 0x3c;
const BACKTICK = 0x60;

export class ReplacementTemplate {
  source: string;
  /** For each piece, its kind and where its text or name starts and ends in the source. */
  pieces: IntList;
  count: i32 = 0;
  /** Where the source that no piece covers yet starts. */
  covered: i32 = 0;

  constructor(source: string) {
    this.source = source;
    this.pieces = new IntList();
  }

  kindOf(piece: i32): i32 {
    return this.pieces.items[imul(piece, PIECE_SIZE)];
  }

  textOf(piece: i32): string {
    const at = imul(piece, PIECE_SIZE);
    return substring(this.source, this.pieces.items[at + 1], this.pieces.items[at + 2]);
  }

  add(kind: i32, start: i32, end: i32): void {
    this.pieces.push(kind);
    this.pieces.push(start);
    this.pieces.push(end);
    this.count++;
  }

  /** Adds the plain text before a reference, then the reference, which ends at `end`. */
  addReference(kind: i32, dollar: i32, end: i32): void {
    this.addTextUpTo(dollar);
    if (kind === PIECE_NAMED_GROUP) this.add(kind, dollar + 2, end - 1);
    else this.add(kind, dollar + 1, end);
    this.covered = end;
  }

  addTextUpTo(end: i32): void {
    if (end > this.covered) this.add(PIECE_TEXT, this.covered, end);
  }
}

export function parseTemplate(
  source: string,
  groupCount: i53,
  hasNames: boolean,
): ReplacementTemplate {
  const template = new ReplacementTemplate(source);
  let mayHoldNames = hasNames;
  for (let at: i32 = 0; at + 1 < source.length; at++) {
    if (at < template.covered || codeUnitAt(source, at) !== DOLLAR) continue;
    const unit = codeUnitAt(source, at + 1);
    if (unit === DOLLAR) template.addReference(PIECE_TEXT, at, at + 2);
    else if (unit === AMPERSAND) template.addReference(0, at, at + 2);
    else if (unit === BACKTICK) template.addReference(PIECE_BEFORE_MATCH, at, at + 2);
    else if (unit === APOSTROPHE) template.addReference(PIECE_AFTER_MATCH, at, at + 2);
    else if (isAsciiDigit(unit)) parseNumbered(template, at, groupCount);
    else if (unit === LESS_THAN && mayHoldNames) mayHoldNames = parseNamed(template, at);
  }
  template.addTextUpTo(source.length);
  return template;
}

/** Two digits name a group if there are that many; otherwise the first alone may. */
function parseNumbered(template: ReplacementTemplate, dollar: i32, groupCount: i53): void {
  const source = template.source;
  let group: i32 = codeUnitAt(source, dollar + 1) & 15;
  let end: i32 = dollar + 2;
  if (end < source.length && isAsciiDigit(codeUnitAt(source, end))) {
    const both = group * 10 + (codeUnitAt(source, end) & 15);
    if (both <= groupCount) {
      group = both;
      end++;
    }
  }
  if (group >= 1 && group <= groupCount) template.addReference(group, dollar, end);
}

/** False if no ">" follows. */
function parseNamed(template: ReplacementTemplate, dollar: i32): boolean {
  const close = stringIndexOf(template.source, ">", dollar + 2);
  if (close >= 0) template.addReference(PIECE_NAMED_GROUP, dollar, close + 1);
  return close >= 0;
}

/** The subject with each match replaced. */
export function substituteMatches(matches: MatchList, replacement: string): string {
  const template =
    stringIndexOf(replacement, "$", 0) < 0
      ? null
      : parseTemplate(replacement, matches.groupCount, matches.names !== null);
  const subject = matches.subject;
  const result = new StringBuilder();
  let copied: i32 = 0;
  do {
    result.appendSlice(subject, copied, matches.start(0));
    if (template === null) result.append(replacement);
    else appendExpansion(result, template, matches);
    copied = matches.end(0);
  } while (matches.advance());
  result.appendSlice(subject, copied, subject.length);
  return result.finish();
}

function appendExpansion(out: StringBuilder, template: ReplacementTemplate, match: Captures): void {
  const subject = match.subject;
  const pieces = template.pieces.items;
  for (let at: i32 = 0; at < template.pieces.length; at += PIECE_SIZE) {
    const kind = pieces[at];
    if (kind >= 0) out.appendSlice(subject, match.start(kind), match.end(kind));
    else if (kind === PIECE_TEXT) out.appendSlice(template.source, pieces[at + 1], pieces[at + 2]);
    else if (kind === PIECE_BEFORE_MATCH) out.appendSlice(subject, 0, match.start(0));
    else if (kind === PIECE_AFTER_MATCH) out.appendSlice(subject, match.end(0), subject.length);
    else appendNamed(out, substring(template.source, pieces[at + 1], pieces[at + 2]), match);
  }
}

function appendNamed(out: StringBuilder, name: string, match: Captures): void {
  for (let named = match.names; named !== null; named = named.next) {
    if (named.name === name) out.append(match.text(named.group));
  }
}
