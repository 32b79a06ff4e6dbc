// `util.format`, `util.formatWithOptions`, and what else the host layer needs of the console.

import { arrayElement, isCallable, isObject, toNumber, toText } from "../../core/operations.ts";
import { JsArray } from "../../core/structs.ts";
import { displayWidth } from "../../es/unicode/width.ts";
import { colorDepth, NO_STREAM_DESCRIPTOR, usesColors } from "../colors.ts";
import { formatArguments } from "../console/format.ts";
import { Substitution } from "../console/specifiers.ts";
import { throwArgumentType } from "../errors.ts";
import { Inspector, readInspectOptions } from "../inspect/inspector.ts";
import { formatValue } from "../inspect/value.ts";

function format(this: unknown, first?: unknown, ...rest: unknown[]): string {
  return formatArguments(NO_STREAM_DESCRIPTOR, argumentCount(), first, rest);
}

class OptionedSubstitution extends Substitution {
  options: unknown;

  constructor(options: unknown, args: JsArray) {
    super(NO_STREAM_DESCRIPTOR, args);
    this.options = options;
  }

  override newInspector(): Inspector {
    const inspector = new Inspector(false);
    readInspectOptions(inspector, this.options);
    return inspector;
  }

  show(value: unknown): string {
    return typeof value === "string" ? value : formatValue(this.newInspector(), value, 0);
  }
}

function formatWithOptions(
  this: unknown,
  options: unknown,
  first?: unknown,
  ...rest: unknown[]
): string {
  if (!isObject(options) || isCallable(options)) {
    throwArgumentType("inspectOptions", "of type object", options);
  }
  if (argumentCount() < 2) return "";
  const substitution = new OptionedSubstitution(options, rest);
  const isTemplate = typeof first === "string" && rest.length > 0;
  let text = isTemplate ? substitution.fill(first) : substitution.show(first);
  for (let i: u32 = substitution.used; i < rest.length; i++) {
    text += " " + substitution.show(arrayElement(rest, i));
  }
  return text;
}

export const hostFormat = builtinFunction(format);
export const hostFormatWithOptions = builtinFunction(formatWithOptions);

export function hostUsesColors(descriptor: unknown): boolean {
  return usesColors(toNumber(descriptor) | 0);
}

export function hostDisplayWidth(text: unknown): i32 {
  return displayWidth(toText(text));
}

export function hostColorDepth(): i32 {
  return colorDepth();
}
