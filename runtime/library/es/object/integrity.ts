// Preventing extensions, sealing, freezing, and changing prototypes: each can be refused.

import { describe, throwTypeError } from "../../core/errors.ts";
import { ObjectPrototype } from "../../core/intrinsics.ts";
import {
  arrayElement,
  getOwnProperty,
  isExtensible,
  ownKeys,
  tryPreventExtensions,
  trySetPrototypeOf,
} from "../../core/operations.ts";
import { keyStampOf } from "../../core/property/listing.ts";
import { recordFreeze, tryReplayFreeze } from "../../core/property/replay.ts";
import { JsObject, JsTypedArray } from "../../core/structs.ts";
import { CONFIGURABLE, Descriptor, WRITABLE } from "../../support/descriptor.ts";
import { isProxy } from "../proxy/structs.ts";
import { throwTrapRefused } from "./checks.ts";
import { defineOrThrow, describesAccessor } from "./descriptors.ts";

// An integrity level is the attributes that it takes away.
export const SEALED: i32 = CONFIGURABLE;
export const FROZEN: i32 = CONFIGURABLE | WRITABLE;

export function preventExtensionsOrThrow(object: JsObject): void {
  if (tryPreventExtensions(object)) return;
  if (isProxy(object)) throwTypeError("'preventExtensions' on proxy: trap returned falsish");
  throwTypeError("Cannot prevent extensions");
}

export function freezeObject(object: JsObject): void {
  if (tryReplayFreeze(object)) return;
  const before = keyStampOf(object);
  setIntegrityLevel(object, FROZEN);
  recordFreeze(before, object);
}

export function setIntegrityLevel(object: JsObject, level: i32): void {
  preventExtensionsOrThrow(object);
  if (object instanceof JsTypedArray && object.currentLength() > 0) {
    const verb = level === FROZEN ? "freeze" : "seal";
    throwTypeError("Cannot " + verb + " array buffer views with elements");
  }
  const keys = ownKeys(object);
  for (let i = 0; i < keys.length; i++) {
    const key = arrayElement(keys, i);
    let removed = level;
    if (level === FROZEN) {
      const current = getOwnProperty(object, key);
      if (current === null) continue;
      if (describesAccessor(current)) removed = SEALED;
    }
    defineOrThrow(object, key, new Descriptor(HOLE, HOLE, HOLE, 0, removed));
  }
}

export function hasIntegrityLevel(object: JsObject, level: i32): boolean {
  if (isExtensible(object)) return false;
  const keys = ownKeys(object);
  for (let i = 0; i < keys.length; i++) {
    const current = getOwnProperty(object, arrayElement(keys, i));
    if (current !== null && (current.attributes & level) !== 0) return false;
  }
  return true;
}

export function setPrototypeOrThrow(object: JsObject, prototype: JsObject | null): void {
  if (trySetPrototypeOf(object, prototype)) return;
  if (isProxy(object)) throwTrapRefused("setPrototypeOf", undefined);
  if (object === ObjectPrototype) {
    throwTypeError("Immutable prototype object 'Object.prototype' cannot have their prototype set");
  }
  if (isExtensible(object)) throwTypeError("Cyclic __proto__ value");
  throwTypeError(describe(object) + " is not extensible");
}
