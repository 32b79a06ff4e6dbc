// The Date constructor.

import { ObjectPrototype, globalObject } from "../../core/intrinsics.ts";
import { prototypeFor, toNumber, toText } from "../../core/operations.ts";
import { toPrimitive } from "../conversions.ts";
import {
  FIELD_DAY,
  FIELD_MILLISECOND,
  FIELD_YEAR,
  fullYearOf,
  timeClip,
  timeOfFields,
} from "./calendar.ts";
import { formatLocalClock, formatLocalDay } from "./format.ts";
import { fromLocalTime } from "./local-time.ts";
import { parseDate } from "./parse.ts";
import { JsDate } from "./structs.ts";

/** @length 7 */
function Date(this: unknown, first: unknown, ...rest: unknown[]): unknown {
  const target = newTarget();
  if (target === undefined) return dateToText(currentTime());
  let time: number;
  if (argumentCount() === 0) time = currentTime();
  else if (argumentCount() === 1) time = timeOfValue(first);
  else time = timeClip(fromLocalTime(timeOfArguments(first, rest)));
  return new JsDate(prototypeFor(target, DatePrototype), time);
}

function currentTime(): number {
  return floor(wallClock());
}

/** The time is not NaN. */
export function dateToText(time: number): string {
  return formatLocalDay(time) + " " + formatLocalClock(time);
}

function timeOfValue(value: unknown): number {
  if (value instanceof JsDate) return value.time;
  const primitive = toPrimitive(value, "default");
  return typeof primitive === "string" ? parseDate(primitive) : timeClip(toNumber(primitive));
}

function timeOfArguments(year: unknown, rest: unknown[]): number {
  const fields = newFloat64s(FIELD_MILLISECOND + 1);
  fields[FIELD_YEAR] = fullYearOf(toNumber(year));
  fields[FIELD_DAY] = 1;
  for (let i = 0; i < rest.length && i < FIELD_MILLISECOND; i++) fields[i + 1] = toNumber(rest[i]);
  return timeOfFields(fields);
}

export const DatePrototype = builtinObject(ObjectPrototype);
export const DateConstructor = builtinConstructor(Date, DatePrototype);
defineMembers(globalObject, { Date: DateConstructor });

defineMembers(DateConstructor, {
  now(): number {
    return currentTime();
  },

  parse(text: unknown): number {
    return parseDate(toText(text));
  },

  /** @length 7 */
  UTC(year: unknown, ...rest: unknown[]): number {
    return timeClip(timeOfArguments(year, rest));
  },
});
