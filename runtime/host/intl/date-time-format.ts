// `Intl.DateTimeFormat`.

import { missingFunction } from "../missing.ts";
import { isObjectLike } from "../web/interfaces.ts";
import { completeConstructor, incompatibleReceiver } from "./constructors.ts";
import { type DateRequest, readDateRequest } from "./date-options.ts";
import { hasTwelveHours, type Pattern, patternFor } from "./date-patterns.ts";
import { type Part, partsOfTime, textOfTime } from "./dates.ts";
import { reportedName } from "./zones.ts";

declare function webSetCloner(object: object, cloner: null): void;

const API = "Intl.DateTimeFormat";

/** Where a call without `new` leaves the formatter, on an object that inherits from the prototype. */
const LEGACY_KEY = Symbol("IntlLegacyConstructedSymbol");

function timeOf(date: unknown): number {
  const time = date === undefined ? Date.now() : new Date(+(date as number)).getTime();
  if (Number.isNaN(time)) throw new RangeError("Invalid time value");
  return time;
}

function formatterFor(request: DateRequest, pattern: Pattern): (date: unknown) => string {
  return (date) => textOfTime(timeOf(date), request, pattern);
}

function settingsOf(request: DateRequest, { components }: Pattern): object {
  const { locale, hourCycle, dateStyle, timeStyle } = request;
  const settings = {
    locale,
    calendar: "gregory",
    numberingSystem: "latn",
    timeZone: reportedName(request.zone, API),
    ...(components.hour ? { hourCycle, hour12: hasTwelveHours(hourCycle) } : {}),
    ...(dateStyle || timeStyle ? { dateStyle, timeStyle } : components),
  };
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}

class FormatSlots {
  #request: DateRequest;
  #pattern: Pattern;
  #format: (date: unknown) => string;

  constructor(request: DateRequest) {
    this.#request = request;
    this.#pattern = patternFor(request);
    this.#format = formatterFor(request, this.#pattern);
    webSetCloner(this, null);
  }

  static #of(value: unknown, method: string): FormatSlots {
    if (isObjectLike(value) && #request in value) return value;
    throw incompatibleReceiver(method, value);
  }

  static #unwrap(value: unknown): FormatSlots {
    const held = value instanceof FormatSlots ? (value as { [LEGACY_KEY]?: unknown }) : undefined;
    return FormatSlots.#of(held?.[LEGACY_KEY] ?? value, "UnwrapDateTimeFormat");
  }

  resolvedOptions(): object {
    const slots = FormatSlots.#unwrap(this);
    return settingsOf(slots.#request, slots.#pattern);
  }

  formatToParts(date: unknown): Part[] {
    const slots = FormatSlots.#of(this, API + ".prototype.formatToParts");
    return partsOfTime(timeOf(date), slots.#request, slots.#pattern);
  }

  get format(): (date: unknown) => string {
    return FormatSlots.#unwrap(this).#format;
  }
}

/** Not a class, since it may be called without `new`. */
export function DateTimeFormat(
  this: unknown,
  locales: unknown = undefined,
  options: unknown = undefined,
): object {
  const request = readDateRequest(locales, options, API, "both", "date");
  const value = Reflect.construct(FormatSlots, [request], new.target ?? DateTimeFormat);
  if (new.target !== undefined || !(this instanceof FormatSlots)) return value;
  return Object.defineProperty(this, LEGACY_KEY, { value });
}

function rangeMethod(name: string): PropertyDescriptor {
  const value = missingFunction(`${API}.prototype.${name}`, "format each end by itself");
  return { value, writable: true, configurable: true };
}

Object.defineProperties(FormatSlots.prototype, {
  formatRange: rangeMethod("formatRange"),
  formatRangeToParts: rangeMethod("formatRangeToParts"),
});
completeConstructor(DateTimeFormat, FormatSlots.prototype, API);
