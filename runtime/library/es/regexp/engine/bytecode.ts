// @opaque
// The matcher's instructions, each with the operands that follow it in the code.
//
// Registers 2n and 2n + 1 hold where group n starts and ends, or -1; loops and lookarounds have those
// after them. A `set` or `guard` is an offset into the pool of sets, which is described below.

/** Backtracks. The code starts with one, so that address zero is a way to fail. */
export const OP_FAIL = 0;
export const OP_MATCH = 1;
/** count, units... */
export const OP_TEXT = 2;
/** set. Steps over one member. */
export const OP_SET = 3;
/** set */
export const OP_SET_BACKWARD = 4;
/** set, least, most. Steps over as many members as it may. OP_RETREAT always follows. */
export const OP_REPEAT = 5;
/** guard. Gives back what OP_REPEAT took, bit by bit; with NEVER_RETREAT, nothing. */
export const OP_RETREAT = 6;
/** set, guard. Steps over members until the guard passes: the quick part of a lazy repeat. */
export const OP_SKIP = 7;
/** first, second, the first's guard, the second's guard. Goes to `first`, and on failure `second`. */
export const OP_SPLIT = 8;
/** target */
export const OP_JUMP = 9;
/** register. Stores the position. */
export const OP_SAVE = 10;
/** start, end, value. Stores the value in a range of registers. */
export const OP_FILL = 11;
/** counter, least, most, body, exit. Goes on to an OP_SPLIT only if the count leaves a choice. */
export const OP_LOOP = 12;
/**
 * counter, least, head. Counts a round and goes to the OP_LOOP. From `least` rounds on, one fails if
 * it ends where it began, which the register after the counter holds.
 */
export const OP_LOOP_END = 13;
/** kind */
export const OP_ASSERT = 14;
/** group, ignoreCase, backward */
export const OP_BACKREFERENCE = 15;
/** register, where to go if the body fails, the address after the body, the body's guard */
export const OP_LOOK = 16;
/** register. The body of a positive lookaround has matched. */
export const OP_LOOK_ACCEPT = 17;
/** register. The body of a negative lookaround has matched. */
export const OP_LOOK_REJECT = 18;

export const PATTERN_ENTRY = 1;
export const NEVER_RETREAT = -1;

// A guard is a bit for each thing that the subject can hold at a position: each Latin-1 character, any
// other, or its end. If the bit is clear, the code that it guards is sure to fail there. A set starts
// with the same bits, and goes on with the count of its boundaries and then the boundaries.
export const BEYOND_LATIN1 = 256;
export const END_OF_SUBJECT = 257;
export const GUARD_WORDS = 9;
/** The pool starts with the guard that lets everything pass. */
export const OPEN_GUARD = 0;

/** @inline */
export function guardPasses(sets: Int32s, guard: i32, bit: i32): boolean {
  return ((sets[guard + (bit >> 5)] >> (bit & 31)) & 1) !== 0;
}

export class PatternProgram {
  code: Int32s;
  sets: Int32s;
  registerCount: i32;
  unicode: boolean;

  // What is known about where a match can start.
  startGuard: i32 = 0;
  /** Every match starts with this. */
  prefix: string = "";
  /** A match starts at the subject's start or nowhere. */
  anchored: boolean = false;
  startsAtWordBoundary: boolean = false;
  /** The address after the opening saves and that boundary. */
  firstStep: i32 = 0;
  /**
   * The set of an unbounded repeat that starts every match, or -1. Failing at one of its members
   * means failing at those that follow without a gap, since they have fewer places to go on from.
   */
  leadingRepeat: i32 = -1;

  constructor(code: Int32s, sets: Int32s, registerCount: i32, unicode: boolean) {
    this.code = code;
    this.sets = sets;
    this.registerCount = registerCount;
    this.unicode = unicode;
  }
}
