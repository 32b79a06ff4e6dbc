// @opaque
// Making and throwing errors. Nearly every program links this, so it stays clear of the property
// machinery and of number printing.

import { AggregateErrorPrototype, SuppressedErrorPrototype } from "../es/error/constructors.ts";
import { encodeUtf8 } from "../support/utf8.ts";
import {
  ErrorPrototype,
  EvalErrorPrototype,
  RangeErrorPrototype,
  ReferenceErrorPrototype,
  SyntaxErrorPrototype,
  TypeErrorPrototype,
  URIErrorPrototype,
} from "./intrinsics.ts";
import { HIDDEN_ATTRIBUTES, IN_LAZY_SIDE, INDEX_SHIFT } from "./shape/bits.ts";
import { peekInherited, peekOwn } from "./shape/search.ts";
import { Shape } from "./shape/shape.ts";
import { JsError, type JsFunction, type JsObject } from "./structs.ts";

export { describe } from "./value/describe.ts";

const ERROR_KEYS = slotsOf<unknown>(["stack", "message"]);
const ERROR_INFOS = int32sOf([
  HIDDEN_ATTRIBUTES | IN_LAZY_SIDE,
  HIDDEN_ATTRIBUTES | (1 << INDEX_SHIFT),
]);

/** An error with an own `stack`, made on first use, and an own `message` unless that is null. */
export function newError(prototype: JsObject, message: string | null): JsError {
  const error = new JsError(prototype);
  const extra = newSlots(2);
  if (message !== null) extra[1] = message;
  const shape = errorShape(error.shape);
  error.shape = message !== null ? shape : cast<Shape>(shape.parent);
  error.extra = extra;
  return error;
}

/** The shape with both properties. Its parent has only `stack`. */
function errorShape(root: Shape): Shape {
  if (root.errorShape !== null) return root.errorShape;
  const shape = new Shape(root.prototype, 0, ERROR_KEYS, ERROR_INFOS, 2, 2);
  shape.parent = new Shape(root.prototype, 0, ERROR_KEYS, ERROR_INFOS, 1, 1);
  root.errorShape = shape;
  return shape;
}

/** "Name: message", found without running any of the program's code. */
export function errorHeader(error: JsObject): string {
  const name = errorName(error);
  const message = peekInherited(error, "message");
  if (typeof message !== "string" || message.length === 0) return name;
  return name.length === 0 ? message : name + ": " + message;
}

export function errorName(error: JsObject): string {
  for (let holder: JsObject | null = error; holder !== null; holder = holder.shape.prototype) {
    const name = peekOwn(holder, "name");
    if (typeof name === "string") return name;
    // A built-in's `name` is linked only if the program reads it.
    if (holder === ErrorPrototype) break;
    if (holder === TypeErrorPrototype) return "TypeError";
    if (holder === RangeErrorPrototype) return "RangeError";
    if (holder === SyntaxErrorPrototype) return "SyntaxError";
    if (holder === ReferenceErrorPrototype) return "ReferenceError";
    if (holder === URIErrorPrototype) return "URIError";
    if (holder === EvalErrorPrototype) return "EvalError";
    if (holder === AggregateErrorPrototype) return "AggregateError";
    if (holder === SuppressedErrorPrototype) return "SuppressedError";
  }
  return "Error";
}

export function throwTypeError(message: string): never {
  throw newError(TypeErrorPrototype, message);
}

export function throwRangeError(message: string): never {
  throw newError(RangeErrorPrototype, message);
}

export function throwSyntaxError(message: string): never {
  throw newError(SyntaxErrorPrototype, message);
}

export function throwReferenceError(message: string): never {
  throw newError(ReferenceErrorPrototype, message);
}

export function throwUriError(message: string): never {
  throw newError(URIErrorPrototype, message);
}

export function throwEvalError(message: string): never {
  throw newError(EvalErrorPrototype, message);
}

export function throwStackOverflow(): never {
  throwRangeError("Maximum call stack size exceeded");
}

export function throwClassCalled(callee: unknown): never {
  const name = cast<JsFunction>(callee).info.name;
  if (name.length === 0) throwTypeError("Class constructors cannot be invoked without 'new'");
  throwTypeError("Class constructor " + name + " cannot be invoked without 'new'");
}

/** `text` is the callee as the source has it. */
export function throwNotCallable(text: string): never {
  throwTypeError(text + " is not a function");
}

export function throwNotConstructor(text: string): never {
  throwTypeError(text + " is not a constructor");
}

/** Ends the program over a fault in the library or the compiler. */
export function fault(message: string): never {
  const bytes = encodeUtf8(message);
  internalFault(bytes, 0, bytes.length);
}

/** Records where an error was first thrown, before it is thrown again from somewhere else. */
export function notePlace(value: unknown, place: Bytes): void {
  if (value instanceof JsError && value.place === null) value.place = place;
}
