// @opaque
// The Gregorian calendar. A time is in milliseconds since 1970, or NaN.

import { isFiniteNumber } from "../number/bits.ts";

export const MS_PER_SECOND = 1000;
export const MS_PER_MINUTE = 60000;
export const MS_PER_HOUR = 3600000;
export const MS_PER_DAY = 86400000;
export const MAX_TIME = 8.64e15;

/** The fields of a date, in the order that the constructor takes them, and then the weekday. */
export const FIELD_YEAR = 0;
export const FIELD_MONTH = 1;
export const FIELD_DAY = 2;
export const FIELD_HOUR = 3;
export const FIELD_MINUTE = 4;
export const FIELD_SECOND = 5;
export const FIELD_MILLISECOND = 6;
export const FIELD_WEEKDAY = 7;

/** V8's limits, past which not even a huge day of the month brings a date back into range. */
const MAX_YEAR = 1000000;
const MAX_MONTH = 10000000;

// Days are counted in years that start in March, which puts each leap day last, and from a year so
// early that nothing is negative. It is a multiple of 400, the period of the calendar.
const YEAR_BIAS = 2000000;
const DAYS_PER_PERIOD = 146097;
const DAY_BIAS = 719468 + (YEAR_BIAS / 400) * DAYS_PER_PERIOD;

/** @inline */
function quotient(dividend: i32, divisor: i32): i32 {
  return (dividend / divisor) | 0;
}

/** @inline */
function daysBeforeYear(year: i32): i32 {
  return year * 365 + (year >> 2) - quotient(year, 100) + quotient(year, 400);
}

/** @inline From March, the lengths of the months repeat in fives, which last 153 days. */
function daysBeforeMonth(monthFromMarch: i32): i32 {
  return quotient(153 * monthFromMarch + 2, 5);
}

/** MakeDay. */
export function makeDay(year: number, month: number, day: number): number {
  if (!(abs(year) <= MAX_YEAR && abs(month) <= MAX_MONTH && isFiniteNumber(day))) return NaN;
  const months: i32 = ((year | 0) + YEAR_BIAS) * 12 + (month | 0) - 2;
  const first = daysBeforeYear(quotient(months, 12)) + daysBeforeMonth(months % 12) - DAY_BIAS;
  return first - 1 + trunc(day);
}

/** MakeDate of MakeTime. The result may be infinite, which `timeClip` rejects. */
export function makeDate(
  day: number,
  hour: number,
  minute: number,
  second: number,
  millisecond: number,
): number {
  const time =
    trunc(hour) * MS_PER_HOUR +
    trunc(minute) * MS_PER_MINUTE +
    trunc(second) * MS_PER_SECOND +
    trunc(millisecond);
  return day * MS_PER_DAY + time;
}

/** TimeClip. */
export function timeClip(time: number): number {
  return abs(time) <= MAX_TIME ? trunc(time) + 0 : NaN;
}

/** MakeFullYear. */
export function fullYearOf(year: number): number {
  return year > -1 && year < 100 ? 1900 + trunc(year) : year;
}

/** The time is not NaN. */
export function fieldOfTime(time: number, field: i32): i32 {
  const days = floor(time / MS_PER_DAY) | 0;
  if (field <= FIELD_DAY) return fieldOfDay(days, field);
  if (field === FIELD_WEEKDAY) return ((days % 7) + 11) % 7;
  const rest = (time - days * MS_PER_DAY) | 0;
  if (field === FIELD_HOUR) return quotient(rest, MS_PER_HOUR);
  if (field === FIELD_MINUTE) return quotient(rest, MS_PER_MINUTE) % 60;
  return field === FIELD_SECOND ? quotient(rest, MS_PER_SECOND) % 60 : rest % MS_PER_SECOND;
}

function fieldOfDay(daysSince1970: i32, field: i32): i32 {
  const days: i32 = daysSince1970 + DAY_BIAS;
  let year: i32 = ((days + 2) / (DAYS_PER_PERIOD / 400)) | 0;
  if (daysBeforeYear(year) > days) year--;
  const dayOfYear = days - daysBeforeYear(year);
  const month = quotient(5 * dayOfYear + 2, 153);
  if (field === FIELD_DAY) return dayOfYear - daysBeforeMonth(month) + 1;
  if (field === FIELD_MONTH) return (month + 2) % 12;
  return year - YEAR_BIAS + (month >= 10 ? 1 : 0);
}

/** The fields from the year to the millisecond. */
export function fieldsOfTime(time: number): Float64s {
  const fields = newFloat64s(FIELD_MILLISECOND + 1);
  for (let i = 0; i < fields.length; i++) fields[i] = time === time ? fieldOfTime(time, i) : NaN;
  return fields;
}

export function timeOfFields(fields: Float64s): number {
  const day = makeDay(fields[FIELD_YEAR], fields[FIELD_MONTH], fields[FIELD_DAY]);
  return makeDate(
    day,
    fields[FIELD_HOUR],
    fields[FIELD_MINUTE],
    fields[FIELD_SECOND],
    fields[FIELD_MILLISECOND],
  );
}
