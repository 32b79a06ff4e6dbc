// Reading the options of the locale-sensitive methods.

import { notImplemented, type Options } from "./locales.ts";

export function requireOptions(options: unknown, api: string): Options {
  if (options === null) throw new TypeError(`${api} called on null or undefined`);
  return options === undefined ? Object.create(null) : (options as Options);
}

/** Undefined if the option is. */
export function choice(
  value: unknown,
  name: string,
  allowed: string[],
  api: string,
): string | undefined {
  if (value === undefined) return undefined;
  const text = `${value}`;
  if (allowed.includes(text)) return text;
  throw new RangeError(`Value ${text} out of range for ${api} options property ${name}`);
}

export function boundedInteger(
  value: unknown,
  name: string,
  min: number,
  max: number,
): number | undefined {
  if (value === undefined) return undefined;
  const number = +(value as number);
  if (number >= min && number <= max) return Math.floor(number);
  throw new RangeError(`${name} value is out of range.`);
}

/** Lets the option pass only if it is absent or has its usual value. */
export function refuseOption(value: unknown, name: string, api: string, usual?: unknown): void {
  if (value === undefined || value === usual) return;
  const help = "leave it out, or use a package that carries its own locale data";
  throw notImplemented(api, `the option ${name}: ${String(value)}`, help);
}
