// What Java asks of the program.

import { adopt } from "./heirs.ts";
import { ask, Entry, type Neutral, type Reference, RUN } from "./protocol.ts";
import { allFromJava, allToJava, fromJava, toJava } from "./values.ts";

declare function hostRunTurn(): number;
declare function hostRunCheckpoint(): void;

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

export function failure(thrown: unknown): Outcome {
  try {
    if (thrown instanceof Error) return [toJava(thrown), String(thrown.name), String(thrown.message)];
    return [toJava(thrown), "", String(thrown)];
  } catch {
    return [toJava(thrown), "", "an exception that cannot be shown"];
  }
}

export function dispatch(members: Members, entry: number, operands: Neutral[]): Outcome {
  if (entry === Entry.THROW) throw fromJava(operands[0]);
  if (entry === Entry.THROW_TYPE_ERROR) throw new TypeError(operands[0] as string);
  try {
    return [entry <= Entry.CONSTRUCT ? run(members, entry, operands) : convert(entry, operands)];
  } catch (thrown) {
    return failure(thrown);
  }
}

function run(members: Members, entry: number, [first, second, third]: Neutral[]): Neutral {
  const target = fromJava(first);
  switch (entry) {
    case Entry.TURN:
      return hostRunTurn();
    case Entry.CHECKPOINT:
      hostRunCheckpoint();
      return undefined;
    case Entry.TEXT:
      return String(target);
    case Entry.CALL_FUNCTION:
      return toJava((target as Callable)(...allFromJava(second as Neutral[])));
    case Entry.CALL_METHOD:
      return toJava(Reflect.apply(methodOf(members, target, second as string), target, allFromJava(third as Neutral[])));
    case Entry.HAS_METHOD:
      return typeof members.read(target, second as string) === "function";
    case Entry.GET:
      return toJava(members.read(target, second as string));
    case Entry.SET:
      members.write(target, second as string, fromJava(third));
      return undefined;
    default:
      return toJava(new (target as new (...args: unknown[]) => unknown)(...allFromJava(second as Neutral[])));
  }
}

function methodOf(members: Members, target: unknown, name: string): Callable {
  const method = members.read(target, name);
  if (typeof method !== "function") throw new TypeError(`Java called the method ${name}, which the object lacks`);
  return method as Callable;
}

function convert(entry: number, operands: Neutral[]): Neutral {
  const [first, second] = operands;
  switch (entry) {
    case Entry.ELEMENTS:
      return allToJava(fromJava(first) as unknown[]);
    case Entry.STORE_ELEMENTS:
      return storeElements(fromJava(first) as unknown[], second as Neutral[]);
    case Entry.BYTES:
      return fromJava(first) as Uint8Array;
    case Entry.ENTRIES:
      return allToJava(Object.entries(fromJava(first) as object).flat());
    case Entry.MAKE_OBJECT:
      return toJava(makeObject(first as Neutral[]));
    case Entry.MAKE_FUNCTION:
      return toJava((...args: unknown[]) => fromJava(ask(RUN, first, allToJava(args))));
    case Entry.MAKE_PROMISE: {
      const { promise, resolve, reject } = Promise.withResolvers();
      return allToJava([promise, resolve, reject]);
    }
    case Entry.MAKE_TYPE_ERROR:
      return toJava(new TypeError(first as string));
    case Entry.SUBSCRIBE:
      void Promise.resolve(fromJava(first)).then(
        (value) => ask(RUN, second, [[toJava(value)]]),
        (reason) => ask(RUN, second, [failure(reason)]),
      );
      return undefined;
    default:
      adopt(first as number, second as Reference, operands[2], operands[3] as Reference, operands[4] as Neutral[]);
      return undefined;
  }
}

function storeElements(array: unknown[], changes: Neutral[]): undefined {
  for (let i = 0; i < changes.length; i += 2) array[(changes[i] as number) >>> 0] = fromJava(changes[i + 1]);
}

function makeObject(pairs: Neutral[]): object {
  const entries: [string, unknown][] = [];
  for (let i = 0; i < pairs.length; i += 2) {
    if (pairs[i + 1] !== undefined) entries.push([String(pairs[i]), fromJava(pairs[i + 1])]);
  }
  return Object.fromEntries(entries);
}
