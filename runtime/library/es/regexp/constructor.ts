import { throwTypeError } from "../../core/errors.ts";
import { globalObject } from "../../core/intrinsics.ts";
import { get, isPristine, prototypeFor, set, toText } from "../../core/operations.ts";
import { matchSymbol, speciesSymbol } from "../../core/symbols.ts";
import { type CompiledRegExp, compileRegExp } from "./compiled.ts";
import { regExpFlagsToText } from "./flags.ts";
import {
  inheritsPristine,
  isPristineRegExp,
  isRegExp,
  JsRegExp,
  newRegExp,
  RegExpPrototype,
} from "./structs.ts";

function RegExp(this: unknown, pattern: unknown, flags: unknown): unknown {
  const patternIsRegExp = isRegExp(pattern);
  const target = newTarget();
  if (target === undefined && patternIsRegExp && flags === undefined) {
    if (get(pattern, "constructor") === RegExpConstructor) return pattern;
  }
  let source = pattern;
  let flagText = flags;
  if (pattern instanceof JsRegExp) {
    source = pattern.compiled.source;
    if (flags === undefined) flagText = regExpFlagsToText(pattern.compiled.flags);
  } else if (patternIsRegExp) {
    source = get(pattern, "source");
    if (flags === undefined) flagText = get(pattern, "flags");
  }
  const prototype = target === undefined ? RegExpPrototype : prototypeFor(target, RegExpPrototype);
  return newRegExp(prototype, compileArguments(source, flagText));
}

function compileArguments(source: unknown, flags: unknown): CompiledRegExp {
  const sourceText = source === undefined ? "" : toText(source);
  return compileRegExp(sourceText, flags === undefined ? "" : toText(flags));
}

/** Annex B's RegExp.prototype.compile. */
export function recompileRegExp(regExp: JsRegExp, pattern: unknown, flags: unknown): void {
  if (!(pattern instanceof JsRegExp)) regExp.compiled = compileArguments(pattern, flags);
  else if (flags === undefined) regExp.compiled = pattern.compiled;
  else throwTypeError("Cannot supply flags when constructing one RegExp from another");
  set(regExp, "lastIndex", 0);
}

/** Whether, on top of `isPristineRegExp`, its species would unobservably make a plain copy of it. */
export function hasPristineSpecies(value: unknown): value is JsRegExp {
  return (
    isPristineRegExp(value) &&
    inheritsPristine(value, "constructor") &&
    inheritsPristine(value, matchSymbol) &&
    isPristine(RegExpConstructor, speciesSymbol)
  );
}

export const RegExpConstructor = builtinConstructor(RegExp, RegExpPrototype);
defineMembers(globalObject, { RegExp: RegExpConstructor });
