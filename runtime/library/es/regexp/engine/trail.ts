// @opaque
// The matcher's stack, which is on the heap so that a long subject cannot overflow the real one.
//
// A frame is three numbers. A choice holds the address and position to go on from, and for OP_RETREAT
// the position that it may not go below. An undo holds a register's complement and its old value.

import { throwStackOverflow } from "../../../core/errors.ts";

export const TRAIL_FRAME = 3;
const INITIAL_SIZE = 384;
/** A longer trail is given back to the collector when its search ends. */
const RETAINED_SIZE = 0x10000;
/** 384 MB. V8 stops at 64 MB, but needs less room for the same search. */
const MAX_SIZE = INITIAL_SIZE << 18;

let retained: Int32s | null = null;

/** @inline */
export function emptyTrail(): Int32s {
  return (retained ??= newInt32s(INITIAL_SIZE));
}

/**
 * A larger trail with the same frames, and room for at least `needed` numbers more.
 * @cold
 */
export function growTrail(trail: Int32s, top: i32, needed: i32): Int32s {
  let size: i32 = trail.length;
  while (size - top < needed) size <<= 1;
  if (size > MAX_SIZE) throwStackOverflow();
  const larger = newInt32s(size);
  copyInt32s(larger, 0, trail, 0, top);
  retained = larger;
  return larger;
}

/** @inline */
export function releaseLongTrail(): void {
  if (retained !== null && retained.length > RETAINED_SIZE) retained = null;
}

/** @inline */
export function pushChoice(trail: Int32s, top: i32, address: i32, position: i32, floor: i32): i32 {
  trail[top] = address;
  trail[top + 1] = position;
  trail[top + 2] = floor;
  return top + TRAIL_FRAME;
}

/**
 * Changes a register so that backtracking changes it back.
 * @inline
 */
export function assignRegister(
  trail: Int32s,
  top: i32,
  registers: Int32s,
  register: i32,
  value: i32,
): i32 {
  trail[top] = ~register;
  trail[top + 1] = registers[register];
  registers[register] = value;
  return top + TRAIL_FRAME;
}

/** Drops the choices from `base` up, and keeps the undos. */
export function cutChoices(trail: Int32s, top: i32, base: i32): i32 {
  let kept: i32 = base;
  for (let frame: i32 = base; frame < top; frame += TRAIL_FRAME) {
    if (trail[frame] >= 0) continue;
    trail[kept] = trail[frame];
    trail[kept + 1] = trail[frame + 1];
    kept += TRAIL_FRAME;
  }
  return kept;
}
