// @opaque
// Small operations on strings, for the library's own text.

import { codeUnitAt, stringIndexOf, substring } from "../core/strings.ts";
import { StringBuilder } from "./string-builder.ts";

export function textIncludes(text: string, part: string): boolean {
  return stringIndexOf(text, part, 0) >= 0;
}

export function textHasAt(text: string, part: string, index: i32): boolean {
  if (index < 0 || index + part.length > text.length) return false;
  for (let i = 0; i < part.length; i++) {
    if (codeUnitAt(text, index + i) !== codeUnitAt(part, i)) return false;
  }
  return true;
}

export function textEndsWith(text: string, suffix: string): boolean {
  return textHasAt(text, suffix, text.length - suffix.length);
}

/** Whether `word` is one of the words, each of which has a space on both sides. */
export function isOneOf(word: string, words: string): boolean {
  return word !== "" && !textIncludes(word, " ") && textIncludes(words, " " + word + " ");
}

export function repeatText(text: string, count: i32): string {
  const result = new StringBuilder();
  for (let i = 0; i < count; i++) result.append(text);
  return result.finish();
}

export function spaces(count: i32): string {
  return repeatText(" ", count);
}

export function replaceFirstText(text: string, part: string, replacement: string): string {
  const index = stringIndexOf(text, part, 0);
  if (index < 0) return text;
  return (
    substring(text, 0, index) + replacement + substring(text, index + part.length, text.length)
  );
}

/** Puts the prefix after every line feed. */
export function indentLines(text: string, prefix: string): string {
  const result = new StringBuilder();
  let start: i32 = 0;
  for (let end = stringIndexOf(text, "\n", 0); end >= 0; end = stringIndexOf(text, "\n", start)) {
    result.appendSlice(text, start, end + 1);
    result.append(prefix);
    start = end + 1;
  }
  result.appendSlice(text, start, text.length);
  return result.finish();
}

export function asciiLowerCase(text: string): string {
  const result = new StringBuilder();
  for (let i = 0; i < text.length; i++) {
    const unit = codeUnitAt(text, i);
    result.appendUnit(unit >= 0x41 && unit <= 0x5a ? unit | 0x20 : unit);
  }
  return result.finish();
}
