// @opaque
// Writes JSON's punctuation, indentation and primitive values.

import { codeUnitAt, flatten } from "../../core/strings.ts";
import { type Shape } from "../../core/structs.ts";
import { StringBuilder } from "../../support/string-builder.ts";
import { isFiniteNumber } from "../number/bits.ts";
import { numberToText } from "../number/format.ts";
import {
  appendHexadecimal,
  codePointStartingAt,
  indexOfUnit,
  isSurrogate,
  unitCountOf,
} from "../unicode/code-points.ts";
import {
  findJsonEscape,
  JSON_BACKSLASH,
  JSON_COLON,
  JSON_COMMA,
  JSON_ESCAPE_LETTERS,
  JSON_ESCAPED_UNITS,
  JSON_QUOTE,
  needsJsonEscape,
} from "./characters.ts";

const LINE_FEED = 0x0a;
const SPACE = 0x20;

export class JsonWriter extends StringBuilder {
  /** One level of indentation, or null if everything goes on one line. */
  gap: string | null = null;
  depth: i32 = 0;
  /** The innermost object or array has no member yet. */
  isEmpty: boolean = false;

  open(bracket: i32): void {
    this.appendUnit(bracket);
    this.depth++;
    this.isEmpty = true;
  }

  close(bracket: i32): void {
    this.depth--;
    if (!this.isEmpty && this.gap !== null) this.breakLine(this.gap);
    this.appendUnit(bracket);
    this.isEmpty = false;
  }

  startElement(): void {
    if (!this.isEmpty) this.appendUnit(JSON_COMMA);
    this.isEmpty = false;
    if (this.gap !== null) this.breakLine(this.gap);
  }

  /** The labels, if there are any, are those of `labelsOf`, and the key is at that index. */
  startMember(key: string, labels: Slots | null, index: i32): void {
    this.startElement();
    if (labels === null) {
      this.writeLabel(key);
    } else {
      if (labels[index] === HOLE) labels[index] = labelOf(key);
      this.append(cast<string>(labels[index]));
    }
    if (this.gap !== null) this.appendUnit(SPACE);
  }

  writeLabel(key: string): void {
    this.writeString(key);
    this.appendUnit(JSON_COLON);
  }

  breakLine(gap: string): void {
    this.appendUnit(LINE_FEED);
    for (let i = 0; i < this.depth; i++) this.append(gap);
  }

  writeNumber(value: number): void {
    this.append(isFiniteNumber(value) ? numberToText(value) : "null");
  }

  /** QuoteJSONString. */
  writeString(text: string): void {
    if (!this.writeIfPlain(text)) this.writeEscaped(text);
  }

  /**
   * The usual case: Latin-1 that needs no escape and fits.
   * @inline
   */
  writeIfPlain(text: string): boolean {
    const flat = flatten(text);
    const length = flat.length;
    if (flat.wide || this.wide || length + 2 > this.capacity - this.length) return false;
    const from = flat.bytes as Bytes;
    const offset = flat.offset;
    const to = this.bytes;
    const at = this.length + 1;
    if (findJsonEscape(from, offset, offset + length) < offset + length) return false;
    appendBytes(to, at, from, offset, length);
    to[at - 1] = JSON_QUOTE;
    to[at + length] = JSON_QUOTE;
    this.length = at + length + 1;
    return true;
  }

  writeEscaped(text: string): void {
    this.appendUnit(JSON_QUOTE);
    for (let start: i32 = 0; start < text.length;) {
      const end = endOfPlainText(text, start);
      this.appendSlice(text, start, end);
      if (end < text.length) this.writeEscape(codeUnitAt(text, end));
      start = end + 1;
    }
    this.appendUnit(JSON_QUOTE);
  }

  writeEscape(unit: i32): void {
    this.appendUnit(JSON_BACKSLASH);
    const index = indexOfUnit(JSON_ESCAPED_UNITS, unit);
    if (index >= 0) {
      this.appendUnit(codeUnitAt(JSON_ESCAPE_LETTERS, index));
    } else {
      this.append("u");
      appendHexadecimal(this, unit, 4, false);
    }
  }
}

/** Where the objects of a shared shape keep their keys, quoted and with the colon. @inline */
export function labelsOf(shape: Shape | null, count: i32): Slots | null {
  return shape === null ? null : (shape.jsonLabels ??= newSlots<unknown>(count));
}

/** @cold */
function labelOf(key: string): string {
  const label = new JsonWriter();
  label.writeLabel(key);
  return label.finish();
}

/** @inline */
function endOfPlainText(text: string, from: i32): i32 {
  const flat = flatten(text);
  if (flat.wide) return endOfPlainWideText(text, from);
  const offset = flat.offset;
  return findJsonEscape(flat.bytes as Bytes, offset + from, offset + flat.length) - offset;
}

function endOfPlainWideText(text: string, from: i32): i32 {
  let index: i32 = from;
  while (index < text.length) {
    const point = codePointStartingAt(text, index);
    if (needsJsonEscape(point) || isSurrogate(point)) break;
    index += unitCountOf(point);
  }
  return index;
}
