// @opaque
// Builds the pool of sets, and works out the guards: what the subject must hold at a position for the
// code at an address to have any chance. They spare the matcher most of its backtracking.

import { IntList } from "../../../support/int-list.ts";
import type { CodePointSet } from "../../unicode/tables.ts";
import { AT_INPUT_END, AT_LINE_END } from "../syntax/tree.ts";
import {
  BEYOND_LATIN1,
  END_OF_SUBJECT,
  GUARD_WORDS,
  NEVER_RETREAT,
  OP_ASSERT,
  OP_FILL,
  OP_JUMP,
  OP_LOOK,
  OP_LOOK_ACCEPT,
  OP_LOOK_REJECT,
  OP_LOOP,
  OP_LOOP_END,
  OP_MATCH,
  OP_REPEAT,
  OP_SAVE,
  OP_SET,
  OP_SKIP,
  OP_SPLIT,
  OP_TEXT,
  OPEN_GUARD,
  PATTERN_ENTRY,
} from "./bytecode.ts";
import { skipSaves } from "./start.ts";

/** How many instructions are followed for one guard. This also ends the walk around an empty loop. */
const STEP_BUDGET = 64;

export class SetPool {
  words: IntList;
  stepsLeft: i32 = 0;

  constructor() {
    this.words = new IntList();
    for (let i = 0; i < GUARD_WORDS; i++) this.words.push(-1);
  }

  addEmptyGuard(): i32 {
    for (let i = 0; i < GUARD_WORDS; i++) this.words.push(0);
    return this.words.length - GUARD_WORDS;
  }

  addSet(points: CodePointSet): i32 {
    const set = this.addEmptyGuard();
    for (let range: i32 = 0; range < points.length; range += 2) {
      const end = points[range + 1];
      for (let unit = points[range]; unit < end && unit < BEYOND_LATIN1; unit++) {
        this.allow(set, unit);
      }
      if (end > BEYOND_LATIN1) this.allow(set, BEYOND_LATIN1);
    }
    this.words.push(points.length);
    for (let i = 0; i < points.length; i++) this.words.push(points[i]);
    return set;
  }

  /**
   * Fills in the guards of the instructions at these addresses, and gives that of the whole pattern.
   * Going from last to first lets a long chain of alternatives reuse the guards of its tail.
   */
  addGuards(code: Int32s, addresses: IntList): i32 {
    for (let i: i32 = addresses.length - 1; i >= 0; i--) {
      const address = addresses.items[i];
      if (code[address] === OP_SPLIT) {
        const first = this.guardOf(code, code[address + 1]);
        code[address + 4] = this.guardOf(code, code[address + 2]);
        code[address + 3] = first;
      } else if (code[address] === OP_SKIP) {
        // The split that follows prefers to leave the repeat.
        code[address + 2] = code[address + 6];
      } else if (code[address] === OP_LOOK) {
        code[address + 4] = this.guardOf(code, address + 5);
      } else if (cannotFail(code, address + 6)) {
        code[address + 5] = NEVER_RETREAT;
      } else {
        const guard = this.guardOf(code, address + 6);
        code[address + 5] = this.overlap(guard, code[address + 1]) ? guard : NEVER_RETREAT;
      }
    }
    return this.guardOf(code, PATTERN_ENTRY);
  }

  guardOf(code: Int32s, address: i32): i32 {
    const guard = this.addEmptyGuard();
    this.stepsLeft = STEP_BUDGET;
    if (this.gather(code, address, guard)) return guard;
    this.words.length = guard;
    return OPEN_GUARD;
  }

  /** Allows all that the code at an address can start with. False if that may be anything. */
  gather(code: Int32s, address: i32, guard: i32): boolean {
    if (--this.stepsLeft < 0) return false;
    const operand = code[address + 1 < code.length ? address + 1 : address];
    switch (code[address]) {
      case OP_TEXT:
        this.allow(guard, code[address + 2] < BEYOND_LATIN1 ? code[address + 2] : BEYOND_LATIN1);
        return true;
      case OP_SET:
        this.allowAll(guard, operand);
        return true;
      case OP_REPEAT:
        this.allowAll(guard, operand);
        return code[address + 2] > 0 || this.gather(code, address + 6, guard);
      case OP_SKIP:
        return this.gather(code, address + 3, guard);
      case OP_SPLIT:
        return this.gatherWay(code, address + 1, guard) && this.gatherWay(code, address + 2, guard);
      case OP_JUMP:
        return this.gather(code, operand, guard);
      case OP_SAVE:
        return this.gather(code, address + 2, guard);
      case OP_FILL:
        return this.gather(code, address + 4, guard);
      case OP_LOOP:
        return this.gather(code, address + 6, guard);
      case OP_LOOK:
        return this.gather(code, code[address + 3], guard) || this.allowLook(code, address, guard);
      case OP_LOOP_END:
        return this.gather(code, code[address + 3], guard);
      case OP_ASSERT:
        return this.allowEnding(guard, operand) || this.gather(code, address + 2, guard);
      default:
        return false;
    }
  }

  /** Gathers one way of a split, given the address of the operand that names it. */
  gatherWay(code: Int32s, way: i32, guard: i32): boolean {
    const known = code[way + 2];
    if (known === OPEN_GUARD) return this.gather(code, code[way], guard);
    this.allowAll(guard, known);
    return true;
  }

  /** Allows what a positive lookaround's body starts with. False if that is unknown, or it is negative. */
  allowLook(code: Int32s, address: i32, guard: i32): boolean {
    if (code[address + 2] !== 0 || code[address + 4] === OPEN_GUARD) return false;
    this.allowAll(guard, code[address + 4]);
    return true;
  }

  /** Allows what `$` can be followed by. False for any other assertion. */
  allowEnding(guard: i32, assertion: i32): boolean {
    if (assertion !== AT_INPUT_END && assertion !== AT_LINE_END) return false;
    this.allow(guard, END_OF_SUBJECT);
    if (assertion === AT_LINE_END) {
      this.allow(guard, 0x0a);
      this.allow(guard, 0x0d);
      this.allow(guard, BEYOND_LATIN1);
    }
    return true;
  }

  allow(guard: i32, bit: i32): void {
    this.words.items[guard + (bit >> 5)] |= 1 << (bit & 31);
  }

  allowAll(guard: i32, other: i32): void {
    const words = this.words.items;
    for (let i = 0; i < GUARD_WORDS; i++) words[guard + i] |= words[other + i];
  }

  overlap(a: i32, b: i32): boolean {
    const words = this.words.items;
    for (let i = 0; i < GUARD_WORDS; i++) if ((words[a + i] & words[b + i]) !== 0) return true;
    return false;
  }
}

/** Whether only saves lie between an address and the end of the pattern or of a lookaround's body. */
function cannotFail(code: Int32s, address: i32): boolean {
  const op = code[skipSaves(code, address)];
  return op === OP_MATCH || op === OP_LOOK_ACCEPT || op === OP_LOOK_REJECT;
}
