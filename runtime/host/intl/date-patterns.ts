// How American English arranges the parts of a date. ICU improvises where CLDR has no pattern, as for
// a year and a day with no month; such sets of parts are refused.

import type { Components, DateRequest } from "./date-options.ts";
import { notImplemented } from "./locales.ts";

export interface Pattern {
  /** Types of parts at the odd indices, and the texts around them at the even ones. */
  pieces: string[];
  /** The widths that are shown, which are not always those that were asked for. */
  components: Components;
}

export const NARROW_SPACE = "\u202f";

function ofDateStyle(style: string | undefined): Components {
  if (style === undefined) return {};
  if (style === "short") return { year: "2-digit", month: "numeric", day: "numeric" };
  const weekday = style === "full" ? "long" : undefined;
  return { weekday, year: "numeric", month: style === "medium" ? "short" : "long", day: "numeric" };
}

function ofTimeStyle(style: string | undefined): Components {
  if (style === undefined) return {};
  const second = style === "short" ? undefined : "2-digit";
  const timeZoneName = style === "full" ? "long" : style === "long" ? "short" : undefined;
  return { hour: "numeric", minute: "2-digit", second, timeZoneName };
}

export function hasTwelveHours(hourCycle: string): boolean {
  return hourCycle === "h11" || hourCycle === "h12";
}

function shownComponents(request: DateRequest): Components {
  const { dateStyle, timeStyle } = request;
  const parts = { ...request.components, ...ofDateStyle(dateStyle), ...ofTimeStyle(timeStyle) };
  if (parts.minute && parts.fractionalSecondDigits) parts.second = "2-digit";
  if (parts.hour && !hasTwelveHours(request.hourCycle)) parts.hour = "2-digit";
  if (parts.minute) parts.minute = parts.hour || parts.second ? "2-digit" : "numeric";
  if (parts.second) parts.second = parts.minute ? "2-digit" : "numeric";
  return parts;
}

function joined(pieces: (string | undefined)[], separator: string): string {
  return pieces.filter(Boolean).join(separator);
}

function calendarPattern({ year, month, day }: Components): string {
  const [y, m, d] = [year && "|year|", month && "|month|", day && "|day|"];
  if (month === "numeric" || month === "2-digit") return joined([m, d, y], "/");
  return joined([joined([m, d], " "), y], day ? ", " : " ");
}

function datePattern(parts: Components): string {
  const date = joined([calendarPattern(parts), parts.era && "|era|"], " ");
  const weekday = parts.weekday && "|weekday|";
  return parts.month ? joined([weekday, date], ", ") : joined([date, weekday], " ");
}

function timePattern(parts: Components, hourCycle: string): string {
  const { hour, minute, second, fractionalSecondDigits, timeZoneName } = parts;
  const whole = joined([hour && "|hour|", minute && "|minute|", second && "|second|"], ":");
  const clock = joined([whole, fractionalSecondDigits ? "|fractionalSecond|" : ""], ".");
  const period = hour && hasTwelveHours(hourCycle) ? NARROW_SPACE + "|dayPeriod|" : "";
  return joined([clock + period, timeZoneName && "|timeZoneName|"], " ");
}

function separatorOfHalves({ weekday, month, day, minute }: Components, hourCycle: string): string {
  if (month === "long") return " at ";
  return weekday && !day && (minute || hasTwelveHours(hourCycle)) ? " " : ", ";
}

/** What the parts lack for there to be a pattern, if anything. */
function gapIn(parts: Components): string | undefined {
  const { weekday, era, year, month, day, hour, minute, second, timeZoneName } = parts;
  const fraction = parts.fractionalSecondDigits;
  if (era && !year) return "era without year";
  if (year && day && !month) return "year and day without month";
  if (hour && second && !minute) return "hour and second without minute";
  if (fraction && (hour || second) && !minute) return "fractionalSecondDigits without minute";
  if (!weekday || day) return undefined;
  const isUnusual = year || month || fraction || timeZoneName || ((minute || second) && !hour);
  return isUnusual ? "weekday without day" : undefined;
}

export function patternFor(request: DateRequest): Pattern {
  const components = shownComponents(request);
  const gap = gapIn(components);
  if (gap) throw notImplemented(request.api, `the options ${gap}`, "ask for the missing part too");
  const halves = [datePattern(components), timePattern(components, request.hourCycle)];
  const text = joined(halves, separatorOfHalves(components, request.hourCycle));
  return { pieces: text.split("|"), components };
}
