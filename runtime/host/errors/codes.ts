// Node's errors that have a `code`. Each function gives the error, for its caller to throw.

export type CodedError = Error & { code: string };

declare const CodedErrorPrototype: object;
declare const CodedTypeErrorPrototype: object;
declare const CodedRangeErrorPrototype: object;
declare const CodedSyntaxErrorPrototype: object;
declare const CodedUriErrorPrototype: object;
declare function hostCodedError(prototype: object, code: string, message: string): CodedError;
declare function hostArgumentTypeError(name: string, expected: string, value: unknown): CodedError;
declare function hostOutOfRangeError(name: string, expected: string, received: string): CodedError;
declare function hostDescribeReceived(value: unknown): string;
declare function hostDigitSeparators(numeral: string): string;
declare function hostShowValue(value: unknown): string;

const LONGEST_SHOWN_VALUE = 128;
const LARGEST_PLAIN_INTEGER = 2 ** 32;

export function codedError(code: string, message: string): CodedError {
  return hostCodedError(CodedErrorPrototype, code, message);
}

export function codedTypeError(code: string, message: string): CodedError {
  return hostCodedError(CodedTypeErrorPrototype, code, message);
}

export function codedRangeError(code: string, message: string): CodedError {
  return hostCodedError(CodedRangeErrorPrototype, code, message);
}

export function codedSyntaxError(code: string, message: string): CodedError {
  return hostCodedError(CodedSyntaxErrorPrototype, code, message);
}

export function codedUriError(code: string, message: string): CodedError {
  return hostCodedError(CodedUriErrorPrototype, code, message);
}

/** What follows "Received", as in "type number (1)" or "an instance of Map". */
export function describeReceived(value: unknown): string {
  return hostDescribeReceived(value);
}

/** As `inspect` shows it. Passing an object, anywhere, links the whole of `inspect`. */
export function showValue(value: unknown): string {
  return hostShowValue(value);
}

/** `expected` follows "must be", as in "of type string or an instance of Buffer". */
export function invalidArgType(name: string, expected: string, value: unknown): CodedError {
  return hostArgumentTypeError(name, expected, value);
}

function invalidValueMessage(name: string, value: unknown, reason: string): string {
  const text = showValue(value);
  const isLong = text.length > LONGEST_SHOWN_VALUE;
  const shown = isLong ? text.slice(0, LONGEST_SHOWN_VALUE) + "..." : text;
  const kind = name.includes(".") ? "property" : "argument";
  return `The ${kind} '${name}' ${reason}. Received ${shown}`;
}

export function invalidArgValue(name: string, value: unknown, reason = "is invalid"): CodedError {
  return codedTypeError("ERR_INVALID_ARG_VALUE", invalidValueMessage(name, value, reason));
}

/** The same, where Node makes it a RangeError. */
export function invalidArgRange(name: string, value: unknown, reason = "is invalid"): CodedError {
  return codedRangeError("ERR_INVALID_ARG_VALUE", invalidValueMessage(name, value, reason));
}

function showQuantity(value: unknown): string {
  if (typeof value === "bigint") {
    const isLarge = Math.abs(Number(value)) > LARGEST_PLAIN_INTEGER;
    return (isLarge ? hostDigitSeparators(`${value}`) : `${value}`) + "n";
  }
  const isLarge =
    typeof value === "number" && Number.isInteger(value) && Math.abs(value) > LARGEST_PLAIN_INTEGER;
  return isLarge ? hostDigitSeparators(`${value}`) : hostShowValue(value);
}

/** `range` follows "It must be", as in ">= 0 && <= 255". */
export function outOfRange(name: string, range: string, value: unknown): CodedError {
  return hostOutOfRangeError(name, range, showQuantity(value));
}

/** `names` is quoted as Node does it, as in `"name" and "value" arguments`. */
export function missingArgs(names: string): CodedError {
  return codedTypeError("ERR_MISSING_ARGS", `The ${names} must be specified`);
}

export function invalidThis(type: string): CodedError {
  return codedTypeError("ERR_INVALID_THIS", `Value of "this" must be of type ${type}`);
}

export function illegalConstructor(): CodedError {
  return codedTypeError("ERR_ILLEGAL_CONSTRUCTOR", "Illegal constructor");
}

export function unknownEncoding(encoding: unknown): CodedError {
  return codedTypeError("ERR_UNKNOWN_ENCODING", `Unknown encoding: ${encoding}`);
}
