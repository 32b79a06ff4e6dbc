// Reading what programs pass to the constructors and methods of streams.

import { codedTypeError, invalidArgRange, invalidArgType } from "../errors/codes.ts";
import { validateFunction } from "../errors/validators.ts";
import { isObjectLike } from "../web/interfaces.ts";
import { doNothing } from "./promises.ts";

/** Lets the host layer construct what a program cannot. */
export const PERMIT = Symbol("permit");

export type Dictionary = Record<string, unknown>;

export interface Strategy {
  readonly highWaterMark: number;
  readonly size: (chunk: unknown) => unknown;
}

export function invalidState(cause: string): Error {
  return codedTypeError("ERR_INVALID_STATE", `Invalid state: ${cause}`);
}

export function requiredDictionary(value: unknown, name: string): Dictionary {
  if (!isObjectLike(value)) throw invalidArgType(name, "of type object", value);
  return value as Dictionary;
}

export function optionalDictionary(value: unknown, name: string): Dictionary | undefined {
  return value === undefined || value === null ? undefined : requiredDictionary(value, name);
}

export function countOne(): number {
  return 1;
}

export function countingTo(highWaterMark: number): Strategy {
  return { highWaterMark, size: countOne };
}

export function readHighWaterMark(given: unknown, usual: number): number {
  const mark = given === undefined ? usual : +(given as number);
  if (!(mark >= 0)) throw invalidArgRange("strategy.highWaterMark", mark);
  return mark;
}

export function readStrategy(strategy: Dictionary | undefined, usualMark: number): Strategy {
  const size = strategy?.size;
  const highWaterMark = readHighWaterMark(strategy?.highWaterMark, usualMark);
  if (size === undefined) return countingTo(highWaterMark);
  validateFunction(size, "strategy.size");
  return { highWaterMark, size: (chunk) => size(chunk) };
}

/** The `start` method of a source, a sink or a transformer. What it throws, the constructor throws. */
export function readStart(owner: Dictionary, name: string): (controller: object) => unknown {
  const start = owner.start;
  if (start) validateFunction(start, name);
  return (controller) => (start ? (start as Function).call(owner, controller) : undefined);
}

/** Any other of their methods, as a function that gives a promise and never throws. */
export function asyncMethod(
  owner: Dictionary,
  method: unknown,
  name: string,
): (...args: unknown[]) => Promise<unknown> {
  if (!method) return doNothing;
  validateFunction(method, name);
  return async (...args) => method.apply(owner, args);
}
