import { describe, throwNotConstructor } from "../../core/errors.ts";
import { globalObject, ObjectPrototype } from "../../core/intrinsics.ts";
import {
  apply,
  constructWith,
  defineOwnProperty,
  getOwnProperty,
  getPrototypeOf,
  getWithReceiver,
  has,
  isConstructor,
  isExtensible,
  ownKeys,
  toPropertyKey,
  tryDelete,
  tryPreventExtensions,
  trySet,
  trySetPrototypeOf,
} from "../../core/operations.ts";
import { toStringTagSymbol } from "../../core/symbols.ts";
import { CONFIGURABLE } from "../../support/descriptor.ts";
import { listFromArrayLike } from "../conversions.ts";
import { requireApplicable } from "../function/prototype.ts";
import { requireObjectArgument, requirePrototype } from "./checks.ts";
import { fromDescriptor, toDescriptor } from "./descriptors.ts";

const ReflectObject = builtinObject(ObjectPrototype);
defineMembers(globalObject, { Reflect: ReflectObject });

defineMembers(ReflectObject, {
  defineProperty(target: unknown, key: unknown, description: unknown): unknown {
    const object = requireObjectArgument(target, "Reflect.defineProperty");
    return defineOwnProperty(object, toPropertyKey(key), toDescriptor(description));
  },

  deleteProperty(target: unknown, key: unknown): unknown {
    return tryDelete(requireObjectArgument(target, "Reflect.deleteProperty"), key);
  },

  apply(target: unknown, receiver: unknown, list: unknown): unknown {
    requireApplicable(target);
    return apply(target, receiver, listFromArrayLike(list));
  },

  construct(target: unknown, list: unknown, asTarget?: unknown): unknown {
    if (!isConstructor(target)) throwNotConstructor(describe(target));
    const chosen = argumentCount() > 2 ? asTarget : target;
    if (!isConstructor(chosen)) throwNotConstructor(describe(chosen));
    return constructWith(target, listFromArrayLike(list), chosen);
  },

  get(target: unknown, key: unknown, receiver?: unknown): unknown {
    const object = requireObjectArgument(target, "Reflect.get");
    return getWithReceiver(object, key, argumentCount() > 2 ? receiver : object);
  },

  getOwnPropertyDescriptor(target: unknown, key: unknown): unknown {
    const object = requireObjectArgument(target, "Reflect.getOwnPropertyDescriptor");
    return fromDescriptor(getOwnProperty(object, key));
  },

  getPrototypeOf(target: unknown): unknown {
    return getPrototypeOf(requireObjectArgument(target, "Reflect.getPrototypeOf"));
  },

  has(target: unknown, key: unknown): unknown {
    return has(requireObjectArgument(target, "Reflect.has"), key);
  },

  isExtensible(target: unknown): unknown {
    return isExtensible(requireObjectArgument(target, "Reflect.isExtensible"));
  },

  ownKeys(target: unknown): unknown {
    return ownKeys(requireObjectArgument(target, "Reflect.ownKeys"));
  },

  preventExtensions(target: unknown): unknown {
    return tryPreventExtensions(requireObjectArgument(target, "Reflect.preventExtensions"));
  },

  set(target: unknown, key: unknown, value: unknown, receiver?: unknown): unknown {
    const object = requireObjectArgument(target, "Reflect.set");
    return trySet(object, key, value, argumentCount() > 3 ? receiver : object);
  },

  setPrototypeOf(target: unknown, prototype: unknown): unknown {
    const object = requireObjectArgument(target, "Reflect.setPrototypeOf");
    return trySetPrototypeOf(object, requirePrototype(prototype));
  },
});
defineMembers(ReflectObject, { [toStringTagSymbol]: "Reflect" }, CONFIGURABLE);
