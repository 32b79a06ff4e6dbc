import { throwTypeError } from "../../core/errors.ts";
import { globalObject, ObjectPrototype } from "../../core/intrinsics.ts";
import { prototypeFor } from "../../core/operations.ts";
import { JsObject } from "../../core/structs.ts";
import { toStringTagSymbol } from "../../core/symbols.ts";
import { CONFIGURABLE } from "../../support/descriptor.ts";
import { throwIncompatibleReceiver, throwRequiresNew } from "../object/checks.ts";
import { canBeHeldWeakly } from "./structs.ts";

/** The references that were made or read during this task, linked by `nextKept`. */
let firstKept: JsWeakRef | null = null;

export class JsWeakRef extends JsObject {
  slot: Slots;
  /** Holds the target until the end of a task that has seen it; otherwise the hole. */
  kept: unknown = HOLE;
  nextKept: JsWeakRef | null = null;

  constructor(prototype: JsObject, target: unknown) {
    super(prototype);
    this.slot = newWeakSlots<unknown>(1);
    this.slot[0] = weaken(target);
  }

  /** The target, or undefined if it has been collected. */
  deref(): unknown {
    const target = strengthen(this.slot[0]);
    if (target === null || target === HOLE) return undefined;
    if (this.kept === HOLE) {
      this.kept = target;
      this.nextKept = firstKept;
      firstKept = this;
    }
    return target;
  }
}

export function hasKeptObjects(): boolean {
  return firstKept !== null;
}

/** ClearKeptObjects. The event loop calls it between tasks. */
export function clearKeptObjects(): void {
  while (firstKept !== null) {
    const reference: JsWeakRef = firstKept;
    firstKept = reference.nextKept;
    reference.kept = HOLE;
    reference.nextKept = null;
  }
}

function WeakRef(value: unknown): unknown {
  const target = newTarget();
  if (target === undefined) throwRequiresNew("WeakRef");
  if (!canBeHeldWeakly(value)) throwTypeError("WeakRef: invalid target");
  const reference = new JsWeakRef(prototypeFor(target, WeakRefPrototype), value);
  reference.deref();
  return reference;
}

export const WeakRefPrototype = builtinObject(ObjectPrototype);
export const WeakRefConstructor = builtinConstructor(WeakRef, WeakRefPrototype);
defineMembers(globalObject, { WeakRef: WeakRefConstructor });

defineMembers(WeakRefPrototype, {
  deref(this: unknown): unknown {
    if (!(this instanceof JsWeakRef)) throwIncompatibleReceiver("WeakRef.prototype.deref", this);
    return this.deref();
  },
});
defineMembers(WeakRefPrototype, { [toStringTagSymbol]: "WeakRef" }, CONFIGURABLE);
