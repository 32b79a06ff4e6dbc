// The methods of String that hand their work to an argument such as a RegExp, if it offers to do it.

import { describe, throwTypeError } from "../../core/errors.ts";
import {
  arrayAppend,
  get,
  isCallable,
  isNullish,
  newArray,
  toObject,
  toText,
} from "../../core/operations.ts";
import { stringIndexOf, substring } from "../../core/strings.ts";
import type { JsArray, JsFunction } from "../../core/structs.ts";
import {
  matchAllSymbol,
  matchSymbol,
  replaceSymbol,
  searchSymbol,
  splitSymbol,
} from "../../core/symbols.ts";
import { StringBuilder } from "../../support/string-builder.ts";
import { getMethod, requireCallable, requireObjectCoercible } from "../conversions.ts";
import { throwPropertyNotCallable } from "../object/checks.ts";
import { compileRegExpWithoutProperties } from "../regexp/compiled.ts";
import { flagsAreGlobal } from "../regexp/exec.ts";
import { REGEXP_GLOBAL } from "../regexp/flags.ts";
import { isPristineRegExp, isRegExp, newRegExp, RegExpPrototype } from "../regexp/structs.ts";
import { nextOccurrence, replaceText } from "./algorithms.ts";
import { splitLimit } from "./arguments.ts";

/** @inline */
function offeredMethod(pattern: unknown, key: unknown): JsFunction | undefined {
  return isNullish(pattern) ? undefined : getMethod(pattern, key);
}

/** The same, for the methods where V8 words the error differently. */
function offeredByName(pattern: unknown, key: unknown): JsFunction | undefined {
  const method = isNullish(pattern) ? undefined : get(pattern, key);
  if (isCallable(method)) return method;
  if (!isNullish(method)) throwPropertyNotCallable(method, describe(key), toObject(pattern));
  return undefined;
}

/** Makes a RegExp of the pattern, and calls its method. */
function invokeOnNewRegExp(
  receiver: unknown,
  pattern: unknown,
  flags: string,
  key: unknown,
): unknown {
  const text = toText(receiver);
  const source = pattern === undefined ? "" : toText(pattern);
  const regExp = newRegExp(RegExpPrototype, compileRegExpWithoutProperties(source, flags));
  return call(requireCallable(get(regExp, key)), regExp, text);
}

/** @name match */
export function stringMatch(this: unknown, pattern: unknown): unknown {
  requireObjectCoercible(this, "String.prototype.match");
  const method = offeredByName(pattern, matchSymbol);
  if (method !== undefined) return call(method, pattern, this);
  return invokeOnNewRegExp(this, pattern, "", matchSymbol);
}

/** @name matchAll */
export function stringMatchAll(this: unknown, pattern: unknown): unknown {
  requireObjectCoercible(this, "String.prototype.matchAll");
  const absent =
    "The .flags property of the argument to String.prototype.matchAll cannot be null or undefined";
  if (isRegExp(pattern) && !isGlobal(pattern, absent)) {
    throwTypeError("String.prototype.matchAll called with a non-global RegExp argument");
  }
  const method = offeredMethod(pattern, matchAllSymbol);
  if (method !== undefined) return call(method, pattern, this);
  return invokeOnNewRegExp(this, pattern, "g", matchAllSymbol);
}

function isGlobal(regExp: unknown, messageIfAbsent: string): boolean {
  if (isPristineRegExp(regExp)) return regExp.compiled.hasFlag(REGEXP_GLOBAL);
  const flags = get(regExp, "flags");
  if (isNullish(flags)) throwTypeError(messageIfAbsent);
  return flagsAreGlobal(toText(flags));
}

/** @name search */
export function stringSearch(this: unknown, pattern: unknown): unknown {
  requireObjectCoercible(this, "String.prototype.search");
  const method = offeredByName(pattern, searchSymbol);
  if (method !== undefined) return call(method, pattern, this);
  return invokeOnNewRegExp(this, pattern, "", searchSymbol);
}

/** @name replace */
export function stringReplace(this: unknown, pattern: unknown, replacement: unknown): unknown {
  requireObjectCoercible(this, "String.prototype.replace");
  const method = offeredMethod(pattern, replaceSymbol);
  if (method !== undefined) return call(method, pattern, this, replacement);
  return replaceOccurrences(toText(this), toText(pattern), replacement, false);
}

/** @name replaceAll */
export function stringReplaceAll(this: unknown, pattern: unknown, replacement: unknown): unknown {
  requireObjectCoercible(this, "String.prototype.replaceAll");
  const absent = "String.prototype.replaceAll called on null or undefined";
  if (isRegExp(pattern) && !isGlobal(pattern, absent)) {
    throwTypeError("String.prototype.replaceAll called with a non-global RegExp argument");
  }
  const method = offeredByName(pattern, replaceSymbol);
  if (method !== undefined) return call(method, pattern, this, replacement);
  return replaceOccurrences(toText(this), toText(pattern), replacement, true);
}

function replaceOccurrences(
  text: string,
  part: string,
  replacement: unknown,
  all: boolean,
): string {
  if (!isCallable(replacement)) return replaceText(text, part, toText(replacement), all);
  const result = new StringBuilder();
  let copied: i32 = 0;
  let position: i32 = stringIndexOf(text, part, 0);
  for (; position >= 0; position = all ? nextOccurrence(text, part, position) : -1) {
    result.appendSlice(text, copied, position);
    result.append(toText(call(replacement, undefined, part, position, text)));
    copied = position + part.length;
  }
  result.appendSlice(text, copied, text.length);
  return result.finish();
}

/** @name split */
export function stringSplit(this: unknown, separator: unknown, limit: unknown): unknown {
  requireObjectCoercible(this, "String.prototype.split");
  const method = offeredMethod(separator, splitSymbol);
  if (method !== undefined) return call(method, separator, this, limit);
  const text = toText(this);
  const most = splitLimit(limit);
  const parts = newArray(0);
  if (separator !== undefined) appendParts(parts, text, toText(separator), most);
  else if (most > 0) arrayAppend(parts, text);
  return parts;
}

function appendParts(parts: JsArray, text: string, separator: string, most: u32): void {
  if (separator.length === 0) {
    for (let i = 0; i < text.length && i < most; i++) arrayAppend(parts, substring(text, i, i + 1));
    return;
  }
  for (let start: i32 = 0; start <= text.length && parts.length < most;) {
    const found = stringIndexOf(text, separator, start);
    const end = found < 0 ? text.length : found;
    arrayAppend(parts, substring(text, start, end));
    start = end + separator.length;
  }
}
