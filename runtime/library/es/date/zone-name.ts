// @opaque
// The name in parentheses at the end of a date's text. Node takes it from locale data, of which we
// hold only the English, so where that does not reach this throws rather than guess.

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
import { ENGLISH_LOCALES, REGIONAL_NAME_ROWS, TIME_ZONE_ROWS } from "./zone-table.ts";

const LAST_32_BIT_TIME = 0x7fffffff * MS_PER_SECOND;
/** The calendar repeats after this many years, as long as no century intervenes. */
const SOLAR_CYCLE = 28;
/** In seconds: since 1971-10-31 and 1986, ICU gives these a standard offset of zero. */
const IRELAND_ON_GMT = 57722400;
const MOROCCO_ON_GMT = 504921600;
/** In seconds: 1994-03-20 22:00 and 2017-10-23 22:00 UTC. */
const NAMIBIAN_SUMMERS_START = 764200800;
const NAMIBIAN_SUMMERS_END = 1508796000;

export function timeZoneNameAt(time: number): string {
  const locale = defaultLocale() || "C";
  if (!listsWord(ENGLISH_LOCALES, locale)) throwUnknownName("the locale", locale);
  const zone = localZoneIdentifier();
  const name = nameOfZone(zone, comparableTime(time));
  if (name === null) throwUnknownName("the time zone", zone);
  for (let row = 0; row < REGIONAL_NAME_ROWS.length; row += 3) {
    if (REGIONAL_NAME_ROWS[row + 1] === name && listsWord(REGIONAL_NAME_ROWS[row], locale)) {
      return REGIONAL_NAME_ROWS[row + 2];
    }
  }
  return name;
}

/** The American name of the zone, which is the one that the C library is in. Null if we do not hold it. */
export function nameOfZone(zone: string, time: number): string | null {
  const row = rowOfZone(zone);
  if (row < 0) return null;
  const daylight = TIME_ZONE_ROWS[row + 2];
  return daylight.length > 0 && isSummerTime(zone, time) ? daylight : TIME_ZONE_ROWS[row + 1];
}

let lastZone: string | null = null;
let lastRow: i32 = -1;

function rowOfZone(zone: string): i32 {
  if (zone === lastZone) return lastRow;
  lastZone = zone;
  lastRow = -1;
  for (let row: i32 = 0; row < TIME_ZONE_ROWS.length && lastRow < 0; row += 3) {
    if (listsWord(TIME_ZONE_ROWS[row], zone)) lastRow = row;
  }
  return lastRow;
}

/** Where the system's database may call winter the exception, ICU still calls the later clock so. */
function isSummerTime(zone: string, time: number): boolean {
  const seconds = floor(time / MS_PER_SECOND);
  const isMoroccan = zone === "Africa/Casablanca" || zone === "Africa/El_Aaiun";
  if (isMoroccan && seconds >= MOROCCO_ON_GMT) return timeZoneOffset(seconds) > 0;
  if (zone === "Europe/Dublin" && seconds >= 0) {
    return seconds >= IRELAND_ON_GMT && timeZoneOffset(seconds) > 0;
  }
  if (zone === "Africa/Windhoek") {
    return (
      seconds >= NAMIBIAN_SUMMERS_START &&
      seconds < NAMIBIAN_SUMMERS_END &&
      timeZoneOffset(seconds) > 3600
    );
  }
  return isDaylightTime(seconds);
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
