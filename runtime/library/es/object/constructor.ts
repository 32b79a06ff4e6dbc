import { sameValue } from "../../core/equality.ts";
import { globalObject, ObjectPrototype } from "../../core/intrinsics.ts";
import {
  getOwnProperty,
  getPrototypeOf,
  hasOwn,
  isExtensible,
  isNullish,
  isObject,
  prototypeFor,
  toObject,
  toPropertyKey,
} from "../../core/operations.ts";
import { JsObject } from "../../core/structs.ts";
import { requireObjectCoercible } from "../conversions.ts";
import { requireObjectArgument, requirePrototype } from "./checks.ts";
import {
  allDescriptors,
  defineFromDescriptors,
  defineOrThrow,
  fromDescriptor,
  toDescriptor,
} from "./descriptors.ts";
import {
  assignProperties,
  enumerableOwnNames,
  enumerableOwnValues,
  groupIntoObject,
  objectFromEntries,
  ownKeysOfType,
} from "./enumeration.ts";
import {
  freezeObject,
  FROZEN,
  hasIntegrityLevel,
  preventExtensionsOrThrow,
  SEALED,
  setIntegrityLevel,
  setPrototypeOrThrow,
} from "./integrity.ts";

/** @name Object */
function constructObject(value: unknown): unknown {
  const target = newTarget();
  if (target !== undefined && target !== ObjectConstructor) {
    return new JsObject(prototypeFor(target, ObjectPrototype));
  }
  return isNullish(value) ? objectLiteral({}) : toObject(value);
}

export const ObjectConstructor = builtinConstructor(constructObject, ObjectPrototype);
defineMembers(globalObject, { Object: ObjectConstructor });

defineMembers(ObjectConstructor, {
  assign(value: unknown, first: unknown, ...more: unknown[]): unknown {
    const target = toObject(value);
    assignProperties(target, first);
    if (argumentCount() > 2)
      for (let i = 0; i < more.length; i++) assignProperties(target, more[i]);
    return target;
  },

  getOwnPropertyDescriptor(value: unknown, key: unknown): unknown {
    return fromDescriptor(getOwnProperty(toObject(value), key));
  },

  getOwnPropertyDescriptors(value: unknown): unknown {
    return allDescriptors(toObject(value));
  },

  getOwnPropertyNames(value: unknown): unknown {
    return ownKeysOfType(toObject(value), false);
  },

  getOwnPropertySymbols(value: unknown): unknown {
    return ownKeysOfType(toObject(value), true);
  },

  hasOwn(value: unknown, key: unknown): unknown {
    return hasOwn(toObject(value), key);
  },

  is(a: unknown, b: unknown): unknown {
    return sameValue(a, b);
  },

  preventExtensions(value: unknown): unknown {
    if (isObject(value)) preventExtensionsOrThrow(value);
    return value;
  },

  seal(value: unknown): unknown {
    if (isObject(value)) setIntegrityLevel(value, SEALED);
    return value;
  },

  create(prototype: unknown, properties: unknown): unknown {
    const object = new JsObject(requirePrototype(prototype));
    if (properties !== undefined) defineFromDescriptors(object, properties);
    return object;
  },

  defineProperties(value: unknown, properties: unknown): unknown {
    defineFromDescriptors(requireObjectArgument(value, "Object.defineProperties"), properties);
    return value;
  },

  defineProperty(value: unknown, key: unknown, description: unknown): unknown {
    const object = requireObjectArgument(value, "Object.defineProperty");
    defineOrThrow(object, toPropertyKey(key), toDescriptor(description));
    return object;
  },

  freeze(value: unknown): unknown {
    if (isObject(value)) freezeObject(value);
    return value;
  },

  getPrototypeOf(value: unknown): unknown {
    return getPrototypeOf(toObject(value));
  },

  setPrototypeOf(value: unknown, prototype: unknown): unknown {
    requireObjectCoercible(value, "Object.setPrototypeOf");
    const checked = requirePrototype(prototype);
    if (isObject(value)) setPrototypeOrThrow(value, checked);
    return value;
  },

  isExtensible(value: unknown): unknown {
    return isObject(value) && isExtensible(value);
  },

  isFrozen(value: unknown): unknown {
    return !isObject(value) || hasIntegrityLevel(value, FROZEN);
  },

  isSealed(value: unknown): unknown {
    return !isObject(value) || hasIntegrityLevel(value, SEALED);
  },

  keys(value: unknown): unknown {
    return enumerableOwnNames(toObject(value));
  },

  entries(value: unknown): unknown {
    return enumerableOwnValues(toObject(value), true);
  },

  fromEntries(entries: unknown): unknown {
    return objectFromEntries(entries);
  },

  values(value: unknown): unknown {
    return enumerableOwnValues(toObject(value), false);
  },

  groupBy(items: unknown, keyOf: unknown): unknown {
    requireObjectCoercible(items, "Object.groupBy");
    return groupIntoObject(items, keyOf);
  },
});
