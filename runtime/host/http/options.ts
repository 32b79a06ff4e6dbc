// Checks of the options that a server and a client share.

import { validateBoolean, validateInteger } from "../errors/validators.ts";

export function optionalCount(value: unknown, name: string): number | undefined {
  if (value !== undefined) validateInteger(value, name, 0);
  return value;
}

export function optionalFlag(value: unknown, name: string): boolean | undefined {
  if (value !== undefined) validateBoolean(value, "options." + name);
  return value;
}
