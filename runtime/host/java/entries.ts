// What Java asks of the program.

import { adopt } from "./heirs.ts";
import { asList, asNumber, asText, Entry, type Neutral, type Reference } from "./protocol.ts";
import { allFromJava, allToJava, fromJava, toJava } from "./values.ts";

declare function hostRunTurn(): number;
declare function hostRunCheckpoint(): undefined;

/**
 * Reads and writes the members that Java can name. Generated code does it with a constant key for each,
 * since one read under an arbitrary key would cost the program its precise analysis.
 */
export interface Members {
  read(object: unknown, name: string): unknown;
  write(object: unknown, name: string, value: unknown): void;
}

type Callable = (...args: unknown[]) => unknown;

/** A result alone, or what was thrown with its name and its message. */
type Outcome = Neutral[];

/** One place for all these conversions, so that the analysis follows them once. */
function textOf(value: unknown): string {
  return String(value);
}

export function failure(thrown: unknown): Outcome {
  try {
    if (thrown instanceof Error)
      return [toJava(thrown), textOf(thrown.name), textOf(thrown.message)];
    return [toJava(thrown), "", textOf(thrown)];
  } catch {
    return [toJava(thrown), "", "an exception that cannot be shown"];
  }
}

let answerForApi: ((members: Members, entry: number, operands: Neutral[]) => Neutral) | undefined;

export function extendEntries(answerer: typeof answerForApi): void {
  answerForApi = answerer;
}

export function dispatch(members: Members, entry: number, operands: Neutral[]): Outcome {
  if (entry === Entry.THROW) throw fromJava(operands[0]);
  if (entry === Entry.THROW_TYPE_ERROR) throw new TypeError(asText(operands[0]));
  try {
    return [
      entry < Entry.GET
        ? answer(members, entry, operands)
        : answerForApi?.(members, entry, operands),
    ];
  } catch (thrown) {
    return failure(thrown);
  }
}

function answer(members: Members, entry: number, operands: Neutral[]): Neutral {
  const first = operands[0];
  const second = operands[1];
  const third = operands[2];
  const target = fromJava(first);
  switch (entry) {
    case Entry.TURN:
      return hostRunTurn();
    case Entry.CHECKPOINT:
      return hostRunCheckpoint();
    case Entry.TEXT:
      return textOf(target);
    case Entry.CALL_FUNCTION:
      return toJava(Reflect.apply(target as Callable, undefined, allFromJava(asList(second))));
    case Entry.CALL_METHOD:
      return toJava(
        Reflect.apply(
          methodOf(members, target, asText(second)),
          target,
          allFromJava(asList(third)),
        ),
      );
    case Entry.HAS_METHOD:
      return typeof members.read(target, asText(second)) === "function";
    case Entry.ELEMENTS:
      return allToJava(target as unknown[]);
    case Entry.STORE_ELEMENTS:
      return storeElements(target as unknown[], asList(second), asNumber(third));
    case Entry.HOLD:
      return toJava(target);
    case Entry.BYTES:
      return target as Uint8Array;
    case Entry.MAKE_PROMISE: {
      const { promise, resolve, reject } = Promise.withResolvers();
      return allToJava([promise, resolve, reject]);
    }
    case Entry.MAKE_TYPE_ERROR:
      return toJava(new TypeError(asText(first)));
    default:
      adopt(
        asNumber(first),
        second as Reference,
        third,
        operands[3] as Reference,
        asList(operands[4]),
      );
      return undefined;
  }
}

function methodOf(members: Members, target: unknown, name: string): Callable {
  const method = members.read(target, name);
  if (typeof method !== "function")
    throw new TypeError(`Java called the method ${name}, which the object lacks`);
  return method as Callable;
}

function storeElements(array: unknown[], changes: Neutral[], length: number): undefined {
  if (array.length > length) array.length = length >>> 0;
  for (let i = 0; i < changes.length; i += 2)
    array[asNumber(changes[i]) >>> 0] = fromJava(changes[i + 1]);
}
