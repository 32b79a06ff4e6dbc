// @opaque
// V8's messages for property accesses that fail. The operations only report that they failed, and
// the cause is worked out here afterwards, so that their own code stays short.

import { WRITABLE } from "../../support/descriptor.ts";
import { describe, throwTypeError } from "../errors.ts";
import {
  ACCESSOR_BIT,
  IN_ARRAY_LENGTH,
  NO_TYPED_ELEMENT,
  NOT_EXTENSIBLE,
  STORAGE_MASK,
} from "../shape/bits.ts";
import { type JsArray, JsObject } from "../structs.ts";
import { iteratorSymbol } from "../symbols.ts";
import { prototypeOfPrimitive, typeOf } from "../value/conversions.ts";
import { describeIfNameable } from "../value/describe.ts";
import { exoticSetFailure, isExotic } from "./exotic.ts";
import { keyToMessage } from "./keys.ts";
import { ownInfo } from "./own.ts";
import { isOwnKeyOfString } from "./set.ts";

function nullishText(base: unknown): string {
  return base === null ? "null" : "undefined";
}

export function throwReadOfNullish(base: unknown, key: unknown): never {
  if (identical(key, iteratorSymbol)) {
    const subject = base === null ? "object null" : "undefined";
    throwTypeError(subject + " is not iterable (cannot read property Symbol(Symbol.iterator))");
  }
  const name = keyToMessage(key);
  throwTypeError("Cannot read properties of " + nullishText(base) + " (reading '" + name + "')");
}

export function throwWriteToNullish(base: unknown, key: unknown): never {
  const name = keyToMessage(key);
  throwTypeError("Cannot set properties of " + nullishText(base) + " (setting '" + name + "')");
}

/** The key is any value, and must not be converted. */
export function throwComputedReadOfNullish(base: unknown, key: unknown): never {
  const name = typeof key === "symbol" ? key : describeIfNameable(key);
  if (name !== null) throwReadOfNullish(base, name);
  throwTypeError("Cannot read properties of " + nullishText(base));
}

export function throwComputedWriteToNullish(base: unknown, key: unknown): never {
  const name = describeIfNameable(key);
  if (name !== null) throwWriteToNullish(base, name);
  throwTypeError("Cannot set properties of " + nullishText(base));
}

export function throwSetFailure(base: unknown, key: unknown): never {
  const name = keyToMessage(key);
  if (isOwnKeyOfString(base, key)) throwReadOnly(base, name);
  const start = base instanceof JsObject ? base : prototypeOfPrimitive(base);
  for (let holder: JsObject | null = start; holder !== null; holder = holder.shape.prototype) {
    if (isExotic(holder)) throwTypeError(exoticSetFailure(holder, name));
    const info = ownInfo(holder, key);
    if (info < 0) continue;
    if ((info & ACCESSOR_BIT) !== 0) {
      throwTypeError(
        "Cannot set property " + name + " of " + describe(base) + " which has only a getter",
      );
    }
    if ((info & WRITABLE) === 0) throwReadOnly(base, name);
    if (holder === start && (info & STORAGE_MASK) === IN_ARRAY_LENGTH) {
      throwTruncationFailure(cast<JsArray>(holder));
    }
    break;
  }
  if (!(base instanceof JsObject)) {
    throwTypeError("Cannot create property '" + name + "' on " + typeAndText(base));
  }
  if ((start.shape.flags & NOT_EXTENSIBLE) === 0) throwReadOnly(base, "length");
  throwTypeError("Cannot add property " + name + ", object is not extensible");
}

function typeAndText(value: unknown): string {
  return typeOf(value) + " '" + describe(value) + "'";
}

function throwReadOnly(base: unknown, name: string): never {
  throwTypeError("Cannot assign to read only property '" + name + "' of " + typeAndText(base));
}

function throwTruncationFailure(array: JsArray): never {
  const last = describe(array.length - 1);
  throwTypeError("Cannot delete property '" + last + "' of " + describe(array));
}

export function throwDefineFailure(object: JsObject, key: unknown): never {
  const name = keyToMessage(key);
  if (isExotic(object)) {
    throwTypeError("'defineProperty' on proxy: trap returned falsish for property '" + name + "'");
  }
  const info = ownInfo(object, key);
  if (info >= 0) throwTypeError("Cannot redefine property: " + name);
  if (info === NO_TYPED_ELEMENT) throwTypeError("Invalid typed array index");
  throwTypeError("Cannot define property " + name + ", object is not extensible");
}
