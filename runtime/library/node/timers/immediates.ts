// setImmediate, and the Immediate objects that it gives.

import { describe, throwTypeError } from "../../core/errors.ts";
import { globalObject, ObjectPrototype } from "../../core/intrinsics.ts";
import { apply } from "../../core/operations.ts";
import { JsArray, JsObject } from "../../core/structs.ts";
import { disposeSymbol } from "../../core/symbols.ts";
import { currentFrame, enterFrame } from "../../support/context-frame.ts";
import { ASSIGNED_ATTRIBUTES } from "../attributes.ts";
import { requireFunctionArgument } from "../errors.ts";
import { runCheckpoint } from "../ticks.ts";
import { handleUncaught } from "../uncaught.ts";

class JsImmediate extends JsObject {
  callback: unknown;
  args: JsArray;
  frame: unknown = currentFrame();
  waiting: boolean = true;
  referenced: boolean = false;
  next: JsImmediate | null = null;

  constructor(callback: unknown, args: JsArray) {
    super(ImmediatePrototype);
    this.callback = callback;
    this.args = args;
  }
}

let firstImmediate: JsImmediate | null = null;
let lastImmediate: JsImmediate | null = null;
let referencedImmediates: i32 = 0;

export function hasImmediates(): boolean {
  return firstImmediate !== null;
}

export function referencedImmediateCount(): i32 {
  return referencedImmediates;
}

export function immediatesKeepAlive(): boolean {
  return firstImmediate !== null && referencedImmediates > 0;
}

/** Those that their callbacks add wait for the next turn of the loop. */
export function runImmediates(): void {
  let immediate = firstImmediate;
  firstImmediate = null;
  lastImmediate = null;
  while (immediate !== null) {
    const next: JsImmediate | null = immediate.next;
    immediate.next = null;
    if (immediate.waiting) runImmediate(immediate);
    immediate = next;
  }
}

function runImmediate(immediate: JsImmediate): void {
  retire(immediate);
  enterFrame(immediate.frame);
  try {
    apply(immediate.callback, immediate, immediate.args);
  } catch (error) {
    handleUncaught(error, lastThrowPlace(), false);
  }
  runCheckpoint();
}

function setReferenced(immediate: JsImmediate, referenced: boolean): void {
  if (!immediate.waiting || immediate.referenced === referenced) return;
  immediate.referenced = referenced;
  referencedImmediates += referenced ? 1 : -1;
}

function retire(immediate: JsImmediate): void {
  setReferenced(immediate, false);
  immediate.waiting = false;
}

function thisImmediate(receiver: unknown): JsImmediate {
  if (receiver instanceof JsImmediate) return receiver;
  throwTypeError(describe(receiver) + " is not an Immediate");
}

function Immediate(this: unknown): unknown {
  throwTypeError("Illegal constructor");
}

const ImmediatePrototype = builtinObject(ObjectPrototype);
export const ImmediateConstructor = builtinConstructor(Immediate, ImmediatePrototype);
defineMembers(ImmediatePrototype, {
  ref(this: unknown): unknown {
    setReferenced(thisImmediate(this), true);
    return this;
  },
  unref(this: unknown): unknown {
    setReferenced(thisImmediate(this), false);
    return this;
  },
  hasRef(this: unknown): boolean {
    return thisImmediate(this).referenced;
  },
  [disposeSymbol](this: unknown): void {
    retire(thisImmediate(this));
  },
});

function clearImmediate(this: unknown, immediate: unknown): void {
  if (immediate instanceof JsImmediate) retire(immediate);
}

function setImmediate(this: unknown, callback: unknown, ...args: unknown[]): unknown {
  requireFunctionArgument("callback", callback);
  const immediate = new JsImmediate(callback, args);
  setReferenced(immediate, true);
  if (lastImmediate === null) firstImmediate = immediate;
  else lastImmediate.next = immediate;
  lastImmediate = immediate;
  return immediate;
}

export const clearImmediateFunction = builtinFunction(clearImmediate);
export const setImmediateFunction = builtinFunction(setImmediate);
defineMembers(
  globalObject,
  { clearImmediate: clearImmediateFunction, setImmediate: setImmediateFunction },
  ASSIGNED_ATTRIBUTES,
);
