// `toLocaleString` for numbers and bigints.

import { decimalOf, fractionDigits, roundDecimal, wholeDigits } from "./decimal.ts";
import { type Options, resolveLocale } from "./locales.ts";
import { boundedInteger, choice, refuseOption, requireOptions } from "./options.ts";

const MOST_DIGITS = 21;
const MOST_PLACES = 100;
const GROUP_SIZE = 3;

class Layout {
  prefix = "";
  isPercent = false;
  minWhole = 1;
  /** Whether the next two count significant digits, rather than places after the point. */
  isSignificant = false;
  minDigits = 0;
  maxDigits = 3;
  /** The fewest whole digits that get a separator. */
  groupsFrom = GROUP_SIZE + 1;
}

function currencySign(currency: unknown, api: string): string {
  if (currency === undefined) throw new TypeError("Currency code is required with currency style.");
  const code = `${currency}`.toUpperCase();
  const sign = code === "USD" ? "$" : code === "EUR" ? "€" : code === "GBP" ? "£" : "";
  if (sign === "") refuseOption(code, "currency", api);
  return sign;
}

function readStyle(layout: Layout, options: Options, api: string): void {
  const style = choice(options.style, "style", ["decimal", "percent", "currency", "unit"], api);
  if (style === "unit") refuseOption(style, "style", api);
  if (style === "percent") {
    layout.isPercent = true;
    layout.maxDigits = 0;
  }
  const currency = options.currency;
  const sign = style === "currency" || currency !== undefined ? currencySign(currency, api) : "";
  if (style === "currency") {
    layout.prefix = sign;
    layout.minDigits = layout.maxDigits = 2;
  }
  refuseOption(options.currencyDisplay, "currencyDisplay", api, "symbol");
  refuseOption(options.currencySign, "currencySign", api, "standard");
  refuseOption(options.unit, "unit", api);
  refuseOption(options.unitDisplay, "unitDisplay", api, "short");
  refuseOption(options.notation, "notation", api, "standard");
}

function readDigits(layout: Layout, options: Options): void {
  layout.minWhole =
    boundedInteger(options.minimumIntegerDigits, "minimumIntegerDigits", 1, MOST_DIGITS) ?? 1;
  const { minimumFractionDigits, maximumFractionDigits } = options;
  const { minimumSignificantDigits, maximumSignificantDigits } = options;
  layout.isSignificant =
    minimumSignificantDigits !== undefined || maximumSignificantDigits !== undefined;
  if (layout.isSignificant) {
    const min =
      boundedInteger(minimumSignificantDigits, "minimumSignificantDigits", 1, MOST_DIGITS) ?? 1;
    const max = boundedInteger(
      maximumSignificantDigits,
      "maximumSignificantDigits",
      min,
      MOST_DIGITS,
    );
    layout.minDigits = min;
    layout.maxDigits = max ?? MOST_DIGITS;
    return;
  }
  const min = boundedInteger(minimumFractionDigits, "minimumFractionDigits", 0, MOST_PLACES);
  const max = boundedInteger(maximumFractionDigits, "maximumFractionDigits", min ?? 0, MOST_PLACES);
  layout.minDigits = min ?? Math.min(layout.minDigits, max ?? MOST_PLACES);
  layout.maxDigits = max ?? Math.max(layout.maxDigits, layout.minDigits);
}

function readGrouping(layout: Layout, grouping: unknown, api: string): void {
  if (grouping === undefined || grouping === true) return;
  if (!grouping) layout.groupsFrom = Infinity;
  else if (
    choice(grouping, "useGrouping", ["min2", "auto", "always", "true", "false"], api) === "min2"
  )
    layout.groupsFrom++;
}

function readLayout(given: unknown, api: string): Layout {
  const layout = new Layout();
  if (given === undefined) return layout;
  const options = requireOptions(given, api);
  choice(options.localeMatcher, "localeMatcher", ["lookup", "best fit"], api);
  refuseOption(options.numberingSystem, "numberingSystem", api, "latn");
  readStyle(layout, options, api);
  readDigits(layout, options);
  refuseOption(options.roundingIncrement, "roundingIncrement", api, 1);
  refuseOption(options.roundingMode, "roundingMode", api, "halfExpand");
  refuseOption(options.roundingPriority, "roundingPriority", api, "auto");
  refuseOption(options.trailingZeroDisplay, "trailingZeroDisplay", api, "auto");
  refuseOption(options.compactDisplay, "compactDisplay", api, "short");
  readGrouping(layout, options.useGrouping, api);
  refuseOption(options.signDisplay, "signDisplay", api, "auto");
  return layout;
}

function group(digits: string): string {
  let text = digits.slice(0, digits.length % GROUP_SIZE || GROUP_SIZE);
  for (let at = text.length; at < digits.length; at += GROUP_SIZE) {
    text += "," + digits.slice(at, at + GROUP_SIZE);
  }
  return text;
}

function formatMagnitude(magnitude: number | bigint, layout: Layout): string {
  if (magnitude === Infinity) return "∞";
  if (Number.isNaN(magnitude)) return "NaN";
  const exact = decimalOf(magnitude, layout.isPercent ? 2 : 0);
  const rounded = roundDecimal(exact, layout.maxDigits + (layout.isSignificant ? 0 : exact.point));
  const whole = wholeDigits(rounded).padStart(layout.minWhole, "0");
  const places = layout.minDigits - (layout.isSignificant ? rounded.point : 0);
  const fraction = fractionDigits(rounded).padEnd(places, "0");
  return (whole.length < layout.groupsFrom ? whole : group(whole)) + (fraction && "." + fraction);
}

export function formatNumber(value: number | bigint, locales: unknown, options: unknown): string {
  const api = `${typeof value === "bigint" ? "BigInt" : "Number"}.prototype.toLocaleString`;
  resolveLocale(locales, api);
  const layout = readLayout(options, api);
  const isNegative = value < 0 || Object.is(value, -0);
  const digits = formatMagnitude(isNegative ? -value : value, layout);
  return (isNegative ? "-" : "") + layout.prefix + digits + (layout.isPercent ? "%" : "");
}
