// Warnings, which are events of `process`. Its first listener prints them.

import { ErrorPrototype } from "../../core/intrinsics.ts";
import {
  createDataProperty,
  get,
  isObject,
  newError,
  toBoolean,
  toText,
} from "../../core/operations.ts";
import { JsObject } from "../../core/structs.ts";
import { errorText } from "../../es/error/constructors.ts";
import { integerToText } from "../../es/number/format.ts";
import { Job } from "../../es/promise/jobs.ts";
import { ASSIGNED_ATTRIBUTES } from "../attributes.ts";
import { emitEvent, isObserved } from "../events/announce.ts";
import { STDERR, writeText } from "../output.ts";
import { enqueueTick } from "../ticks.ts";
import { processObject } from "./object.ts";

function printWarning(warning: JsObject): void {
  const code = get(warning, "code");
  const detail = get(warning, "detail");
  let text = "(node:" + integerToText(processId()) + ") ";
  if (toBoolean(code)) text += "[" + toText(code) + "] ";
  text += errorText(warning) + "\n";
  writeText(STDERR, typeof detail === "string" ? text + detail + "\n" : text);
}

function onWarning(this: unknown, warning: unknown): void {
  if (isObject(warning)) printWarning(warning);
}

class WarningTick extends Job {
  warning: JsObject;

  constructor(warning: JsObject) {
    super();
    this.warning = warning;
  }

  override run(): void {
    if (isObserved(processObject)) emitEvent(processObject, "warning", this.warning);
    else printWarning(this.warning);
  }
}

/** Emits it on the next tick. */
export function queueWarning(warning: unknown): void {
  if (isObject(warning)) enqueueTick(new WarningTick(warning));
}

export function emitWarning(name: string, message: string): void {
  const warning = newError(ErrorPrototype, message);
  createDataProperty(warning, "name", name);
  queueWarning(warning);
}

function makeEventTable(): unknown {
  const table = new JsObject(null);
  createDataProperty(table, "warning", onWarning);
  return table;
}

function makeEmitWarning(): unknown {
  return hostExport("process/warnings.ts", "emitWarning");
}

defineMembers(
  processObject,
  { _events: lazy(makeEventTable), _eventsCount: 1, emitWarning: lazy(makeEmitWarning) },
  ASSIGNED_ATTRIBUTES,
);
