// process.hrtime and process.uptime.

import { get, toNumber } from "../../core/operations.ts";
import { isArray } from "../../es/array/is-array.ts";
import { bigAdd, bigFromInteger, bigMultiply } from "../../es/bigint/arithmetic.ts";
import { elapsedTime } from "../../web/performance.ts";
import { ASSIGNED_ATTRIBUTES } from "../attributes.ts";
import { throwArgumentType, throwOutOfRange } from "../errors.ts";
import { processObject } from "./object.ts";

const NANOSECONDS_PER_SECOND = 1000000000;

function wholeSeconds(milliseconds: number): i53 {
  return floor(milliseconds / 1000);
}

function spareNanoseconds(milliseconds: number): i53 {
  return floor((milliseconds % 1000) * 1000000);
}

function hrtime(this: unknown, since: unknown): unknown {
  const now = monotonicClock();
  if (since === undefined) return [wholeSeconds(now), spareNanoseconds(now)];
  if (!isArray(since)) throwArgumentType("time", "an instance of Array", since);
  const length = toNumber(get(since, "length"));
  if (length !== 2) throwOutOfRange("time", "2", length);
  const seconds = wholeSeconds(now) - toNumber(get(since, 0));
  const nanoseconds = spareNanoseconds(now) - toNumber(get(since, 1));
  if (nanoseconds < 0) return [seconds - 1, nanoseconds + NANOSECONDS_PER_SECOND];
  return [seconds, nanoseconds];
}

function hrtimeBigInt(this: unknown): unknown {
  const now = monotonicClock();
  const seconds = bigFromInteger(wholeSeconds(now));
  const whole = bigMultiply(seconds, bigFromInteger(NANOSECONDS_PER_SECOND));
  return bigAdd(whole, bigFromInteger(spareNanoseconds(now)));
}

const hrtimeObject = builtinFunction(hrtime);
defineMembers(hrtimeObject, { bigint: hrtimeBigInt }, ASSIGNED_ATTRIBUTES);
defineMembers(
  processObject,
  {
    hrtime: hrtimeObject,
    uptime(this: unknown): number {
      return elapsedTime() / 1000;
    },
  },
  ASSIGNED_ATTRIBUTES,
);
