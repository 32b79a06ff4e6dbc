// `Intl.Collator` and `localeCompare`.

import { isObjectLike } from "../web/interfaces.ts";
import { requestedTags, resolveLocale } from "./locales.ts";
import { choice, refuseOption, requireOptions } from "./options.ts";

declare function intlCompare(left: string, right: string, rules: number): number;
declare function webSetCloner(object: object, cloner: null): void;

// The bits of the library's collation rules.
const ACCENTS = 1;
const CASE_ALONE = 2;
const VARIANTS = 4;
const NUMERIC = 8;
const UPPER_FIRST = 16;
const LOWER_FIRST = 32;
const NO_PUNCTUATION = 64;

interface Settings {
  locale: string;
  usage: string;
  sensitivity: string;
  ignorePunctuation: boolean;
  collation: string;
  numeric: boolean;
  caseFirst: string;
}

function readSettings(locales: unknown, given: unknown, api: string): Settings {
  const locale = resolveLocale(locales, api);
  const options = requireOptions(given, api);
  refuseOption(choice(options.usage, "usage", ["sort", "search"], api), "usage", api, "sort");
  choice(options.localeMatcher, "localeMatcher", ["lookup", "best fit"], api);
  refuseOption(options.collation, "collation", api, "default");
  const numeric = Boolean(options.numeric);
  const caseFirst = choice(options.caseFirst, "caseFirst", ["upper", "lower", "false"], api);
  const strength = choice(
    options.sensitivity,
    "sensitivity",
    ["base", "accent", "case", "variant"],
    api,
  );
  return {
    locale,
    usage: "sort",
    sensitivity: strength ?? "variant",
    ignorePunctuation: Boolean(options.ignorePunctuation),
    collation: "default",
    numeric,
    caseFirst: caseFirst ?? "false",
  };
}

function levelsOf(sensitivity: string): number {
  if (sensitivity === "variant") return ACCENTS | VARIANTS;
  return sensitivity === "accent" ? ACCENTS : sensitivity === "case" ? CASE_ALONE : 0;
}

function rulesOf(settings: Settings): number {
  const order =
    settings.caseFirst === "upper" ? UPPER_FIRST : settings.caseFirst === "lower" ? LOWER_FIRST : 0;
  const punctuation = settings.ignorePunctuation ? NO_PUNCTUATION : 0;
  return levelsOf(settings.sensitivity) | order | punctuation | (settings.numeric ? NUMERIC : 0);
}

export function localeCompare(
  left: string,
  right: string,
  locales: unknown,
  options: unknown,
): number {
  const api = "String.prototype.localeCompare";
  if (options !== undefined)
    return intlCompare(left, right, rulesOf(readSettings(locales, options, api)));
  resolveLocale(locales, api);
  return intlCompare(left, right, ACCENTS | VARIANTS);
}

function comparerFor(rules: number): (left: unknown, right: unknown) => number {
  return (left, right) => intlCompare(`${left}`, `${right}`, rules);
}

class CollatorSlots {
  #settings: Settings;
  #compare: (left: unknown, right: unknown) => number;

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#compare = comparerFor(rulesOf(settings));
    webSetCloner(this, null);
  }

  static #of(value: unknown, member: string): CollatorSlots {
    if (isObjectLike(value) && #settings in value) return value;
    const shown = isObjectLike(value) ? "#<Object>" : String(value);
    throw new TypeError(
      `Method Intl.Collator.prototype.${member} called on incompatible receiver ${shown}`,
    );
  }

  resolvedOptions(): Settings {
    return { ...CollatorSlots.#of(this, "resolvedOptions").#settings };
  }

  get compare(): (left: unknown, right: unknown) => number {
    return CollatorSlots.#of(this, "compare").#compare;
  }
}

/** Not a class, since it may be called without `new`. */
export function Collator(locales: unknown = undefined, options: unknown = undefined): object {
  const settings = readSettings(locales, options, "Intl.Collator");
  return Reflect.construct(CollatorSlots, [settings], new.target ?? Collator);
}

function supportedLocalesOf(locales: unknown): string[] {
  const api = "Intl.Collator.supportedLocalesOf";
  const tags = [...new Set(requestedTags(locales, api))];
  return tags.filter((tag) => tag !== "und" && resolveLocale(tag, api) === tag);
}

CollatorSlots.prototype.constructor = Collator;
Object.defineProperty(CollatorSlots.prototype, Symbol.toStringTag, {
  value: "Intl.Collator",
  configurable: true,
});
Object.defineProperties(Collator, {
  prototype: { value: CollatorSlots.prototype, writable: false },
  supportedLocalesOf: { value: supportedLocalesOf, writable: true, configurable: true },
});
