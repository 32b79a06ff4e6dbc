// @opaque

import type { Replay } from "../../../core/property/replay.ts";
import { intern } from "../../../core/strings.ts";
import {
  UNICODE_IDENTIFIER_STARTS,
  UNICODE_OTHER_IDENTIFIER_PARTS,
} from "../../../generated/unicode.ts";
import { StringBuilder } from "../../../support/string-builder.ts";
import { holdsUnit, isAsciiDigit, isAsciiLetter } from "../../unicode/code-points.ts";
import { type CodePointSet, expandSet, setHasCodePoint } from "../../unicode/tables.ts";
import { readUnicodeEscapeValue } from "./escapes.ts";
import type { PatternReader } from "./reader.ts";

/** A list of a pattern's named groups, in the order of their numbers. */
export class NamedGroup {
  name: string;
  group: i32;
  /** An earlier group, in another alternative, has the same name. */
  repeated: boolean;
  next: NamedGroup | null = null;
  /** In the first of a list: the short cut to a `groups` object. */
  replay: Replay | null = null;

  constructor(name: string, group: i32, repeated: boolean) {
    this.name = name;
    this.group = group;
    this.repeated = repeated;
  }
}

/** The number of the last group with this interned name, or zero. */
export function lastGroupNamed(names: NamedGroup | null, name: string): i32 {
  let group: i32 = 0;
  for (let named = names; named !== null; named = named.next) {
    if (identical(named.name, name)) group = named.group;
  }
  return group;
}

let identifierStarts: CodePointSet | null = null;
let otherIdentifierParts: CodePointSet | null = null;

/** Starts after the "<" and ends after the ">". */
export function readGroupName(reader: PatternReader): string {
  const name = new StringBuilder();
  do {
    const point = readNameCharacter(reader);
    if (!isIdentifierStart(point) && (name.length === 0 || !isOtherIdentifierPart(point))) {
      reader.fail("Invalid capture group name");
    }
    name.appendCodePoint(point);
  } while (!reader.eat(">"));
  return intern(name.finish());
}

function readNameCharacter(reader: PatternReader): i32 {
  if (!reader.hasMore()) reader.fail("Invalid capture group name");
  if (!reader.eat("\\u")) return reader.readCodePoint();
  const point = readUnicodeEscapeValue(reader, true);
  if (point < 0) reader.fail("Invalid Unicode escape");
  return point;
}

function isIdentifierStart(point: i32): boolean {
  if (point < 0x80) return isAsciiLetter(point) || holdsUnit("$_", point);
  return setHasCodePoint((identifierStarts ??= expandSet(UNICODE_IDENTIFIER_STARTS)), point);
}

function isOtherIdentifierPart(point: i32): boolean {
  if (point < 0x80) return isAsciiDigit(point);
  otherIdentifierParts ??= expandSet(UNICODE_OTHER_IDENTIFIER_PARTS);
  return setHasCodePoint(otherIdentifierParts, point);
}
