// The signals of requests. A program that gives none and asks for none does not load these.

import { showValue } from "../errors/codes.ts";
import { AbortSignal } from "../web/abort.ts";

export function requireSignal(signal: unknown): AbortSignal {
  if (signal instanceof AbortSignal) return signal;
  const fault = `Expected signal ("${showValue(signal)}") to be an instance of AbortSignal`;
  throw new TypeError(`RequestInit: ${fault}.`);
}

/** The source holds on to its follower only while that has listeners. */
export function followerOf(source: AbortSignal | null): AbortSignal {
  return AbortSignal.any(source === null ? [] : [source]);
}
