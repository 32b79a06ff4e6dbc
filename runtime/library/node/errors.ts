// Node's errors with a `code`, and the checks of arguments that throw them.

import {
  ErrorPrototype,
  RangeErrorPrototype,
  SyntaxErrorPrototype,
  TypeErrorPrototype,
  URIErrorPrototype,
} from "../core/intrinsics.ts";
import {
  createDataProperty,
  get,
  isCallable,
  isObject,
  newError,
  set,
  toText,
  typeOf,
} from "../core/operations.ts";
import { stringIndexOf, substring } from "../core/strings.ts";
import { JsObject } from "../core/structs.ts";
import { textEndsWith, textIncludes } from "../support/text.ts";
import { primitiveText } from "./inspect/primitives.ts";
import { quote } from "./inspect/quoting.ts";

/** @name toString */
function codedErrorToString(this: unknown): string {
  return codedHeader(this);
}

function codedHeader(error: unknown): string {
  const code = toText(get(error, "code"));
  return toText(get(error, "name")) + " [" + code + "]: " + toText(get(error, "message"));
}

export const CodedErrorPrototype = builtinObject(ErrorPrototype);
export const CodedTypeErrorPrototype = builtinObject(TypeErrorPrototype);
export const CodedRangeErrorPrototype = builtinObject(RangeErrorPrototype);
export const CodedSyntaxErrorPrototype = builtinObject(SyntaxErrorPrototype);
export const CodedUriErrorPrototype = builtinObject(URIErrorPrototype);
defineMembers(CodedSyntaxErrorPrototype, { toString: codedErrorToString });
defineMembers(CodedUriErrorPrototype, { toString: codedErrorToString });
defineMembers(CodedErrorPrototype, { toString: codedErrorToString });
defineMembers(CodedTypeErrorPrototype, { toString: codedErrorToString });
defineMembers(CodedRangeErrorPrototype, { toString: codedErrorToString });

/** `prototype` is one of those above. */
export function codedError(prototype: JsObject, code: string, message: string): JsObject {
  const error = newError(prototype, message);
  createDataProperty(error, "code", code);
  set(error, "stack", codedHeader(error));
  return error;
}

const LONGEST_SHOWN_STRING = 28;
const SHORTENED_STRING = 25;

/** What follows "Received" in Node's messages. */
export function describeReceived(value: unknown): string {
  if (value === null || value === undefined) return toText(value);
  if (isCallable(value)) return "function " + toText(get(value, "name"));
  if (isObject(value)) {
    const constructor = get(value, "constructor");
    if (!isObject(constructor)) return "[Object: null prototype]";
    return "an instance of " + toText(get(constructor, "name"));
  }
  if (typeof value !== "string") return "type " + typeOf(value) + " (" + primitiveText(value) + ")";
  const isLong = value.length > LONGEST_SHOWN_STRING;
  const shown = isLong ? substring(value, 0, SHORTENED_STRING) + "..." : value;
  const quoted = stringIndexOf(shown, "'", 0) < 0 ? "'" + shown + "'" : quote(shown);
  return "type string (" + quoted + ")";
}

/** A name with a dot is that of a property, and one such as "first argument" says what it is. */
function subjectText(name: string): string {
  if (textEndsWith(name, " argument")) return "The " + name;
  return 'The "' + name + (textIncludes(name, ".") ? '" property' : '" argument');
}

/** `expected` follows "must be", as in "of type string". */
export function argumentTypeError(name: string, expected: string, value: unknown): JsObject {
  const rule = subjectText(name) + " must be " + expected;
  const message = rule + ". Received " + describeReceived(value);
  return codedError(CodedTypeErrorPrototype, "ERR_INVALID_ARG_TYPE", message);
}

export function throwArgumentType(name: string, expected: string, value: unknown): never {
  throw argumentTypeError(name, expected, value);
}

export function outOfRangeError(name: string, expected: string, received: string): JsObject {
  const rule = 'The value of "' + name + '" is out of range. It must be ' + expected;
  return codedError(CodedRangeErrorPrototype, "ERR_OUT_OF_RANGE", rule + ". Received " + received);
}

export function throwOutOfRange(name: string, expected: string, value: number): never {
  throw outOfRangeError(name, expected, primitiveText(value));
}

export function requireFunctionArgument(name: string, value: unknown): void {
  if (!isCallable(value)) throwArgumentType(name, "of type function", value);
}

export function throwInvalidThis(type: string): never {
  const message = 'Value of "this" must be of type ' + type;
  throw codedError(CodedTypeErrorPrototype, "ERR_INVALID_THIS", message);
}
