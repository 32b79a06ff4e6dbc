// What DisposableStack and AsyncDisposableStack have in common.

import { throwReferenceError, throwTypeError } from "../../core/errors.ts";
import { isCallable, isObject } from "../../core/operations.ts";
import { JsObject } from "../../core/structs.ts";
import { newSuppressedError } from "../error/constructors.ts";
import { requireFunction } from "../object/checks.ts";

/** A call that disposal will make. */
export class StackedResource {
  /** Undefined for a null that was used asynchronously, which only forces an await. */
  method: unknown;
  receiver: unknown;
  /** The hole if the call has no argument. */
  argument: unknown;
  below: StackedResource | null;

  constructor(
    method: unknown,
    receiver: unknown,
    argument: unknown,
    below: StackedResource | null,
  ) {
    this.method = method;
    this.receiver = receiver;
    this.argument = argument;
    this.below = below;
  }

  release(): unknown {
    if (this.argument === HOLE) return call(this.method, this.receiver);
    return call(this.method, this.receiver, this.argument);
  }
}

export abstract class JsResourceStack extends JsObject {
  top: StackedResource | null = null;
  disposed: boolean = false;

  requirePending(method: string): void {
    if (this.disposed) {
      throwReferenceError("Cannot call " + method + " on an already-disposed DisposableStack");
    }
  }

  push(method: unknown, receiver: unknown, argument: unknown): void {
    this.top = new StackedResource(method, receiver, argument, this.top);
  }

  /** `argument` is the hole for a callback that takes none. */
  pushCallback(callback: unknown, argument: unknown): void {
    requireFunction(callback);
    this.push(callback, undefined, argument);
  }

  /** Marks the stack as disposed, and hands over its resources. */
  takeAll(): StackedResource | null {
    const top = this.top;
    this.top = null;
    this.disposed = true;
    return top;
  }
}

export function requireResourceObject(value: unknown): void {
  if (!isObject(value)) throwTypeError("An object is expected with `using` declarations");
}

export function checkedDisposeMethod(method: unknown): unknown {
  if (!isCallable(method)) throwTypeError("Symbol(Symbol.dispose) is not a function");
  return method;
}

/** What is in flight once `error` is thrown. `earlier` is the hole if nothing was before. */
export function combineFailures(error: unknown, earlier: unknown): unknown {
  return earlier === HOLE ? error : newSuppressedError(error, earlier);
}
