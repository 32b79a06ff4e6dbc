// Reading the options of the locale-sensitive methods.

import { notImplemented, type Options, requireDateLocale } from "./locales.ts";

export function requireOptions(options: unknown, api: string): Options {
  if (options === null) throw new TypeError(`${api} called on null or undefined`);
  return options === undefined ? Object.create(null) : (options as Options);
}

/** Undefined if the option is. */
export function choice(
  value: unknown,
  name: string,
  allowed: string[],
  api: string,
): string | undefined {
  if (value === undefined) return undefined;
  const text = `${value}`;
  if (allowed.includes(text)) return text;
  throw new RangeError(`Value ${text} out of range for ${api} options property ${name}`);
}

export function boundedInteger(
  value: unknown,
  name: string,
  min: number,
  max: number,
): number | undefined {
  if (value === undefined) return undefined;
  const number = +(value as number);
  if (number >= min && number <= max) return Math.floor(number);
  throw new RangeError(`${name} value is out of range.`);
}

/** Lets the option pass only if it is absent or has its usual value. */
export function refuseOption(value: unknown, name: string, api: string, usual?: unknown): void {
  if (value === undefined || value === usual) return;
  const help = "leave it out, or use a package that carries its own locale data";
  throw notImplemented(api, `the option ${name}: ${String(value)}`, help);
}

export function checkDateRequest(locales: unknown, given: unknown, api: string): void {
  requireDateLocale(locales, api);
  if (given === undefined) return;
  const options = requireOptions(given, api);
  choice(options.localeMatcher, "localeMatcher", ["lookup", "best fit"], api);
  refuseOption(options.calendar, "calendar", api, "gregory");
  refuseOption(options.numberingSystem, "numberingSystem", api, "latn");
  refuseOption(options.hour12, "hour12", api);
  refuseOption(options.hourCycle, "hourCycle", api);
  refuseOption(options.timeZone, "timeZone", api);
  refuseOption(options.weekday, "weekday", api);
  refuseOption(options.era, "era", api);
  refuseOption(options.year, "year", api);
  refuseOption(options.month, "month", api);
  refuseOption(options.day, "day", api);
  refuseOption(options.dayPeriod, "dayPeriod", api);
  refuseOption(options.hour, "hour", api);
  refuseOption(options.minute, "minute", api);
  refuseOption(options.second, "second", api);
  refuseOption(options.fractionalSecondDigits, "fractionalSecondDigits", api);
  refuseOption(options.timeZoneName, "timeZoneName", api);
  refuseOption(options.formatMatcher, "formatMatcher", api, "best fit");
  refuseOption(options.dateStyle, "dateStyle", api);
  refuseOption(options.timeStyle, "timeStyle", api);
}
