// @opaque
// The value of a character class. Only under the v flag can it hold strings.

import { StringBuilder } from "../../../support/string-builder.ts";
import { codePointStartingAt, unitCountOf } from "../../unicode/code-points.ts";
import type { CodePointSet } from "../../unicode/tables.ts";
import { closeOverCase, leastCaseOf } from "./case-folding.ts";
import {
  CodePointSetBuilder,
  combineCodePoints,
  combineStringSets,
  SET_INTERSECTION,
  type StringSet,
  stringSetOf,
} from "./set-algebra.ts";

export class CharacterClass {
  points: CodePointSet;
  /** The members that are not exactly one code point long. */
  strings: StringSet;
  /** The specification's MayContainStrings, which goes by syntax rather than by the members. */
  mayHoldStrings: boolean = false;

  constructor(points: CodePointSet) {
    this.points = points;
    this.strings = newSlots<string>(0);
  }
}

/** Gathers a union. */
export class CharacterClassBuilder extends CodePointSetBuilder {
  strings: Slots<string>;
  stringCount: i32 = 0;
  mayHoldStrings: boolean = false;

  constructor() {
    super();
    this.strings = newSlots<string>(0);
  }

  addString(text: string): void {
    const first = text.length === 0 ? 0 : codePointStartingAt(text, 0);
    if (text.length === unitCountOf(first)) {
      this.addRange(first, first);
      return;
    }
    if (this.stringCount === this.strings.length) {
      this.strings = resizeSlots(this.strings, (this.stringCount + 2) << 1);
    }
    this.strings[this.stringCount++] = text;
    this.mayHoldStrings = true;
  }

  addClass(members: CharacterClass): void {
    this.addSet(members.points);
    for (let i = 0; i < members.strings.length; i++) this.addString(members.strings[i]);
    if (members.mayHoldStrings) this.mayHoldStrings = true;
  }

  finishClass(): CharacterClass {
    const result = new CharacterClass(this.finish());
    result.strings = stringSetOf(this.strings, 0, this.stringCount);
    result.mayHoldStrings = this.mayHoldStrings;
    return result;
  }
}

/** An intersection or a difference. */
export function combineClasses(
  a: CharacterClass,
  b: CharacterClass,
  operation: i32,
): CharacterClass {
  const result = new CharacterClass(combineCodePoints(a.points, b.points, operation));
  result.strings = combineStringSets(a.strings, b.strings, operation);
  result.mayHoldStrings = a.mayHoldStrings && (operation !== SET_INTERSECTION || b.mayHoldStrings);
  return result;
}

/** Stands for MaybeSimpleCaseFolding: afterwards, members that differ only in case are the same. */
export function ignoreCaseOfClass(members: CharacterClass, unicode: boolean): CharacterClass {
  const folded = new CharacterClassBuilder();
  folded.addSet(closeOverCase(members.points, unicode));
  for (let i = 0; i < members.strings.length; i++) folded.addString(fold(members.strings[i]));
  folded.mayHoldStrings = members.mayHoldStrings;
  return folded.finishClass();
}

function fold(text: string): string {
  const folded = new StringBuilder();
  for (let index: i32 = 0; index < text.length;) {
    const point = codePointStartingAt(text, index);
    folded.appendCodePoint(leastCaseOf(point, true));
    index += unitCountOf(point);
  }
  return folded.finish();
}
