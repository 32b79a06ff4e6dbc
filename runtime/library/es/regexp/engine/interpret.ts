// @opaque
// The backtracking matcher. It is one loop so that its state stays in machine registers.

import {
  BEYOND_LATIN1,
  guardPasses,
  NEVER_RETREAT,
  OP_ASSERT,
  OP_BACKREFERENCE,
  OP_FILL,
  OP_JUMP,
  OP_LOOK,
  OP_LOOK_ACCEPT,
  OP_LOOK_REJECT,
  OP_LOOP,
  OP_LOOP_END,
  OP_MATCH,
  OP_REPEAT,
  OP_RETREAT,
  OP_SAVE,
  OP_SET,
  OP_SET_BACKWARD,
  OP_SKIP,
  OP_SPLIT,
  OP_TEXT,
  PATTERN_ENTRY,
  type PatternProgram,
} from "./bytecode.ts";
import type { MatchSubject } from "./subject.ts";
import {
  assignRegister,
  cutChoices,
  emptyTrail,
  growTrail,
  pushChoice,
  TRAIL_FRAME,
} from "./trail.ts";

/**
 * Where the match that starts at `start` ends. If there is none it gives -1, and the groups'
 * registers are as they were. An instruction fails by making `position` negative.
 */
export function interpretPattern(
  program: PatternProgram,
  subject: MatchSubject,
  registers: Int32s,
  start: i32,
): i32 {
  const code = program.code;
  const sets = program.sets;
  // No instruction pushes more frames than there are registers.
  const headroom = imul(program.registerCount, TRAIL_FRAME);
  let trail = emptyTrail();
  let highestTop: i32 = trail.length - headroom;
  let top: i32 = 0;
  let pc: i32 = PATTERN_ENTRY;
  let position: i32 = start;
  let floor: i32 = 0;
  for (;;) {
    if (top > highestTop) {
      trail = growTrail(trail, top, headroom);
      highestTop = trail.length - headroom;
    }
    switch (code[pc]) {
      case OP_MATCH:
        return position;
      case OP_TEXT:
        position = subject.stepOverText(position, code, pc + 2, code[pc + 1]);
        pc += 2 + code[pc + 1];
        break;
      case OP_SET:
        position = subject.stepOverMember(position, sets, code[pc + 1]);
        pc += 2;
        break;
      case OP_SET_BACKWARD:
        position = subject.stepBackOverMember(position, sets, code[pc + 1]);
        pc += 2;
        break;
      case OP_REPEAT: {
        const end = subject.endOfRun(position, sets, code[pc + 1], code[pc + 3]);
        floor = subject.stepOverAny(position, code[pc + 2], end);
        position = floor < 0 ? -1 : end;
        pc += end === floor || code[pc + 5] === NEVER_RETREAT ? 6 : 4;
        break;
      }
      case OP_RETREAT:
        position = retreat(subject, position, floor, sets, code[pc + 1]);
        if (position > floor) top = pushChoice(trail, top, pc, position - 1, floor);
        pc += 2;
        break;
      case OP_SKIP:
        position = skip(subject, position, sets, code[pc + 1], code[pc + 2]);
        pc += 3;
        break;
      case OP_SPLIT: {
        const bit = subject.bitAt(position);
        const second = guardPasses(sets, code[pc + 4], bit) ? code[pc + 2] : 0;
        if (!guardPasses(sets, code[pc + 3], bit)) {
          pc = second;
          break;
        }
        if (second !== 0) top = pushChoice(trail, top, second, position, 0);
        pc = code[pc + 1];
        break;
      }
      case OP_JUMP:
        pc = code[pc + 1];
        break;
      case OP_SAVE:
        top = assignRegister(trail, top, registers, code[pc + 1], position);
        pc += 2;
        break;
      case OP_FILL:
        for (let register = code[pc + 1]; register < code[pc + 2]; register++) {
          top = assignRegister(trail, top, registers, register, code[pc + 3]);
        }
        pc += 4;
        break;
      case OP_LOOP: {
        const count = registers[code[pc + 1]];
        pc = count < code[pc + 2] ? code[pc + 4] : count < code[pc + 3] ? pc + 6 : code[pc + 5];
        break;
      }
      case OP_LOOP_END: {
        const counter = code[pc + 1];
        const count = registers[counter];
        if (count >= code[pc + 2] && position === registers[counter + 1]) position = -1;
        else top = assignRegister(trail, top, registers, counter, count + 1);
        pc = code[pc + 3];
        break;
      }
      case OP_ASSERT:
        if (!subject.satisfies(position, code[pc + 1])) position = -1;
        pc += 2;
        break;
      case OP_BACKREFERENCE:
        position = stepOverGroup(subject, position, registers, code, pc);
        pc += 4;
        break;
      case OP_LOOK:
        if (!guardPasses(sets, code[pc + 4], subject.bitAt(position))) {
          pc = code[pc + 2];
          break;
        }
        // This needs no undo: nothing backtracks into a lookaround that has ended.
        registers[code[pc + 1]] = top;
        top = pushChoice(trail, top, code[pc + 2], position, 0);
        pc += 5;
        break;
      case OP_LOOK_ACCEPT:
        position = trail[registers[code[pc + 1]] + 1];
        top = cutChoices(trail, top, registers[code[pc + 1]]);
        pc += 2;
        break;
      case OP_LOOK_REJECT:
        top = cutChoices(trail, top, registers[code[pc + 1]]);
        position = -1;
        break;
      default:
        position = -1;
    }
    while (position < 0) {
      if (top === 0) return -1;
      top -= TRAIL_FRAME;
      pc = trail[top];
      if (pc < 0) {
        registers[~pc] = trail[top + 1];
      } else {
        position = trail[top + 1];
        floor = trail[top + 2];
      }
    }
  }
}

/**
 * The last position down to `floor` that is worth going on from.
 * @inline
 */
function retreat(subject: MatchSubject, from: i32, floor: i32, sets: Int32s, guard: i32): i32 {
  let position: i32 = from;
  for (; position > floor; position--) {
    if (guardPasses(sets, guard, subject.bitAt(position)) && !subject.splitsPair(position)) break;
  }
  return position;
}

/** Leaves characters beyond Latin-1 to the instructions that follow. */
function skip(subject: MatchSubject, from: i32, sets: Int32s, set: i32, guard: i32): i32 {
  for (let position: i32 = from; ; position++) {
    const bit = subject.bitAt(position);
    if (bit >= BEYOND_LATIN1 || guardPasses(sets, guard, bit)) return position;
    if (!guardPasses(sets, set, bit)) return -1;
  }
}

function stepOverGroup(
  subject: MatchSubject,
  position: i32,
  registers: Int32s,
  code: Int32s,
  pc: i32,
): i32 {
  const start = registers[code[pc + 1] << 1];
  const end = registers[(code[pc + 1] << 1) + 1];
  // Inside its own group, only one end is set.
  if (start < 0 || end < 0) return position;
  return subject.stepOverCopy(position, start, end, code[pc + 2] !== 0, code[pc + 3] !== 0);
}
