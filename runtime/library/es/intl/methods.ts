// Where the locale-sensitive methods meet the host layer, which checks their locales and options.

import { toNumber, toText } from "../../core/operations.ts";
import {
  FIELD_DAY,
  FIELD_HOUR,
  FIELD_MINUTE,
  FIELD_MONTH,
  FIELD_SECOND,
  FIELD_YEAR,
  fieldOfTime,
} from "../date/calendar.ts";
import { toLocalTime } from "../date/local-time.ts";
import { integerToText } from "../number/format.ts";
import { collate } from "../unicode/collation.ts";

export function intlCompare(left: unknown, right: unknown, rules: unknown): i32 {
  return collate(toText(left), toText(right), toNumber(rules) | 0);
}

export function compareInLocale(
  left: string,
  right: string,
  locales: unknown,
  options: unknown,
): unknown {
  return call(
    hostExport("intl/collator.ts", "localeCompare"),
    undefined,
    left,
    right,
    locales,
    options,
  );
}

export function numberInLocale(value: unknown, locales: unknown, options: unknown): unknown {
  return call(hostExport("intl/numbers.ts", "formatNumber"), undefined, value, locales, options);
}

export function checkCasingLocale(locales: unknown, method: string): void {
  call(hostExport("intl/locales.ts", "requirePlainCasing"), undefined, locales, method);
}

function americanDay(local: number): string {
  const year = fieldOfTime(local, FIELD_YEAR);
  const month = integerToText(fieldOfTime(local, FIELD_MONTH) + 1);
  // Years before the first are counted backwards, with no mark of the era.
  const yearOfEra = integerToText(year > 0 ? year : 1 - year);
  return month + "/" + integerToText(fieldOfTime(local, FIELD_DAY)) + "/" + yearOfEra;
}

function afterColon(value: i32): string {
  return (value < 10 ? ":0" : ":") + integerToText(value);
}

function americanClock(local: number): string {
  const hour = fieldOfTime(local, FIELD_HOUR);
  const rest =
    afterColon(fieldOfTime(local, FIELD_MINUTE)) + afterColon(fieldOfTime(local, FIELD_SECOND));
  return integerToText(((hour + 11) % 12) + 1) + rest + (hour < 12 ? " AM" : " PM");
}

/** `method` is which of Date's three is asked for. */
export function dateInLocale(
  time: number,
  locales: unknown,
  options: unknown,
  method: string,
): string {
  if (time !== time) return "Invalid Date";
  const check = hostExport("intl/options.ts", "checkDateRequest");
  call(check, undefined, locales, options, "Date.prototype." + method);
  const local = toLocalTime(time);
  if (method === "toLocaleDateString") return americanDay(local);
  return (method === "toLocaleString" ? americanDay(local) + ", " : "") + americanClock(local);
}
