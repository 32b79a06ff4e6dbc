// RegExp's Symbol.replace step by step, for when a program can watch or change the steps.

import {
  apply,
  arrayAppend,
  arrayElement,
  get,
  newArray,
  set,
  toObject,
  toText,
} from "../../core/operations.ts";
import type { JsArray, JsObject } from "../../core/structs.ts";
import { List } from "../../support/list.ts";
import { StringBuilder } from "../../support/string-builder.ts";
import { lengthOf } from "../conversions.ts";
import { clampPosition } from "../string/arguments.ts";
import {
  execObserved,
  flagsAreGlobal,
  flagsAreUnicode,
  observedFlags,
  stepPastEmptyMatch,
} from "./exec.ts";
import { parseTemplate, PIECE_BEFORE_MATCH, PIECE_NAMED_GROUP, PIECE_TEXT } from "./template.ts";

/** What `exec` returned, read and converted in the specification's order. */
class ObservedMatch {
  subject: string;
  position: i32;
  end: i32;
  /** The whole match, then the groups. */
  captures: JsArray;
  groups: unknown;

  constructor(result: JsObject, subject: string) {
    const length = lengthOf(result);
    const text = toText(get(result, 0));
    this.subject = subject;
    this.position = clampPosition(get(result, "index"), subject.length);
    this.end = this.position + text.length;
    this.captures = newArray(0);
    arrayAppend(this.captures, text);
    for (let group = 1; group < length; group++) {
      const capture = get(result, group);
      arrayAppend(this.captures, capture === undefined ? undefined : toText(capture));
    }
    this.groups = get(result, "groups");
  }
}

/**
 * The replacement is a string or a function.
 * @shared
 */
export function replaceObserved(regExp: JsObject, subject: string, replacement: unknown): string {
  const results = execRepeatedly(regExp, subject);
  const out = new StringBuilder();
  let copied: i32 = 0;
  for (let i = 0; i < results.length; i++) {
    const match = new ObservedMatch(results.get(i), subject);
    const text =
      typeof replacement === "string" ? expand(replacement, match) : callWith(replacement, match);
    if (match.position < copied) continue;
    out.appendSlice(subject, copied, match.position);
    out.append(text);
    copied = match.end;
  }
  out.appendSlice(subject, copied, subject.length);
  return out.finish();
}

function execRepeatedly(regExp: JsObject, subject: string): List<JsObject> {
  const flags = observedFlags(regExp);
  const global = flagsAreGlobal(flags);
  if (global) set(regExp, "lastIndex", 0);
  const results = new List<JsObject>();
  for (;;) {
    const result = execObserved(regExp, subject);
    if (result !== null) results.push(result);
    if (result === null || !global) return results;
    if (toText(get(result, 0)) === "") stepPastEmptyMatch(regExp, subject, flagsAreUnicode(flags));
  }
}

function callWith(replacer: unknown, match: ObservedMatch): string {
  const args = match.captures;
  arrayAppend(args, match.position);
  arrayAppend(args, match.subject);
  if (match.groups !== undefined) arrayAppend(args, match.groups);
  return toText(apply(replacer, undefined, args));
}

/** GetSubstitution. */
function expand(replacement: string, match: ObservedMatch): string {
  const groups = match.groups === undefined ? null : toObject(match.groups);
  const template = parseTemplate(replacement, match.captures.length - 1, groups !== null);
  const subject = match.subject;
  const out = new StringBuilder();
  for (let piece = 0; piece < template.count; piece++) {
    const kind = template.kindOf(piece);
    if (kind >= 0) appendCapture(out, arrayElement(match.captures, kind));
    else if (kind === PIECE_NAMED_GROUP) appendCapture(out, get(groups, template.textOf(piece)));
    else if (kind === PIECE_TEXT) out.append(template.textOf(piece));
    else if (kind === PIECE_BEFORE_MATCH) out.appendSlice(subject, 0, match.position);
    else out.appendSlice(subject, match.end, subject.length);
  }
  return out.finish();
}

function appendCapture(out: StringBuilder, capture: unknown): void {
  if (capture !== undefined) out.append(toText(capture));
}
