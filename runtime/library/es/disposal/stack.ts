import { globalObject, ObjectPrototype } from "../../core/intrinsics.ts";
import { get, isNullish, prototypeFor } from "../../core/operations.ts";
import { disposeSymbol, toStringTagSymbol } from "../../core/symbols.ts";
import { CONFIGURABLE } from "../../support/descriptor.ts";
import { throwIncompatibleReceiver, throwRequiresNew } from "../object/checks.ts";
import {
  checkedDisposeMethod,
  combineFailures,
  JsResourceStack,
  requireResourceObject,
} from "./resources.ts";

class JsDisposableStack extends JsResourceStack {}

function dispose(this: unknown): unknown {
  const stack = thisStack(this, "DisposableStack.prototype.dispose");
  let failure = HOLE;
  for (let resource = stack.takeAll(); resource !== null; resource = resource.below) {
    try {
      resource.release();
    } catch (error) {
      failure = combineFailures(error, failure);
    }
  }
  if (failure !== HOLE) throw failure;
  return undefined;
}

function DisposableStack(): unknown {
  const target = newTarget();
  if (target === undefined) throwRequiresNew("DisposableStack");
  return new JsDisposableStack(prototypeFor(target, StackPrototype));
}

function thisStack(receiver: unknown, method: string): JsDisposableStack {
  if (!(receiver instanceof JsDisposableStack)) throwIncompatibleReceiver(method, receiver);
  return receiver;
}

function pendingStack(receiver: unknown, method: string): JsDisposableStack {
  const stack = thisStack(receiver, method);
  stack.requirePending(method);
  return stack;
}

const StackPrototype = builtinObject(ObjectPrototype);
const StackConstructor = builtinConstructor(DisposableStack, StackPrototype);
defineMembers(globalObject, { DisposableStack: StackConstructor });

defineMembers(StackPrototype, {
  use(this: unknown, value: unknown): unknown {
    const stack = pendingStack(this, "DisposableStack.prototype.use");
    if (isNullish(value)) return value;
    requireResourceObject(value);
    stack.push(checkedDisposeMethod(get(value, disposeSymbol)), value, HOLE);
    return value;
  },

  dispose: dispose,

  adopt(this: unknown, value: unknown, onDispose: unknown): unknown {
    pendingStack(this, "DisposableStack.prototype.adopt").pushCallback(onDispose, value);
    return value;
  },

  defer(this: unknown, onDispose: unknown): unknown {
    pendingStack(this, "DisposableStack.prototype.defer").pushCallback(onDispose, HOLE);
    return undefined;
  },

  move(this: unknown): unknown {
    const moved = new JsDisposableStack(StackPrototype);
    moved.top = pendingStack(this, "DisposableStack.prototype.move").takeAll();
    return moved;
  },

  get disposed(): unknown {
    return thisStack(this, "get DisposableStack.prototype.disposed").disposed;
  },

  [disposeSymbol]: dispose,
});
defineMembers(StackPrototype, { [toStringTagSymbol]: "DisposableStack" }, CONFIGURABLE);
