// @opaque
// Terminal colours. A style is the code that switches it on.

import { codeUnitAt, stringIndexOf } from "../../core/strings.ts";
import { integerToText } from "../../es/number/format.ts";
import { displayWidth } from "../../es/unicode/width.ts";
import { StringBuilder } from "../../support/string-builder.ts";

export const NO_STYLE = 0;
export const NULL_STYLE = 1;
export const INHERITED_STYLE = 2;
export const MODULE_STYLE = 4;
export const REGEXP_STYLE = 31;
export const STRING_STYLE = 32;
export const NUMBER_STYLE = 33;
export const DATE_STYLE = 35;
export const SPECIAL_STYLE = 36;
export const UNDEFINED_STYLE = 90;

export function stylize(text: string, style: i32, colors: boolean): string {
  if (!colors || style === NO_STYLE) return text;
  const off = style >= REGEXP_STYLE ? "39" : style === MODULE_STYLE ? "24" : "22";
  return "\x1b[" + integerToText(style) + "m" + text + "\x1b[" + off + "m";
}

/** The style of one of the names that a custom inspection function may pass to `stylize`. */
export function styleNamed(name: string): i32 {
  if (name === "number" || name === "bigint" || name === "boolean") return NUMBER_STYLE;
  if (name === "string" || name === "symbol") return STRING_STYLE;
  if (name === "special") return SPECIAL_STYLE;
  if (name === "undefined") return UNDEFINED_STYLE;
  if (name === "null") return NULL_STYLE;
  if (name === "date") return DATE_STYLE;
  if (name === "regexp") return REGEXP_STYLE;
  return name === "module" ? MODULE_STYLE : NO_STYLE;
}

/** Drops each control sequence: an escape, a bracket, digits and semicolons, and a final unit. */
export function withoutStyles(text: string): string {
  let escape = stringIndexOf(text, "\x1b[", 0);
  if (escape < 0) return text;
  const result = new StringBuilder();
  let start: i32 = 0;
  while (escape >= 0) {
    result.appendSlice(text, start, escape);
    start = escape + 2;
    while (start < text.length && codeUnitAt(text, start) < 0x40) start++;
    if (start < text.length) start++;
    escape = stringIndexOf(text, "\x1b[", start);
  }
  result.appendSlice(text, start, text.length);
  return result.finish();
}

/** The columns that the text takes on a terminal. */
export function visibleWidth(text: string, styled: boolean): i32 {
  return displayWidth(styled ? withoutStyles(text) : text);
}
