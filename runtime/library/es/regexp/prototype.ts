import { describe, throwTypeError } from "../../core/errors.ts";
import { get, isObject, toBoolean, toText } from "../../core/operations.ts";
import {
  matchAllSymbol,
  matchSymbol,
  replaceSymbol,
  searchSymbol,
  splitSymbol,
} from "../../core/symbols.ts";
import { recompileRegExp } from "./constructor.ts";
import { escapePatternSource } from "./escape.ts";
import {
  execBuiltin,
  execCaptures,
  execObserved,
  observedFlags,
  requireRegExp,
  requireRegExpLike,
} from "./exec.ts";
import {
  REGEXP_DOT_ALL,
  REGEXP_GLOBAL,
  REGEXP_HAS_INDICES,
  REGEXP_IGNORE_CASE,
  REGEXP_MULTILINE,
  REGEXP_STICKY,
  REGEXP_UNICODE,
  REGEXP_UNICODE_SETS,
  regExpFlagsToText,
} from "./flags.ts";
import { matchAllWithRegExp } from "./match-all.ts";
import { matchWithRegExp, searchWithRegExp } from "./match.ts";
import { hasPristineExec, JsRegExp, RegExpPrototype } from "./structs.ts";
import { replaceWithRegExp } from "./replace.ts";
import { splitWithRegExp } from "./split.ts";

function readFlag(receiver: unknown, flag: i32, getter: string): unknown {
  if (receiver instanceof JsRegExp) return receiver.compiled.hasFlag(flag);
  requirePrototype(receiver, getter);
  return undefined;
}

/** RegExp.prototype is no RegExp, but its getters tolerate it. */
function requirePrototype(receiver: unknown, getter: string): void {
  if (receiver === RegExpPrototype) return;
  throwTypeError("RegExp.prototype." + getter + " getter called on non-RegExp object");
}

function readSource(receiver: unknown): string {
  if (receiver instanceof JsRegExp) return escapePatternSource(receiver.compiled.source);
  requirePrototype(receiver, "source");
  return "(?:)";
}

function collectFlags(regExp: unknown): i32 {
  if (!isObject(regExp)) {
    throwTypeError("RegExp.prototype.flags getter called on non-object " + describe(regExp));
  }
  let flags: i32 = 0;
  if (toBoolean(get(regExp, "hasIndices"))) flags |= REGEXP_HAS_INDICES;
  if (toBoolean(get(regExp, "global"))) flags |= REGEXP_GLOBAL;
  if (toBoolean(get(regExp, "ignoreCase"))) flags |= REGEXP_IGNORE_CASE;
  if (toBoolean(get(regExp, "multiline"))) flags |= REGEXP_MULTILINE;
  if (toBoolean(get(regExp, "dotAll"))) flags |= REGEXP_DOT_ALL;
  if (toBoolean(get(regExp, "unicode"))) flags |= REGEXP_UNICODE;
  // V8 reads these two in this order; the specification has the reverse.
  if (toBoolean(get(regExp, "sticky"))) flags |= REGEXP_STICKY;
  if (toBoolean(get(regExp, "unicodeSets"))) flags |= REGEXP_UNICODE_SETS;
  return flags;
}

defineMembers(RegExpPrototype, {
  exec(this: unknown, subject: unknown): unknown {
    return execBuiltin(requireRegExp(this, "RegExp.prototype.exec"), toText(subject));
  },
  get dotAll(): unknown {
    return readFlag(this, REGEXP_DOT_ALL, "dotAll");
  },
  get flags(): unknown {
    return regExpFlagsToText(collectFlags(this));
  },
  get global(): unknown {
    return readFlag(this, REGEXP_GLOBAL, "global");
  },
  get hasIndices(): unknown {
    return readFlag(this, REGEXP_HAS_INDICES, "hasIndices");
  },
  get ignoreCase(): unknown {
    return readFlag(this, REGEXP_IGNORE_CASE, "ignoreCase");
  },
  get multiline(): unknown {
    return readFlag(this, REGEXP_MULTILINE, "multiline");
  },
  get source(): unknown {
    return readSource(this);
  },
  get sticky(): unknown {
    return readFlag(this, REGEXP_STICKY, "sticky");
  },
  get unicode(): unknown {
    return readFlag(this, REGEXP_UNICODE, "unicode");
  },
  get unicodeSets(): unknown {
    return readFlag(this, REGEXP_UNICODE_SETS, "unicodeSets");
  },
  compile(this: unknown, pattern: unknown, flags: unknown): unknown {
    recompileRegExp(requireRegExp(this, "RegExp.prototype.compile"), pattern, flags);
    return this;
  },
  toString(this: unknown): unknown {
    const regExp = requireRegExpLike(this, "RegExp.prototype.toString");
    return "/" + toText(get(regExp, "source")) + "/" + observedFlags(regExp);
  },
  test(this: unknown, value: unknown): unknown {
    const regExp = requireRegExpLike(this, "RegExp.prototype.test");
    const subject = toText(value);
    if (hasPristineExec(regExp)) return execCaptures(regExp, subject) !== null;
    return execObserved(regExp, subject) !== null;
  },
  [matchSymbol](this: unknown, subject: unknown): unknown {
    const regExp = requireRegExpLike(this, "RegExp.prototype.@@match");
    return matchWithRegExp(regExp, toText(subject));
  },
  [matchAllSymbol](this: unknown, subject: unknown): unknown {
    const regExp = requireRegExpLike(this, "RegExp.prototype.@@matchAll");
    return matchAllWithRegExp(regExp, toText(subject));
  },
  [replaceSymbol](this: unknown, subject: unknown, replacement: unknown): unknown {
    const regExp = requireRegExpLike(this, "RegExp.prototype.@@replace");
    return replaceWithRegExp(regExp, toText(subject), replacement);
  },
  [searchSymbol](this: unknown, subject: unknown): unknown {
    const regExp = requireRegExpLike(this, "RegExp.prototype.@@search");
    return searchWithRegExp(regExp, toText(subject));
  },
  [splitSymbol](this: unknown, subject: unknown, limit: unknown): unknown {
    const regExp = requireRegExpLike(this, "RegExp.prototype.@@split");
    return splitWithRegExp(regExp, toText(subject), limit);
  },
});
