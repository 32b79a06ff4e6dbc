// The `process` object, and what it tells of the program and the machine.

import { globalObject } from "../../core/intrinsics.ts";
import { arrayAppend } from "../../core/operations.ts";
import { JsArray } from "../../core/structs.ts";
import { toStringTagSymbol } from "../../core/symbols.ts";
import { CONFIGURABLE, ENUMERABLE, WRITABLE } from "../../support/descriptor.ts";
import { decodeUtf8 } from "../../support/utf8.ts";
import { ASSIGNED_ATTRIBUTES } from "../attributes.ts";
import { EmitterPrototype } from "../events/prototype.ts";
import { JsEmitter } from "../events/table.ts";
import { requireFunctionArgument } from "../errors.ts";
import { CallbackJob, enqueueTick } from "../ticks.ts";
import { isExiting } from "./exit.ts";
import { scriptPath } from "./script.ts";
import { setSignalInterest } from "./signals.ts";

class JsProcess extends JsEmitter {
  override interestChanged(event: unknown, interested: boolean): void {
    if (typeof event === "string") setSignalInterest(event, interested);
  }
}

function decodeAll(bytes: Bytes): string {
  return decodeUtf8(bytes, 0, bytes.length);
}

function makeExecPath(): unknown {
  return decodeAll(executablePath());
}

function makeArgv(): unknown {
  const path = makeExecPath();
  const argv: JsArray = [path, scriptPath() ?? path];
  const words = commandLine();
  let start: i32 = findByte(words, 0, words.length, 0) + 1;
  while (start < words.length) {
    const end = findByte(words, start, words.length, 0);
    arrayAppend(argv, decodeUtf8(words, start, end - start));
    start = end + 1;
  }
  return argv;
}

export function makeArgv0(): unknown {
  const words = commandLine();
  return words.length === 0 ? "" : decodeUtf8(words, 0, findByte(words, 0, words.length, 0));
}

function makeExecArgv(): unknown {
  return [];
}

function makeArch(): unknown {
  return decodeAll(architectureName());
}

function makePlatform(): unknown {
  return decodeAll(platformName());
}

function makePid(): unknown {
  return processId();
}

/** @name process */
function processClass(this: unknown): unknown {
  return undefined;
}

const ProcessPrototype = builtinObject(EmitterPrototype);
export const ProcessConstructor = builtinConstructor(processClass, ProcessPrototype);
export const processObject = builtinObject(ProcessPrototype, JsProcess) as JsEmitter;
defineMembers(globalObject, { process: processObject });
defineMembers(globalObject, { global: globalObject }, ASSIGNED_ATTRIBUTES);
defineMembers(processObject, { [toStringTagSymbol]: "process" }, WRITABLE | CONFIGURABLE);
defineMembers(
  processObject,
  { arch: lazy(makeArch), platform: lazy(makePlatform), argv0: lazy(makeArgv0) },
  ENUMERABLE | CONFIGURABLE,
);
defineMembers(
  processObject,
  {
    argv: lazy(makeArgv),
    execArgv: lazy(makeExecArgv),
    execPath: lazy(makeExecPath),
    pid: lazy(makePid),
    cwd(this: unknown): string {
      return decodeAll(currentDirectory());
    },
    nextTick(this: unknown, callback: unknown, ...args: unknown[]): void {
      requireFunctionArgument("callback", callback);
      if (!isExiting()) enqueueTick(new CallbackJob(callback, args));
    },
  },
  ASSIGNED_ATTRIBUTES,
);
