// @opaque
// Finds the first place where a program matches.

import { stringIndexOf } from "../../../core/strings.ts";
import { UNBOUNDED_COUNT } from "../syntax/reader.ts";
import { guardPasses, OP_SET, OP_TEXT, type PatternProgram } from "./bytecode.ts";
import { interpretPattern } from "./interpret.ts";
import { MatchSubject } from "./subject.ts";

/** One will do, since no other code runs during a search. */
let sharedSubject: MatchSubject | null = null;

/** Tells whether there is a match at `from`, or unless `sticky` after it, and fills `registers`. */
export function searchPattern(
  program: PatternProgram,
  text: string,
  from: i32,
  sticky: boolean,
  registers: Int32s,
): boolean {
  const subject = (sharedSubject ??= new MatchSubject());
  subject.load(text, program.unicode);
  // As in V8, a search that is told to start inside a surrogate pair starts just before it.
  const start = subject.splitsPair(from) ? from - 1 : from;
  // A tokeniser tries many patterns at one place, and most fail on its first character.
  const once = sticky || program.anchored;
  if (once && !guardPasses(program.sets, program.startGuard, subject.bitAt(start))) return false;
  for (let i = 0; i < program.registerCount; i++) registers[i] = -1;
  return tryStarts(program, subject, start, once, registers);
}

/** @inline */
function tryStarts(
  program: PatternProgram,
  subject: MatchSubject,
  from: i32,
  once: boolean,
  registers: Int32s,
): boolean {
  let start: i32 = from;
  for (;;) {
    if (!once) start = nextCandidate(program, subject, start);
    if (start < 0) return false;
    const end = interpretPattern(program, subject, registers, start);
    if (end >= 0) {
      registers[0] = start;
      registers[1] = end;
      return true;
    }
    if (once || start === subject.length) return false;
    start = afterFailure(program, subject, start);
  }
}

/** The first position from `from` on that cheap tests do not rule out, or -1. */
function nextCandidate(program: PatternProgram, subject: MatchSubject, from: i32): i32 {
  if (program.prefix.length > 0) return stringIndexOf(subject.text, program.prefix, from);
  const sets = program.sets;
  const guard = program.startGuard;
  const needsBoundary = program.startsAtWordBoundary;
  for (let position: i32 = from; position <= subject.length; position++) {
    position = subject.skipLatin1Until(position, sets, guard);
    if (!guardPasses(sets, guard, subject.bitAt(position))) continue;
    if (needsBoundary && !subject.isWordBoundary(position, false)) continue;
    if (takesFirstSteps(program, subject, position)) return position;
  }
  return -1;
}

/** Tries the sets and texts that every match starts with, which costs less than starting the interpreter. @inline */
function takesFirstSteps(program: PatternProgram, subject: MatchSubject, start: i32): boolean {
  const code = program.code;
  let position: i32 = start;
  for (let address: i32 = program.firstStep; position >= 0;) {
    const operand = code[address + 1 < code.length ? address + 1 : address];
    if (code[address] === OP_SET) {
      position = subject.stepOverMember(position, program.sets, operand);
      address += 2;
    } else if (code[address] === OP_TEXT) {
      position = subject.stepOverText(position, code, address + 2, operand);
      address += 2 + operand;
    } else {
      return true;
    }
  }
  return false;
}

/** @inline */
function afterFailure(program: PatternProgram, subject: MatchSubject, start: i32): i32 {
  if (program.leadingRepeat < 0) return start + 1;
  const end = subject.endOfRun(start, program.sets, program.leadingRepeat, UNBOUNDED_COUNT);
  return end > start ? end : start + 1;
}
