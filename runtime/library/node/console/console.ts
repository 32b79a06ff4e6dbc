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
import { writeToStream } from "../process/streams.ts";
import { environmentVariable } from "../process/variables.ts";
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

const NO_INSPECTOR = "remove the call: it only has an effect under Node's inspector";

defineMembers(consoleObject, {
  trace: missing("`console.trace` needs a stack trace, which is not kept", "use `console.error`"),
  Console: missing("`console.Console` is not implemented", "use the global `console`"),
  profile: missing("`console.profile` is not implemented", NO_INSPECTOR),
  profileEnd: missing("`console.profileEnd` is not implemented", NO_INSPECTOR),
  timeStamp: missing("`console.timeStamp` is not implemented", NO_INSPECTOR),
  context: missing("`console.context` is not implemented", NO_INSPECTOR),
  createTask: missing("`console.createTask` is not implemented", NO_INSPECTOR),
  _stdout: missing("`console._stdout` is internal to Node", "use `process.stdout`"),
  _stderr: missing("`console._stderr` is internal to Node", "use `process.stderr`"),
});
