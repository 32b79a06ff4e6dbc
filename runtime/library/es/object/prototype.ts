import { throwTypeError } from "../../core/errors.ts";
import { ObjectPrototype } from "../../core/intrinsics.ts";
import {
  get,
  getOwnProperty,
  getPrototypeOf,
  hasOwn,
  isCallable,
  isObject,
  isOwnEnumerable,
  toObject,
  toPropertyKey,
} from "../../core/operations.ts";
import { JsObject } from "../../core/structs.ts";
import { CONFIGURABLE, Descriptor, ENUMERABLE } from "../../support/descriptor.ts";
import { requireObjectCoercible } from "../conversions.ts";
import { inheritsFrom } from "../function/instance-of.ts";
import { defineOrThrow, orUndefined } from "./descriptors.ts";
import { setPrototypeOrThrow } from "./integrity.ts";
import { objectTag } from "./tag.ts";

const VISIBLE: i32 = ENUMERABLE | CONFIGURABLE;

/** ToPropertyKey where only its order matters: that of a primitive cannot be observed. */
function convertedKey(key: unknown): unknown {
  return isObject(key) ? toPropertyKey(key) : key;
}

function lookUpAccessor(receiver: unknown, key: unknown, wantsGetter: boolean): unknown {
  let holder: JsObject | null = toObject(receiver);
  const name = toPropertyKey(key);
  for (; holder !== null; holder = getPrototypeOf(holder)) {
    const found = getOwnProperty(holder, name);
    if (found !== null) return orUndefined(wantsGetter ? found.getter : found.setter);
  }
  return undefined;
}

defineMembers(ObjectPrototype, {
  __defineGetter__(this: unknown, key: unknown, getter: unknown): unknown {
    const object = toObject(this);
    if (!isCallable(getter))
      throwTypeError("Object.prototype.__defineGetter__: Expecting function");
    defineOrThrow(object, toPropertyKey(key), new Descriptor(HOLE, getter, HOLE, VISIBLE, VISIBLE));
    return undefined;
  },

  __defineSetter__(this: unknown, key: unknown, setter: unknown): unknown {
    const object = toObject(this);
    if (!isCallable(setter))
      throwTypeError("Object.prototype.__defineSetter__: Expecting function");
    defineOrThrow(object, toPropertyKey(key), new Descriptor(HOLE, HOLE, setter, VISIBLE, VISIBLE));
    return undefined;
  },

  hasOwnProperty(this: unknown, key: unknown): unknown {
    const name = convertedKey(key);
    return hasOwn(toObject(this), name);
  },

  __lookupGetter__(this: unknown, key: unknown): unknown {
    return lookUpAccessor(this, key, true);
  },

  __lookupSetter__(this: unknown, key: unknown): unknown {
    return lookUpAccessor(this, key, false);
  },

  isPrototypeOf(this: unknown, value: unknown): unknown {
    return isObject(value) && inheritsFrom(value, toObject(this));
  },

  propertyIsEnumerable(this: unknown, key: unknown): unknown {
    const name = convertedKey(key);
    return isOwnEnumerable(toObject(this), name);
  },

  toString(this: unknown): unknown {
    if (this === undefined) return "[object Undefined]";
    return this === null ? "[object Null]" : objectTag(toObject(this));
  },

  valueOf(this: unknown): unknown {
    return toObject(this);
  },

  get __proto__(): unknown {
    return getPrototypeOf(toObject(this));
  },

  set __proto__(prototype: unknown) {
    requireObjectCoercible(this, "set Object.prototype.__proto__");
    if (prototype !== null && !isObject(prototype)) return;
    if (isObject(this)) setPrototypeOrThrow(this, prototype);
  },

  toLocaleString(this: unknown): unknown {
    requireObjectCoercible(this, "Object.prototype.toLocaleString");
    return call(get(this, "toString"), this);
  },
});
