// Whether a thrown value is what `throws` or `rejects` was told to expect.

import { invalidArgValue } from "../errors/codes.ts";
import { isDeepEqual, isObject } from "../util/deep-equal.ts";
import { inspect } from "../util/inspect.ts";
import { isError, isRegExp } from "../util/kinds.ts";
import { AssertionError, failExplained, failWith } from "./error.ts";
import { mismatchMessage } from "./values.ts";

type Holder = Record<string, unknown>;

/** The chosen properties of an error. Its name shows in the message. */
class Comparison {
  [key: string]: unknown;
}

function matchesPattern(actual: unknown, expected: unknown): boolean {
  return typeof actual === "string" && isRegExp(expected) && expected.test(actual);
}

/** A pattern that matches is shown as the text that it matched, so that it is no difference. */
function pick(source: Holder, keys: string[], actual: Holder): Comparison {
  const picked = new Comparison();
  for (const key of keys) {
    if (key in source)
      picked[key] = matchesPattern(actual[key], source[key]) ? actual[key] : source[key];
  }
  return picked;
}

function checkProperties(
  actual: Holder,
  expected: Holder,
  message: unknown,
  operator: string,
): void {
  const keys = Object.keys(expected);
  if (expected instanceof Error) keys.push("name", "message");
  if (keys.length === 0) throw invalidArgValue("error", expected, "may not be an empty object");
  const fits = (key: string): boolean =>
    matchesPattern(actual[key], expected[key]) ||
    (key in actual && isDeepEqual(actual[key], expected[key], "strict"));
  if (keys.every(fits)) return;
  if (message) failWith({ actual, expected, message, operator });
  const error = new AssertionError({
    actual: pick(actual, keys, actual),
    expected: pick(expected, keys, actual),
    operator: "deepStrictEqual",
  });
  throw Object.assign(error, { actual, expected, operator });
}

function wrongClassMessage(actual: unknown, expected: Function): string {
  const start = `The error is expected to be an instance of "${expected.name}". Received `;
  if (!isError(actual)) return `${start}"${inspect(actual, { depth: -1 })}"`;
  const name = actual.constructor?.name || actual.name;
  const received =
    name === expected.name
      ? "an error with identical name but a different prototype."
      : `"${name}"`;
  return start + received + (actual.message ? `\n\nError message:\n\n${actual.message}` : "");
}

function wrongAnswerMessage(actual: unknown, validator: Function, answer: unknown): string {
  const name = validator.name ? `"${validator.name}" ` : "";
  const caught = isError(actual) ? `\n\nCaught error:\n\n${actual}` : "";
  return `The ${name}validation function is expected to return "true". Received ${inspect(answer)}${caught}`;
}

export function isInstance(actual: unknown, expected: Function): boolean {
  return expected.prototype !== undefined && actual instanceof expected;
}

export function isErrorClass(candidate: Function): boolean {
  return Object.prototype.isPrototypeOf.call(Error, candidate);
}

export function checkExpectation(
  actual: unknown,
  expected: object,
  message: unknown,
  operator: string,
): void {
  const options = { actual, expected, message, operator };
  if (typeof expected === "function") {
    if (isInstance(actual, expected)) return;
    if (isErrorClass(expected)) failExplained(options, () => wrongClassMessage(actual, expected));
    const answer: unknown = expected.call({}, actual);
    if (answer !== true) failExplained(options, () => wrongAnswerMessage(actual, expected, answer));
  } else if (isRegExp(expected)) {
    const text = String(actual);
    if (!expected.test(text)) failExplained(options, () => mismatchMessage(text, expected, true));
  } else if (isObject(actual)) {
    checkProperties(actual, expected as Holder, message, operator);
  } else {
    throw Object.assign(new AssertionError({ ...options, operator: "deepStrictEqual" }), {
      operator,
    });
  }
}
