// @opaque
// Learns from a program's first instructions where a search need not try it.

import { StringBuilder } from "../../../support/string-builder.ts";
import { UNBOUNDED_COUNT } from "../syntax/reader.ts";
import { AT_INPUT_START, AT_WORD_BOUNDARY } from "../syntax/tree.ts";
import {
  OP_ASSERT,
  OP_REPEAT,
  OP_SAVE,
  OP_SPLIT,
  OP_TEXT,
  PATTERN_ENTRY,
  type PatternProgram,
} from "./bytecode.ts";

export function studyStart(program: PatternProgram, hasBackreferences: boolean): void {
  const code = program.code;
  let address = skipSaves(code, PATTERN_ENTRY);
  program.anchored = isAnchored(code, address);
  if (asserts(code, address, AT_WORD_BOUNDARY)) {
    program.startsAtWordBoundary = true;
    address = skipSaves(code, address + 2);
  }
  program.firstStep = address;
  if (code[address] === OP_TEXT) {
    program.prefix = textAt(code, address);
  } else if (code[address] === OP_REPEAT && code[address + 3] === UNBOUNDED_COUNT) {
    // A reference to a group would make the rest of the match depend on where it started.
    if (!hasBackreferences) program.leadingRepeat = code[address + 1];
  }
}

export function skipSaves(code: Int32s, start: i32): i32 {
  let address: i32 = start;
  while (code[address] === OP_SAVE) address += 2;
  return address;
}

function asserts(code: Int32s, address: i32, kind: i32): boolean {
  return code[address] === OP_ASSERT && code[address + 1] === kind;
}

/** Whether each alternative starts with `^`. */
function isAnchored(code: Int32s, start: i32): boolean {
  let address: i32 = start;
  while (code[address] === OP_SPLIT && code[address + 2] > address) {
    if (!asserts(code, skipSaves(code, code[address + 1]), AT_INPUT_START)) return false;
    address = skipSaves(code, code[address + 2]);
  }
  return asserts(code, address, AT_INPUT_START);
}

function textAt(code: Int32s, address: i32): string {
  const text = new StringBuilder();
  for (let i = 0; i < code[address + 1]; i++) text.appendUnit(code[address + 2 + i]);
  return text.finish();
}
