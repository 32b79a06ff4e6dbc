// Date.prototype, in V8's order.

import { describe, throwNotCallable, throwRangeError, throwTypeError } from "../../core/errors.ts";
import { get, isCallable, isObject, toNumber, toObject } from "../../core/operations.ts";
import { toPrimitiveSymbol } from "../../core/symbols.ts";
import { CONFIGURABLE } from "../../support/descriptor.ts";
import { ordinaryToPrimitive, toPrimitive } from "../conversions.ts";
import { dateInLocale } from "../intl/methods.ts";
import { throwIncompatibleReceiver } from "../object/checks.ts";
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
  fieldsOfTime,
  fullYearOf,
  timeClip,
  timeOfFields,
} from "./calendar.ts";
import { DatePrototype, dateToText } from "./date.ts";
import { formatIsoDate, formatLocalClock, formatLocalDay, formatUtcDate } from "./format.ts";
import { fromLocalTime, toLocalTime } from "./local-time.ts";
import { JsDate } from "./structs.ts";

const INVALID_DATE = "Invalid Date";
const LOCAL = true;
const UTC = false;

/** @inline The receiver of a getter. */
function timeOf(receiver: unknown): number {
  if (!(receiver instanceof JsDate)) throwTypeError("this is not a Date object.");
  return receiver.time;
}

/** @inline The receiver of any other method, for which V8 has another message. */
function requireDate(receiver: unknown, method: string): JsDate {
  if (!(receiver instanceof JsDate))
    throwIncompatibleReceiver("Date.prototype." + method, receiver);
  return receiver;
}

/** @inline */
function fieldOf(receiver: unknown, isLocal: boolean, field: i32): number {
  const time = timeOf(receiver);
  return time === time ? fieldOfTime(isLocal ? toLocalTime(time) : time, field) : NaN;
}

/**
 * Sets the field `first`, and as many of those after it as there are further values. Converting a
 * value can change the date, so it matters when that is read. The specification reads it first, but
 * Node 24 does so after the first value, and in `setUTCHours` after the last.
 * @shared
 */
function setFields(date: JsDate, isLocal: boolean, first: i32, values: unknown[]): number {
  const room = (first <= FIELD_DAY ? FIELD_DAY : FIELD_MILLISECOND) - first + 1;
  const given = newFloat64s(max(min(values.length, room), 1));
  given[0] = values.length > 0 ? toNumber(values[0]) : NaN;
  const earlier = date.time;
  for (let i = 1; i < given.length; i++) given[i] = toNumber(values[i]);
  const time = first === FIELD_HOUR && !isLocal ? date.time : earlier;
  const fields = fieldsToChange(time, isLocal, first);
  for (let i = 0; i < given.length; i++) fields[first + i] = given[i];
  return storeFields(date, isLocal, fields);
}

/** Only setting the year revives an invalid date. */
function fieldsToChange(time: number, isLocal: boolean, first: i32): Float64s {
  if (time !== time && first === FIELD_YEAR) return fieldsOfTime(0);
  return fieldsOfTime(isLocal ? toLocalTime(time) : time);
}

function storeFields(date: JsDate, isLocal: boolean, fields: Float64s): number {
  const time = timeOfFields(fields);
  date.time = timeClip(isLocal ? fromLocalTime(time) : time);
  return date.time;
}

function toUTCString(this: unknown): string {
  const time = requireDate(this, "toUTCString").time;
  return time === time ? formatUtcDate(time) : INVALID_DATE;
}

defineMembers(DatePrototype, {
  toString(this: unknown): string {
    const time = requireDate(this, "toString").time;
    return time === time ? dateToText(time) : INVALID_DATE;
  },

  toDateString(this: unknown): string {
    const time = requireDate(this, "toDateString").time;
    return time === time ? formatLocalDay(time) : INVALID_DATE;
  },

  toTimeString(this: unknown): string {
    const time = requireDate(this, "toTimeString").time;
    return time === time ? formatLocalClock(time) : INVALID_DATE;
  },

  toISOString(this: unknown): string {
    const time = requireDate(this, "toISOString").time;
    if (time !== time) throwRangeError("Invalid time value");
    return formatIsoDate(time);
  },

  toUTCString: toUTCString,
  toGMTString: toUTCString,

  getDate(this: unknown): number {
    return fieldOf(this, LOCAL, FIELD_DAY);
  },

  /** @length 1 */
  setDate(this: unknown, ...values: unknown[]): number {
    return setFields(requireDate(this, "setDate"), LOCAL, FIELD_DAY, values);
  },

  getDay(this: unknown): number {
    return fieldOf(this, LOCAL, FIELD_WEEKDAY);
  },

  getFullYear(this: unknown): number {
    return fieldOf(this, LOCAL, FIELD_YEAR);
  },

  /** @length 3 */
  setFullYear(this: unknown, ...values: unknown[]): number {
    return setFields(requireDate(this, "setFullYear"), LOCAL, FIELD_YEAR, values);
  },

  getHours(this: unknown): number {
    return fieldOf(this, LOCAL, FIELD_HOUR);
  },

  /** @length 4 */
  setHours(this: unknown, ...values: unknown[]): number {
    return setFields(requireDate(this, "setHours"), LOCAL, FIELD_HOUR, values);
  },

  getMilliseconds(this: unknown): number {
    return fieldOf(this, LOCAL, FIELD_MILLISECOND);
  },

  /** @length 1 */
  setMilliseconds(this: unknown, ...values: unknown[]): number {
    return setFields(requireDate(this, "setMilliseconds"), LOCAL, FIELD_MILLISECOND, values);
  },

  getMinutes(this: unknown): number {
    return fieldOf(this, LOCAL, FIELD_MINUTE);
  },

  /** @length 3 */
  setMinutes(this: unknown, ...values: unknown[]): number {
    return setFields(requireDate(this, "setMinutes"), LOCAL, FIELD_MINUTE, values);
  },

  getMonth(this: unknown): number {
    return fieldOf(this, LOCAL, FIELD_MONTH);
  },

  /** @length 2 */
  setMonth(this: unknown, ...values: unknown[]): number {
    return setFields(requireDate(this, "setMonth"), LOCAL, FIELD_MONTH, values);
  },

  getSeconds(this: unknown): number {
    return fieldOf(this, LOCAL, FIELD_SECOND);
  },

  /** @length 2 */
  setSeconds(this: unknown, ...values: unknown[]): number {
    return setFields(requireDate(this, "setSeconds"), LOCAL, FIELD_SECOND, values);
  },

  getTime(this: unknown): number {
    return timeOf(this);
  },

  setTime(this: unknown, time: unknown): number {
    const date = requireDate(this, "setTime");
    date.time = timeClip(toNumber(time));
    return date.time;
  },

  getTimezoneOffset(this: unknown): number {
    const time = timeOf(this);
    // V8 drops the seconds that some historical offsets have.
    return trunc((time - toLocalTime(time)) / MS_PER_MINUTE) + 0;
  },

  getUTCDate(this: unknown): number {
    return fieldOf(this, UTC, FIELD_DAY);
  },

  /** @length 1 */
  setUTCDate(this: unknown, ...values: unknown[]): number {
    return setFields(requireDate(this, "setUTCDate"), UTC, FIELD_DAY, values);
  },

  getUTCDay(this: unknown): number {
    return fieldOf(this, UTC, FIELD_WEEKDAY);
  },

  getUTCFullYear(this: unknown): number {
    return fieldOf(this, UTC, FIELD_YEAR);
  },

  /** @length 3 */
  setUTCFullYear(this: unknown, ...values: unknown[]): number {
    return setFields(requireDate(this, "setUTCFullYear"), UTC, FIELD_YEAR, values);
  },

  getUTCHours(this: unknown): number {
    return fieldOf(this, UTC, FIELD_HOUR);
  },

  /** @length 4 */
  setUTCHours(this: unknown, ...values: unknown[]): number {
    return setFields(requireDate(this, "setUTCHours"), UTC, FIELD_HOUR, values);
  },

  getUTCMilliseconds(this: unknown): number {
    return fieldOf(this, UTC, FIELD_MILLISECOND);
  },

  /** @length 1 */
  setUTCMilliseconds(this: unknown, ...values: unknown[]): number {
    return setFields(requireDate(this, "setUTCMilliseconds"), UTC, FIELD_MILLISECOND, values);
  },

  getUTCMinutes(this: unknown): number {
    return fieldOf(this, UTC, FIELD_MINUTE);
  },

  /** @length 3 */
  setUTCMinutes(this: unknown, ...values: unknown[]): number {
    return setFields(requireDate(this, "setUTCMinutes"), UTC, FIELD_MINUTE, values);
  },

  getUTCMonth(this: unknown): number {
    return fieldOf(this, UTC, FIELD_MONTH);
  },

  /** @length 2 */
  setUTCMonth(this: unknown, ...values: unknown[]): number {
    return setFields(requireDate(this, "setUTCMonth"), UTC, FIELD_MONTH, values);
  },

  getUTCSeconds(this: unknown): number {
    return fieldOf(this, UTC, FIELD_SECOND);
  },

  /** @length 2 */
  setUTCSeconds(this: unknown, ...values: unknown[]): number {
    return setFields(requireDate(this, "setUTCSeconds"), UTC, FIELD_SECOND, values);
  },

  valueOf(this: unknown): number {
    return timeOf(this);
  },

  getYear(this: unknown): number {
    return fieldOf(requireDate(this, "getYear"), LOCAL, FIELD_YEAR) - 1900;
  },

  setYear(this: unknown, year: unknown): number {
    const date = requireDate(this, "setYear");
    const fullYear = fullYearOf(toNumber(year));
    const fields = fieldsToChange(date.time, LOCAL, FIELD_YEAR);
    fields[FIELD_YEAR] = fullYear;
    return storeFields(date, LOCAL, fields);
  },

  toJSON(this: unknown, _key: unknown): unknown {
    const object = toObject(this);
    const time = toPrimitive(object, "number");
    if (typeof time === "number" && !(abs(time) < Infinity)) return null;
    const method = get(object, "toISOString");
    if (!isCallable(method)) throwNotCallable("toISOString");
    return call(method, object);
  },

  toLocaleString(this: unknown, locales?: unknown, options?: unknown): unknown {
    const time = requireDate(this, "toLocaleString").time;
    return dateInLocale(time, locales, options, "toLocaleString", "both");
  },
  toLocaleDateString(this: unknown, locales?: unknown, options?: unknown): unknown {
    const time = requireDate(this, "toLocaleDateString").time;
    return dateInLocale(time, locales, options, "toLocaleDateString", "date");
  },
  toLocaleTimeString(this: unknown, locales?: unknown, options?: unknown): unknown {
    const time = requireDate(this, "toLocaleTimeString").time;
    return dateInLocale(time, locales, options, "toLocaleTimeString", "time");
  },
});

defineMembers(
  DatePrototype,
  {
    [toPrimitiveSymbol](this: unknown, hint: unknown): unknown {
      if (!isObject(this)) throwIncompatibleReceiver("Date.prototype [ @@toPrimitive ]", this);
      if (hint !== "number" && hint !== "string" && hint !== "default") {
        throwTypeError("Invalid hint: " + describe(hint));
      }
      const result = ordinaryToPrimitive(this, hint === "number" ? "number" : "string");
      if (isObject(result)) throwTypeError("Cannot convert object to primitive value");
      return result;
    },
  },
  CONFIGURABLE,
);
