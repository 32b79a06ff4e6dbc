// @opaque
// A recursive-descent parser for patterns, with Annex B's extensions and V8's error messages.

import { isAsciiDigit } from "../../unicode/code-points.ts";
import { REGEXP_MULTILINE, regExpFlagOf } from "../flags.ts";
import { characterPattern, classPattern, dotPattern, mergeSingleCharacters } from "./atoms.ts";
import { readCharacterEscape, readClassEscape } from "./escapes.ts";
import { lastGroupNamed, NamedGroup, readGroupName } from "./group-names.ts";
import { parseCharacterClass } from "./parse-class.ts";
import { PatternReader, UNBOUNDED_COUNT } from "./reader.ts";
import {
  AssertionPattern,
  AT_INPUT_END,
  AT_INPUT_START,
  AT_LINE_END,
  AT_LINE_START,
  AT_WORD_BOUNDARY,
  BackreferencePattern,
  CapturePattern,
  ChoicePattern,
  LookaroundPattern,
  NOT_AT_WORD_BOUNDARY,
  type PatternNode,
  RepeatPattern,
  SequencePattern,
  WITH_FOLDED_WORDS,
} from "./tree.ts";

/** V8's limit. */
const MAX_GROUPS = 32767;

/** A disjunction that is being parsed, by the numbers of the groups in its finished alternatives. */
class OpenDisjunction {
  firstGroup: i32;
  endGroup: i32;
  outer: OpenDisjunction | null;

  constructor(firstGroup: i32, outer: OpenDisjunction | null) {
    this.firstGroup = firstGroup;
    this.endGroup = firstGroup;
    this.outer = outer;
  }
}

/** A list of the names that \k refers to. A group may come after a reference to it. */
class NameReference {
  name: string;
  next: NameReference | null;

  constructor(name: string, next: NameReference | null) {
    this.name = name;
    this.next = next;
  }
}

export class PatternParser extends PatternReader {
  /** The capturing groups opened so far, and in the whole pattern. */
  groupCount: i32 = 0;
  totalGroupCount: i32 = 0;
  names: NamedGroup | null = null;
  lastName: NamedGroup | null = null;
  references: NameReference | null = null;
  disjunction: OpenDisjunction | null = null;
}

export function parsePattern(parser: PatternParser): PatternNode {
  surveyGroups(parser);
  const tree = parseDisjunction(parser);
  if (parser.hasMore()) parser.fail("Unmatched ')'");
  for (let reference = parser.references; reference !== null; reference = reference.next) {
    if (lastGroupNamed(parser.names, reference.name) === 0) {
      parser.fail("Invalid named capture referenced");
    }
  }
  return tree;
}

/** What \1 and \k mean depends on groups that may come later. */
function surveyGroups(parser: PatternParser): void {
  let classDepth: i32 = 0;
  for (; parser.hasMore(); parser.position++) {
    if (parser.sees("\\")) {
      parser.position++;
    } else if (parser.sees("[")) {
      if (classDepth === 0 || parser.unicodeSets) classDepth++;
    } else if (classDepth > 0) {
      if (parser.sees("]")) classDepth--;
    } else if (parser.sees("(")) {
      const named = parser.sees("(?<") && !parser.sees("(?<=") && !parser.sees("(?<!");
      if (named) parser.hasNamedGroups = true;
      if (named || !parser.sees("(?")) parser.totalGroupCount++;
    }
  }
  parser.position = 0;
}

function parseDisjunction(parser: PatternParser): PatternNode {
  const open = new OpenDisjunction(parser.groupCount + 1, parser.disjunction);
  parser.disjunction = open;
  const choice = new ChoicePattern();
  do {
    open.endGroup = parser.groupCount + 1;
    const sequence = new SequencePattern();
    while (parser.hasMore() && !parser.seesOneOf("|)")) sequence.add(parseTerm(parser));
    choice.add(sequence.simplest());
  } while (parser.eat("|"));
  parser.disjunction = open.outer;
  return mergeSingleCharacters(choice);
}

function parseTerm(parser: PatternParser): PatternNode {
  const assertion = readAssertion(parser);
  if (assertion >= 0) return new AssertionPattern(assertion);
  const firstGroup = parser.groupCount + 1;
  const repeatable = isRepeatable(parser);
  const atom = parseAtom(parser);
  const repeat = readQuantifier(parser, atom);
  if (repeat === null) return atom;
  if (!repeatable) parser.fail("Invalid quantifier");
  repeat.greedy = !parser.eat("?");
  repeat.firstGroup = firstGroup;
  repeat.endGroup = parser.groupCount + 1;
  return repeat;
}

function isRepeatable(parser: PatternParser): boolean {
  if (parser.sees("(?=") || parser.sees("(?!")) return !parser.unicode;
  return !parser.sees("(?<=") && !parser.sees("(?<!");
}

/** The kind of the assertion that it read, or -1. */
function readAssertion(parser: PatternParser): i32 {
  const multiline = (parser.flags & REGEXP_MULTILINE) !== 0;
  if (parser.eat("^")) return multiline ? AT_LINE_START : AT_INPUT_START;
  if (parser.eat("$")) return multiline ? AT_LINE_END : AT_INPUT_END;
  const words = parser.unicode && parser.ignoresCase() ? WITH_FOLDED_WORDS : 0;
  if (parser.eat("\\b")) return AT_WORD_BOUNDARY + words;
  if (parser.eat("\\B")) return NOT_AT_WORD_BOUNDARY + words;
  return -1;
}

function readQuantifier(parser: PatternParser, body: PatternNode): RepeatPattern | null {
  if (parser.eat("*")) return new RepeatPattern(body, 0, UNBOUNDED_COUNT);
  if (parser.eat("+")) return new RepeatPattern(body, 1, UNBOUNDED_COUNT);
  if (parser.eat("?")) return new RepeatPattern(body, 0, 1);
  if (!parser.sees("{")) return null;
  const repeat = readInterval(parser, body);
  if (repeat === null) {
    if (parser.unicode) parser.fail("Incomplete quantifier");
  } else if (repeat.least > repeat.most) {
    parser.fail("numbers out of order in {} quantifier");
  }
  return repeat;
}

/** Reads {n}, {n,} or {n,m}, or else reads nothing and gives null. */
function readInterval(parser: PatternParser, body: PatternNode): RepeatPattern | null {
  const start = parser.position++;
  const least = parser.readDecimal();
  const most = parser.eat(",") ? parser.readDecimal() : least;
  if (least >= 0 && parser.eat("}")) {
    return new RepeatPattern(body, least, most < 0 ? UNBOUNDED_COUNT : most);
  }
  parser.position = start;
  return null;
}

function parseAtom(parser: PatternParser): PatternNode {
  if (parser.eat(".")) return dotPattern(parser);
  if (parser.eat("[")) return classPattern(parser, parseCharacterClass(parser));
  if (parser.eat("(")) return parseGroup(parser);
  if (parser.sees("\\")) return parseEscape(parser);
  const seesInterval = parser.sees("{") && readInterval(parser, new SequencePattern()) !== null;
  if (seesInterval || parser.seesOneOf("*+?")) parser.fail("Nothing to repeat");
  if (parser.unicode && parser.seesOneOf("{}]")) parser.fail("Lone quantifier brackets");
  return characterPattern(parser, parser.readCharacter());
}

function parseEscape(parser: PatternParser): PatternNode {
  const members = readClassEscape(parser, false);
  if (members !== null) return classPattern(parser, members);
  if ((parser.unicode || parser.hasNamedGroups) && parser.eat("\\k")) {
    return parseNamedReference(parser);
  }
  if (isAsciiDigit(parser.peek(1)) && !parser.sees("\\0")) {
    const start = parser.position++;
    const group = parser.readDecimal();
    if (group <= parser.totalGroupCount) {
      return new BackreferencePattern(group, null, parser.ignoresCase());
    }
    if (parser.unicode) parser.fail("Invalid escape");
    parser.position = start;
  }
  return characterPattern(parser, readCharacterEscape(parser, false));
}

function parseNamedReference(parser: PatternParser): PatternNode {
  if (!parser.eat("<")) parser.fail("Invalid named reference");
  const name = readGroupName(parser);
  parser.references = new NameReference(name, parser.references);
  return new BackreferencePattern(0, name, parser.ignoresCase());
}

/** Starts after the opening parenthesis. */
function parseGroup(parser: PatternParser): PatternNode {
  if (!parser.eat("?")) return parseCapture(parser, null);
  const behind = parser.eat("<");
  if (parser.eat("=")) return new LookaroundPattern(parseGroupBody(parser), behind, false);
  if (parser.eat("!")) return new LookaroundPattern(parseGroupBody(parser), behind, true);
  if (behind) return parseCapture(parser, readGroupName(parser));
  const outerFlags = parser.flags;
  readModifiers(parser);
  const body = parseGroupBody(parser);
  parser.flags = outerFlags;
  return body;
}

function parseGroupBody(parser: PatternParser): PatternNode {
  parser.descend();
  const body = parseDisjunction(parser);
  if (!parser.eat(")")) parser.fail("Unterminated group");
  parser.ascend();
  return body;
}

/** Reads the likes of "i-ms:", or the colon alone, and changes the flags to suit. */
function readModifiers(parser: PatternParser): void {
  let seen: i32 = 0;
  let removing = false;
  while (!parser.eat(":")) {
    if (parser.eat("-")) {
      if (removing) parser.fail("Multiple dashes in flag group");
      removing = true;
      continue;
    }
    if (!parser.seesOneOf("ims")) parser.fail("Invalid group");
    const flag = regExpFlagOf(parser.readUnit());
    if ((seen & flag) !== 0) parser.fail("Repeated flag in flag group");
    seen |= flag;
    parser.flags = removing ? parser.flags & ~flag : parser.flags | flag;
  }
  if (removing && seen === 0) parser.fail("Invalid flag group");
}

function parseCapture(parser: PatternParser, name: string | null): PatternNode {
  if (parser.groupCount === MAX_GROUPS) parser.fail("Too many captures");
  const group = ++parser.groupCount;
  if (name !== null) declareName(parser, name, group);
  return new CapturePattern(parseGroupBody(parser), group);
}

function declareName(parser: PatternParser, name: string, group: i32): void {
  // If the latest namesake is in another alternative, so are all those before it.
  const namesake = lastGroupNamed(parser.names, name);
  if (namesake !== 0 && !isInEarlierAlternative(parser, namesake)) {
    parser.fail("Duplicate capture group name");
  }
  const named = new NamedGroup(name, group, namesake !== 0);
  if (parser.lastName === null) parser.names = named;
  else parser.lastName.next = named;
  parser.lastName = named;
}

function isInEarlierAlternative(parser: PatternParser, group: i32): boolean {
  for (let open = parser.disjunction; open !== null; open = open.outer) {
    if (group >= open.firstGroup) return group < open.endGroup;
  }
  return false;
}
