// Wrapping functions: promisify, callbackify, deprecate and inherits.

import { codedError, invalidArgType } from "../errors/codes.ts";
import { validateFunction, validateString } from "../errors/validators.ts";
import { warnDeprecated } from "../process/deprecation.ts";
import { process } from "../process/process.ts";
import * as timers from "../timers/callbacks.ts";
import * as timerPromises from "../timers/promises.ts";

export const promisifyCustom = Symbol.for("nodejs.util.promisify.custom");

function markPromisified(result: Function): Function {
  return Object.defineProperty(result, promisifyCustom, { value: result, configurable: true });
}

/** The timers take their callback first, so they have forms of their own. */
function customForm(original: Function): unknown {
  if (original === timers.setTimeout) return timerPromises.setTimeout;
  if (original === timers.setImmediate) return timerPromises.setImmediate;
  return Reflect.get(original, promisifyCustom);
}

export function promisify(original: unknown): Function {
  validateFunction(original, "original");
  const custom: unknown = customForm(original);
  if (custom) {
    validateFunction(custom, "util.promisify.custom");
    return markPromisified(custom);
  }
  const promisified = function (this: unknown, ...args: unknown[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      args.push((error: unknown, value: unknown) => (error ? reject(error) : resolve(value)));
      Reflect.apply(original, this, args);
    });
  };
  Object.setPrototypeOf(promisified, Object.getPrototypeOf(original));
  return Object.defineProperties(
    markPromisified(promisified),
    Object.getOwnPropertyDescriptors(original),
  );
}

promisify.custom = promisifyCustom;

/** A callback would take a falsy error for success. */
function truthyError(reason: unknown): unknown {
  if (reason) return reason;
  const error = codedError("ERR_FALSY_VALUE_REJECTION", "Promise was rejected with falsy value");
  return Object.assign(error, { reason });
}

export function callbackify(original: unknown): Function {
  validateFunction(original, "original");
  const callbackified = function (this: unknown, ...args: unknown[]): void {
    const callback = args.pop();
    validateFunction(callback, "last argument");
    Reflect.apply(original, this, args).then(
      (value: unknown) => process.nextTick(() => callback.call(this, null, value)),
      (reason: unknown) => process.nextTick(() => callback.call(this, truthyError(reason))),
    );
  };
  const descriptors: PropertyDescriptorMap = Object.getOwnPropertyDescriptors(original);
  if (typeof descriptors.length?.value === "number") descriptors.length.value++;
  if (typeof descriptors.name?.value === "string") descriptors.name.value += "Callbackified";
  return Object.defineProperties(callbackified, descriptors);
}

export function deprecate(
  original: Function,
  message: string,
  code: unknown,
  options?: { modifyPrototype?: boolean },
): Function {
  if (code !== undefined) validateString(code, "code");
  let hasWarned = false;
  const deprecated = function (this: unknown, ...args: unknown[]): unknown {
    if (!hasWarned && !process.noDeprecation) {
      hasWarned = true;
      warnDeprecated(message, code);
    }
    return new.target
      ? Reflect.construct(original, args, new.target)
      : Reflect.apply(original, this, args);
  };
  if (options?.modifyPrototype === false) return deprecated;
  Object.setPrototypeOf(deprecated, original);
  if (original.prototype) deprecated.prototype = original.prototype;
  return Object.defineProperty(deprecated, "length", { value: original.length });
}

export function inherits(
  child: Function | null | undefined,
  parent: Function | null | undefined,
): void {
  if (child === undefined || child === null)
    throw invalidArgType("ctor", "of type function", child);
  if (parent === undefined || parent === null)
    throw invalidArgType("superCtor", "of type function", parent);
  if (parent.prototype === undefined)
    throw invalidArgType("superCtor.prototype", "of type object", undefined);
  Object.defineProperty(child, "super_", { value: parent, writable: true, configurable: true });
  Object.setPrototypeOf(child.prototype, parent.prototype);
}
