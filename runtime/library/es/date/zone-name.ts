// @opaque
// The name in parentheses at the end of a date's text. Node takes it from locale data, of which we
// hold only a little, so where that does not reach this throws rather than guess.

import { newError } from "../../core/errors.ts";
import { ErrorPrototype } from "../../core/intrinsics.ts";
import { stringFromBytes, stringIndexOf } from "../../core/strings.ts";
import { defaultLocale } from "../intl/default-locale.ts";
import {
  FIELD_WEEKDAY,
  FIELD_YEAR,
  MS_PER_DAY,
  MS_PER_SECOND,
  fieldOfTime,
  makeDay,
} from "./calendar.ts";
import { TIME_ZONE_ROWS } from "./zone-table.ts";

const LOCALES_WITH_THESE_NAMES = "C POSIX en en_GB en_US";
const LAST_32_BIT_TIME = 0x7fffffff * MS_PER_SECOND;
/** The calendar repeats after this many years, as long as no century intervenes. */
const SOLAR_CYCLE = 28;

export function timeZoneNameAt(time: number): string {
  const locale = defaultLocale() || "C";
  if (!listsWord(LOCALES_WITH_THESE_NAMES, locale)) throwUnknownName("the locale", locale);
  const zone = localZoneIdentifier();
  const name = nameOfZone(zone, isDaylightTime(floor(comparableTime(time) / MS_PER_SECOND)));
  if (name === null) throwUnknownName("the time zone", zone);
  return name;
}

/** Null if we do not hold it. */
export function nameOfZone(zone: string, isDaylight: boolean): string | null {
  for (let row = 0; row < TIME_ZONE_ROWS.length; row += 3) {
    const name = TIME_ZONE_ROWS[row + (isDaylight ? 2 : 1)];
    if (name.length > 0 && listsWord(TIME_ZONE_ROWS[row], zone)) return name;
  }
  return null;
}

function throwUnknownName(what: string, which: string): never {
  const cause = "A date's text ends in a time zone name, which is not included for " + what;
  const help = "use toISOString, toUTCString or toDateString, or run with TZ=UTC and LC_ALL=C";
  throw newError(ErrorPrototype, cause + ' "' + which + '"; ' + help);
}

function listsWord(list: string, wanted: string): boolean {
  return stringIndexOf(" " + list + " ", " " + wanted + " ", 0) >= 0;
}

export function localZoneIdentifier(): string {
  const bytes = timeZoneIdentifier();
  return stringFromBytes(bytes, 0, bytes.length, false);
}

/** Outside 1970 to 2038, V8 picks the name by the same moment of a like year from 2008 to 2035. */
function comparableTime(time: number): number {
  if (time >= 0 && time <= LAST_32_BIT_TIME) return time;
  const year = fieldOfTime(time, FIELD_YEAR);
  const start = makeDay(year, 0, 1);
  const isLeap = makeDay(year + 1, 0, 1) - start === 366;
  const like = (isLeap ? 1956 : 1967) + 12 * fieldOfTime(start * MS_PER_DAY, FIELD_WEEKDAY);
  const recent = 2008 + ((like + 3 * SOLAR_CYCLE - 2008) % SOLAR_CYCLE);
  return time + (makeDay(recent, 0, 1) - start) * MS_PER_DAY;
}
