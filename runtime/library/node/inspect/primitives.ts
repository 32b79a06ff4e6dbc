// Primitives on their own. Each type is behind its own test, so a program links only what it prints.

import { toText } from "../../core/operations.ts";
import { symbolText } from "../../es/symbol/fields.ts";
import { quote } from "./quoting.ts";
import { NULL_STYLE, NUMBER_STYLE, STRING_STYLE, UNDEFINED_STYLE } from "./styles.ts";

export function numberText(value: number): string {
  return value === 0 && 1 / value < 0 ? "-0" : toText(value);
}

export function primitiveText(value: unknown): string {
  if (typeof value === "string") return quote(value);
  if (typeof value === "number") return numberText(value);
  if (typeof value === "boolean") return value ? "true" : "false";
  if (typeof value === "bigint") return toText(value) + "n";
  if (typeof value === "symbol") return symbolText(value);
  return value === null ? "null" : "undefined";
}

export function primitiveStyle(value: unknown): i32 {
  if (typeof value === "string" || typeof value === "symbol") return STRING_STYLE;
  if (value === null) return NULL_STYLE;
  return value === undefined ? UNDEFINED_STYLE : NUMBER_STYLE;
}
