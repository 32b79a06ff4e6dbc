// The exit code, the "exit" event and process.exit.

import { get, isNullish, isPristine, toNumber } from "../../core/operations.ts";
import { ENUMERABLE } from "../../support/descriptor.ts";
import { ASSIGNED_ATTRIBUTES } from "../attributes.ts";
import { emitEvent } from "../events/announce.ts";
import { throwArgumentType, throwOutOfRange } from "../errors.ts";
import { endProcess } from "../output.ts";
import { processObject } from "./object.ts";

const MAX_SAFE_INTEGER = 9007199254740991;

let exitCode: i32 = 0;
let hasExitCode: boolean = false;
let exiting: boolean = false;

export function currentExitCode(): i32 {
  return exitCode;
}

export function setExitCode(code: i32): void {
  exitCode = code;
  hasExitCode = true;
}

export function isExiting(): boolean {
  return exiting;
}

/** Tells the listeners, the first time only. They may change the code. */
export function emitExit(): void {
  if (exiting) return;
  exiting = true;
  emitEvent(processObject, "exit", exitCode);
}

export function leaveProcess(): never {
  endProcess(exitCode);
}

function assignExitCode(value: unknown): void {
  if (isNullish(value)) {
    exitCode = 0;
    hasExitCode = false;
  } else if (isInt32(value)) {
    setExitCode(value);
  } else {
    setExitCode(checkedExitCode(value));
  }
}

function checkedExitCode(value: unknown): i32 {
  if (typeof value !== "number" && (typeof value !== "string" || value === "")) {
    throwArgumentType("code", "of type number", value);
  }
  const code = toNumber(value);
  if (typeof value === "string" && code !== code)
    throwArgumentType("code", "of type number", value);
  if (code - floor(code) !== 0) throwOutOfRange("code", "an integer", code);
  if (abs(code) > MAX_SAFE_INTEGER) {
    throwOutOfRange("code", ">= -9007199254740991 && <= 9007199254740991", code);
  }
  return code | 0;
}

defineMembers(
  processObject,
  {
    get exitCode(): unknown {
      return hasExitCode ? exitCode : undefined;
    },
    set exitCode(value: unknown) {
      assignExitCode(value);
    },
  },
  ENUMERABLE,
);
defineMembers(
  processObject,
  {
    exit(this: unknown, code: unknown): unknown {
      if (code !== undefined) assignExitCode(code);
      emitExit();
      // Packages replace `reallyExit` to have the last word.
      if (isPristine(processObject, "reallyExit")) leaveProcess();
      return call(get(processObject, "reallyExit"), processObject, exitCode);
    },
    reallyExit(this: unknown, code?: unknown): unknown {
      endProcess(toNumber(code) | 0);
    },
    get _exiting(): boolean {
      return exiting;
    },
  },
  ASSIGNED_ATTRIBUTES,
);
