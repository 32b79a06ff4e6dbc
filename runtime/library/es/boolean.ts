import { throwTypeError } from "../core/errors.ts";
import { BooleanPrototype, globalObject } from "../core/intrinsics.ts";
import { prototypeFor, toBoolean } from "../core/operations.ts";
import { JsPrimitiveWrapper } from "../core/structs.ts";

/** @name Boolean */
function constructBoolean(value: unknown): unknown {
  const target = newTarget();
  if (target === undefined) return toBoolean(value);
  return new JsPrimitiveWrapper(prototypeFor(target, BooleanPrototype), toBoolean(value));
}

function thisBoolean(receiver: unknown, method: string): boolean {
  const value = receiver instanceof JsPrimitiveWrapper ? receiver.value : receiver;
  if (typeof value === "boolean") return value;
  if (receiver === BooleanPrototype) return false;
  throwTypeError(method + " requires that 'this' be a Boolean");
}

export const BooleanConstructor = builtinConstructor(constructBoolean, BooleanPrototype);
defineMembers(globalObject, { Boolean: BooleanConstructor });

defineMembers(BooleanPrototype, {
  toString(this: unknown): unknown {
    return thisBoolean(this, "Boolean.prototype.toString") ? "true" : "false";
  },

  valueOf(this: unknown): unknown {
    return thisBoolean(this, "Boolean.prototype.valueOf");
  },
});
