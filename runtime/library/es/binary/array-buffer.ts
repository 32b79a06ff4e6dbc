// ArrayBuffer.

import { throwRangeError, throwTypeError } from "../../core/errors.ts";
import { ObjectPrototype, globalObject } from "../../core/intrinsics.ts";
import { get, isObject, prototypeFor } from "../../core/operations.ts";
import { JsObject, JsTypedArray } from "../../core/structs.ts";
import { speciesSymbol, toStringTagSymbol } from "../../core/symbols.ts";
import { CONFIGURABLE } from "../../support/descriptor.ts";
import { relativeIndex, speciesConstructor, toIntegerOrInfinity } from "../conversions.ts";
import { MAX_SAFE_INTEGER } from "../number/bits.ts";
import { throwIncompatibleReceiver } from "../object/checks.ts";
import { JsDataView } from "./data-view.ts";
import { allocateStorage, resizeStorage, throwDetached } from "./storage.ts";

/** The `maxLength` of a buffer that cannot be resized. */
export const NOT_RESIZABLE = -1;
const INVALID_LENGTH = "Invalid array buffer length";
const INVALID_MAX_LENGTH = "Invalid array buffer max length";

/** Its bytes never move: a resizable buffer reserves its maximum, and a detached one has none left. */
export class JsArrayBuffer extends JsObject {
  bytes: Bytes;
  maxLength: i32;
  detached: boolean = false;
  /** May not be detached: it is the pool that small Buffers share. */
  pinned: boolean = false;

  constructor(prototype: JsObject, bytes: Bytes, maxLength: i32) {
    super(prototype);
    this.bytes = bytes;
    this.maxLength = maxLength;
  }

  isResizable(): boolean {
    return this.maxLength !== NOT_RESIZABLE;
  }

  isShared(): boolean {
    return false;
  }

  detach(): void {
    resizeStorage(this.bytes, 0);
    this.detached = true;
  }
}

export function reserveStorage(length: i53, maxLength: i53): Bytes {
  const bytes = allocateStorage(max(length, maxLength));
  // This call is also what tells the compiler that the program has resizable buffers.
  if (maxLength !== NOT_RESIZABLE) resizeStorage(bytes, length);
  return bytes;
}

export function allocateBuffer(prototype: JsObject, length: i53, maxLength: i53): JsArrayBuffer {
  return new JsArrayBuffer(prototype, reserveStorage(length, maxLength), maxLength);
}

/** @inline ToIndex, with a message of the caller's. */
export function toIndexOr(value: unknown, message: string): i53 {
  if (isInt32(value) && value >= 0) return value;
  const index = toIntegerOrInfinity(value);
  if (index < 0 || index > MAX_SAFE_INTEGER) throwRangeError(message);
  return index;
}

export function toBufferLength(value: unknown): i53 {
  return toIndexOr(value, INVALID_LENGTH);
}

/** GetArrayBufferMaxByteLengthOption, checked against the length. */
export function maxLengthOption(options: unknown, length: i53): i53 {
  const limit = isObject(options) ? get(options, "maxByteLength") : undefined;
  if (limit === undefined) return NOT_RESIZABLE;
  const maxLength = toIndexOr(limit, INVALID_MAX_LENGTH);
  if (length > maxLength) throwRangeError(INVALID_MAX_LENGTH);
  return maxLength;
}

function ArrayBuffer(this: unknown, byteLength: unknown, options?: unknown): unknown {
  const target = newTarget();
  if (target === undefined) throwTypeError("Constructor ArrayBuffer requires 'new'");
  const length = toBufferLength(byteLength);
  const maxLength = maxLengthOption(options, length);
  return allocateBuffer(prototypeFor(target, ArrayBufferPrototype), length, maxLength);
}

/** @inline */
function requireBuffer(value: unknown, method: string): JsArrayBuffer {
  if (!(value instanceof JsArrayBuffer)) throwIncompatibleReceiver(method, value);
  if (value.isShared()) throwIncompatibleReceiver(method, value);
  return value;
}

/** @inline */
function requireAttached(buffer: JsArrayBuffer, method: string): JsArrayBuffer {
  if (buffer.detached) throwDetached(method);
  return buffer;
}

function sliceBuffer(receiver: unknown, start: unknown, end: unknown): JsArrayBuffer {
  const method = "ArrayBuffer.prototype.slice";
  const source = requireAttached(requireBuffer(receiver, method), method);
  const length = source.bytes.length;
  const first = relativeIndex(start, length, 0);
  const count = max(relativeIndex(end, length, length) - first, 0);
  const made = construct(speciesConstructor(source, ArrayBufferConstructor), count);
  const result = requireAttached(requireBuffer(made, method), method);
  if (result === source)
    throwTypeError("ArrayBuffer subclass returned this from species constructor");
  if (result.bytes.length < count) {
    throwTypeError("Derived ArrayBuffer constructor created a buffer which was too small");
  }
  const left = min(count, requireAttached(source, method).bytes.length - first);
  if (left > 0) copyBytes(result.bytes, 0, source.bytes, first, left);
  return result;
}

function transferBuffer(
  receiver: unknown,
  newLength: unknown,
  keepsResizable: boolean,
  method: string,
): JsArrayBuffer {
  const source = requireBuffer(receiver, method);
  const length = newLength === undefined ? source.bytes.length : toIntegerOrInfinity(newLength);
  if (length < 0) throwRangeError(INVALID_LENGTH);
  if (length > MAX_SAFE_INTEGER) throwRangeError(method + ": Invalid length parameter");
  requireAttached(source, method);
  const maxLength = keepsResizable ? source.maxLength : NOT_RESIZABLE;
  if (maxLength !== NOT_RESIZABLE && length > maxLength) throwRangeError(INVALID_LENGTH);
  if (source.pinned) throwTypeError("ArrayBuffer is not detachable and could not be cloned.");
  const result = allocateBuffer(ArrayBufferPrototype, length, maxLength);
  copyBytes(result.bytes, 0, source.bytes, 0, min(length, source.bytes.length));
  source.detach();
  return result;
}

export const ArrayBufferPrototype = builtinObject(ObjectPrototype);
export const ArrayBufferConstructor = builtinConstructor(ArrayBuffer, ArrayBufferPrototype);

defineMembers(globalObject, { ArrayBuffer: ArrayBufferConstructor });

defineMembers(ArrayBufferConstructor, {
  isView(value: unknown): boolean {
    return value instanceof JsTypedArray || value instanceof JsDataView;
  },

  get [speciesSymbol](): unknown {
    return this;
  },
});

defineMembers(ArrayBufferPrototype, {
  get byteLength(): i32 {
    return requireBuffer(this, "get ArrayBuffer.prototype.byteLength").bytes.length;
  },

  slice(this: unknown, start: unknown, end: unknown): unknown {
    return sliceBuffer(this, start, end);
  },

  get maxByteLength(): i32 {
    const buffer = requireBuffer(this, "get ArrayBuffer.prototype.maxByteLength");
    return buffer.isResizable() && !buffer.detached ? buffer.maxLength : buffer.bytes.length;
  },

  get resizable(): boolean {
    return requireBuffer(this, "get ArrayBuffer.prototype.resizable").isResizable();
  },

  resize(this: unknown, newLength: unknown): void {
    const method = "ArrayBuffer.prototype.resize";
    const invalid = "ArrayBuffer.prototype.resize: Invalid length parameter";
    const buffer = requireBuffer(this, method);
    if (!buffer.isResizable()) throwIncompatibleReceiver(method, this);
    const length = toIndexOr(newLength, invalid);
    if (length > requireAttached(buffer, method).maxLength) throwRangeError(invalid);
    resizeStorage(buffer.bytes, length);
  },

  transfer(this: unknown, newLength?: unknown): unknown {
    return transferBuffer(this, newLength, true, "ArrayBuffer.prototype.transfer");
  },

  transferToFixedLength(this: unknown, newLength?: unknown): unknown {
    return transferBuffer(this, newLength, false, "ArrayBuffer.prototype.transferToFixedLength");
  },

  get detached(): boolean {
    return requireBuffer(this, "get ArrayBuffer.prototype.detached").detached;
  },
});
defineMembers(ArrayBufferPrototype, { [toStringTagSymbol]: "ArrayBuffer" }, CONFIGURABLE);
