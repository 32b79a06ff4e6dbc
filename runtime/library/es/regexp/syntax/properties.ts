// @opaque
// Looks up the properties that a pattern's \p and \P name. That is done ahead of parsing, and by the
// parser's caller, so that a program whose patterns have no such escape links none of these tables.

import { codeUnitAt, stringIndexOf, substring } from "../../../core/strings.ts";
import {
  UNICODE_BINARY_PROPERTIES,
  UNICODE_GENERAL_CATEGORIES,
  UNICODE_SCRIPT_EXTENSIONS,
  UNICODE_SCRIPTS,
  UNICODE_STRING_PROPERTIES,
} from "../../../generated/unicode.ts";
import { StringBuilder } from "../../../support/string-builder.ts";
import { readCodePointSet, readSequenceMap, TableReader } from "../../unicode/tables.ts";
import { CharacterClass, CharacterClassBuilder } from "./character-class.ts";
import { findKnownProperty, KnownProperty, PatternReader } from "./reader.ts";

/** The valid properties among all that looks like a property escape in the pattern. */
export function resolvePatternProperties(source: string): KnownProperty | null {
  const reader = new PatternReader(source, 0, null);
  let known: KnownProperty | null = null;
  while (reader.hasMore()) {
    if (!reader.eat("\\p") && !reader.eat("\\P")) {
      reader.position++;
      continue;
    }
    const name = reader.readPropertyName();
    if (name === null || findKnownProperty(known, name) !== null) continue;
    const members = lookUpProperty(name);
    if (members !== null) known = new KnownProperty(name, members, known);
  }
  return known;
}

function lookUpProperty(text: string): CharacterClass | null {
  const equals = stringIndexOf(text, "=", 0);
  if (equals < 0) {
    return (
      lookUpSet(UNICODE_GENERAL_CATEGORIES, text) ??
      lookUpSet(UNICODE_BINARY_PROPERTIES, text) ??
      lookUpStrings(text)
    );
  }
  const directory = directoryOf(substring(text, 0, equals));
  return directory === null ? null : lookUpSet(directory, substring(text, equals + 1, text.length));
}

function directoryOf(property: string): Bytes | null {
  if (property === "General_Category" || property === "gc") return UNICODE_GENERAL_CATEGORIES;
  if (property === "Script" || property === "sc") return UNICODE_SCRIPTS;
  if (property === "Script_Extensions" || property === "scx") return UNICODE_SCRIPT_EXTENSIONS;
  return null;
}

function lookUpSet(directory: Bytes, name: string): CharacterClass | null {
  const reader = new TableReader(directory);
  while (reader.position < directory.length) {
    if (enterEntry(reader, name, false)) return new CharacterClass(readCodePointSet(reader));
  }
  return null;
}

function lookUpStrings(name: string): CharacterClass | null {
  const reader = new TableReader(UNICODE_STRING_PROPERTIES);
  const members = new CharacterClassBuilder();
  while (reader.position < reader.bytes.length) {
    // RGI_Emoji is the union of all the other properties of strings.
    if (enterEntry(reader, name, name === "RGI_Emoji")) readStrings(reader, members);
  }
  return members.mayHoldStrings ? members.finishClass() : null;
}

function readStrings(reader: TableReader, into: CharacterClassBuilder): void {
  into.addSet(readCodePointSet(reader));
  const strings = readSequenceMap(reader);
  for (let entry = 0; entry < strings.keys.length; entry++) {
    const text = new StringBuilder();
    for (let i = strings.starts[entry]; i < strings.starts[entry + 1]; i++) {
      text.appendCodePoint(strings.points[i]);
    }
    into.addString(text.finish());
  }
}

/** Moves to the content of the directory's next entry if that is wanted, and else past it. */
function enterEntry(reader: TableReader, name: string, wantedAnyway: boolean): boolean {
  let wanted = wantedAnyway;
  for (let aliases: i32 = reader.unsigned(); aliases > 0; aliases--) {
    const length = reader.unsigned();
    if (length === name.length && spells(reader.bytes, reader.position, name)) wanted = true;
    reader.position += length;
  }
  const size = reader.unsigned();
  if (!wanted) reader.position += size;
  return wanted;
}

function spells(bytes: Bytes, start: i32, name: string): boolean {
  for (let i = 0; i < name.length; i++) if (bytes[start + i] !== codeUnitAt(name, i)) return false;
  return true;
}
