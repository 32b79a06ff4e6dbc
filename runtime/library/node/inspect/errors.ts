// Errors: the stack, corrected to name the class, and then the properties that it does not show.

import {
  arrayAppend,
  arrayElement,
  get,
  has,
  hasOwn,
  isNullish,
  toBoolean,
  toText,
} from "../../core/operations.ts";
import { codeUnitAt, stringIndexOf, substring } from "../../core/strings.ts";
import { JsArray, JsObject } from "../../core/structs.ts";
import { isArray } from "../../es/array/is-array.ts";
import {
  indentLines,
  replaceFirstText,
  spaces,
  textEndsWith,
  textHasAt,
  textIncludes,
} from "../../support/text.ts";
import { anyText } from "./names.ts";
import { finishWithBase, Outline } from "./outline.ts";
import { includesKey } from "./properties.ts";
import { NO_STYLE } from "./styles.ts";
import { formatValue } from "./value.ts";

const FRAME = "\n    at";

export function formatError(outline: Outline): string {
  const error = outline.object;
  const stack = stackText(outline);
  if (!outline.inspector.showHidden) outline.keys = keysNotInStack(error, outline.keys, stack);
  if (has(error, "cause")) addKey(outline, "cause");
  if (hasOwn(error, "errors") && isArray(get(error, "errors"))) addKey(outline, "errors");
  const named = nameClass(outline, stack);
  const text = hasFrames(named, get(error, "message")) ? named : "[" + named + "]";
  const indentation = spaces(outline.inspector.layout.indentation);
  return finishWithBase(outline, indentLines(text, indentation), NO_STYLE);
}

function addKey(outline: Outline, key: string): void {
  if (!includesKey(outline.keys, key)) arrayAppend(outline.keys, key);
}

/** What the original Error.prototype.toString gives. */
function headerText(error: JsObject): string {
  const name = get(error, "name");
  const message = get(error, "message");
  const title = name === undefined ? "Error" : toText(name);
  const detail = message === undefined ? "" : toText(message);
  return title === "" || detail === "" ? title + detail : title + ": " + detail;
}

function stackText(outline: Outline): string {
  const stack = get(outline.object, "stack");
  if (!toBoolean(stack)) return headerText(outline.object);
  if (typeof stack === "string") return stack;
  const inspector = outline.inspector;
  inspector.ancestors.push(outline.object);
  inspector.indent(4);
  const shown = formatValue(inspector, stack, outline.level + 1);
  inspector.indent(-4);
  inspector.ancestors.pop();
  return headerText(outline.object) + "\n    " + shown;
}

function keysNotInStack(error: JsObject, keys: JsArray, stack: string): JsArray {
  const kept: JsArray = [];
  for (let i = 0; i < keys.length; i++) {
    const key = arrayElement(keys, i);
    if (key === "stack") continue;
    if (key === "name" && isShownIn(stack, get(error, "name"))) continue;
    if (key === "message" && isShownIn(stack, get(error, "message"))) continue;
    arrayAppend(kept, key);
  }
  return kept;
}

function isShownIn(stack: string, value: unknown): boolean {
  return typeof value !== "string" || textIncludes(stack, value);
}

/** A line in the message that looks like a frame does not count. */
function hasFrames(stack: string, message: unknown): boolean {
  const start = typeof message === "string" ? stringIndexOf(stack, message, 0) : -1;
  const from = start > 0 ? start + cast<string>(message).length : 0;
  return stringIndexOf(stack, FRAME, from) >= 0;
}

function startsWithName(stack: string, name: string): boolean {
  if (!textHasAt(stack, name, 0)) return false;
  const end = name.length;
  return end === stack.length || textHasAt(stack, ":", end) || textHasAt(stack, "\n", end);
}

/** The stack starts with the `name` that the error had, which may not be that of its class. */
function nameClass(outline: Outline, stack: string): string {
  if (outline.constructorName === null) return nameOrphan(outline, stack);
  const given = get(outline.object, "name");
  const title = outline.title("Error", "");
  if (typeof given !== "string" && !isNullish(given)) {
    return replaceFirstText(stack, anyText(given), anyText(given) + " [" + title + "]");
  }
  const name = typeof given === "string" ? given : "Error";
  if (!textEndsWith(name, "Error") || !startsWithName(stack, name)) return stack;
  const rest = substring(stack, name.length, stack.length);
  return textIncludes(title, name) ? title + rest : title + " [" + name + "]" + rest;
}

/** An error with no prototype has only its stack to say what it was. */
function nameOrphan(outline: Outline, stack: string): string {
  let end: i32 = 0;
  while (end < stack.length && codeUnitAt(stack, end) !== 0x3a && codeUnitAt(stack, end) !== 0x0a) {
    end++;
  }
  const name = substring(stack, 0, end);
  const isCapital = end > 1 && codeUnitAt(name, 0) >= 0x41 && codeUnitAt(name, 0) <= 0x5a;
  const isName = end === stack.length ? textEndsWith(name, "Error") : isCapital;
  if (!isName) return outline.title("Error", "") + ": " + stack;
  return outline.title(name, "") + substring(stack, end, stack.length);
}
