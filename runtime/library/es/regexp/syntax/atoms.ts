// @opaque
// Makes the nodes for characters and classes.

import { codePointStartingAt, unitCountOf } from "../../unicode/code-points.ts";
import { REGEXP_DOT_ALL } from "../flags.ts";
import { closeOverCase } from "./case-folding.ts";
import type { CharacterClass } from "./character-class.ts";
import type { PatternReader } from "./reader.ts";
import { CodePointSetBuilder, codePointRange, complementCodePoints } from "./set-algebra.ts";
import { ChoicePattern, type PatternNode, SequencePattern, SetPattern } from "./tree.ts";

const LINE_TERMINATORS = int32sOf([0x0a, 0x0b, 0x0d, 0x0e, 0x2028, 0x202a]);

export function characterPattern(reader: PatternReader, point: i32): PatternNode {
  const points = codePointRange(point, point);
  return new SetPattern(reader.ignoresCase() ? closeOverCase(points, reader.unicode) : points);
}

export function dotPattern(reader: PatternReader): PatternNode {
  const excluded = (reader.flags & REGEXP_DOT_ALL) !== 0 ? newInt32s(0) : LINE_TERMINATORS;
  return new SetPattern(complementCodePoints(excluded));
}

/** A class tries its longest strings first, then single characters, and the empty string last. */
export function classPattern(reader: PatternReader, members: CharacterClass): PatternNode {
  const choice = new ChoicePattern();
  let holdsEmpty = false;
  for (let i = 0; i < members.strings.length; i++) {
    const text = members.strings[i];
    if (text.length === 0) holdsEmpty = true;
    else choice.add(stringPattern(reader, text));
  }
  choice.add(new SetPattern(members.points));
  if (holdsEmpty) choice.add(new SequencePattern());
  return choice.simplest();
}

function stringPattern(reader: PatternReader, text: string): PatternNode {
  const sequence = new SequencePattern();
  for (let index: i32 = 0; index < text.length;) {
    const point = codePointStartingAt(text, index);
    sequence.add(characterPattern(reader, point));
    index += unitCountOf(point);
  }
  return sequence;
}

/** A choice among single characters, such as `.|\n`, is a set, which repeats in a tight loop. */
export function mergeSingleCharacters(choice: ChoicePattern): PatternNode {
  if (choice.first === choice.last) return choice.simplest();
  const points = new CodePointSetBuilder();
  for (let node = choice.first; node !== null; node = node.next) {
    if (!(node instanceof SetPattern)) return choice;
    points.addSet(node.points);
  }
  return new SetPattern(points.finish());
}
