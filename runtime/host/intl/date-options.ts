// The options of `Intl.DateTimeFormat` and of Date's three `toLocale` methods.

import { requireDateLocale } from "./locales.ts";
import { boundedInteger, choice, refuseOption, requireOptions } from "./options.ts";
import { localZone, namedZone, type Zone } from "./zones.ts";

/** Which half of a date a caller is about. */
export type Half = "date" | "time" | "both";

/** The parts to show, in the order in which they are read and reported. */
export interface Components {
  weekday?: string;
  era?: string;
  year?: string;
  month?: string;
  day?: string;
  dayPeriod?: string;
  hour?: string;
  minute?: string;
  second?: string;
  fractionalSecondDigits?: number;
  timeZoneName?: string;
}

export interface DateRequest {
  api: string;
  locale: string;
  zone: Zone;
  hourCycle: string;
  components: Components;
  dateStyle: string | undefined;
  timeStyle: string | undefined;
}

const WIDTHS = ["narrow", "short", "long"];
const DIGITS = ["2-digit", "numeric"];
const STYLES = ["full", "long", "medium", "short"];
const ZONE_NAMES = ["short", "long", "shortOffset", "longOffset", "shortGeneric", "longGeneric"];

function readComponents(options: Record<string, unknown>, api: string): Components {
  return {
    weekday: choice(options.weekday, "weekday", WIDTHS, api),
    era: choice(options.era, "era", WIDTHS, api),
    year: choice(options.year, "year", DIGITS, api),
    month: choice(options.month, "month", [...DIGITS, ...WIDTHS], api),
    day: choice(options.day, "day", DIGITS, api),
    dayPeriod: choice(options.dayPeriod, "dayPeriod", WIDTHS, api),
    hour: choice(options.hour, "hour", DIGITS, api),
    minute: choice(options.minute, "minute", DIGITS, api),
    second: choice(options.second, "second", DIGITS, api),
    fractionalSecondDigits: boundedInteger(
      options.fractionalSecondDigits,
      "fractionalSecondDigits",
      1,
      3,
    ),
    timeZoneName: choice(options.timeZoneName, "timeZoneName", ZONE_NAMES, api),
  };
}

function readHourCycle(options: Record<string, unknown>, api: string): string {
  const hour12 = options.hour12;
  const cycle = choice(options.hourCycle, "hourCycle", ["h11", "h12", "h23", "h24"], api);
  if (hour12 === undefined) return cycle ?? "h12";
  return hour12 ? "h12" : "h23";
}

function addDefaults(parts: Components, required: Half, defaults: Half): void {
  const date = parts.weekday ?? parts.year ?? parts.month ?? parts.day;
  const time = parts.hour ?? parts.minute ?? parts.second ?? parts.fractionalSecondDigits;
  if ((date && required !== "time") || (time && required !== "date")) return;
  if (defaults !== "time") parts.year = parts.month = parts.day = "numeric";
  if (defaults !== "date") parts.hour = parts.minute = parts.second = "numeric";
}

function checkStyles(request: DateRequest, required: Half): void {
  if (Object.values(request.components).some(Boolean)) throw invalidOption("option");
  if (required === "date" && request.timeStyle) throw invalidOption("timeStyle");
  if (required === "time" && request.dateStyle) throw invalidOption("dateStyle");
}

function invalidOption(name: string): TypeError {
  return new TypeError(`Invalid option : ${name}`);
}

/** If the options name nothing of the `required` half, the `defaults` half is shown. */
export function readDateRequest(
  locales: unknown,
  given: unknown,
  api: string,
  required: Half,
  defaults: Half,
): DateRequest {
  const locale = requireDateLocale(locales, api);
  const options = requireOptions(given, api);
  choice(options.localeMatcher, "localeMatcher", ["lookup", "best fit"], api);
  refuseOption(options.calendar, "calendar", api, "gregory");
  refuseOption(options.numberingSystem, "numberingSystem", api, "latn");
  const hourCycle = readHourCycle(options, api);
  const timeZone = options.timeZone;
  const zone = timeZone === undefined ? localZone() : namedZone(`${timeZone}`, api);
  const components = readComponents(options, api);
  choice(options.formatMatcher, "formatMatcher", ["basic", "best fit"], api);
  const dateStyle = choice(options.dateStyle, "dateStyle", STYLES, api);
  const timeStyle = choice(options.timeStyle, "timeStyle", STYLES, api);
  const request = { api, locale, zone, hourCycle, components, dateStyle, timeStyle };
  if (dateStyle || timeStyle) checkStyles(request, required);
  else addDefaults(components, required, defaults);
  refuseOption(components.dayPeriod, "dayPeriod", api);
  return request;
}
