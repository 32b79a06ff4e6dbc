import { throwTypeError } from "../../core/errors.ts";
import {
  ErrorPrototype,
  EvalErrorPrototype,
  globalObject,
  RangeErrorPrototype,
  ReferenceErrorPrototype,
  SyntaxErrorPrototype,
  TypeErrorPrototype,
  URIErrorPrototype,
} from "../../core/intrinsics.ts";
import {
  get,
  getIfPresent,
  initMethod,
  isCallable,
  isObject,
  isPristine,
  newError,
  prototypeFor,
  toObject,
  toText,
} from "../../core/operations.ts";
import { JsError, JsObject } from "../../core/structs.ts";
import { iterableToArray } from "../../language/iteration.ts";
import { CONFIGURABLE, Descriptor, ENUMERABLE, WRITABLE } from "../../support/descriptor.ts";
import { lengthOf } from "../conversions.ts";
import { throwIncompatibleReceiver } from "../object/checks.ts";
import { defineOrThrow, defineValue } from "../object/descriptors.ts";
import { isProxy } from "../proxy/structs.ts";

function createError(
  target: JsObject | undefined,
  fallback: JsObject,
  message: unknown,
  options: unknown,
): JsError {
  const prototype = target === undefined ? fallback : prototypeFor(target, fallback);
  const error = newError(prototype, message === undefined ? null : toText(message));
  if (hasStackFormatter()) installStack(error);
  if (isObject(options)) {
    const cause = getIfPresent(options, "cause");
    if (cause !== HOLE) defineValue(error, "cause", cause, WRITABLE | CONFIGURABLE);
  }
  return error;
}

/** What is thrown when disposal fails with `error` while `suppressed` is already in flight. */
export function newSuppressedError(error: unknown, suppressed: unknown): JsError {
  const result = newError(SuppressedErrorPrototype, "An error was suppressed during disposal");
  initMethod(result, "error", error);
  initMethod(result, "suppressed", suppressed);
  return result;
}

/** What Error.prototype.toString gives. */
export function errorText(error: JsObject): string {
  const nameValue = get(error, "name");
  const name = nameValue === undefined ? "Error" : toText(nameValue);
  const messageValue = get(error, "message");
  const message = messageValue === undefined ? "" : toText(messageValue);
  if (name.length === 0) return message;
  return message.length === 0 ? name : name + ": " + message;
}

function hasStackFormatter(): boolean {
  return !isPristine(ErrorConstructor, "prepareStackTrace");
}

/** No frames are recorded, so the program's formatter is given call sites that know nothing. */
function formatStack(target: JsObject): unknown {
  const formatter = hasStackFormatter() ? get(ErrorConstructor, "prepareStackTrace") : undefined;
  if (!isCallable(formatter) || formatter === ErrorPrepareStackTrace) return errorText(target);
  const limit = get(ErrorConstructor, "stackTraceLimit");
  const sites = call(hostExport("errors/call-sites.ts", "unknownCallSites"), undefined, limit);
  return call(formatter, ErrorConstructor, target, sites);
}

function ErrorPrepareStackTrace(this: unknown, error: unknown, sites: unknown): string {
  let stack = errorText(toObject(error));
  const count = lengthOf(toObject(sites));
  for (let i = 0; i < count; i++) stack += "\n    at " + toText(get(sites, i));
  return stack;
}

/** As in Node, the text shows the name and message that the object has when it is first read. */
function installStack(target: JsObject): void {
  let stack: unknown = undefined;
  let isMade = false;
  /** @name */
  const getter = (): unknown => {
    if (isMade) return stack;
    // The formatter may read the stack itself.
    stack = errorText(target);
    isMade = true;
    stack = formatStack(target);
    return stack;
  };
  /** @name */
  const setter = (value: unknown): unknown => {
    stack = value;
    isMade = true;
    return undefined;
  };
  const descriptor = new Descriptor(HOLE, getter, setter, CONFIGURABLE, CONFIGURABLE | ENUMERABLE);
  defineOrThrow(target, "stack", descriptor);
}

function Error(message: unknown, options?: unknown): unknown {
  return createError(newTarget(), ErrorPrototype, message, options);
}

export const ErrorConstructor = builtinConstructor(Error, ErrorPrototype);
defineMembers(globalObject, { Error: ErrorConstructor });

defineMembers(ErrorConstructor, {
  captureStackTrace(target: unknown, _above: unknown): unknown {
    if (!isObject(target) || isProxy(target)) throwTypeError("invalid_argument");
    installStack(target);
    return undefined;
  },

  isError(value: unknown): unknown {
    return value instanceof JsError;
  },
});
defineMembers(ErrorConstructor, { stackTraceLimit: 10 }, WRITABLE | ENUMERABLE | CONFIGURABLE);
defineMembers(ErrorConstructor, {
  prepareStackTrace: ErrorPrepareStackTrace,
});

defineMembers(ErrorPrototype, {
  name: "Error",
  message: "",

  toString(this: unknown): unknown {
    if (!isObject(this)) throwIncompatibleReceiver("Error.prototype.toString", this);
    return errorText(this);
  },
});

function AggregateError(errors: unknown, message: unknown, options?: unknown): unknown {
  const error = createError(newTarget(), AggregateErrorPrototype, message, options);
  initMethod(error, "errors", iterableToArray(errors));
  return error;
}

function SuppressedError(error: unknown, suppressed: unknown, message: unknown): unknown {
  const result = createError(newTarget(), SuppressedErrorPrototype, message, undefined);
  initMethod(result, "error", error);
  initMethod(result, "suppressed", suppressed);
  return result;
}

function EvalError(message: unknown, options?: unknown): unknown {
  return createError(newTarget(), EvalErrorPrototype, message, options);
}

function RangeError(message: unknown, options?: unknown): unknown {
  return createError(newTarget(), RangeErrorPrototype, message, options);
}

function ReferenceError(message: unknown, options?: unknown): unknown {
  return createError(newTarget(), ReferenceErrorPrototype, message, options);
}

function SyntaxError(message: unknown, options?: unknown): unknown {
  return createError(newTarget(), SyntaxErrorPrototype, message, options);
}

function TypeError(message: unknown, options?: unknown): unknown {
  return createError(newTarget(), TypeErrorPrototype, message, options);
}

function URIError(message: unknown, options?: unknown): unknown {
  return createError(newTarget(), URIErrorPrototype, message, options);
}

export const AggregateErrorPrototype = builtinObject(ErrorPrototype);
export const SuppressedErrorPrototype = builtinObject(ErrorPrototype);

export const AggregateErrorConstructor = builtinConstructor(
  AggregateError,
  AggregateErrorPrototype,
  ErrorConstructor,
);
defineMembers(globalObject, { AggregateError: AggregateErrorConstructor });
defineMembers(AggregateErrorPrototype, { name: "AggregateError", message: "" });

export const EvalErrorConstructor = builtinConstructor(
  EvalError,
  EvalErrorPrototype,
  ErrorConstructor,
);
defineMembers(globalObject, { EvalError: EvalErrorConstructor });
defineMembers(EvalErrorPrototype, { name: "EvalError", message: "" });

export const RangeErrorConstructor = builtinConstructor(
  RangeError,
  RangeErrorPrototype,
  ErrorConstructor,
);
defineMembers(globalObject, { RangeError: RangeErrorConstructor });
defineMembers(RangeErrorPrototype, { name: "RangeError", message: "" });

export const ReferenceErrorConstructor = builtinConstructor(
  ReferenceError,
  ReferenceErrorPrototype,
  ErrorConstructor,
);
defineMembers(globalObject, { ReferenceError: ReferenceErrorConstructor });
defineMembers(ReferenceErrorPrototype, { name: "ReferenceError", message: "" });

export const SyntaxErrorConstructor = builtinConstructor(
  SyntaxError,
  SyntaxErrorPrototype,
  ErrorConstructor,
);
defineMembers(globalObject, { SyntaxError: SyntaxErrorConstructor });
defineMembers(SyntaxErrorPrototype, { name: "SyntaxError", message: "" });

export const TypeErrorConstructor = builtinConstructor(
  TypeError,
  TypeErrorPrototype,
  ErrorConstructor,
);
defineMembers(globalObject, { TypeError: TypeErrorConstructor });
defineMembers(TypeErrorPrototype, { name: "TypeError", message: "" });

export const URIErrorConstructor = builtinConstructor(
  URIError,
  URIErrorPrototype,
  ErrorConstructor,
);
defineMembers(globalObject, { URIError: URIErrorConstructor });
defineMembers(URIErrorPrototype, { name: "URIError", message: "" });

export const SuppressedErrorConstructor = builtinConstructor(
  SuppressedError,
  SuppressedErrorPrototype,
  ErrorConstructor,
);
defineMembers(globalObject, { SuppressedError: SuppressedErrorConstructor });
defineMembers(SuppressedErrorPrototype, { name: "SuppressedError", message: "" });
