// @opaque
// What a parser has gathered of a date, and the time that it comes to.

import { MS_PER_SECOND, makeDate, makeDay, timeClip } from "./calendar.ts";
import { fromLocalTime } from "./local-time.ts";

export const PART_ABSENT = -1;
const DAY_PARTS = 3;
const CLOCK_PARTS = 4;

export class DateParts {
  /** The year, month and day, in an order that is yet to be guessed. Each defaults to one. */
  day: Int32s = newInt32s(DAY_PARTS);
  dayCount: i32 = 0;
  /** From 1, if the month was given by name. */
  namedMonth: i32 = PART_ABSENT;
  isIso: boolean = false;

  /** The hour, minute, second and millisecond. */
  clock: Int32s = newInt32s(CLOCK_PARTS);
  clockCount: i32 = 0;
  /** 0 for AM and 12 for PM. */
  halfOfDay: i32 = PART_ABSENT;

  /** Zero for local time. */
  zoneSign: i32 = 0;
  zoneHours: i32 = PART_ABSENT;
  zoneMinutes: i32 = PART_ABSENT;

  addToDay(value: i32): boolean {
    if (this.dayCount === DAY_PARTS) return false;
    this.day[this.dayCount++] = value;
    return true;
  }

  addToClock(value: i32): boolean {
    if (this.clockCount === CLOCK_PARTS) return false;
    this.clock[this.clockCount++] = value;
    return true;
  }

  finishClock(value: i32): void {
    this.addToClock(value);
    this.clockCount = CLOCK_PARTS;
  }

  continuesClock(value: i32): boolean {
    if (this.clockCount === 3) return value < 1000;
    return (this.clockCount === 1 || this.clockCount === 2) && value < 60;
  }

  continuesZone(value: i32): boolean {
    return this.zoneHours !== PART_ABSENT && this.zoneMinutes === PART_ABSENT && value < 60;
  }

  setZone(sign: i32, hours: i32, minutes: i32): void {
    this.zoneSign = sign;
    this.zoneHours = hours;
    this.zoneMinutes = minutes;
  }

  isUtc(): boolean {
    return this.zoneHours === 0 && this.zoneMinutes === 0;
  }

  time(): number {
    const clock = this.clock;
    const hour = this.hour();
    const isMidnight = hour === 24 && (clock[1] | clock[2] | clock[3]) === 0;
    if (!(hour < 24 && clock[1] < 60 && clock[2] < 60 && clock[3] < 1000) && !isMidnight)
      return NaN;
    const written = makeDate(this.dayNumber(), hour, clock[1], clock[2], clock[3]);
    return timeClip(this.zoneSign === 0 ? fromLocalTime(written) : written - this.zoneOffset());
  }

  hour(): number {
    if (this.halfOfDay === PART_ABSENT) return this.clock[0];
    return this.clock[0] <= 12 ? (this.clock[0] % 12) + this.halfOfDay : NaN;
  }

  /** V8 works this out in 32 bits, and rejects what then looks negative. */
  zoneOffset(): number {
    const seconds = (this.zoneHours * 3600 + max(this.zoneMinutes, 0) * 60) | 0;
    return seconds < 0 ? NaN : this.zoneSign * seconds * MS_PER_SECOND;
  }

  /** The year comes first if the first number cannot be a day of the month, else last. */
  dayNumber(): number {
    if (this.dayCount === 0) return NaN;
    const day = this.day;
    for (let i = this.dayCount; i < DAY_PARTS; i++) day[i] = 1;
    const startsWithYear = this.isIso || !isDayOfMonth(day[0]);
    if (this.namedMonth !== PART_ABSENT) {
      return this.dayOf(day[startsWithYear ? 0 : 1], this.namedMonth, day[startsWithYear ? 1 : 0]);
    }
    return startsWithYear ? this.dayOf(day[0], day[1], day[2]) : this.dayOf(day[2], day[0], day[1]);
  }

  dayOf(year: i32, month: i32, day: i32): number {
    if (month < 1 || month > 12 || !isDayOfMonth(day)) return NaN;
    const century = this.isIso || year < 0 || year > 99 ? 0 : year < 50 ? 2000 : 1900;
    return makeDay(century + year, month - 1, day);
  }
}

function isDayOfMonth(value: i32): boolean {
  return value >= 1 && value <= 31;
}
