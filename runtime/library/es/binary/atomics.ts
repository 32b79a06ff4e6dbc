// Atomics. A program is a single agent, so a plain read or write is already atomic.

import { describe, throwRangeError, throwTypeError } from "../../core/errors.ts";
import { ObjectPrototype, globalObject } from "../../core/intrinsics.ts";
import { toNumber } from "../../core/operations.ts";
import { toStringTagSymbol } from "../../core/symbols.ts";
import { addWaiter, blockFor, wakeWaiters } from "../../node/timers/waiters.ts";
import { CONFIGURABLE } from "../../support/descriptor.ts";
import { toBigInt } from "../bigint/bigint.ts";
import { bigToWord } from "../bigint/value.ts";
import { toInt32, toIntegerOrInfinity } from "../conversions.ts";
import { toIndexOr } from "./array-buffer.ts";
import { JsBigInt64Array, JsInt32Array, JsUint8ClampedArray } from "./kinds.ts";
import { ENCODING_FLOAT } from "./numeric-sort.ts";
import { JsSharedArrayBuffer } from "./shared-array-buffer.ts";
import { loadRawElement, storeRawElement, throwDetached } from "./storage.ts";
import { JsView } from "./view.ts";

const INVALID_INDEX = "Invalid atomic access index";

const ADD = 0;
const SUBTRACT = 1;
const AND = 2;
const OR = 3;
const XOR = 4;
const REPLACE = 5;

/** @shared V8 calls the getter of the tag even for a message. */
function throwUnsuitable(value: unknown, wanted: string): never {
  const name = value instanceof JsView ? "[object " + value.kindName() + "]" : describe(value);
  throwTypeError(name + " is not " + wanted + " typed array.");
}

/** ValidateIntegerTypedArray. */
function integerView(value: unknown, method: string): JsView {
  if (!(value instanceof JsView)) throwUnsuitable(value, "an integer");
  if (value.isOutOfBounds()) throwDetached(method);
  if (value.encoding === ENCODING_FLOAT || value instanceof JsUint8ClampedArray) {
    throwUnsuitable(value, "an integer");
  }
  return value;
}

function waitableView(value: unknown, method: string): JsView {
  if (value instanceof JsView && value.isOutOfBounds()) throwDetached(method);
  if (value instanceof JsInt32Array || value instanceof JsBigInt64Array) return value;
  throwUnsuitable(value, "an int32 or BigInt64");
}

function sharedView(value: unknown, method: string): JsView {
  const view = waitableView(value, method);
  if (!(view.buffer instanceof JsSharedArrayBuffer)) throwUnsuitable(view, "a shared");
  return view;
}

/** ValidateAtomicAccess. */
function toAccessIndex(view: JsView, index: unknown): i32 {
  const length = view.currentLength();
  const wanted = toIndexOr(index, INVALID_INDEX);
  if (wanted >= length) throwRangeError(INVALID_INDEX);
  return wanted;
}

/** RevalidateAtomicAccess: converting the arguments may have run code that changed the buffer. */
function revalidate(view: JsView, index: i32, method: string): void {
  if (view.isOutOfBounds()) throwDetached(method);
  if (index >= view.currentLength()) throwRangeError(INVALID_INDEX);
}

function toOperand(view: JsView, value: unknown): Word {
  return view.holdsBigInts() ? bigToWord(toBigInt(value)) : toWord(toInt32(value));
}

/** Whether the element equals the operand's low bits. */
function holds(view: JsView, index: i32, operand: Word): boolean {
  const element = loadRawElement(view.bytes, view.positionOf(index), view.shift);
  return wordEquals(wordShiftLeft(wordXor(element, operand), 64 - (8 << view.shift)), word(0n));
}

function combine(operation: i32, element: Word, operand: Word): Word {
  if (operation === ADD) return wordAdd(element, operand);
  if (operation === SUBTRACT) return wordSubtract(element, operand);
  if (operation === AND) return wordAnd(element, operand);
  if (operation === OR) return wordOr(element, operand);
  return operation === XOR ? wordXor(element, operand) : operand;
}

/** AtomicReadModifyWrite. */
function modify(
  array: unknown,
  index: unknown,
  value: unknown,
  operation: i32,
  method: string,
): unknown {
  const view = integerView(array, method);
  const at = toAccessIndex(view, index);
  const operand = toOperand(view, value);
  revalidate(view, at, method);
  const old = view.readElement(at);
  const position = view.positionOf(at);
  const element = loadRawElement(view.bytes, position, view.shift);
  storeRawElement(view.bytes, position, view.shift, combine(operation, element, operand));
  return old;
}

function toTimeout(value: unknown): number {
  const milliseconds = toNumber(value);
  return milliseconds === milliseconds ? max(milliseconds, 0) : Infinity;
}

export const AtomicsObject = builtinObject(ObjectPrototype);
defineMembers(globalObject, { Atomics: AtomicsObject });

defineMembers(AtomicsObject, {
  load(array: unknown, index: unknown): unknown {
    const view = integerView(array, "Atomics.load");
    const at = toAccessIndex(view, index);
    revalidate(view, at, "Atomics.load");
    return view.readElement(at);
  },

  store(array: unknown, index: unknown, value: unknown): unknown {
    const view = integerView(array, "Atomics.store");
    const at = toAccessIndex(view, index);
    const numeric = view.holdsBigInts() ? toBigInt(value) : toIntegerOrInfinity(value);
    revalidate(view, at, "Atomics.store");
    view.writeElement(at, numeric);
    return numeric;
  },

  add(array: unknown, index: unknown, value: unknown): unknown {
    return modify(array, index, value, ADD, "Atomics.add");
  },

  sub(array: unknown, index: unknown, value: unknown): unknown {
    return modify(array, index, value, SUBTRACT, "Atomics.sub");
  },

  and(array: unknown, index: unknown, value: unknown): unknown {
    return modify(array, index, value, AND, "Atomics.and");
  },

  or(array: unknown, index: unknown, value: unknown): unknown {
    return modify(array, index, value, OR, "Atomics.or");
  },

  xor(array: unknown, index: unknown, value: unknown): unknown {
    return modify(array, index, value, XOR, "Atomics.xor");
  },

  exchange(array: unknown, index: unknown, value: unknown): unknown {
    return modify(array, index, value, REPLACE, "Atomics.exchange");
  },

  compareExchange(
    array: unknown,
    index: unknown,
    expected: unknown,
    replacement: unknown,
  ): unknown {
    const view = integerView(array, "Atomics.compareExchange");
    const at = toAccessIndex(view, index);
    const wanted = toOperand(view, expected);
    const operand = toOperand(view, replacement);
    revalidate(view, at, "Atomics.compareExchange");
    const old = view.readElement(at);
    if (holds(view, at, wanted))
      storeRawElement(view.bytes, view.positionOf(at), view.shift, operand);
    return old;
  },

  /** Unlike the specification, V8 does not truncate the size. */
  isLockFree(size: unknown): boolean {
    const bytes = toNumber(size);
    return bytes === 1 || bytes === 2 || bytes === 4 || bytes === 8;
  },

  wait(array: unknown, index: unknown, value: unknown, timeout: unknown): string {
    const view = sharedView(array, "Atomics.wait");
    const at = toAccessIndex(view, index);
    const expected = toOperand(view, value);
    const milliseconds = toTimeout(timeout);
    if (!holds(view, at, expected)) return "not-equal";
    blockFor(milliseconds);
    return "timed-out";
  },

  waitAsync(array: unknown, index: unknown, value: unknown, timeout: unknown): unknown {
    const view = sharedView(array, "Atomics.waitAsync");
    const at = toAccessIndex(view, index);
    const expected = toOperand(view, value);
    const milliseconds = toTimeout(timeout);
    if (!holds(view, at, expected)) return objectLiteral({ async: false, value: "not-equal" });
    if (milliseconds === 0) return objectLiteral({ async: false, value: "timed-out" });
    return objectLiteral({
      async: true,
      value: addWaiter(view.bytes, view.positionOf(at), milliseconds),
    });
  },

  notify(array: unknown, index: unknown, count: unknown): i32 {
    const view = waitableView(array, "Atomics.notify");
    const at = toAccessIndex(view, index);
    const most = count === undefined ? Infinity : toIntegerOrInfinity(count);
    return wakeWaiters(view.bytes, view.positionOf(at), most);
  },

  pause(iterations?: unknown): void {
    if (iterations === undefined) return;
    if (typeof iterations !== "number" || iterations - trunc(iterations) !== 0) {
      throwTypeError("Atomics.pause argument must be undefined or an integer");
    }
  },
});
defineMembers(AtomicsObject, { [toStringTagSymbol]: "Atomics" }, CONFIGURABLE);
