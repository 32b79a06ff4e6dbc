// @opaque
// V8's messages for text that is not JSON.

import { throwSyntaxError } from "../../core/errors.ts";
import { codeUnitAt, substring } from "../../core/strings.ts";
import { integerToText } from "../number/format.ts";
import { holdsUnit } from "../unicode/code-points.ts";

/** How much is quoted on each side of an unexpected character. */
const CONTEXT = 10;
const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;

export function throwJsonError(problem: string, text: string, position: i32): never {
  let line: i32 = 1;
  let lineStart: i32 = 0;
  for (let i = 0; i < position; i++) {
    const unit = codeUnitAt(text, i);
    if (unit !== LINE_FEED && unit !== CARRIAGE_RETURN) continue;
    if (unit === CARRIAGE_RETURN || i === 0 || codeUnitAt(text, i - 1) !== CARRIAGE_RETURN) line++;
    lineStart = i + 1;
  }
  const place =
    "line " + integerToText(line) + " column " + integerToText(position - lineStart + 1);
  throwSyntaxError(problem + " JSON at position " + integerToText(position) + " (" + place + ")");
}

export function throwUnexpectedJson(text: string, position: i32): never {
  if (position >= text.length) throwSyntaxError("Unexpected end of JSON input");
  const unit = codeUnitAt(text, position);
  if (holdsUnit('"', unit)) throwJsonError("Unexpected string in", text, position);
  if (holdsUnit("-0123456789", unit)) throwJsonError("Unexpected number in", text, position);
  // These come of passing something that is not a string.
  if (text === "undefined" || text === "NaN" || text === "Infinity" || text === "[object Object]") {
    throwSyntaxError('"' + text + '" is not valid JSON');
  }
  const token = "Unexpected token '" + substring(text, position, position + 1) + "', ";
  throwSyntaxError(token + excerpt(text, position) + " is not valid JSON");
}

function excerpt(text: string, position: i32): string {
  if (text.length <= 2 * CONTEXT) return '"' + text + '"';
  const cutsStart = position >= CONTEXT;
  const cutsEnd = position < text.length - CONTEXT;
  const start = cutsStart ? position - CONTEXT : 0;
  const shown = substring(text, start, cutsEnd ? position + CONTEXT : text.length);
  return (cutsStart ? '..."' : '"') + shown + (cutsEnd ? '"...' : '"');
}
