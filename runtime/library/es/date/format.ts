// @opaque
// Dates as text. No time here is NaN.

import { StringBuilder } from "../../support/string-builder.ts";
import { ZERO_DIGIT } from "../number/characters.ts";
import {
  FIELD_DAY,
  FIELD_HOUR,
  FIELD_MILLISECOND,
  FIELD_MINUTE,
  FIELD_MONTH,
  FIELD_SECOND,
  FIELD_WEEKDAY,
  FIELD_YEAR,
  MS_PER_MINUTE,
  fieldOfTime,
} from "./calendar.ts";
import { localOffsetAt, toLocalTime } from "./local-time.ts";
import { timeZoneNameAt } from "./zone-name.ts";

const WEEKDAY_NAMES = "SunMonTueWedThuFriSat";
export const MONTH_NAMES = "JanFebMarAprMayJunJulAugSepOctNovDec";

function appendPadded(text: StringBuilder, value: i32, width: i32): void {
  if (value >= 10 || width > 1) appendPadded(text, (value / 10) | 0, width - 1);
  text.appendUnit(ZERO_DIGIT + (value % 10));
}

function appendPart(text: StringBuilder, before: string, value: i32, width: i32): void {
  text.append(before);
  appendPadded(text, value, width);
}

function appendName(text: StringBuilder, before: string, names: string, index: i32): void {
  text.append(before);
  text.appendSlice(names, 3 * index, 3 * index + 3);
}

function appendClock(text: StringBuilder, before: string, time: number): void {
  appendPart(text, before, fieldOfTime(time, FIELD_HOUR), 2);
  appendPart(text, ":", fieldOfTime(time, FIELD_MINUTE), 2);
  appendPart(text, ":", fieldOfTime(time, FIELD_SECOND), 2);
}

export function formatIsoDate(time: number): string {
  const text = new StringBuilder();
  const year = fieldOfTime(time, FIELD_YEAR);
  if (year >= 0 && year <= 9999) appendPadded(text, year, 4);
  else appendPart(text, year < 0 ? "-" : "+", abs(year), 6);
  appendPart(text, "-", fieldOfTime(time, FIELD_MONTH) + 1, 2);
  appendPart(text, "-", fieldOfTime(time, FIELD_DAY), 2);
  appendClock(text, "T", time);
  appendPart(text, ".", fieldOfTime(time, FIELD_MILLISECOND), 3);
  text.append("Z");
  return text.finish();
}

export function formatUtcDate(time: number): string {
  const text = new StringBuilder();
  const year = fieldOfTime(time, FIELD_YEAR);
  appendName(text, "", WEEKDAY_NAMES, fieldOfTime(time, FIELD_WEEKDAY));
  appendPart(text, ", ", fieldOfTime(time, FIELD_DAY), 2);
  appendName(text, " ", MONTH_NAMES, fieldOfTime(time, FIELD_MONTH));
  appendPart(text, year < 0 ? " -" : " ", abs(year), 4);
  appendClock(text, " ", time);
  text.append(" GMT");
  return text.finish();
}

export function formatLocalDay(time: number): string {
  const text = new StringBuilder();
  const local = toLocalTime(time);
  const year = fieldOfTime(local, FIELD_YEAR);
  appendName(text, "", WEEKDAY_NAMES, fieldOfTime(local, FIELD_WEEKDAY));
  appendName(text, " ", MONTH_NAMES, fieldOfTime(local, FIELD_MONTH));
  appendPart(text, " ", fieldOfTime(local, FIELD_DAY), 2);
  appendPart(text, year < 0 ? " -" : " ", abs(year), 4);
  return text.finish();
}

export function formatLocalClock(time: number): string {
  const text = new StringBuilder();
  const offset = localOffsetAt(time);
  const minutes = (offset / MS_PER_MINUTE) | 0;
  appendClock(text, "", time + offset);
  appendPart(text, minutes < 0 ? " GMT-" : " GMT+", (abs(minutes) / 60) | 0, 2);
  appendPadded(text, abs(minutes) % 60, 2);
  text.append(" (");
  text.append(timeZoneNameAt(time));
  text.append(")");
  return text.finish();
}
