// The console's counters and stopwatches.

import {
  arrayAppend,
  arrayElement,
  createDataProperty,
  get,
  toNumber,
  toText,
  tryDelete,
} from "../../core/operations.ts";
import { substring } from "../../core/strings.ts";
import { JsArray, JsObject } from "../../core/structs.ts";
import { elapsedTime } from "../../web/performance.ts";
import { ASSIGNED_ATTRIBUTES } from "../attributes.ts";
import { emitWarning } from "../process/warnings.ts";
import { consoleObject, printThrough } from "./console.ts";

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;

// Each maps labels to numbers.
let counts: JsObject | null = null;
let startTimes: JsObject | null = null;

function countTable(): JsObject {
  if (counts === null) counts = new JsObject(null);
  return counts;
}

function timeTable(): JsObject {
  if (startTimes === null) startTimes = new JsObject(null);
  return startTimes;
}

function labelText(label: unknown): string {
  return label === undefined ? "default" : toText(label);
}

/** `scale` is a power of ten with one zero for each digit wanted. */
function lastDigits(value: number, scale: number): string {
  const text = toText(scale + (value % scale));
  return substring(text, 1, text.length);
}

function durationText(milliseconds: number): string {
  if (milliseconds < SECOND) return toText(round(milliseconds * 1000) / 1000) + "ms";
  const whole = round(milliseconds);
  const fraction = "." + lastDigits(whole, SECOND);
  if (whole < MINUTE) return toText(floor(whole / SECOND)) + fraction + "s";
  const seconds = ":" + lastDigits(floor((whole % MINUTE) / SECOND), 100) + fraction;
  const minutes = floor((whole % HOUR) / MINUTE);
  if (whole < HOUR) return toText(minutes) + seconds + " (m:ss.mmm)";
  return toText(floor(whole / HOUR)) + ":" + lastDigits(minutes, 100) + seconds + " (h:mm:ss.mmm)";
}

export function hostDurationText(milliseconds: unknown): string {
  return durationText(toNumber(milliseconds));
}

function printTime(label: string, method: string, extra: JsArray): void {
  const start = get(timeTable(), label);
  if (typeof start !== "number") {
    emitWarning("Warning", "No such label '" + label + "' for console." + method + "()");
    return;
  }
  const args: JsArray = ["%s: %s", label, durationText(elapsedTime() - start)];
  for (let i = 0; i < extra.length; i++) arrayAppend(args, arrayElement(extra, i));
  printThrough("log", args);
}

defineMembers(
  consoleObject,
  {
    time(this: unknown, label?: unknown): void {
      const name = labelText(label);
      if (get(timeTable(), name) === undefined)
        createDataProperty(timeTable(), name, elapsedTime());
      else emitWarning("Warning", "Label '" + name + "' already exists for console.time()");
    },
    timeEnd(this: unknown, label?: unknown): void {
      const name = labelText(label);
      printTime(name, "timeEnd", []);
      tryDelete(timeTable(), name);
    },
    timeLog(this: unknown, label?: unknown, ...extra: unknown[]): void {
      printTime(labelText(label), "timeLog", extra);
    },
    count(this: unknown, label?: unknown): void {
      const name = labelText(label);
      const previous = get(countTable(), name);
      const count = typeof previous === "number" ? previous + 1 : 1;
      createDataProperty(countTable(), name, count);
      printThrough("log", [name + ": " + toText(count)]);
    },
    countReset(this: unknown, label?: unknown): void {
      const name = labelText(label);
      if (get(countTable(), name) !== undefined) tryDelete(countTable(), name);
      else emitWarning("Warning", "Count for '" + name + "' does not exist");
    },
  },
  ASSIGNED_ATTRIBUTES,
);
