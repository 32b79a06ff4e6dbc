// The assertions about values.

import { invalidArgType, missingArgs } from "../errors/codes.ts";
import { isDeepEqual } from "../util/deep-equal.ts";
import { warnDeprecated } from "../process/deprecation.ts";
import { inspect } from "../util/inspect.ts";
import { isError, isRegExp } from "../util/kinds.ts";
import { AssertionError, failExplained, failWith } from "./error.ts";

function requireTwo(count: number): void {
  if (count < 2) throw missingArgs('"actual" and "expected" arguments');
}

function isLooselyEqual(actual: unknown, expected: unknown): boolean {
  return actual == expected || Object.is(actual, expected);
}

let failingCall: string | undefined;

/** Compiled code gives the text of a call that is about to fail, where Node reads the source file. */
export function quoteNextFailure(call: string): void {
  failingCall = call;
}

/** With no text at hand there is none, and the error then says `false == true`, as Node's does. */
function takeQuotation(): string | undefined {
  const call = failingCall;
  failingCall = undefined;
  return call && `The expression evaluated to a falsy value:\n\n  ${call}\n`;
}

export function checkTruth(count: number, actual: unknown, given: unknown): void {
  if (actual) return;
  const quotation = takeQuotation();
  if (isError(given)) throw given;
  const message = count === 0 ? "No value argument passed to `assert.ok()`" : (given ?? quotation);
  const error = new AssertionError({ actual, expected: true, message, operator: "==" });
  error.generatedMessage = given === undefined || given === null;
  throw error;
}

export function ok(...args: unknown[]): void {
  checkTruth(args.length, args[0], args[1]);
}

export function fail(
  actual: unknown,
  expected: unknown,
  message: unknown,
  operator: unknown,
  _above: unknown,
): never {
  if (arguments.length <= 1) {
    if (actual === undefined || actual === null)
      failExplained({ actual, operator: "fail" }, () => "Failed");
    failWith({ message: actual, operator: "fail" });
  }
  const advice = "Please use assert.strictEqual() instead or only pass a message.";
  warnDeprecated(`assert.fail() with more than one argument is deprecated. ${advice}`, "DEP0094");
  failWith({
    actual,
    expected,
    message,
    operator: arguments.length === 2 ? "!=" : (operator ?? "fail"),
  });
}

export function equal(actual: unknown, expected: unknown, message: unknown): void {
  requireTwo(arguments.length);
  if (!isLooselyEqual(actual, expected)) failWith({ actual, expected, message, operator: "==" });
}

export function notEqual(actual: unknown, expected: unknown, message: unknown): void {
  requireTwo(arguments.length);
  if (isLooselyEqual(actual, expected)) failWith({ actual, expected, message, operator: "!=" });
}

export function deepEqual(actual: unknown, expected: unknown, message: unknown): void {
  requireTwo(arguments.length);
  if (!isDeepEqual(actual, expected, "loose"))
    failWith({ actual, expected, message, operator: "deepEqual" });
}

export function notDeepEqual(actual: unknown, expected: unknown, message: unknown): void {
  requireTwo(arguments.length);
  if (isDeepEqual(actual, expected, "loose"))
    failWith({ actual, expected, message, operator: "notDeepEqual" });
}

export function deepStrictEqual(actual: unknown, expected: unknown, message: unknown): void {
  requireTwo(arguments.length);
  if (!isDeepEqual(actual, expected, "strict"))
    failWith({ actual, expected, message, operator: "deepStrictEqual" });
}

export function notDeepStrictEqual(actual: unknown, expected: unknown, message: unknown): void {
  requireTwo(arguments.length);
  if (isDeepEqual(actual, expected, "strict"))
    failWith({ actual, expected, message, operator: "notDeepStrictEqual" });
}

export function strictEqual(actual: unknown, expected: unknown, message: unknown): void {
  requireTwo(arguments.length);
  if (!Object.is(actual, expected))
    failWith({ actual, expected, message, operator: "strictEqual" });
}

export function notStrictEqual(actual: unknown, expected: unknown, message: unknown): void {
  requireTwo(arguments.length);
  if (Object.is(actual, expected))
    failWith({ actual, expected, message, operator: "notStrictEqual" });
}

export function partialDeepStrictEqual(actual: unknown, expected: unknown, message: unknown): void {
  requireTwo(arguments.length);
  if (!isDeepEqual(actual, expected, "partial"))
    failWith({ actual, expected, message, operator: "partialDeepStrictEqual" });
}

export function mismatchMessage(input: unknown, pattern: RegExp, shouldMatch: boolean): string {
  if (typeof input !== "string") {
    return `The "string" argument must be of type string. Received type ${typeof input} (${inspect(input)})`;
  }
  const verb = shouldMatch ? "did not match" : "was expected to not match";
  return `The input ${verb} the regular expression ${inspect(pattern)}. Input:\n\n${inspect(input)}\n`;
}

function checkMatch(actual: unknown, expected: unknown, message: unknown, operator: string): void {
  if (!isRegExp(expected)) throw invalidArgType("regexp", "an instance of RegExp", expected);
  const shouldMatch = operator === "match";
  if (typeof actual === "string" && expected.test(actual) === shouldMatch) return;
  if (message instanceof Error) throw message;
  failExplained({ actual, expected, message, operator }, () =>
    mismatchMessage(actual, expected, shouldMatch),
  );
}

export function match(text: unknown, pattern: unknown, message: unknown): void {
  checkMatch(text, pattern, message, "match");
}

export function doesNotMatch(text: unknown, pattern: unknown, message: unknown): void {
  checkMatch(text, pattern, message, "doesNotMatch");
}

function describeUnwanted(value: Partial<Error>): string {
  if (typeof value !== "object" || typeof value.message !== "string") return inspect(value);
  return value.message === "" && value.constructor ? value.constructor.name : value.message;
}

export function ifError(actual: unknown): void {
  if (actual === undefined || actual === null) return;
  const message = `ifError got unwanted exception: ${describeUnwanted(actual)}`;
  failWith({ actual, expected: null, operator: "ifError", message });
}
