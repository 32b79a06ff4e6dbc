// Where the locale-sensitive methods meet the host layer, which checks their locales and options.

import { toNumber, toText } from "../../core/operations.ts";
import { collate, collationRules } from "../unicode/collation.ts";
import { graphemeEnd } from "../unicode/graphemes.ts";

export function intlCollationRules(
  sensitivity: unknown,
  caseFirst: unknown,
  numeric: unknown,
  ignorePunctuation: unknown,
): i32 {
  return collationRules(
    toText(sensitivity),
    toText(caseFirst),
    numeric === true,
    ignorePunctuation === true,
  );
}

export function intlCompare(left: unknown, right: unknown, rules: unknown): i32 {
  return collate(toText(left), toText(right), toNumber(rules) | 0);
}

export function intlGraphemeEnd(text: unknown, start: unknown): i32 {
  return graphemeEnd(toText(text), toNumber(start) | 0);
}

export function compareInLocale(
  left: string,
  right: string,
  locales: unknown,
  options: unknown,
): unknown {
  return call(
    namedExport("intl/collator.ts", "localeCompare"),
    undefined,
    left,
    right,
    locales,
    options,
  );
}

export function numberInLocale(value: unknown, locales: unknown, options: unknown): unknown {
  return call(
    namedExport("intl/numbers.ts", "formatNumber", "toLocaleString"),
    undefined,
    value,
    locales,
    options,
  );
}

export function checkCasingLocale(locales: unknown, method: string): void {
  call(
    namedExport("intl/locales.ts", "requirePlainCasing", "toLocaleLowerCase", "toLocaleUpperCase"),
    undefined,
    locales,
    method,
  );
}

/** `method` is which of Date's three is asked for, and `half` what it shows: "date", "time" or "both". */
export function dateInLocale(
  time: number,
  locales: unknown,
  options: unknown,
  method: string,
  half: string,
): unknown {
  if (time !== time) return "Invalid Date";
  const format = namedExport(
    "intl/dates.ts",
    "formatDate",
    "toLocaleString",
    "toLocaleDateString",
    "toLocaleTimeString",
  );
  return call(format, undefined, time, locales, options, method, half);
}
