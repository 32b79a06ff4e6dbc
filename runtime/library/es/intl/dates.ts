// The calendar and the time zones, for the host layer's formatting of dates.

import { toNumber, toText } from "../../core/operations.ts";
import { environmentVariable } from "../../node/process/variables.ts";
import { encodeUtf8 } from "../../support/utf8.ts";
import {
  FIELD_DAY,
  FIELD_HOUR,
  FIELD_MILLISECOND,
  FIELD_MINUTE,
  FIELD_MONTH,
  FIELD_SECOND,
  FIELD_WEEKDAY,
  FIELD_YEAR,
  fieldOfTime,
} from "../date/calendar.ts";
import { localOffsetAt } from "../date/local-time.ts";
import { localZoneIdentifier, nameOfZone } from "../date/zone-name.ts";

/** Unlike a Date, this takes a local time that lies just outside the range of time values. */
export function intlFieldsOfTime(given: unknown): unknown {
  const time = toNumber(given);
  return objectLiteral({
    year: fieldOfTime(time, FIELD_YEAR),
    month: fieldOfTime(time, FIELD_MONTH),
    day: fieldOfTime(time, FIELD_DAY),
    weekday: fieldOfTime(time, FIELD_WEEKDAY),
    hour: fieldOfTime(time, FIELD_HOUR),
    minute: fieldOfTime(time, FIELD_MINUTE),
    second: fieldOfTime(time, FIELD_SECOND),
    millisecond: fieldOfTime(time, FIELD_MILLISECOND),
  });
}

export function intlLocalZoneSetting(): string | null {
  return environmentVariable("TZ");
}

export function intlLocalZoneIdentifier(): string {
  return localZoneIdentifier();
}

/** The C library knows one zone at a time, so asking about another means switching there and back. */
function switchZone(from: unknown, to: unknown): void {
  if (from !== to) setTimeZone(encodeUtf8(typeof to === "string" ? to + "\0" : ""));
}

/** `setting` is a value of TZ, or null for the system's own zone. */
export function intlZoneOffset(setting: unknown, time: unknown): i32 {
  const local = intlLocalZoneSetting();
  switchZone(local, setting);
  const offset = localOffsetAt(toNumber(time));
  switchZone(setting, local);
  return offset;
}

export function intlZoneName(id: unknown, setting: unknown, time: unknown): string | null {
  const local = intlLocalZoneSetting();
  switchZone(local, setting);
  const name = nameOfZone(toText(id), toNumber(time));
  switchZone(setting, local);
  return name;
}
