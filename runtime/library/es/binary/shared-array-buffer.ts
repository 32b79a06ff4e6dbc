// SharedArrayBuffer. A program is a single agent, so its bytes are like any others.

import { throwRangeError, throwTypeError } from "../../core/errors.ts";
import { ObjectPrototype, globalObject } from "../../core/intrinsics.ts";
import { prototypeFor } from "../../core/operations.ts";
import type { JsObject } from "../../core/structs.ts";
import { speciesSymbol, toStringTagSymbol } from "../../core/symbols.ts";
import { CONFIGURABLE } from "../../support/descriptor.ts";
import { relativeIndex, speciesConstructor } from "../conversions.ts";
import { throwIncompatibleReceiver } from "../object/checks.ts";
import {
  JsArrayBuffer,
  maxLengthOption,
  reserveStorage,
  toBufferLength,
  toIndexOr,
} from "./array-buffer.ts";
import { resizeStorage } from "./storage.ts";

/** It is never detached, and never shrinks. */
export class JsSharedArrayBuffer extends JsArrayBuffer {
  constructor(prototype: JsObject, bytes: Bytes, maxLength: i32) {
    super(prototype, bytes, maxLength);
  }

  override isShared(): boolean {
    return true;
  }
}

function SharedArrayBuffer(this: unknown, byteLength: unknown, options?: unknown): unknown {
  const target = newTarget();
  if (target === undefined) throwTypeError("Constructor SharedArrayBuffer requires 'new'");
  const length = toBufferLength(byteLength);
  const maxLength = maxLengthOption(options, length);
  const prototype = prototypeFor(target, SharedArrayBufferPrototype);
  return new JsSharedArrayBuffer(prototype, reserveStorage(length, maxLength), maxLength);
}

function requireShared(value: unknown, method: string): JsSharedArrayBuffer {
  if (!(value instanceof JsSharedArrayBuffer)) throwIncompatibleReceiver(method, value);
  return value;
}

function sliceShared(receiver: unknown, start: unknown, end: unknown): JsSharedArrayBuffer {
  const method = "SharedArrayBuffer.prototype.slice";
  const source = requireShared(receiver, method);
  const length = source.bytes.length;
  const first = relativeIndex(start, length, 0);
  const count = max(relativeIndex(end, length, length) - first, 0);
  const made = construct(speciesConstructor(source, SharedArrayBufferConstructor), count);
  const result = requireShared(made, method);
  if (result === source) {
    throwTypeError("SharedArrayBuffer subclass returned this from species constructor");
  }
  if (result.bytes.length < count) {
    throwTypeError("Derived SharedArrayBuffer constructor created a buffer which was too small");
  }
  copyBytes(result.bytes, 0, source.bytes, first, count);
  return result;
}

export const SharedArrayBufferPrototype = builtinObject(ObjectPrototype);
export const SharedArrayBufferConstructor = builtinConstructor(
  SharedArrayBuffer,
  SharedArrayBufferPrototype,
);

defineMembers(globalObject, { SharedArrayBuffer: SharedArrayBufferConstructor });

defineMembers(SharedArrayBufferConstructor, {
  get [speciesSymbol](): unknown {
    return this;
  },
});

defineMembers(SharedArrayBufferPrototype, {
  get byteLength(): i32 {
    return requireShared(this, "get SharedArrayBuffer.prototype.byteLength").bytes.length;
  },

  slice(this: unknown, start: unknown, end: unknown): unknown {
    return sliceShared(this, start, end);
  },

  get maxByteLength(): i32 {
    const buffer = requireShared(this, "get SharedArrayBuffer.prototype.maxByteLength");
    return buffer.isResizable() ? buffer.maxLength : buffer.bytes.length;
  },

  get growable(): boolean {
    return requireShared(this, "get SharedArrayBuffer.prototype.growable").isResizable();
  },

  grow(this: unknown, newLength: unknown): void {
    const method = "SharedArrayBuffer.prototype.grow";
    const invalid = "SharedArrayBuffer.prototype.grow: Invalid length parameter";
    const buffer = requireShared(this, method);
    if (!buffer.isResizable()) throwIncompatibleReceiver(method, this);
    const length = toIndexOr(newLength, invalid);
    if (length < buffer.bytes.length || length > buffer.maxLength) throwRangeError(invalid);
    resizeStorage(buffer.bytes, length);
  },
});
defineMembers(
  SharedArrayBufferPrototype,
  { [toStringTagSymbol]: "SharedArrayBuffer" },
  CONFIGURABLE,
);
