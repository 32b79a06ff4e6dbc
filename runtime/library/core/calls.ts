// @opaque
// Calls of function values. FunctionInfo describes the convention. A `text` is the callee as the
// source has it, for the error message.

import { blankInstance } from "../language/classes.ts";
import { arrayElement, arrayOfSlots } from "./array/plain.ts";
import { describe, throwNotCallable, throwNotConstructor } from "./errors.ts";
import {
  BUILTIN_CONSTRUCTOR_KIND,
  CLASS_KIND,
  type JsArray,
  JsFunction,
  type JsObject,
  ORDINARY_KIND,
} from "./structs.ts";
import { isObject } from "./value/predicates.ts";

const IN_REGISTERS = 4;

export function isConstructor(value: unknown): value is JsFunction {
  if (!(value instanceof JsFunction)) return false;
  const kind = value.info.kind;
  return kind === ORDINARY_KIND || kind === CLASS_KIND || kind === BUILTIN_CONSTRUCTOR_KIND;
}

export function call0(callee: unknown, receiver: unknown, text: string): unknown {
  return callMany(callee, receiver, 0, undefined, undefined, undefined, undefined, null, text);
}

export function call1(callee: unknown, receiver: unknown, a: unknown, text: string): unknown {
  return callMany(callee, receiver, 1, a, undefined, undefined, undefined, null, text);
}

export function call2(
  callee: unknown,
  receiver: unknown,
  a: unknown,
  b: unknown,
  text: string,
): unknown {
  return callMany(callee, receiver, 2, a, b, undefined, undefined, null, text);
}

export function call3(
  callee: unknown,
  receiver: unknown,
  a: unknown,
  b: unknown,
  c: unknown,
  text: string,
): unknown {
  return callMany(callee, receiver, 3, a, b, c, undefined, null, text);
}

export function call4(
  callee: unknown,
  receiver: unknown,
  a: unknown,
  b: unknown,
  c: unknown,
  d: unknown,
  text: string,
): unknown {
  return callMany(callee, receiver, 4, a, b, c, d, null, text);
}

/** @inline */
export function callMany(
  callee: unknown,
  receiver: unknown,
  count: i32,
  a: unknown,
  b: unknown,
  c: unknown,
  d: unknown,
  more: Slots | null,
  text: string,
): unknown {
  if (!(callee instanceof JsFunction)) throwNotCallable(text);
  return invoke(callee.info.call, callee, receiver, count, a, b, c, d, more);
}

export function constructMany(
  callee: unknown,
  target: unknown,
  count: i32,
  a: unknown,
  b: unknown,
  c: unknown,
  d: unknown,
  more: Slots | null,
  text: string,
): JsObject {
  if (!isConstructor(callee)) throwNotConstructor(text);
  return cast<JsObject>(invoke(callee.info.construct, callee, target, count, a, b, c, d, more));
}

/** The `construct` entry of every function that has no `this` or `new.target`. */
export function constructByCalling(
  callee: JsFunction,
  target: unknown,
  count: i32,
  a: unknown,
  b: unknown,
  c: unknown,
  d: unknown,
  more: Slots | null,
): unknown {
  const instance = blankInstance(target);
  const result = invoke(callee.info.call, callee, undefined, count, a, b, c, d, more);
  return isObject(result) ? result : instance;
}

/** The getter is a function or undefined. */
export function callGetter(getter: unknown, receiver: unknown): unknown {
  if (!(getter instanceof JsFunction)) return undefined;
  return invoke(
    getter.info.call,
    getter,
    receiver,
    0,
    undefined,
    undefined,
    undefined,
    undefined,
    null,
  );
}

/** False if the setter is undefined. */
export function callSetter(setter: unknown, receiver: unknown, value: unknown): boolean {
  if (!(setter instanceof JsFunction)) return false;
  invoke(setter.info.call, setter, receiver, 1, value, undefined, undefined, undefined, null);
  return true;
}

/** `args` has no holes, and is not kept. */
export function apply(callee: unknown, receiver: unknown, args: JsArray): unknown {
  if (!(callee instanceof JsFunction)) throwNotCallable(describe(callee));
  return invokeWithList(callee.info.call, callee, receiver, args);
}

export function constructWith(callee: unknown, args: JsArray, target: unknown): JsObject {
  if (!isConstructor(callee)) throwNotConstructor(describe(callee));
  return cast<JsObject>(invokeWithList(callee.info.construct, callee, target, args));
}

function invokeWithList(code: Code, callee: JsFunction, receiver: unknown, args: JsArray): unknown {
  const count: i32 = args.length;
  const list = args.elements;
  let more: Slots | null = null;
  if (count > IN_REGISTERS) {
    more = newSlots(count - IN_REGISTERS);
    for (let i = IN_REGISTERS; i < count; i++) more[i - IN_REGISTERS] = arrayElement(args, i);
  }
  const a = count > 0 ? list[0] : undefined;
  const b = count > 1 ? list[1] : undefined;
  const c = count > 2 ? list[2] : undefined;
  const d = count > 3 ? list[3] : undefined;
  return invoke(code, callee, receiver, count, a, b, c, d, more);
}

/** The arguments of a call, without the first `skip`. @removable */
export function restArray(
  skip: i32,
  count: i32,
  a: unknown,
  b: unknown,
  c: unknown,
  d: unknown,
  more: Slots | null,
): JsArray {
  const rest = newSlots(count > skip ? count - skip : 0);
  for (let i = skip; i < count; i++) {
    if (i >= IN_REGISTERS) rest[i - skip] = cast<Slots>(more)[i - IN_REGISTERS];
    else rest[i - skip] = i === 0 ? a : i === 1 ? b : i === 2 ? c : d;
  }
  return arrayOfSlots(rest);
}
