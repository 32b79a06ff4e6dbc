// @opaque
// Parses "[...]". Every class that comes out has had the i flag applied to it.

import { StringBuilder } from "../../../support/string-builder.ts";
import {
  CharacterClass,
  CharacterClassBuilder,
  combineClasses,
  ignoreCaseOfClass,
} from "./character-class.ts";
import { readCharacterEscape, readClassEscape } from "./escapes.ts";
import type { PatternReader } from "./reader.ts";
import {
  codePointRange,
  complementCodePoints,
  SET_DIFFERENCE,
  SET_INTERSECTION,
} from "./set-algebra.ts";

const HYPHEN = 0x2d;
const SYNTAX_IN_SETS = "()[]{}/-|";
const RESERVED_WHEN_DOUBLED = "&!#$%*+,.:;<=>?@^`~";

/** Starts after the opening bracket. */
export function parseCharacterClass(reader: PatternReader): CharacterClass {
  reader.descend();
  const negated = reader.eat("^");
  const members = reader.unicodeSets ? parseSetExpression(reader) : parseRanges(reader);
  if (!reader.eat("]")) reader.fail("Unterminated character class");
  reader.ascend();
  if (!negated) return members;
  if (members.mayHoldStrings) reader.fail("Negated character class may contain strings");
  return new CharacterClass(complementCodePoints(members.points));
}

function continues(reader: PatternReader): boolean {
  return reader.hasMore() && !reader.sees("]");
}

function withCaseRule(reader: PatternReader, members: CharacterClass): CharacterClass {
  return reader.ignoresCase() ? ignoreCaseOfClass(members, reader.unicode) : members;
}

function addRange(reader: PatternReader, into: CharacterClassBuilder, first: i32, last: i32): void {
  if (first > last) reader.fail("Range out of order in character class");
  into.addRange(first, last);
}

function parseRanges(reader: PatternReader): CharacterClass {
  const members = new CharacterClassBuilder();
  while (continues(reader)) {
    const first = addAtom(reader, members);
    if (!reader.eat("-")) continue;
    if (!continues(reader)) {
      members.addRange(HYPHEN, HYPHEN);
      break;
    }
    const last = addAtom(reader, members);
    if (first >= 0 && last >= 0) addRange(reader, members, first, last);
    else if (reader.unicode) reader.fail("Invalid character class");
    else members.addRange(HYPHEN, HYPHEN);
  }
  return withCaseRule(reader, members.finishClass());
}

/** Gives the character that it added, or -1 if it added a class. */
function addAtom(reader: PatternReader, into: CharacterClassBuilder): i32 {
  const members = reader.unicodeSets ? readSetOperand(reader) : readClassEscape(reader, true);
  if (members !== null) {
    into.addClass(members);
    return -1;
  }
  const point = readClassCharacter(reader);
  into.addRange(point, point);
  return point;
}

function readClassCharacter(reader: PatternReader): i32 {
  if (!reader.hasMore()) reader.fail("Unterminated character class");
  if (reader.sees("\\")) return readCharacterEscape(reader, true);
  if (reader.unicodeSets) {
    if (reader.seesOneOf(SYNTAX_IN_SETS)) reader.fail("Invalid character in character class");
    if (reader.peek(0) === reader.peek(1) && reader.seesOneOf(RESERVED_WHEN_DOUBLED)) {
      reader.fail("Invalid set operation in character class");
    }
  }
  return reader.readCharacter();
}

// What follows is the grammar of the v flag.

function parseSetExpression(reader: PatternReader): CharacterClass {
  const members = new CharacterClassBuilder();
  if (!continues(reader)) return members.finishClass();
  const first = addAtom(reader, members);
  if (reader.sees("--")) return parseOperations(reader, members, "--", SET_DIFFERENCE);
  if (reader.sees("&&")) return parseOperations(reader, members, "&&", SET_INTERSECTION);
  parseUnion(reader, members, first);
  return withCaseRule(reader, members.finishClass());
}

function parseUnion(reader: PatternReader, members: CharacterClassBuilder, first: i32): void {
  let previous: i32 = first;
  while (continues(reader)) {
    if (reader.sees("--")) reader.fail("Invalid set operation in character class");
    if (!reader.eat("-")) {
      previous = addAtom(reader, members);
    } else if (reader.hasMore()) {
      const last = previous < 0 ? -1 : addAtom(reader, members);
      if (last < 0) reader.fail("Invalid character class");
      addRange(reader, members, previous, last);
      previous = -1;
    }
  }
}

function parseOperations(
  reader: PatternReader,
  first: CharacterClassBuilder,
  operator: string,
  operation: i32,
): CharacterClass {
  let result = withCaseRule(reader, first.finishClass());
  while (continues(reader)) {
    if (!reader.eat(operator)) reader.fail("Invalid set operation in character class");
    if (operation === SET_INTERSECTION && reader.sees("&")) {
      reader.fail("Invalid character in character class");
    }
    const operand = readSetOperand(reader) ?? classOf(readClassCharacter(reader));
    result = combineClasses(result, withCaseRule(reader, operand), operation);
  }
  return result;
}

function classOf(point: i32): CharacterClass {
  return new CharacterClass(codePointRange(point, point));
}

/** Reads an operand, unless it is a single character. */
function readSetOperand(reader: PatternReader): CharacterClass | null {
  if (reader.eat("[")) return parseCharacterClass(reader);
  if (reader.eat("\\q")) return parseStrings(reader);
  return readClassEscape(reader, true);
}

function parseStrings(reader: PatternReader): CharacterClass {
  if (!reader.eat("{")) reader.fail("Invalid escape");
  const members = new CharacterClassBuilder();
  do {
    const text = new StringBuilder();
    while (!reader.seesOneOf("|}")) text.appendCodePoint(readClassCharacter(reader));
    members.addString(text.finish());
  } while (reader.eat("|"));
  reader.position++;
  return members.finishClass();
}
