import { globalObject, ObjectPrototype, TypeErrorPrototype } from "../../core/intrinsics.ts";
import { get, isNullish, newError, prototypeFor } from "../../core/operations.ts";
import { asyncDisposeSymbol, disposeSymbol, toStringTagSymbol } from "../../core/symbols.ts";
import { CONFIGURABLE } from "../../support/descriptor.ts";
import { throwIncompatibleReceiver, throwRequiresNew } from "../object/checks.ts";
import { toPromise } from "../promise/capability.ts";
import { Job } from "../promise/jobs.ts";
import {
  JsPromise,
  newPromise,
  rejectPromise,
  resolvePromise,
  subscribe,
} from "../promise/promise.ts";
import {
  checkedDisposeMethod,
  combineFailures,
  JsResourceStack,
  requireResourceObject,
  StackedResource,
} from "./resources.ts";

class JsAsyncDisposableStack extends JsResourceStack {}

/** DisposeResources, as a job that subscribes itself to each promise that it awaits. */
class StackDisposal extends Job {
  outcome: JsPromise;
  remaining: StackedResource | null;
  awaited: JsPromise | null = null;
  /** A null was used, so there must be at least one await. */
  needsAwait: boolean = false;
  failure: unknown = HOLE;

  constructor(outcome: JsPromise, resources: StackedResource | null) {
    super();
    this.outcome = outcome;
    this.remaining = resources;
  }

  override run(): void {
    if (this.awaited !== null && this.awaited.rejected) {
      this.failure = combineFailures(this.awaited.reason, this.failure);
    }
    while (this.remaining !== null) {
      const resource = this.remaining;
      this.remaining = resource.below;
      if (resource.method === undefined) this.needsAwait = true;
      else if (this.startReleasing(resource)) return;
    }
    if (this.needsAwait && this.awaited === null) this.waitFor(undefined);
    else if (this.failure === HOLE) resolvePromise(this.outcome, undefined);
    else rejectPromise(this.outcome, this.failure);
  }

  /** Gives whether there is something to wait for. */
  startReleasing(resource: StackedResource): boolean {
    try {
      this.waitFor(resource.release());
      return true;
    } catch (error) {
      this.failure = combineFailures(error, this.failure);
      return false;
    }
  }

  waitFor(value: unknown): void {
    this.awaited = toPromise(value);
    subscribe(this.awaited, this);
  }
}

function disposeAsync(this: unknown): unknown {
  const outcome = newPromise();
  if (this instanceof JsAsyncDisposableStack) new StackDisposal(outcome, this.takeAll()).run();
  else
    rejectPromise(outcome, newError(TypeErrorPrototype, "Receiver is not an AsyncDisposableStack"));
  return outcome;
}

/** GetDisposeMethod. What a synchronous method returns is not awaited. */
function asyncDisposeMethod(value: unknown): unknown {
  requireResourceObject(value);
  const method = get(value, asyncDisposeSymbol);
  if (!isNullish(method)) return checkedDisposeMethod(method);
  const syncMethod = checkedDisposeMethod(get(value, disposeSymbol));
  return (): unknown => {
    const promise = newPromise();
    try {
      call(syncMethod, value);
      resolvePromise(promise, undefined);
    } catch (error) {
      rejectPromise(promise, error);
    }
    return promise;
  };
}

function AsyncDisposableStack(): unknown {
  const target = newTarget();
  if (target === undefined) throwRequiresNew("AsyncDisposableStack");
  return new JsAsyncDisposableStack(prototypeFor(target, StackPrototype));
}

function thisStack(receiver: unknown, method: string): JsAsyncDisposableStack {
  if (!(receiver instanceof JsAsyncDisposableStack)) throwIncompatibleReceiver(method, receiver);
  return receiver;
}

function pendingStack(receiver: unknown, method: string): JsAsyncDisposableStack {
  const stack = thisStack(receiver, method);
  stack.requirePending(method);
  return stack;
}

const StackPrototype = builtinObject(ObjectPrototype);
const StackConstructor = builtinConstructor(AsyncDisposableStack, StackPrototype);
defineMembers(globalObject, { AsyncDisposableStack: StackConstructor });

defineMembers(StackPrototype, {
  use(this: unknown, value: unknown): unknown {
    const stack = pendingStack(this, "AsyncDisposableStack.prototype.use");
    stack.push(isNullish(value) ? undefined : asyncDisposeMethod(value), value, HOLE);
    return value;
  },

  disposeAsync: disposeAsync,

  adopt(this: unknown, value: unknown, onDispose: unknown): unknown {
    pendingStack(this, "AsyncDisposableStack.prototype.adopt").pushCallback(onDispose, value);
    return value;
  },

  defer(this: unknown, onDispose: unknown): unknown {
    pendingStack(this, "AsyncDisposableStack.prototype.defer").pushCallback(onDispose, HOLE);
    return undefined;
  },

  move(this: unknown): unknown {
    const moved = new JsAsyncDisposableStack(StackPrototype);
    moved.top = pendingStack(this, "AsyncDisposableStack.prototype.move").takeAll();
    return moved;
  },

  get disposed(): unknown {
    return thisStack(this, "get AsyncDisposableStack.prototype.disposed").disposed;
  },

  [asyncDisposeSymbol]: disposeAsync,
});
defineMembers(StackPrototype, { [toStringTagSymbol]: "AsyncDisposableStack" }, CONFIGURABLE);
