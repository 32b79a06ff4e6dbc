// @opaque
// The escapes that stand for a character or a class. Each reader starts at the backslash.

import {
  hexadecimalAt,
  holdsUnit,
  isAsciiDigit,
  isAsciiLetter,
  isLeadSurrogate,
  isTrailSurrogate,
  joinSurrogates,
  MAX_CODE_POINT,
  SPACE_CHARACTERS,
} from "../../unicode/code-points.ts";
import type { CodePointSet } from "../../unicode/tables.ts";
import { closeOverCase } from "./case-folding.ts";
import { CharacterClass, ignoreCaseOfClass } from "./character-class.ts";
import { findKnownProperty, type PatternReader } from "./reader.ts";
import { complementCodePoints } from "./set-algebra.ts";

export const PATTERN_SYNTAX_CHARACTERS = "^$\\.*+?()[]{}|/";
const CLASS_SET_PUNCTUATORS = "&-!#%,:;<=>@`~";
const BACKSLASH = 0x5c;

const DIGITS = int32sOf([0x30, 0x3a]);
const WORD_CHARACTERS = int32sOf([0x30, 0x3a, 0x41, 0x5b, 0x5f, 0x60, 0x61, 0x7b]);

/** Reads \d, \s, \w, \p or one of their complements, or else reads nothing and gives null. */
export function readClassEscape(reader: PatternReader, inClass: boolean): CharacterClass | null {
  if (!reader.sees("\\") || !holdsUnit(reader.unicode ? "dDsSwWpP" : "dDsSwW", reader.peek(1))) {
    return null;
  }
  reader.position++;
  const negated = reader.seesOneOf("DSWP");
  if (reader.eat("p") || reader.eat("P")) return readProperty(reader, negated, inClass);
  const points = predefinedSet(reader);
  reader.position++;
  return new CharacterClass(negated ? complementCodePoints(points) : points);
}

function predefinedSet(reader: PatternReader): CodePointSet {
  if (reader.seesOneOf("dD")) return DIGITS;
  if (reader.seesOneOf("sS")) return SPACE_CHARACTERS;
  const folds = reader.unicode && reader.ignoresCase();
  return folds ? closeOverCase(WORD_CHARACTERS, true) : WORD_CHARACTERS;
}

function readProperty(reader: PatternReader, negated: boolean, inClass: boolean): CharacterClass {
  const name = reader.readPropertyName();
  const found = name === null ? null : findKnownProperty(reader.properties, name);
  if (found === null || (found.mayHoldStrings && (negated || !reader.unicodeSets))) {
    reader.fail(inClass ? "Invalid property name in character class" : "Invalid property name");
  }
  // The u flag complements before it ignores case, and the v flag after.
  let members: CharacterClass = found;
  if (reader.ignoresCase() && reader.unicodeSets) members = ignoreCaseOfClass(members, true);
  if (negated) members = new CharacterClass(complementCodePoints(members.points));
  if (reader.ignoresCase() && !reader.unicodeSets) members = ignoreCaseOfClass(members, true);
  return members;
}

export function readCharacterEscape(reader: PatternReader, inClass: boolean): i32 {
  reader.position++;
  if (!reader.hasMore()) reader.fail("\\ at end of pattern");
  if (inClass && reader.eat("b")) return 0x08;
  if (reader.eat("t")) return 0x09;
  if (reader.eat("n")) return 0x0a;
  if (reader.eat("v")) return 0x0b;
  if (reader.eat("f")) return 0x0c;
  if (reader.eat("r")) return 0x0d;
  if (reader.sees("c")) return readControlLetter(reader, inClass);
  if (isOctalDigit(reader.peek(0))) return readOctal(reader);
  if (reader.sees("x") || reader.sees("u")) return readHexadecimal(reader);
  if (!isIdentityEscape(reader, inClass)) reader.fail("Invalid escape");
  return reader.readUnit();
}

function isIdentityEscape(reader: PatternReader, inClass: boolean): boolean {
  if (!reader.unicode) return !(reader.hasNamedGroups && reader.sees("k"));
  if (reader.seesOneOf(PATTERN_SYNTAX_CHARACTERS)) return true;
  return inClass && reader.seesOneOf(reader.unicodeSets ? CLASS_SET_PUNCTUATORS : "-");
}

function readControlLetter(reader: PatternReader, inClass: boolean): i32 {
  const letter = reader.peek(1);
  if (!isAsciiLetter(letter)) {
    if (reader.unicode) reader.fail("Invalid Unicode escape");
    // Annex B: the backslash stands for itself, and the "c" is read next.
    if (!inClass || !holdsUnit("0123456789_", letter)) return BACKSLASH;
  }
  reader.position += 2;
  return letter & 0x1f;
}

function isOctalDigit(unit: i32): boolean {
  return unit >= 0x30 && unit <= 0x37;
}

function readOctal(reader: PatternReader): i32 {
  if (reader.unicode && (!reader.sees("0") || isAsciiDigit(reader.peek(1)))) {
    reader.fail("Invalid decimal escape");
  }
  let value: i32 = 0;
  for (let digits = 0; digits < 3 && value < 32 && isOctalDigit(reader.peek(0)); digits++) {
    value = (value << 3) | (reader.readUnit() & 7);
  }
  return value;
}

function readHexadecimal(reader: PatternReader): i32 {
  const isByte = reader.sees("x");
  const letter = reader.readUnit();
  const value = isByte ? readDigits(reader, 2) : readUnicodeEscapeValue(reader, reader.unicode);
  if (value >= 0) return value;
  if (reader.unicode) reader.fail(isByte ? "Invalid escape" : "Invalid Unicode escape");
  return letter;
}

/** Reads what follows "\u", or gives -1. */
export function readUnicodeEscapeValue(reader: PatternReader, unicode: boolean): i32 {
  if (unicode && reader.eat("{")) return readBracedDigits(reader);
  const unit = readDigits(reader, 4);
  if (!unicode || !isLeadSurrogate(unit) || !reader.sees("\\u")) return unit;
  const trail = hexadecimalAt(reader.source, reader.position + 2, 4);
  if (!isTrailSurrogate(trail)) return unit;
  reader.position += 6;
  return joinSurrogates(unit, trail);
}

function readDigits(reader: PatternReader, count: i32): i32 {
  const value = hexadecimalAt(reader.source, reader.position, count);
  if (value >= 0) reader.position += count;
  return value;
}

function readBracedDigits(reader: PatternReader): i32 {
  let value: i32 = 0;
  do {
    const digit = readDigits(reader, 1);
    value = (value << 4) | digit;
    if (digit < 0 || value > MAX_CODE_POINT) return -1;
  } while (!reader.eat("}"));
  return value;
}
