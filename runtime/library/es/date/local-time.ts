// @opaque

import { MAX_TIME, MS_PER_DAY, MS_PER_SECOND } from "./calendar.ts";

/** How far local time is ahead of UTC. The time is not NaN. */
export function localOffsetAt(time: number): i32 {
  return timeZoneOffset(floor(time / MS_PER_SECOND)) * MS_PER_SECOND;
}

/** LocalTime. */
export function toLocalTime(time: number): number {
  return time === time ? time + localOffsetAt(time) : NaN;
}

/** UTC. A local time that a change of offset skips or repeats is read with the offset before it. */
export function fromLocalTime(local: number): number {
  if (!(abs(local) <= MAX_TIME + MS_PER_DAY)) return NaN;
  const before = localOffsetAt(local - MS_PER_DAY);
  const found = localOffsetAt(local - before);
  if (found === before) return local - before;
  return local - (localOffsetAt(local - found) === found ? found : before);
}
