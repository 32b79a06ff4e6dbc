// Node's coded errors, for runtime/host/errors.

import { isObject, toText } from "../../core/operations.ts";
import { JsObject } from "../../core/structs.ts";
import { argumentTypeError, codedError, describeReceived, outOfRangeError } from "../errors.ts";
import { Inspector } from "../inspect/inspector.ts";
import { withDigitSeparators } from "../inspect/quoting.ts";
import { formatPrimitive, inspectObject } from "../inspect/value.ts";

export function hostCodedError(prototype: unknown, code: unknown, message: unknown): unknown {
  return codedError(cast<JsObject>(prototype), toText(code), toText(message));
}

export function hostArgumentTypeError(name: unknown, expected: unknown, value: unknown): unknown {
  return argumentTypeError(toText(name), toText(expected), value);
}

export function hostOutOfRangeError(name: unknown, expected: unknown, received: unknown): unknown {
  return outOfRangeError(toText(name), toText(expected), toText(received));
}

export function hostDescribeReceived(value: unknown): string {
  return describeReceived(value);
}

export function hostDigitSeparators(numeral: unknown): string {
  return withDigitSeparators(toText(numeral));
}

/** `inspect` with its defaults, which links the code for objects only if one can come here. */
export function hostShowValue(value: unknown): string {
  if (isObject(value)) return inspectObject(value, false);
  return formatPrimitive(new Inspector(false), value);
}
