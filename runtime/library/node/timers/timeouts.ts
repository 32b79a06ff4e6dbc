// setTimeout, setInterval, and the Timeout objects that they give.

import { describe, throwTypeError } from "../../core/errors.ts";
import { globalObject, ObjectPrototype } from "../../core/intrinsics.ts";
import { apply, toNumber, toText } from "../../core/operations.ts";
import { JsArray, JsObject } from "../../core/structs.ts";
import { disposeSymbol, toPrimitiveSymbol } from "../../core/symbols.ts";
import { currentFrame, enterFrame } from "../../support/context-frame.ts";
import { IntegerMap } from "../../support/integer-map.ts";
import { ASSIGNED_ATTRIBUTES } from "../attributes.ts";
import { requireFunctionArgument } from "../errors.ts";
import { emitWarning } from "../process/warnings.ts";
import { cancelTimer, loopTime, scheduleTimer, setTimerReferenced, TimerList } from "./schedule.ts";

export const LONGEST_DELAY = 0x7fffffff;

export class JsTimeout extends JsObject {
  callback: unknown;
  args: JsArray;
  duration: i32;
  repeats: boolean;
  frame: unknown = currentFrame();
  referenced: boolean = true;
  /** It has run, and is not waiting to run again. */
  finished: boolean = false;
  cleared: boolean = false;
  /** Zero until the program converts it to a number. */
  id: i53 = 0;
  start: number = 0;
  /** Null unless it is waiting. */
  list: TimerList | null = null;
  previous: JsTimeout | null = null;
  next: JsTimeout | null = null;

  constructor(callback: unknown, args: JsArray, duration: i32, repeats: boolean) {
    super(TimeoutPrototype);
    this.callback = callback;
    this.args = args;
    this.duration = duration;
    this.repeats = repeats;
  }

  fire(): void {
    enterFrame(this.frame);
    apply(this.callback, this, this.args);
  }
}

/** The timers whose number a program holds. */
let timersById: IntegerMap<JsTimeout> | null = null;
let lastTimerId: i53 = 1;
let warnedOfNegative: boolean = false;
let warnedOfNaN: boolean = false;

function toDuration(delay: unknown): i32 {
  if (delay === undefined) return 1;
  const milliseconds = toNumber(delay);
  if (milliseconds >= 0 && milliseconds <= LONGEST_DELAY) return max(milliseconds, 1) | 0;
  warnOfDelay(milliseconds);
  return 1;
}

/** @cold @shared */
function warnOfDelay(delay: number): void {
  const outcome = "\nTimeout duration was set to 1.";
  if (delay > 0) {
    const message = toText(delay) + " does not fit into a 32-bit signed integer.";
    emitWarning("TimeoutOverflowWarning", message + outcome);
  } else if (delay < 0 && !warnedOfNegative) {
    warnedOfNegative = true;
    emitWarning("TimeoutNegativeWarning", toText(delay) + " is a negative number." + outcome);
  } else if (delay !== delay && !warnedOfNaN) {
    warnedOfNaN = true;
    emitWarning("TimeoutNaNWarning", "NaN is not a number." + outcome);
  }
}

function startTimer(callback: unknown, delay: unknown, args: JsArray, repeats: boolean): JsTimeout {
  requireFunctionArgument("callback", callback);
  const timer = new JsTimeout(callback, args, toDuration(delay), repeats);
  scheduleTimer(timer, loopTime());
  return timer;
}

/** The timer will not run again unless it is refreshed. */
export function finishTimer(timer: JsTimeout): void {
  timer.finished = true;
  if (timersById !== null) timersById.remove(timer.id);
}

function clearTimer(timer: JsTimeout): void {
  timer.cleared = true;
  cancelTimer(timer);
  finishTimer(timer);
}

function clearHandle(handle: unknown): void {
  if (handle instanceof JsTimeout) {
    clearTimer(handle);
  } else if (timersById !== null && (typeof handle === "number" || typeof handle === "string")) {
    const id = toNumber(handle);
    const timer = id >= 1 && id <= lastTimerId && id === floor(id) ? timersById.find(id) : null;
    if (timer !== null) clearTimer(timer);
  }
}

function idOf(timer: JsTimeout): i53 {
  if (timer.id !== 0) return timer.id;
  timer.id = ++lastTimerId;
  if (timersById === null) timersById = new IntegerMap<JsTimeout>();
  if (!timer.cleared) timersById.add(timer.id, timer);
  return timer.id;
}

function thisTimeout(receiver: unknown): JsTimeout {
  if (receiver instanceof JsTimeout) return receiver;
  throwTypeError(describe(receiver) + " is not a Timeout");
}

function Timeout(this: unknown): unknown {
  throwTypeError("Illegal constructor");
}

const TimeoutPrototype = builtinObject(ObjectPrototype);
export const TimeoutConstructor = builtinConstructor(Timeout, TimeoutPrototype);
defineMembers(TimeoutPrototype, {
  refresh(this: unknown): unknown {
    const timer = thisTimeout(this);
    if (timer.finished) timer.frame = currentFrame();
    timer.finished = false;
    if (!timer.cleared) scheduleTimer(timer, loopTime());
    return timer;
  },
  unref(this: unknown): unknown {
    setTimerReferenced(thisTimeout(this), false);
    return this;
  },
  ref(this: unknown): unknown {
    setTimerReferenced(thisTimeout(this), true);
    return this;
  },
  hasRef(this: unknown): boolean {
    return thisTimeout(this).referenced;
  },
  close(this: unknown): unknown {
    clearTimer(thisTimeout(this));
    return this;
  },
  [disposeSymbol](this: unknown): void {
    clearTimer(thisTimeout(this));
  },
  [toPrimitiveSymbol](this: unknown): unknown {
    return idOf(thisTimeout(this));
  },
});

function clearInterval(this: unknown, handle: unknown): void {
  clearHandle(handle);
}

function clearTimeout(this: unknown, handle: unknown): void {
  clearHandle(handle);
}

function setInterval(
  this: unknown,
  callback: unknown,
  delay: unknown,
  ...args: unknown[]
): unknown {
  return startTimer(callback, delay, args, true);
}

function setTimeout(this: unknown, callback: unknown, delay: unknown, ...args: unknown[]): unknown {
  return startTimer(callback, delay, args, false);
}

export const clearIntervalFunction = builtinFunction(clearInterval);
export const clearTimeoutFunction = builtinFunction(clearTimeout);
export const setIntervalFunction = builtinFunction(setInterval);
export const setTimeoutFunction = builtinFunction(setTimeout);
defineMembers(
  globalObject,
  {
    clearInterval: clearIntervalFunction,
    clearTimeout: clearTimeoutFunction,
    setInterval: setIntervalFunction,
    setTimeout: setTimeoutFunction,
  },
  ASSIGNED_ATTRIBUTES,
);
