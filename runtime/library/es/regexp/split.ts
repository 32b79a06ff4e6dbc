// RegExp's Symbol.split.

import { arrayAppend, get, newArray, set } from "../../core/operations.ts";
import { stringIndexOf, substring } from "../../core/strings.ts";
import type { JsArray, JsObject } from "../../core/structs.ts";
import { lengthOf, speciesConstructor, toLength } from "../conversions.ts";
import { splitLimit } from "../string/arguments.ts";
import type { CompiledRegExp } from "./compiled.ts";
import { hasPristineSpecies, RegExpConstructor } from "./constructor.ts";
import { execObserved, flagsAreUnicode, observedFlags } from "./exec.ts";
import { REGEXP_EITHER_UNICODE } from "./flags.ts";
import { characterWidthAt, findMatch } from "./matches.ts";
import { captureValue } from "./result.ts";

export function splitWithRegExp(regExp: JsObject, subject: string, limit: unknown): JsArray {
  // Converting an object could run code that makes the RegExp less than pristine.
  if ((limit === undefined || typeof limit === "number") && hasPristineSpecies(regExp)) {
    return splitDirectly(regExp.compiled, subject, splitLimit(limit));
  }
  return splitObserved(regExp, subject, limit);
}

/** Searching ahead finds what the specification's sticky attempts at each position would. */
function splitDirectly(compiled: CompiledRegExp, subject: string, limit: u32): JsArray {
  const parts = newArray(0);
  if (limit === 0) return parts;
  if (subject.length === 0 && findMatch(compiled, subject, 0, true) !== null) return parts;
  let start: i32 = 0;
  for (let from: i32 = 0; from < subject.length;) {
    const match = findMatch(compiled, subject, from, false);
    if (match === null || match.start(0) === subject.length) break;
    if (match.end(0) === start) {
      from += characterWidthAt(subject, from, compiled.hasFlag(REGEXP_EITHER_UNICODE));
      continue;
    }
    arrayAppend(parts, substring(subject, start, match.start(0)));
    for (let group = 1; group <= match.groupCount && parts.length < limit; group++) {
      arrayAppend(parts, captureValue(match, group));
    }
    if (parts.length === limit) return parts;
    start = match.end(0);
    from = start;
  }
  arrayAppend(parts, substring(subject, start, subject.length));
  return parts;
}

/** @shared */
function splitObserved(regExp: JsObject, subject: string, limit: unknown): JsArray {
  const species = speciesConstructor(regExp, RegExpConstructor);
  const flags = observedFlags(regExp);
  const sticky = stringIndexOf(flags, "y", 0) >= 0;
  const splitter = construct(species, regExp, sticky ? flags : flags + "y");
  return splitBySticky(splitter, subject, splitLimit(limit), flagsAreUnicode(flags));
}

function splitBySticky(splitter: JsObject, subject: string, limit: u32, unicode: boolean): JsArray {
  const parts = newArray(0);
  if (limit === 0) return parts;
  if (subject.length === 0 && execObserved(splitter, subject) !== null) return parts;
  let start: i32 = 0;
  for (let from: i32 = 0; from < subject.length;) {
    set(splitter, "lastIndex", from);
    const result = execObserved(splitter, subject);
    const end = result === null ? start : min(toLength(get(splitter, "lastIndex")), subject.length);
    if (result === null || end === start) {
      from += characterWidthAt(subject, from, unicode);
      continue;
    }
    arrayAppend(parts, substring(subject, start, from));
    if (parts.length === limit) return parts;
    const length = lengthOf(result);
    for (let group = 1; group < length; group++) {
      arrayAppend(parts, get(result, group));
      if (parts.length === limit) return parts;
    }
    start = end | 0;
    from = start;
  }
  arrayAppend(parts, substring(subject, start, subject.length));
  return parts;
}
