// RegExp's Symbol.matchAll and its iterator.

import { IteratorPrototype } from "../../core/intrinsics.ts";
import { get, set, toText } from "../../core/operations.ts";
import type { JsObject } from "../../core/structs.ts";
import { toStringTagSymbol } from "../../core/symbols.ts";
import { BuiltinIterator, stepBuiltin } from "../../language/iteration.ts";
import { CONFIGURABLE } from "../../support/descriptor.ts";
import { speciesConstructor, toLength } from "../conversions.ts";
import { throwIncompatibleReceiver } from "../object/checks.ts";
import { hasPristineSpecies, RegExpConstructor } from "./constructor.ts";
import {
  execBuiltin,
  execObserved,
  flagsAreGlobal,
  flagsAreUnicode,
  observedFlags,
  stepPastEmptyMatch,
} from "./exec.ts";
import { REGEXP_EITHER_UNICODE, REGEXP_GLOBAL } from "./flags.ts";
import { hasPristineExec, newRegExp, RegExpPrototype } from "./structs.ts";

const RegExpStringIteratorPrototype = builtinObject(IteratorPrototype);

class JsRegExpStringIterator extends BuiltinIterator {
  matcher: JsObject;
  subject: string;
  global: boolean;
  unicode: boolean;
  finished: boolean = false;
  result: JsObject | null = null;

  constructor(matcher: JsObject, subject: string, global: boolean, unicode: boolean) {
    super(RegExpStringIteratorPrototype);
    this.matcher = matcher;
    this.subject = subject;
    this.global = global;
    this.unicode = unicode;
  }

  advance(): boolean {
    if (this.finished) return false;
    const matcher = this.matcher;
    const result = hasPristineExec(matcher)
      ? execBuiltin(matcher, this.subject)
      : execObserved(matcher, this.subject);
    if (result === null || !this.global) this.finished = true;
    else if (toText(get(result, 0)) === "") stepPastEmptyMatch(matcher, this.subject, this.unicode);
    this.result = result;
    return result !== null;
  }

  current(): unknown {
    return this.result as JsObject;
  }

  hasOwnNext(next: unknown): boolean {
    return next === regExpStringIteratorNext;
  }
}

export function matchAllWithRegExp(regExp: JsObject, subject: string): JsObject {
  if (!hasPristineSpecies(regExp)) return matchAllObserved(regExp, subject);
  const compiled = regExp.compiled;
  const matcher = newRegExp(RegExpPrototype, compiled);
  set(matcher, "lastIndex", toLength(get(regExp, "lastIndex")));
  const unicode = compiled.hasFlag(REGEXP_EITHER_UNICODE);
  return new JsRegExpStringIterator(matcher, subject, compiled.hasFlag(REGEXP_GLOBAL), unicode);
}

/** @shared */
function matchAllObserved(regExp: JsObject, subject: string): JsObject {
  const species = speciesConstructor(regExp, RegExpConstructor);
  const flags = observedFlags(regExp);
  const matcher = construct(species, regExp, flags);
  set(matcher, "lastIndex", toLength(get(regExp, "lastIndex")));
  return new JsRegExpStringIterator(
    matcher,
    subject,
    flagsAreGlobal(flags),
    flagsAreUnicode(flags),
  );
}

/** @name next */
function regExpStringIteratorNext(this: unknown): unknown {
  if (!(this instanceof JsRegExpStringIterator)) {
    throwIncompatibleReceiver("%RegExpStringIterator%.prototype.next", this);
  }
  return stepBuiltin(this);
}

defineMembers(RegExpStringIteratorPrototype, { next: regExpStringIteratorNext });
defineMembers(
  RegExpStringIteratorPrototype,
  { [toStringTagSymbol]: "RegExp String Iterator" },
  CONFIGURABLE,
);
