// The assertions about what is thrown or rejected.

import { codedTypeError, describeReceived, invalidArgType } from "../errors/codes.ts";
import { validateFunction } from "../errors/validators.ts";
import { isObject } from "../util/deep-equal.ts";
import { isRegExp } from "../util/kinds.ts";
import { failWith } from "./error.ts";
import { checkExpectation, isErrorClass, isInstance } from "./expectation.ts";

const EXPECTATION_TYPES = "of type function or an instance of Error, RegExp, or Object";

/** Undefined if nothing was thrown, since undefined itself may be. */
type Outcome = { thrown: unknown } | undefined;

function outcomeOfCall(action: unknown): Outcome {
  validateFunction(action, "fn");
  try {
    action();
    return undefined;
  } catch (thrown) {
    return { thrown };
  }
}

function isPromiseLike(value: unknown): boolean {
  return isObject(value) && typeof value.then === "function" && typeof value.catch === "function";
}

function promiseFrom(source: unknown): unknown {
  if (isPromiseLike(source)) return source;
  if (typeof source !== "function") {
    throw invalidArgType("promiseFn", "of type function or an instance of Promise", source);
  }
  const result: unknown = source();
  if (isPromiseLike(result)) return result;
  const rule = 'Expected instance of Promise to be returned from the "promiseFn" function';
  throw codedTypeError("ERR_INVALID_RETURN_VALUE", `${rule} but got ${describeReceived(result)}.`);
}

async function outcomeOfPromise(source: unknown): Promise<Outcome> {
  const promise = promiseFrom(source);
  try {
    await promise;
    return undefined;
  } catch (thrown) {
    return { thrown };
  }
}

/** A string is the assertion's message, which is easily mistaken for the expected one. */
function refuseAmbiguity(thrown: unknown, message: string): void {
  if ((isObject(thrown) ? thrown.message : thrown) !== message) return;
  const cause = `The error ${isObject(thrown) ? "message " : ""}"${message}" is identical to the message.`;
  throw codedTypeError(
    "ERR_AMBIGUOUS_ARGUMENT",
    `The "error/message" argument is ambiguous. ${cause}`,
  );
}

function ending(message: unknown): string {
  return message ? `: ${message}` : ".";
}

function expectThrown(outcome: Outcome, args: unknown[], operator: string, noun: string): void {
  const first = args[0];
  const isMessage = typeof first === "string" && args.length !== 2;
  if (isMessage) refuseAmbiguity(outcome?.thrown, first);
  else if (first !== undefined && first !== null && Object(first) !== first) {
    throw invalidArgType("error", EXPECTATION_TYPES, first);
  }
  const expected = isMessage ? undefined : (first as { name?: unknown } | undefined);
  const message = isMessage ? first : args[1];
  if (outcome === undefined) {
    const name = expected?.name ? ` (${expected.name})` : "";
    failWith({ expected, operator, message: `Missing expected ${noun}${name}${ending(message)}` });
  }
  if (expected) checkExpectation(outcome.thrown, expected, message, operator);
}

function isMeant(thrown: unknown, expected: unknown): boolean {
  if (isRegExp(expected)) return expected.test(String(thrown));
  if (typeof expected !== "function") {
    throw invalidArgType("expected", "of type function or an instance of RegExp", expected);
  }
  return (
    isInstance(thrown, expected) || (!isErrorClass(expected) && expected.call({}, thrown) === true)
  );
}

function expectNothing(outcome: Outcome, args: unknown[], operator: string, noun: string): void {
  if (outcome === undefined) return;
  const actual = outcome.thrown as Partial<Error> | undefined;
  const [expected, message] = typeof args[0] === "string" ? [undefined, args[0]] : args;
  if (expected && !isMeant(actual, expected)) throw actual;
  const text = `Got unwanted ${noun}${ending(message)}\nActual message: "${actual?.message}"`;
  failWith({ actual, expected, operator, message: text });
}

export function throws(action: unknown, ...args: unknown[]): void {
  expectThrown(outcomeOfCall(action), args, "throws", "exception");
}

export async function rejects(source: unknown, ...args: unknown[]): Promise<void> {
  expectThrown(await outcomeOfPromise(source), args, "rejects", "rejection");
}

export function doesNotThrow(action: unknown, ...args: unknown[]): void {
  expectNothing(outcomeOfCall(action), args, "doesNotThrow", "exception");
}

export async function doesNotReject(source: unknown, ...args: unknown[]): Promise<void> {
  expectNothing(await outcomeOfPromise(source), args, "doesNotReject", "rejection");
}
