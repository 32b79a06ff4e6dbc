// Whether a connection tries each address of a name in turn, and how long it gives each.

import { validateBoolean, validateInt32 } from "../errors/validators.ts";

const SHORTEST_ATTEMPT = 10;

let selectsFamily = true;
let attemptTimeout = 250;

export function getDefaultAutoSelectFamily(): boolean {
  return selectsFamily;
}

export function setDefaultAutoSelectFamily(value: unknown): void {
  validateBoolean(value, "value");
  selectsFamily = value;
}

export function getDefaultAutoSelectFamilyAttemptTimeout(): number {
  return attemptTimeout;
}

export function setDefaultAutoSelectFamilyAttemptTimeout(value: unknown): void {
  attemptTimeout = checkedAttemptTimeout(value, "value");
}

export function checkedAttemptTimeout(value: unknown, name: string): number {
  validateInt32(value, name, 1);
  return Math.max(value, SHORTEST_ATTEMPT);
}
