// The format specifiers: %s, %d, %i, %f, %j, %o, %O, %c and %%.

import { TypeErrorPrototype } from "../../core/intrinsics.ts";
import {
  arrayElement,
  get,
  getPrototypeOf,
  hasOwn,
  isCallable,
  isObject,
  toNumeric,
  toText,
} from "../../core/operations.ts";
import { codeUnitAt, stringFromUnit, stringIndexOf, substring } from "../../core/strings.ts";
import { JsArray, JsError, JsObject } from "../../core/structs.ts";
import { toPrimitiveSymbol } from "../../core/symbols.ts";
import { parseFloatPrefix, parseIntegerPrefix } from "../../es/number/parse.ts";
import { proxyTarget } from "../../es/proxy/structs.ts";
import { stringifyJson } from "../../es/json/stringify.ts";
import { textHasAt, textIncludes } from "../../support/text.ts";
import { usesColors } from "../colors.ts";
import { Inspector } from "../inspect/inspector.ts";
import { anyText, isBuiltinPrototype } from "../inspect/names.ts";
import { formatPrimitive, formatValue, unstyledPrimitive } from "../inspect/value.ts";

export class Substitution {
  descriptor: i32;
  args: JsArray;
  /** How many of the arguments the specifiers have taken. */
  used: u32 = 0;

  constructor(descriptor: i32, args: JsArray) {
    this.descriptor = descriptor;
    this.args = args;
  }

  fill(template: string): string {
    let text = "";
    let start: i32 = 0;
    let percent = stringIndexOf(template, "%", 0);
    while (percent >= 0 && percent + 1 < template.length) {
      const replacement = this.replace(stringFromUnit(codeUnitAt(template, percent + 1)));
      if (replacement !== null) {
        text += substring(template, start, percent) + replacement;
        start = percent + 2;
      }
      percent = stringIndexOf(template, "%", percent + (replacement === null ? 1 : 2));
    }
    return text + substring(template, start, template.length);
  }

  /** Null if the specifier stays as it is. */
  replace(letter: string): string | null {
    if (letter === "%") return "%";
    if (this.used === this.args.length || !textIncludes("sdifjoOc", letter)) return null;
    const value = arrayElement(this.args, this.used++);
    if (letter === "s") return asString(this, value);
    if (letter === "j") return asJson(value);
    if (letter === "c") return "";
    if (letter === "o" || letter === "O") {
      return asInspected(this.newInspector(), value, letter === "o");
    }
    return unstyledPrimitive(this.newInspector(), asNumeric(value, letter));
  }

  newInspector(): Inspector {
    return new Inspector(usesColors(this.descriptor));
  }
}

function asInspected(inspector: Inspector, value: unknown, inDetail: boolean): string {
  if (!isObject(value)) return formatPrimitive(inspector, value);
  if (inDetail) {
    inspector.showHidden = true;
    inspector.showProxy = true;
    inspector.depth = 4;
  }
  return formatValue(inspector, value, 0);
}

function asNumeric(value: unknown, letter: string): unknown {
  if (typeof value === "symbol") return NaN;
  if (letter === "f") return parseFloatPrefix(toText(value));
  if (typeof value === "bigint") return value;
  if (letter === "i") return parseIntegerPrefix(toText(value), 0);
  const numeric = toNumeric(value);
  return typeof numeric === "bigint" ? parseFloatPrefix(toText(numeric)) : numeric;
}

function asString(substitution: Substitution, value: unknown): string {
  if (typeof value === "string") return value;
  if (!isObject(value)) return unstyledPrimitive(substitution.newInspector(), value);
  if (isCallable(value) || hasOwnConversion(value)) return anyText(value);
  const inspector = substitution.newInspector();
  inspector.layout.colors = false;
  inspector.layout.dense = false;
  inspector.layout.compact = 3;
  inspector.depth = 0;
  return formatValue(inspector, value, 0);
}

/** Whether the object becomes a string by a method that the program wrote. */
function hasOwnConversion(value: JsObject): boolean {
  const target = proxyTarget(value);
  const object = target === null ? value : target;
  const byToString = isCallable(get(object, "toString"));
  const byToPrimitive = isCallable(get(object, toPrimitiveSymbol));
  for (let holder: JsObject | null = object; holder !== null; holder = getPrototypeOf(holder)) {
    if (
      (byToString && hasOwn(holder, "toString")) ||
      (byToPrimitive && hasOwn(holder, toPrimitiveSymbol))
    ) {
      return holder === object || !isBuiltinPrototype(holder);
    }
  }
  return false;
}

function asJson(value: unknown): string {
  try {
    return toText(stringifyJson(value, undefined, undefined));
  } catch (error) {
    if (isCircularityError(error)) return "[Circular]";
    throw error;
  }
}

function isCircularityError(error: unknown): boolean {
  if (!(error instanceof JsError) || getPrototypeOf(error) !== TypeErrorPrototype) return false;
  const message = get(error, "message");
  return typeof message === "string" && textHasAt(message, "Converting circular structure", 0);
}
