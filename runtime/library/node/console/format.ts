// The console's arguments as one text. Each case is behind a test that the types or the number of
// the arguments decide, so that printing a string or a number links no more than that.

import { arrayElement, isObject } from "../../core/operations.ts";
import { stringIndexOf } from "../../core/strings.ts";
import { JsArray } from "../../core/structs.ts";
import { usesColors } from "../colors.ts";
import { primitiveStyle, primitiveText } from "../inspect/primitives.ts";
import { stylize } from "../inspect/styles.ts";
import { inspectObject } from "../inspect/value.ts";
import { Substitution } from "./specifiers.ts";

function formatArgument(descriptor: i32, value: unknown): string {
  if (typeof value === "string") return value;
  if (isObject(value)) return inspectObject(value, usesColors(descriptor));
  return stylize(primitiveText(value), primitiveStyle(value), usesColors(descriptor));
}

/** `count` is that of all the arguments, `first` included. */
export function formatArguments(
  descriptor: i32,
  count: i32,
  first: unknown,
  rest: JsArray,
): string {
  if (count === 0) return "";
  if (count === 1) return formatArgument(descriptor, first);
  if (typeof first !== "string" || stringIndexOf(first, "%", 0) < 0) {
    return appendArguments(descriptor, formatArgument(descriptor, first), rest, 0);
  }
  const substitution = new Substitution(descriptor, rest);
  const text = substitution.fill(first);
  return appendArguments(descriptor, text, rest, substitution.used);
}

export function appendArguments(descriptor: i32, start: string, args: JsArray, from: u32): string {
  let text = start;
  for (let i: u32 = from; i < args.length; i++) {
    text += " " + formatArgument(descriptor, arrayElement(args, i));
  }
  return text;
}
