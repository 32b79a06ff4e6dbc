// `Intl.Collator` and `localeCompare`.

import { isObjectLike } from "../web/interfaces.ts";
import { collationLocale } from "./collation-locales.ts";
import { completeConstructor, incompatibleReceiver } from "./constructors.ts";
import { choice, refuseOption, requireOptions } from "./options.ts";

declare function intlCompare(left: string, right: string, rules: number): number;
declare function intlCollationRules(
  sensitivity: string,
  caseFirst: string,
  numeric: boolean,
  ignorePunctuation: boolean,
): number;
declare function webSetCloner(object: object, cloner: null): void;

const USUAL_RULES = intlCollationRules("variant", "false", false, false);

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
  const locale = collationLocale(locales, api);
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

function rulesOf({ sensitivity, caseFirst, numeric, ignorePunctuation }: Settings): number {
  return intlCollationRules(sensitivity, caseFirst, numeric, ignorePunctuation);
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
  collationLocale(locales, api);
  return intlCompare(left, right, USUAL_RULES);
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
    throw incompatibleReceiver("Intl.Collator.prototype." + member, value);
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

completeConstructor(Collator, CollatorSlots.prototype, "Intl.Collator");
