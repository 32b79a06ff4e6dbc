// RegExp's Symbol.replace.

import { apply, arrayAppend, isCallable, newArray, set, toText } from "../../core/operations.ts";
import type { JsFunction, JsObject } from "../../core/structs.ts";
import { StringBuilder } from "../../support/string-builder.ts";
import { execCaptures } from "./exec.ts";
import { REGEXP_GLOBAL } from "./flags.ts";
import { type Captures, findAllMatches, keepMatch, type MatchList } from "./matches.ts";
import { isPristineRegExp, type JsRegExp } from "./structs.ts";
import { replaceObserved } from "./replace-observed.ts";
import { captureValue, groupsObject } from "./result.ts";
import { substituteMatches } from "./template.ts";

export function replaceWithRegExp(regExp: JsObject, subject: string, value: unknown): string {
  const replacement = isCallable(value) ? value : toText(value);
  if (!isPristineRegExp(regExp)) return replaceObserved(regExp, subject, replacement);
  const matches = matchesToReplace(regExp, subject);
  if (matches === null) return subject;
  if (typeof replacement === "string") return substituteMatches(matches, replacement);
  const result = new StringBuilder();
  let copied: i32 = 0;
  do {
    result.appendSlice(subject, copied, matches.start(0));
    result.append(toText(callReplacer(replacement, matches)));
    copied = matches.end(0);
  } while (matches.advance());
  result.appendSlice(subject, copied, subject.length);
  return result.finish();
}

function matchesToReplace(regExp: JsRegExp, subject: string): MatchList | null {
  if (regExp.compiled.hasFlag(REGEXP_GLOBAL)) {
    set(regExp, "lastIndex", 0);
    return findAllMatches(regExp.compiled, subject);
  }
  const match = execCaptures(regExp, subject);
  return match === null ? null : keepMatch(match);
}

function callReplacer(replacer: JsFunction, match: Captures): unknown {
  const text = match.text(0);
  if (match.groupCount === 0) return call(replacer, undefined, text, match.start(0), match.subject);
  const args = newArray(0);
  arrayAppend(args, text);
  for (let group = 1; group <= match.groupCount; group++) {
    arrayAppend(args, captureValue(match, group));
  }
  const groups = groupsObject(match, args);
  arrayAppend(args, match.start(0));
  arrayAppend(args, match.subject);
  if (groups !== undefined) arrayAppend(args, groups);
  return apply(replacer, undefined, args);
}
