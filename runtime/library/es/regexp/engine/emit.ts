// @opaque
// Turns a pattern's tree into instructions.

import { IntList } from "../../../support/int-list.ts";
import { isSurrogate, leadSurrogateOf, trailSurrogateOf } from "../../unicode/code-points.ts";
import type { NamedGroup } from "../syntax/group-names.ts";
import { UNBOUNDED_COUNT } from "../syntax/reader.ts";
import {
  AssertionPattern,
  BackreferencePattern,
  CapturePattern,
  ChoicePattern,
  LookaroundPattern,
  type PatternNode,
  RepeatPattern,
  SequencePattern,
  SetPattern,
} from "../syntax/tree.ts";
import {
  OP_ASSERT,
  OP_BACKREFERENCE,
  OP_FAIL,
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
  OPEN_GUARD,
  PatternProgram,
} from "./bytecode.ts";
import { SetPool } from "./guards.ts";
import { studyStart } from "./start.ts";

class Emitter {
  code: IntList;
  pool: SetPool;
  /** The addresses of the instructions that have guards, ascending. */
  guarded: IntList;
  names: NamedGroup | null;
  registerCount: i32;
  unicode: boolean;
  /** Inside a lookbehind. */
  backward: boolean = false;
  hasBackreferences: boolean = false;

  constructor(groupCount: i32, names: NamedGroup | null, unicode: boolean) {
    this.code = new IntList();
    this.pool = new SetPool();
    this.guarded = new IntList();
    this.names = names;
    this.registerCount = (groupCount + 1) << 1;
    this.unicode = unicode;
  }

  /** Appends two numbers and gives the address of the first. */
  put(first: i32, second: i32): i32 {
    this.code.push(first);
    this.code.push(second);
    return this.code.length - 2;
  }

  /** Makes the operand at an address point to the next instruction. */
  land(operand: i32): void {
    this.code.items[operand] = this.code.length;
  }

  /** Emits a choice whose ways `aimSplit` fills in. */
  split(): i32 {
    const address = this.put(OP_SPLIT, 0);
    this.code.push(0);
    this.put(OPEN_GUARD, OPEN_GUARD);
    this.guarded.push(address);
    return address;
  }

  /** Has a split choose between a body and the next instruction. */
  aimSplit(split: i32, body: i32, prefersBody: boolean): void {
    this.code.items[prefersBody ? split + 1 : split + 2] = body;
    this.land(prefersBody ? split + 2 : split + 1);
  }
}

export function emitPattern(
  tree: PatternNode,
  groupCount: i32,
  names: NamedGroup | null,
  unicode: boolean,
): PatternProgram {
  const out = new Emitter(groupCount, names, unicode);
  out.code.push(OP_FAIL);
  emit(out, tree);
  out.code.push(OP_MATCH);
  const code = out.code.toInt32s();
  const startGuard = out.pool.addGuards(code, out.guarded);
  const program = new PatternProgram(code, out.pool.words.toInt32s(), out.registerCount, unicode);
  program.startGuard = startGuard;
  studyStart(program, out.hasBackreferences);
  return program;
}

function emit(out: Emitter, node: PatternNode): void {
  if (node instanceof SetPattern) emitSet(out, node);
  else if (node instanceof SequencePattern) emitSequence(out, node);
  else if (node instanceof ChoicePattern) emitChoice(out, node);
  else if (node instanceof CapturePattern) emitCapture(out, node);
  else if (node instanceof RepeatPattern) emitRepeat(out, node);
  else if (node instanceof LookaroundPattern) emitLookaround(out, node);
  else if (node instanceof AssertionPattern) out.put(OP_ASSERT, node.kind);
  else emitBackreference(out, node as BackreferencePattern);
}

/** The one character that a node matches, if comparing code units is enough to find it; or -1. */
function literalOf(out: Emitter, node: PatternNode): i32 {
  if (out.backward || !(node instanceof SetPattern)) return -1;
  const points = node.points;
  if (points.length !== 2 || points[1] !== points[0] + 1) return -1;
  return out.unicode && isSurrogate(points[0]) ? -1 : points[0];
}

/** Adds to the OP_TEXT at an address, which is the last instruction. */
function extendText(out: Emitter, text: i32, point: i32): void {
  if (point > 0xffff) out.put(leadSurrogateOf(point), trailSurrogateOf(point));
  else out.code.push(point);
  out.code.items[text + 1] = out.code.length - text - 2;
}

function emitSet(out: Emitter, node: SetPattern): void {
  const literal = literalOf(out, node);
  if (literal >= 0) extendText(out, out.put(OP_TEXT, 0), literal);
  else out.put(out.backward ? OP_SET_BACKWARD : OP_SET, out.pool.addSet(node.points));
}

function emitSequence(out: Emitter, sequence: SequencePattern): void {
  let text: i32 = -1;
  let node = out.backward ? sequence.last : sequence.first;
  for (; node !== null; node = out.backward ? node.previous : node.next) {
    const literal = literalOf(out, node);
    if (literal >= 0) {
      if (text < 0) text = out.put(OP_TEXT, 0);
      extendText(out, text, literal);
    } else {
      text = -1;
      emit(out, node);
    }
  }
}

function emitChoice(out: Emitter, choice: ChoicePattern): void {
  const jumps = new IntList();
  for (let node = choice.first; node !== null; node = node.next) {
    if (node.next === null) {
      emit(out, node);
      break;
    }
    const split = out.split();
    const body = out.code.length;
    emit(out, node);
    jumps.push(out.put(OP_JUMP, 0));
    out.aimSplit(split, body, true);
  }
  for (let i = 0; i < jumps.length; i++) out.land(jumps.items[i] + 1);
}

function emitCapture(out: Emitter, capture: CapturePattern): void {
  const entered = (capture.group << 1) + (out.backward ? 1 : 0);
  out.put(OP_SAVE, entered);
  emit(out, capture.body);
  out.put(OP_SAVE, entered ^ 1);
}

function emitBackreference(out: Emitter, reference: BackreferencePattern): void {
  out.hasBackreferences = true;
  if (reference.name === null) {
    emitGroupReference(out, reference.group, reference.ignoreCase);
    return;
  }
  // At most one group of a name has matched, and a reference to any other matches the empty string.
  for (let named = out.names; named !== null; named = named.next) {
    if (identical(named.name, reference.name))
      emitGroupReference(out, named.group, reference.ignoreCase);
  }
}

function emitGroupReference(out: Emitter, group: i32, ignoreCase: boolean): void {
  out.put(OP_BACKREFERENCE, group);
  out.put(ignoreCase ? 1 : 0, out.backward ? 1 : 0);
}

function emitLookaround(out: Emitter, look: LookaroundPattern): void {
  const register = out.registerCount++;
  const start = out.put(OP_LOOK, register);
  out.put(0, 0);
  out.code.push(OPEN_GUARD);
  out.guarded.push(start);
  const wasBackward = out.backward;
  out.backward = look.behind;
  emit(out, look.body);
  out.backward = wasBackward;
  out.put(look.negative ? OP_LOOK_REJECT : OP_LOOK_ACCEPT, register);
  if (look.negative) out.land(start + 2);
  out.land(start + 3);
}

function emitRepeat(out: Emitter, repeat: RepeatPattern): void {
  const body = repeat.body;
  if (repeat.alwaysEmpty || (repeat.least === 1 && repeat.most === 1)) {
    // An optional round that matches nothing is rejected, and required ones are all alike.
    if (repeat.least > 0) emit(out, body);
  } else if (body instanceof SetPattern && !out.backward) {
    emitSetRepeat(out, repeat, body);
  } else if (body.canBeEmpty) {
    emitCountedLoop(out, repeat);
  } else if (repeat.least === 0 && repeat.most === 1) {
    emitOptional(out, repeat);
  } else if (repeat.least <= 1 && repeat.most === UNBOUNDED_COUNT) {
    emitPlainLoop(out, repeat);
  } else {
    emitCountedLoop(out, repeat);
  }
}

function emitSetRepeat(out: Emitter, repeat: RepeatPattern, body: SetPattern): void {
  if (repeat.greedy || repeat.least === repeat.most) {
    emitGreedyRun(out, out.pool.addSet(body.points), repeat.least, repeat.most);
  } else if (repeat.most === UNBOUNDED_COUNT) {
    const set = out.pool.addSet(body.points);
    if (repeat.least > 0) emitGreedyRun(out, set, repeat.least, repeat.least);
    emitLazyRun(out, set);
  } else {
    emitCountedLoop(out, repeat);
  }
}

function emitGreedyRun(out: Emitter, set: i32, least: i32, most: i32): void {
  out.guarded.push(out.put(OP_REPEAT, set));
  out.put(least, most);
  out.put(OP_RETREAT, OPEN_GUARD);
}

function emitLazyRun(out: Emitter, set: i32): void {
  const head = out.put(OP_SKIP, set);
  out.code.push(OPEN_GUARD);
  out.guarded.push(head);
  const split = out.split();
  const step = out.put(OP_SET, set);
  out.put(OP_JUMP, head);
  out.aimSplit(split, step, false);
}

function emitOptional(out: Emitter, repeat: RepeatPattern): void {
  const split = out.split();
  const body = out.code.length;
  emit(out, repeat.body);
  out.aimSplit(split, body, repeat.greedy);
}

/** For * and + over a body that always advances. The choice is at the bottom. */
function emitPlainLoop(out: Emitter, repeat: RepeatPattern): void {
  const entry = repeat.least === 0 ? out.put(OP_JUMP, 0) : -1;
  const body = out.code.length;
  emitRound(out, repeat);
  if (entry >= 0) out.land(entry + 1);
  out.aimSplit(out.split(), body, repeat.greedy);
}

function emitCountedLoop(out: Emitter, repeat: RepeatPattern): void {
  const counter = out.registerCount;
  out.registerCount += 2;
  emitFill(out, counter, counter + 1, 0);
  const head = out.put(OP_LOOP, counter);
  out.put(repeat.least, repeat.most);
  out.put(0, 0);
  const split = out.split();
  const body = out.code.length;
  out.land(head + 4);
  if (repeat.body.canBeEmpty) out.put(OP_SAVE, counter + 1);
  emitRound(out, repeat);
  out.put(OP_LOOP_END, counter);
  out.put(repeat.body.canBeEmpty ? repeat.least : UNBOUNDED_COUNT, head);
  out.land(head + 5);
  out.aimSplit(split, body, repeat.greedy);
}

/** Each round starts with the groups inside it unmatched. */
function emitRound(out: Emitter, repeat: RepeatPattern): void {
  if (repeat.endGroup > repeat.firstGroup) {
    emitFill(out, repeat.firstGroup << 1, repeat.endGroup << 1, -1);
  }
  emit(out, repeat.body);
}

function emitFill(out: Emitter, start: i32, end: i32, value: i32): void {
  out.put(OP_FILL, start);
  out.put(end, value);
}
