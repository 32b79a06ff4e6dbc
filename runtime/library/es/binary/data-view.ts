// DataView.

import { describe, throwRangeError, throwTypeError } from "../../core/errors.ts";
import { ObjectPrototype, globalObject } from "../../core/intrinsics.ts";
import { prototypeFor, toBoolean, toNumber } from "../../core/operations.ts";
import { JsObject } from "../../core/structs.ts";
import { toStringTagSymbol } from "../../core/symbols.ts";
import { CONFIGURABLE } from "../../support/descriptor.ts";
import { toBigInt } from "../bigint/bigint.ts";
import { bigFromSignedWord, bigFromWord, bigToWord } from "../bigint/value.ts";
import { toInt32, toIntegerOrInfinity } from "../conversions.ts";
import { halfBitsToNumber, numberToHalfBits } from "../number/half.ts";
import { throwIncompatibleReceiver } from "../object/checks.ts";
import { JsArrayBuffer, toIndexOr } from "./array-buffer.ts";
import { loadInOrder, numberToSingleBits, singleBitsToNumber, storeInOrder } from "./byte-order.ts";
import { throwDetached } from "./storage.ts";
import { throwOffsetOutside, toByteOffset } from "./view.ts";

const OUTSIDE_VIEW = "Offset is outside the bounds of the DataView";

export class JsDataView extends JsObject {
  buffer: JsArrayBuffer;
  offset: i32;
  /** The buffer must reach this far. A view that tracks its length needs only its offset. */
  end: i32;
  tracksLength: boolean;

  constructor(prototype: JsObject, buffer: JsArrayBuffer, offset: i32, end: i32, tracks: boolean) {
    super(prototype);
    this.buffer = buffer;
    this.offset = offset;
    this.end = end;
    this.tracksLength = tracks;
  }

  isOutOfBounds(): boolean {
    return this.buffer.detached || this.end > this.buffer.bytes.length;
  }

  /** Only while it is in bounds. */
  byteLength(): i32 {
    return (this.tracksLength ? this.buffer.bytes.length : this.end) - this.offset;
  }
}

function DataView(
  this: unknown,
  buffer: unknown,
  byteOffset?: unknown,
  byteLength?: unknown,
): unknown {
  const target = newTarget();
  if (target === undefined) throwTypeError("Constructor DataView requires 'new'");
  if (!(buffer instanceof JsArrayBuffer)) {
    throwTypeError("First argument to DataView constructor must be an ArrayBuffer");
  }
  const offset = toByteOffset(byteOffset);
  requireRange(buffer, offset, 0);
  const available = buffer.bytes.length - offset;
  const tracksLength = byteLength === undefined && buffer.isResizable();
  const length = tracksLength
    ? 0
    : byteLength === undefined
      ? available
      : toIntegerOrInfinity(byteLength);
  if (length < 0 || length > available) throwInvalidLength(length);
  const prototype = prototypeFor(target, DataViewPrototype);
  // Finding the prototype may have run code that changed the buffer.
  requireRange(buffer, offset, length);
  return new JsDataView(prototype, buffer, offset, offset + length, tracksLength);
}

function requireRange(buffer: JsArrayBuffer, offset: i53, length: i32): void {
  if (buffer.detached) throwDetached("DataView constructor");
  if (offset > buffer.bytes.length) throwOffsetOutside(offset);
  if (offset + length > buffer.bytes.length) throwInvalidLength(length);
}

function throwInvalidLength(length: number): never {
  throwRangeError("Invalid DataView length " + describe(length));
}

/** @inline */
function requireDataView(value: unknown, method: string): JsDataView {
  if (!(value instanceof JsDataView)) throwIncompatibleReceiver(method, value);
  return value;
}

/** @inline */
function requireInBounds(view: JsDataView, method: string): JsDataView {
  if (view.isOutOfBounds()) throwDetached(method);
  return view;
}

/** @inline Where an element of 2^shift bytes is in the buffer. */
function locate(view: JsDataView, index: i53, shift: i32, method: string): i32 {
  if (index > requireInBounds(view, method).byteLength() - (1 << shift))
    throwRangeError(OUTSIDE_VIEW);
  return view.offset + index;
}

/** @inline GetViewValue, giving the element's bits. */
function read(
  receiver: unknown,
  offset: unknown,
  isLittleEndian: unknown,
  shift: i32,
  method: string,
): Word {
  const view = requireDataView(receiver, method);
  const at = locate(view, toIndexOr(offset, OUTSIDE_VIEW), shift, method);
  return loadInOrder(view.buffer.bytes, at, shift, toBoolean(isLittleEndian));
}

/** @inline The steps of SetViewValue that come before the value is converted. */
function indexToWrite(receiver: unknown, offset: unknown, method: string): i53 {
  requireDataView(receiver, method);
  return toIndexOr(offset, OUTSIDE_VIEW);
}

/** @inline The steps that come after. */
function write(
  receiver: unknown,
  index: i53,
  bits: Word,
  isLittleEndian: unknown,
  shift: i32,
  method: string,
): void {
  const view = requireDataView(receiver, method);
  const at = locate(view, index, shift, method);
  storeInOrder(view.buffer.bytes, at, shift, toBoolean(isLittleEndian), bits);
}

export const DataViewPrototype = builtinObject(ObjectPrototype);
export const DataViewConstructor = builtinConstructor(DataView, DataViewPrototype);
defineMembers(globalObject, { DataView: DataViewConstructor });

defineMembers(DataViewPrototype, {
  get buffer(): unknown {
    return requireDataView(this, "get DataView.prototype.buffer").buffer;
  },

  get byteLength(): i32 {
    const method = "get DataView.prototype.byteLength";
    return requireInBounds(requireDataView(this, method), method).byteLength();
  },

  get byteOffset(): i32 {
    const method = "get DataView.prototype.byteOffset";
    return requireInBounds(requireDataView(this, method), method).offset;
  },

  getInt8(this: unknown, offset: unknown): i32 {
    const bits = read(this, offset, true, 0, "DataView.prototype.getInt8");
    return (wordLow(bits) << 24) >> 24;
  },

  setInt8(this: unknown, offset: unknown, value: unknown): void {
    const method = "DataView.prototype.setInt8";
    const index = indexToWrite(this, offset, method);
    write(this, index, toWord(toInt32(value)), true, 0, method);
  },

  getUint8(this: unknown, offset: unknown): i32 {
    const bits = read(this, offset, true, 0, "DataView.prototype.getUint8");
    return wordLow(bits) & 0xff;
  },

  setUint8(this: unknown, offset: unknown, value: unknown): void {
    const method = "DataView.prototype.setUint8";
    const index = indexToWrite(this, offset, method);
    write(this, index, toWord(toInt32(value)), true, 0, method);
  },

  getInt16(this: unknown, offset: unknown, isLittleEndian?: unknown): i32 {
    const bits = read(this, offset, isLittleEndian, 1, "DataView.prototype.getInt16");
    return (wordLow(bits) << 16) >> 16;
  },

  setInt16(this: unknown, offset: unknown, value: unknown, isLittleEndian?: unknown): void {
    const method = "DataView.prototype.setInt16";
    const index = indexToWrite(this, offset, method);
    write(this, index, toWord(toInt32(value)), isLittleEndian, 1, method);
  },

  getUint16(this: unknown, offset: unknown, isLittleEndian?: unknown): i32 {
    const bits = read(this, offset, isLittleEndian, 1, "DataView.prototype.getUint16");
    return wordLow(bits) & 0xffff;
  },

  setUint16(this: unknown, offset: unknown, value: unknown, isLittleEndian?: unknown): void {
    const method = "DataView.prototype.setUint16";
    const index = indexToWrite(this, offset, method);
    write(this, index, toWord(toInt32(value)), isLittleEndian, 1, method);
  },

  getInt32(this: unknown, offset: unknown, isLittleEndian?: unknown): i32 {
    const bits = read(this, offset, isLittleEndian, 2, "DataView.prototype.getInt32");
    return wordLow(bits);
  },

  setInt32(this: unknown, offset: unknown, value: unknown, isLittleEndian?: unknown): void {
    const method = "DataView.prototype.setInt32";
    const index = indexToWrite(this, offset, method);
    write(this, index, toWord(toInt32(value)), isLittleEndian, 2, method);
  },

  getUint32(this: unknown, offset: unknown, isLittleEndian?: unknown): u32 {
    const bits = read(this, offset, isLittleEndian, 2, "DataView.prototype.getUint32");
    return wordLow(bits) >>> 0;
  },

  setUint32(this: unknown, offset: unknown, value: unknown, isLittleEndian?: unknown): void {
    const method = "DataView.prototype.setUint32";
    const index = indexToWrite(this, offset, method);
    write(this, index, toWord(toInt32(value)), isLittleEndian, 2, method);
  },

  getFloat32(this: unknown, offset: unknown, isLittleEndian?: unknown): number {
    const bits = read(this, offset, isLittleEndian, 2, "DataView.prototype.getFloat32");
    return singleBitsToNumber(wordLow(bits));
  },

  setFloat32(this: unknown, offset: unknown, value: unknown, isLittleEndian?: unknown): void {
    const method = "DataView.prototype.setFloat32";
    const index = indexToWrite(this, offset, method);
    write(this, index, toWord(numberToSingleBits(toNumber(value))), isLittleEndian, 2, method);
  },

  getFloat64(this: unknown, offset: unknown, isLittleEndian?: unknown): number {
    const bits = read(this, offset, isLittleEndian, 3, "DataView.prototype.getFloat64");
    return bitsToNumber(bits);
  },

  setFloat64(this: unknown, offset: unknown, value: unknown, isLittleEndian?: unknown): void {
    const method = "DataView.prototype.setFloat64";
    const index = indexToWrite(this, offset, method);
    write(this, index, numberToBits(toNumber(value)), isLittleEndian, 3, method);
  },

  getBigInt64(this: unknown, offset: unknown, isLittleEndian?: unknown): bigint {
    const bits = read(this, offset, isLittleEndian, 3, "DataView.prototype.getBigInt64");
    return bigFromSignedWord(bits);
  },

  setBigInt64(this: unknown, offset: unknown, value: unknown, isLittleEndian?: unknown): void {
    const method = "DataView.prototype.setBigInt64";
    const index = indexToWrite(this, offset, method);
    write(this, index, bigToWord(toBigInt(value)), isLittleEndian, 3, method);
  },

  getBigUint64(this: unknown, offset: unknown, isLittleEndian?: unknown): bigint {
    const bits = read(this, offset, isLittleEndian, 3, "DataView.prototype.getBigUint64");
    return bigFromWord(false, bits);
  },

  setBigUint64(this: unknown, offset: unknown, value: unknown, isLittleEndian?: unknown): void {
    const method = "DataView.prototype.setBigUint64";
    const index = indexToWrite(this, offset, method);
    write(this, index, bigToWord(toBigInt(value)), isLittleEndian, 3, method);
  },

  getFloat16(this: unknown, offset: unknown, isLittleEndian?: unknown): number {
    const bits = read(this, offset, isLittleEndian, 1, "DataView.prototype.getFloat16");
    return halfBitsToNumber(wordLow(bits));
  },

  setFloat16(this: unknown, offset: unknown, value: unknown, isLittleEndian?: unknown): void {
    const method = "DataView.prototype.setFloat16";
    const index = indexToWrite(this, offset, method);
    write(this, index, toWord(numberToHalfBits(toNumber(value))), isLittleEndian, 1, method);
  },
});
defineMembers(DataViewPrototype, { [toStringTagSymbol]: "DataView" }, CONFIGURABLE);
