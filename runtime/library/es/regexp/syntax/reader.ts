// @opaque
// A place in a pattern's text, with the flags in force there.

import { throwSyntaxError } from "../../../core/errors.ts";
import { codeUnitAt, substring } from "../../../core/strings.ts";
import {
  codePointStartingAt,
  holdsUnit,
  isAsciiDigit,
  isAsciiLetter,
  unitCountOf,
} from "../../unicode/code-points.ts";
import {
  REGEXP_EITHER_UNICODE,
  REGEXP_IGNORE_CASE,
  REGEXP_UNICODE_SETS,
  regExpFlagsToText,
} from "../flags.ts";
import type { CharacterClass } from "./character-class.ts";

/** The count of a quantifier that has no upper limit. No string is long enough to tell them apart. */
export const UNBOUNDED_COUNT = 0x7fffffff;

/** How deep groups and classes may nest. The parser and the emitter recurse once for each level. */
const MAX_NESTING = 5000;

/** A list of the properties that a pattern may name. */
export class KnownProperty {
  name: string;
  members: CharacterClass;
  next: KnownProperty | null;

  constructor(name: string, members: CharacterClass, next: KnownProperty | null) {
    this.name = name;
    this.members = members;
    this.next = next;
  }
}

export function findKnownProperty(list: KnownProperty | null, name: string): CharacterClass | null {
  for (let known = list; known !== null; known = known.next) {
    if (known.name === name) return known.members;
  }
  return null;
}

export class PatternReader {
  source: string;
  position: i32 = 0;
  patternFlags: i32;
  /** The pattern's flags as the enclosing groups modify them. */
  flags: i32;
  unicode: boolean;
  unicodeSets: boolean;
  /** Whether the pattern has a named group anywhere, which makes \k a reference. */
  hasNamedGroups: boolean = false;
  properties: KnownProperty | null;
  depth: i32 = 0;

  constructor(source: string, flags: i32, properties: KnownProperty | null) {
    this.source = source;
    this.patternFlags = flags;
    this.flags = flags;
    this.unicode = (flags & REGEXP_EITHER_UNICODE) !== 0;
    this.unicodeSets = (flags & REGEXP_UNICODE_SETS) !== 0;
    this.properties = properties;
  }

  ignoresCase(): boolean {
    return (this.flags & REGEXP_IGNORE_CASE) !== 0;
  }

  hasMore(): boolean {
    return this.position < this.source.length;
  }

  /** The code unit some way ahead, or -1 past the end. */
  peek(distance: i32): i32 {
    const index = this.position + distance;
    return index < this.source.length ? codeUnitAt(this.source, index) : -1;
  }

  sees(text: string): boolean {
    for (let i = 0; i < text.length; i++) if (this.peek(i) !== codeUnitAt(text, i)) return false;
    return true;
  }

  seesOneOf(units: string): boolean {
    return holdsUnit(units, this.peek(0));
  }

  eat(text: string): boolean {
    if (!this.sees(text)) return false;
    this.position += text.length;
    return true;
  }

  readUnit(): i32 {
    return codeUnitAt(this.source, this.position++);
  }

  readCodePoint(): i32 {
    const point = codePointStartingAt(this.source, this.position);
    this.position += unitCountOf(point);
    return point;
  }

  readCharacter(): i32 {
    return this.unicode ? this.readCodePoint() : this.readUnit();
  }

  /** A run of digits, capped at UNBOUNDED_COUNT; or -1 if there is none. */
  readDecimal(): i32 {
    if (!isAsciiDigit(this.peek(0))) return -1;
    let value = 0;
    while (isAsciiDigit(this.peek(0))) {
      value = min(value * 10 + (this.readUnit() - 0x30), UNBOUNDED_COUNT);
    }
    return value | 0;
  }

  /** The text between the braces of a property escape, or null if it is malformed. */
  readPropertyName(): string | null {
    if (!this.eat("{")) return null;
    const start = this.position;
    while (isAsciiLetter(this.peek(0)) || this.seesOneOf("_=0123456789")) this.position++;
    return this.eat("}") ? substring(this.source, start, this.position - 1) : null;
  }

  descend(): void {
    if (++this.depth > MAX_NESTING) this.fail("Regular expression too large");
  }

  ascend(): void {
    this.depth--;
  }

  fail(cause: string): never {
    const pattern = "/" + this.source + "/" + regExpFlagsToText(this.patternFlags);
    throwSyntaxError("Invalid regular expression: " + pattern + ": " + cause);
  }
}
