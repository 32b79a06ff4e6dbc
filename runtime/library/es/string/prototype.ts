// The members of String.prototype, in V8's order. The analysis copies each to its call sites, so
// they only convert arguments and leave loops to opaque code.

import { describe, throwRangeError, throwTypeError } from "../../core/errors.ts";
import { StringPrototype } from "../../core/intrinsics.ts";
import { toNumber, toText } from "../../core/operations.ts";
import {
  codeUnitAt,
  concat,
  stringFromUnit,
  stringIndexOf,
  substring,
} from "../../core/strings.ts";
import { JsStringWrapper } from "../../core/structs.ts";
import { iteratorSymbol } from "../../core/symbols.ts";
import { relativeIndex, toIntegerOrInfinity, toLength } from "../conversions.ts";
import { checkCasingLocale, compareInLocale } from "../intl/methods.ts";
import { isRegExp } from "../regexp/structs.ts";
import { lowerCaseOf, upperCaseOf } from "../unicode/case-mapping.ts";
import { codePointStartingAt } from "../unicode/code-points.ts";
import { normalizeCanonically, normalizeCompatibly } from "../unicode/normalize.ts";
import {
  findLoneSurrogate,
  hasTextAt,
  repeatToLength,
  replaceLoneSurrogates,
  replaceText,
  stringLastIndexOf,
  trimText,
} from "./algorithms.ts";
import { clampPosition, receiverText, toStringIndex } from "./arguments.ts";
import { JsStringIterator } from "./iterator.ts";
import {
  stringMatch,
  stringMatchAll,
  stringReplace,
  stringReplaceAll,
  stringSearch,
  stringSplit,
} from "./patterns.ts";

function thisStringValue(receiver: unknown, method: string): string {
  if (typeof receiver === "string") return receiver;
  if (receiver instanceof JsStringWrapper) return receiver.value;
  throwTypeError("String.prototype." + method + " requires that 'this' be a String");
}

function searchText(search: unknown, method: string): string {
  if (isRegExp(search)) {
    throwTypeError(
      "First argument to String.prototype." + method + " must not be a regular expression",
    );
  }
  return toText(search);
}

function padding(text: string, length: unknown, filler: unknown): string {
  const lacking = toLength(length) - text.length;
  if (lacking <= 0) return "";
  const fill = filler === undefined ? " " : toText(filler);
  return fill.length === 0 ? "" : repeatToLength(fill, lacking);
}

/** Annex B's CreateHTML. */
function wrapInTag(text: string, tag: string, attributes: string): string {
  return "<" + tag + attributes + ">" + text + "</" + tag + ">";
}

function attribute(name: string, value: unknown): string {
  return " " + name + '="' + replaceText(toText(value), '"', "&quot;", true) + '"';
}

// V8's messages use the older names of these two.

function trimStart(this: unknown): unknown {
  return trimText(receiverText(this, "String.prototype.trimLeft"), true, false);
}

function trimEnd(this: unknown): unknown {
  return trimText(receiverText(this, "String.prototype.trimRight"), false, true);
}

defineMembers(StringPrototype, {
  anchor(this: unknown, value: unknown): unknown {
    return wrapInTag(receiverText(this, "String.prototype.anchor"), "a", attribute("name", value));
  },
  at(this: unknown, position: unknown): unknown {
    const text = receiverText(this, "String.prototype.at");
    const relative = toStringIndex(position);
    const index = relative < 0 ? text.length + relative : relative;
    return index >= 0 && index < text.length ? stringFromUnit(codeUnitAt(text, index)) : undefined;
  },
  big(this: unknown): unknown {
    return wrapInTag(receiverText(this, "String.prototype.big"), "big", "");
  },
  blink(this: unknown): unknown {
    return wrapInTag(receiverText(this, "String.prototype.blink"), "blink", "");
  },
  bold(this: unknown): unknown {
    return wrapInTag(receiverText(this, "String.prototype.bold"), "b", "");
  },
  /** @inline */
  charAt(this: unknown, position: unknown): unknown {
    const text = receiverText(this, "String.prototype.charAt");
    const index = toStringIndex(position);
    return index >= 0 && index < text.length ? stringFromUnit(codeUnitAt(text, index)) : "";
  },
  /** @inline */
  charCodeAt(this: unknown, position: unknown): unknown {
    const text = receiverText(this, "String.prototype.charCodeAt");
    const index = toStringIndex(position);
    return index >= 0 && index < text.length ? codeUnitAt(text, index) : NaN;
  },
  codePointAt(this: unknown, position: unknown): unknown {
    const text = receiverText(this, "String.prototype.codePointAt");
    const index = toStringIndex(position);
    return index >= 0 && index < text.length ? codePointStartingAt(text, index) : undefined;
  },
  /** @length 1 */
  concat(this: unknown, ...parts: unknown[]): unknown {
    let text = receiverText(this, "String.prototype.concat");
    for (let i = 0; i < parts.length; i++) text = concat(text, toText(parts[i]));
    return text;
  },
  endsWith(this: unknown, search: unknown, position?: unknown): unknown {
    const text = receiverText(this, "String.prototype.endsWith");
    const part = searchText(search, "endsWith");
    const end = position === undefined ? text.length : clampPosition(position, text.length);
    return hasTextAt(text, part, end - part.length);
  },
  fontcolor(this: unknown, value: unknown): unknown {
    return wrapInTag(
      receiverText(this, "String.prototype.fontcolor"),
      "font",
      attribute("color", value),
    );
  },
  fontsize(this: unknown, value: unknown): unknown {
    return wrapInTag(
      receiverText(this, "String.prototype.fontsize"),
      "font",
      attribute("size", value),
    );
  },
  fixed(this: unknown): unknown {
    return wrapInTag(receiverText(this, "String.prototype.fixed"), "tt", "");
  },
  includes(this: unknown, search: unknown, position?: unknown): unknown {
    const text = receiverText(this, "String.prototype.includes");
    const part = searchText(search, "includes");
    return stringIndexOf(text, part, clampPosition(position, text.length)) >= 0;
  },
  indexOf(this: unknown, search: unknown, position?: unknown): unknown {
    const text = receiverText(this, "String.prototype.indexOf");
    return stringIndexOf(text, toText(search), clampPosition(position, text.length));
  },
  isWellFormed(this: unknown): unknown {
    return findLoneSurrogate(receiverText(this, "String.prototype.isWellFormed"), 0) < 0;
  },
  italics(this: unknown): unknown {
    return wrapInTag(receiverText(this, "String.prototype.italics"), "i", "");
  },
  lastIndexOf(this: unknown, search: unknown, position?: unknown): unknown {
    const text = receiverText(this, "String.prototype.lastIndexOf");
    const part = toText(search);
    const number = toNumber(position);
    const from = number === number ? clampPosition(number, text.length) : text.length;
    return stringLastIndexOf(text, part, from);
  },
  link(this: unknown, value: unknown): unknown {
    return wrapInTag(receiverText(this, "String.prototype.link"), "a", attribute("href", value));
  },
  localeCompare(this: unknown, other: unknown, locales?: unknown, options?: unknown): unknown {
    const text = receiverText(this, "String.prototype.localeCompare");
    return compareInLocale(text, toText(other), locales, options);
  },
  match: stringMatch,
  matchAll: stringMatchAll,
  normalize(this: unknown, form?: unknown): unknown {
    const text = receiverText(this, "String.prototype.normalize");
    if (form === undefined) return normalizeCanonically(text, true);
    const name = toText(form);
    if (name === "NFC" || name === "NFD") return normalizeCanonically(text, name === "NFC");
    if (name === "NFKC" || name === "NFKD") return normalizeCompatibly(text, name === "NFKC");
    throwRangeError("The normalization form should be one of NFC, NFD, NFKC, NFKD.");
  },
  padEnd(this: unknown, length: unknown, filler?: unknown): unknown {
    const text = receiverText(this, "String.prototype.padEnd");
    return concat(text, padding(text, length, filler));
  },
  padStart(this: unknown, length: unknown, filler?: unknown): unknown {
    const text = receiverText(this, "String.prototype.padStart");
    return concat(padding(text, length, filler), text);
  },
  repeat(this: unknown, count: unknown): unknown {
    const text = receiverText(this, "String.prototype.repeat");
    const times = toIntegerOrInfinity(count);
    if (times < 0 || times === Infinity) throwRangeError("Invalid count value: " + describe(count));
    return text.length === 0 ? "" : repeatToLength(text, toLength(text.length * times));
  },
  replace: stringReplace,
  replaceAll: stringReplaceAll,
  search: stringSearch,
  slice(this: unknown, start: unknown, end: unknown): unknown {
    const text = receiverText(this, "String.prototype.slice");
    const from = relativeIndex(start, text.length, 0) | 0;
    return substring(text, from, relativeIndex(end, text.length, text.length) | 0);
  },
  small(this: unknown): unknown {
    return wrapInTag(receiverText(this, "String.prototype.small"), "small", "");
  },
  split: stringSplit,
  strike(this: unknown): unknown {
    return wrapInTag(receiverText(this, "String.prototype.strike"), "strike", "");
  },
  sub(this: unknown): unknown {
    return wrapInTag(receiverText(this, "String.prototype.sub"), "sub", "");
  },
  substr(this: unknown, start: unknown, length: unknown): unknown {
    const text = receiverText(this, "String.prototype.substr");
    const from = relativeIndex(start, text.length, 0) | 0;
    const rest = text.length - from;
    return substring(
      text,
      from,
      from + (length === undefined ? rest : clampPosition(length, rest)),
    );
  },
  substring(this: unknown, start: unknown, end: unknown): unknown {
    const text = receiverText(this, "String.prototype.substring");
    const from = clampPosition(start, text.length);
    const to = end === undefined ? text.length : clampPosition(end, text.length);
    return from <= to ? substring(text, from, to) : substring(text, to, from);
  },
  sup(this: unknown): unknown {
    return wrapInTag(receiverText(this, "String.prototype.sup"), "sup", "");
  },
  startsWith(this: unknown, search: unknown, position?: unknown): unknown {
    const text = receiverText(this, "String.prototype.startsWith");
    return hasTextAt(text, searchText(search, "startsWith"), clampPosition(position, text.length));
  },
  toString(this: unknown): unknown {
    return thisStringValue(this, "toString");
  },
  toWellFormed(this: unknown): unknown {
    return replaceLoneSurrogates(receiverText(this, "String.prototype.toWellFormed"));
  },
  trim(this: unknown): unknown {
    return trimText(receiverText(this, "String.prototype.trim"), true, true);
  },
  trimStart,
  trimLeft: trimStart,
  trimEnd,
  trimRight: trimEnd,
  toLocaleLowerCase(this: unknown, locales?: unknown): unknown {
    const method = "String.prototype.toLocaleLowerCase";
    const text = receiverText(this, method);
    checkCasingLocale(locales, method);
    return lowerCaseOf(text);
  },
  toLocaleUpperCase(this: unknown, locales?: unknown): unknown {
    const method = "String.prototype.toLocaleUpperCase";
    const text = receiverText(this, method);
    checkCasingLocale(locales, method);
    return upperCaseOf(text);
  },
  toLowerCase(this: unknown): unknown {
    return lowerCaseOf(receiverText(this, "String.prototype.toLowerCase"));
  },
  toUpperCase(this: unknown): unknown {
    return upperCaseOf(receiverText(this, "String.prototype.toUpperCase"));
  },
  valueOf(this: unknown): unknown {
    return thisStringValue(this, "valueOf");
  },
  [iteratorSymbol](this: unknown): unknown {
    return new JsStringIterator(receiverText(this, "String.prototype[Symbol.iterator]"));
  },
});
