// The text of a date, in American English.

import { type Components, type DateRequest, type Half, readDateRequest } from "./date-options.ts";
import { NARROW_SPACE, type Pattern, patternFor } from "./date-patterns.ts";
import { zoneNameAt } from "./zone-names.ts";
import { offsetAt } from "./zones.ts";

/** Months and weekdays count from zero. */
interface Fields {
  year: number;
  month: number;
  day: number;
  weekday: number;
  hour: number;
  minute: number;
  second: number;
  millisecond: number;
}

export interface Part {
  type: string;
  value: string;
}

declare function intlFieldsOfTime(time: number): Fields;

const WEEKDAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");
const MONTHS =
  "January February March April May June July August September October November December".split(
    " ",
  );

function numberText(value: number, width: string | undefined): string {
  return width === "2-digit" ? `${value % 100}`.padStart(2, "0") : `${value}`;
}

function nameText(name: string, width: string | undefined): string {
  return width === "long" ? name : name.slice(0, width === "short" ? 3 : 1);
}

function monthText(month: number, width: string | undefined): string {
  const isNumber = width === "numeric" || width === "2-digit";
  return isNumber ? numberText(month + 1, width) : nameText(MONTHS[month], width);
}

function eraText(year: number, width: string | undefined): string {
  if (width === "long") return year > 0 ? "Anno Domini" : "Before Christ";
  return (year > 0 ? "AD" : "BC").slice(0, width === "short" ? 2 : 1);
}

function hourInCycle(hour: number, cycle: string): number {
  if (cycle === "h11") return hour % 12;
  if (cycle === "h12") return hour % 12 || 12;
  return cycle === "h24" ? hour || 24 : hour;
}

function fieldText(type: string, fields: Fields, widths: Components, hourCycle: string): string {
  switch (type) {
    case "weekday":
      return nameText(WEEKDAYS[fields.weekday], widths.weekday);
    case "era":
      return eraText(fields.year, widths.era);
    case "year":
      return numberText(fields.year > 0 ? fields.year : 1 - fields.year, widths.year);
    case "month":
      return monthText(fields.month, widths.month);
    case "day":
      return numberText(fields.day, widths.day);
    case "dayPeriod":
      return fields.hour < 12 ? "AM" : "PM";
    case "hour":
      return numberText(hourInCycle(fields.hour, hourCycle), widths.hour);
    case "minute":
      return numberText(fields.minute, widths.minute);
    case "second":
      return numberText(fields.second, widths.second);
    default:
      return `${fields.millisecond}`.padStart(3, "0").slice(0, widths.fractionalSecondDigits);
  }
}

export function partsOfTime(time: number, request: DateRequest, pattern: Pattern): Part[] {
  const { zone, api, hourCycle } = request;
  const { components, pieces } = pattern;
  const fields = intlFieldsOfTime(time + offsetAt(zone, time, api));
  const parts = pieces.map((piece, index): Part => {
    if (index % 2 === 0) return { type: "literal", value: piece };
    const value =
      piece === "timeZoneName"
        ? zoneNameAt(zone, time, `${components.timeZoneName}`, api)
        : fieldText(piece, fields, components, hourCycle);
    return { type: piece, value };
  });
  return parts.filter((part) => part.value !== "");
}

/** V8 puts a plain space before AM and PM in a text, but not in its parts. */
export function textOfTime(time: number, request: DateRequest, pattern: Pattern): string {
  const parts = partsOfTime(time, request, pattern);
  return parts.map(({ value }) => (value === NARROW_SPACE ? " " : value)).join("");
}

/** For Date's three `toLocale` methods. */
export function formatDate(
  time: number,
  locales: unknown,
  options: unknown,
  method: string,
  half: Half,
): string {
  const request = readDateRequest(locales, options, "Date.prototype." + method, half, half);
  return textOfTime(time, request, patternFor(request));
}
