// Running a RegExp object once, with the rules for `lastIndex` and for an overridden `exec`.

import { throwTypeError } from "../../core/errors.ts";
import { get, isCallable, isObject, set, toText } from "../../core/operations.ts";
import { stringIndexOf } from "../../core/strings.ts";
import type { JsArray, JsObject } from "../../core/structs.ts";
import { toLength } from "../conversions.ts";
import { throwIncompatibleReceiver } from "../object/checks.ts";
import { REGEXP_GLOBAL, REGEXP_HAS_INDICES, REGEXP_STICKY } from "./flags.ts";
import { type Captures, characterWidthAt, findMatch } from "./matches.ts";
import { JsRegExp } from "./structs.ts";
import { matchResult } from "./result.ts";

/** RegExpBuiltinExec, short of making the array. The result holds until the next match. */
export function execCaptures(regExp: JsRegExp, subject: string): Captures | null {
  const lastIndex = toLength(get(regExp, "lastIndex"));
  // Converting `lastIndex` may have compiled another pattern into the object.
  const compiled = regExp.compiled;
  if (!compiled.hasFlag(REGEXP_GLOBAL | REGEXP_STICKY)) {
    return findMatch(compiled, subject, 0, false);
  }
  const sticky = compiled.hasFlag(REGEXP_STICKY);
  const match =
    lastIndex > subject.length ? null : findMatch(compiled, subject, lastIndex | 0, sticky);
  set(regExp, "lastIndex", match === null ? 0 : match.end(0));
  return match;
}

/** RegExpBuiltinExec. */
export function execBuiltin(regExp: JsRegExp, subject: string): JsArray | null {
  const match = execCaptures(regExp, subject);
  return match === null ? null : matchResult(match, regExp.compiled.hasFlag(REGEXP_HAS_INDICES));
}

/**
 * RegExpExec.
 * @shared
 */
export function execObserved(regExp: JsObject, subject: string): JsObject | null {
  const exec = get(regExp, "exec");
  if (!isCallable(exec))
    return execBuiltin(requireRegExp(regExp, "RegExp.prototype.exec"), subject);
  const result = call(exec, regExp, subject);
  if (result !== null && !isObject(result)) {
    throwTypeError("RegExp exec method returned something other than an Object or null");
  }
  return result;
}

/** Keeps a global search from finding the same empty match again. */
export function stepPastEmptyMatch(regExp: JsObject, subject: string, unicode: boolean): void {
  const index = toLength(get(regExp, "lastIndex"));
  set(regExp, "lastIndex", index + characterWidthAt(subject, index, unicode));
}

export function observedFlags(regExp: JsObject): string {
  return toText(get(regExp, "flags"));
}

export function flagsAreGlobal(flags: string): boolean {
  return stringIndexOf(flags, "g", 0) >= 0;
}

export function flagsAreUnicode(flags: string): boolean {
  return stringIndexOf(flags, "u", 0) >= 0 || stringIndexOf(flags, "v", 0) >= 0;
}

/** @inline */
export function requireRegExp(receiver: unknown, method: string): JsRegExp {
  if (!(receiver instanceof JsRegExp)) throwIncompatibleReceiver(method, receiver);
  return receiver;
}

/**
 * Most of RegExp's methods work on any object that behaves like a RegExp.
 * @inline
 */
export function requireRegExpLike(receiver: unknown, method: string): JsObject {
  if (!isObject(receiver)) throwIncompatibleReceiver(method, receiver);
  return receiver;
}
