// The `console` object: printing and groups.

import { globalObject, ObjectPrototype } from "../../core/intrinsics.ts";
import { apply, arrayAppend, arrayElement, get, toBoolean } from "../../core/operations.ts";
import { substring } from "../../core/strings.ts";
import { JsArray } from "../../core/structs.ts";
import { toStringTagSymbol } from "../../core/symbols.ts";
import { CONFIGURABLE } from "../../support/descriptor.ts";
import { indentLines } from "../../support/text.ts";
import { ASSIGNED_ATTRIBUTES } from "../attributes.ts";
import { usesColors } from "../colors.ts";
import { Inspector, readInspectOptions } from "../inspect/inspector.ts";
import { formatValue } from "../inspect/value.ts";
import { STDERR, STDOUT } from "../output.ts";
import { stderrObject, stdoutObject, writeToStream } from "../process/streams.ts";
import { environmentVariable } from "../process/variables.ts";
import { asMethod } from "../stand-in.ts";
import { formatArguments } from "./format.ts";

const GROUP_STEP = "  ";
const CLEAR_SCREEN = "\x1b[1;1H\x1b[0J";

/** Null until the first group. */
let groupIndentation: string | null = null;

export function printLine(descriptor: i32, text: string): void {
  const prefix = groupIndentation;
  writeToStream(descriptor, (prefix === null ? text : prefix + indentLines(text, prefix)) + "\n");
}

function print(descriptor: i32, count: i32, first: unknown, rest: JsArray): void {
  printLine(descriptor, formatArguments(descriptor, count, first, rest));
}

/** Node's other methods print with `log` and `warn`, so replacing those catches them too. */
export function printThrough(method: string, args: JsArray): void {
  apply(get(consoleObject, method), consoleObject, args);
}

function startGroup(count: i32, labels: JsArray): void {
  if (count > 0) printThrough("log", labels);
  groupIndentation = (groupIndentation === null ? "" : groupIndentation) + GROUP_STEP;
}

function reportAssertion(args: JsArray): void {
  const first = args.length > 0 ? arrayElement(args, 0) : undefined;
  const isTemplate = typeof first === "string";
  const shown: JsArray = [isTemplate ? "Assertion failed: " + first : "Assertion failed"];
  for (let i = isTemplate ? 1 : 0; i < args.length; i++) arrayAppend(shown, arrayElement(args, i));
  printThrough("warn", shown);
}

const ConsolePrototype = builtinObject(ObjectPrototype);
export const consoleObject = builtinObject(ConsolePrototype);
defineMembers(globalObject, { console: consoleObject });
defineMembers(consoleObject, { [toStringTagSymbol]: "console" }, CONFIGURABLE);
defineMembers(
  consoleObject,
  {
    log(this: unknown, first?: unknown, ...rest: unknown[]): void {
      print(STDOUT, argumentCount(), first, rest);
    },
    info(this: unknown, first?: unknown, ...rest: unknown[]): void {
      print(STDOUT, argumentCount(), first, rest);
    },
    debug(this: unknown, first?: unknown, ...rest: unknown[]): void {
      print(STDOUT, argumentCount(), first, rest);
    },
    dirxml(this: unknown, first?: unknown, ...rest: unknown[]): void {
      print(STDOUT, argumentCount(), first, rest);
    },
    warn(this: unknown, first?: unknown, ...rest: unknown[]): void {
      print(STDERR, argumentCount(), first, rest);
    },
    error(this: unknown, first?: unknown, ...rest: unknown[]): void {
      print(STDERR, argumentCount(), first, rest);
    },
    dir(this: unknown, value?: unknown, options?: unknown): void {
      const inspector = new Inspector(usesColors(STDOUT));
      inspector.customInspect = false;
      readInspectOptions(inspector, options);
      printLine(STDOUT, formatValue(inspector, value, 0));
    },
    assert(this: unknown, condition?: unknown, ...args: unknown[]): void {
      if (!toBoolean(condition)) reportAssertion(args);
    },
    clear(this: unknown): void {
      const canClear = isTerminal(STDOUT) && environmentVariable("TERM") !== "dumb";
      if (canClear) writeToStream(STDOUT, CLEAR_SCREEN);
    },
    group(this: unknown, ...labels: unknown[]): void {
      startGroup(argumentCount(), labels);
    },
    groupCollapsed(this: unknown, ...labels: unknown[]): void {
      startGroup(argumentCount(), labels);
    },
    groupEnd(this: unknown): void {
      if (groupIndentation === null || groupIndentation === "") return;
      groupIndentation = substring(groupIndentation, GROUP_STEP.length, groupIndentation.length);
    },
  },
  ASSIGNED_ATTRIBUTES,
);

/** @name run */
function runTask(this: unknown, task?: unknown): unknown {
  return call(task, undefined);
}

function makeConsoleClass(): unknown {
  return namedExport("console/class.ts", "Console");
}

defineMembers(
  consoleObject,
  {
    trace(this: unknown, first?: unknown, ...rest: unknown[]): void {
      const message = formatArguments(STDERR, argumentCount(), first, rest);
      printThrough("error", [message === "" ? "Trace" : "Trace: " + message]);
    },
    Console: lazy(makeConsoleClass),
    // As under Node, these do nothing while no debugger is attached.
    profile(this: unknown): void {},
    profileEnd(this: unknown): void {},
    timeStamp(this: unknown): void {},
    createTask(this: unknown): unknown {
      return objectLiteral({ run: runTask });
    },
  },
  ASSIGNED_ATTRIBUTES,
);
defineMembers(consoleObject, {
  _stdout: stdoutObject,
  _stderr: stderrObject,
  context: missing("`console.context` is not implemented", "use `console` itself", asMethod),
});
