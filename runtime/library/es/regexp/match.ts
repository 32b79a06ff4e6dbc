// RegExp's Symbol.match and Symbol.search.

import { sameValue } from "../../core/equality.ts";
import { arrayAppend, get, newArray, set, toText } from "../../core/operations.ts";
import type { JsArray, JsObject } from "../../core/structs.ts";
import {
  execBuiltin,
  execCaptures,
  execObserved,
  flagsAreGlobal,
  flagsAreUnicode,
  observedFlags,
  stepPastEmptyMatch,
} from "./exec.ts";
import { REGEXP_GLOBAL } from "./flags.ts";
import { findAllMatches } from "./matches.ts";
import { hasPristineExec, isPristineRegExp } from "./structs.ts";

export function matchWithRegExp(regExp: JsObject, subject: string): JsObject | null {
  if (!isPristineRegExp(regExp)) return matchObserved(regExp, subject);
  if (!regExp.compiled.hasFlag(REGEXP_GLOBAL)) return execBuiltin(regExp, subject);
  set(regExp, "lastIndex", 0);
  const matches = findAllMatches(regExp.compiled, subject);
  if (matches === null) return null;
  const texts = newArray(0);
  do arrayAppend(texts, matches.text(0));
  while (matches.advance());
  return texts;
}

/** @shared */
function matchObserved(regExp: JsObject, subject: string): JsObject | null {
  const flags = observedFlags(regExp);
  if (!flagsAreGlobal(flags)) return execObserved(regExp, subject);
  set(regExp, "lastIndex", 0);
  const texts: JsArray = newArray(0);
  for (;;) {
    const result = execObserved(regExp, subject);
    if (result === null) return texts.length === 0 ? null : texts;
    const text = toText(get(result, 0));
    arrayAppend(texts, text);
    if (text.length === 0) stepPastEmptyMatch(regExp, subject, flagsAreUnicode(flags));
  }
}

export function searchWithRegExp(regExp: JsObject, subject: string): unknown {
  const lastIndex = get(regExp, "lastIndex");
  if (!sameValue(lastIndex, 0)) set(regExp, "lastIndex", 0);
  if (hasPristineExec(regExp)) {
    const match = execCaptures(regExp, subject);
    restoreLastIndex(regExp, lastIndex);
    return match === null ? -1 : match.start(0);
  }
  const result = execObserved(regExp, subject);
  restoreLastIndex(regExp, lastIndex);
  return result === null ? -1 : get(result, "index");
}

function restoreLastIndex(regExp: JsObject, lastIndex: unknown): void {
  if (!sameValue(get(regExp, "lastIndex"), lastIndex)) set(regExp, "lastIndex", lastIndex);
}
