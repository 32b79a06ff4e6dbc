// What all typed arrays share, and the checks that their methods start with.

import { describe, throwRangeError, throwTypeError } from "../../core/errors.ts";
import { toNumber } from "../../core/operations.ts";
import { type JsFunction, type JsObject, JsTypedArray } from "../../core/structs.ts";
import { speciesConstructor, toIntegerOrInfinity } from "../conversions.ts";
import { MAX_SAFE_INTEGER } from "../number/bits.ts";
import { throwIncompatibleReceiver } from "../object/checks.ts";
import { ArrayBufferPrototype, JsArrayBuffer, NOT_RESIZABLE } from "./array-buffer.ts";
import { throwDetached } from "./storage.ts";

export abstract class JsView extends JsTypedArray {
  /** An element has 2^shift bytes. */
  shift: i32;
  encoding: i32;
  /** Null until the program asks for it. Until then nothing can detach or resize the bytes. */
  buffer: JsArrayBuffer | null = null;
  /** The length while the bytes reach `fullEnd`. */
  fullLength: i32 = 0;
  fullEnd: i32 = 0;
  /** Whether the view shortens with its buffer, rather than going out of bounds. */
  tracksLength: boolean = false;

  constructor(prototype: JsObject, shift: i32, encoding: i32) {
    super(prototype);
    this.shift = shift;
    this.encoding = encoding;
  }

  abstract kindName(): string;
  abstract kindConstructor(): JsFunction;

  holdsBigInts(): boolean {
    return false;
  }

  /** Converts a value for `writeElement`, which may run the program's code. */
  toElement(value: unknown): unknown {
    return toNumber(value);
  }

  /** @inline */
  cover(bytes: Bytes, offset: i32, length: i32): void {
    this.bytes = bytes;
    this.offset = offset;
    this.fastLength = length;
    this.fullLength = length;
    this.fullEnd = this.positionOf(length);
  }

  /** @inline */
  positionOf(index: i32): i32 {
    return this.offset + (index << this.shift);
  }

  /** @inline */
  currentLength(): i32 {
    const available = this.bytes.length;
    if (available >= this.fullEnd) return this.fullLength;
    return this.tracksLength && available > this.offset
      ? (available - this.offset) >> this.shift
      : 0;
  }

  isOutOfBounds(): boolean {
    const buffer = this.buffer;
    if (buffer === null) return false;
    return buffer.detached || this.bytes.length < (this.tracksLength ? this.offset : this.fullEnd);
  }

  /** IsTypedArrayFixedLength. */
  hasFixedLength(): boolean {
    const buffer = this.buffer;
    return buffer === null || !buffer.isResizable() || (buffer.isShared() && !this.tracksLength);
  }

  viewedBuffer(): JsArrayBuffer {
    const known = this.buffer;
    if (known !== null) return known;
    const made = new JsArrayBuffer(ArrayBufferPrototype, this.bytes, NOT_RESIZABLE);
    this.buffer = made;
    return made;
  }

  /** @inline Undefined if the view has shrunk to leave the index out. */
  elementAt(index: i32): unknown {
    return index < this.currentLength() ? this.readElement(index) : undefined;
  }

  /** @inline TypedArraySetElement. */
  assignElement(index: i32, value: unknown): void {
    const numeric = this.toElement(value);
    if (index < this.currentLength()) this.writeElement(index, numeric);
  }

  /** Whether copying the bytes of `other` has the effect of converting its elements. */
  hasLayoutOf(other: JsView): boolean {
    return this.kindName() === other.kindName();
  }
}

/** @inline The receiver of a getter, which may be out of bounds. */
export function requireView(value: unknown, method: string): JsView {
  if (!(value instanceof JsView)) throwIncompatibleReceiver(method, value);
  return value;
}

/** @inline ValidateTypedArray. `method` is the name after "%TypedArray%.prototype.". */
export function validView(value: unknown, method: string): JsView {
  if (!(value instanceof JsView)) throwNotView(value, method);
  if (value.isOutOfBounds()) throwViewDetached(method);
  return value;
}

/** @shared V8 words this in two ways, depending on the method. */
export function throwNotView(value: unknown, method: string): never {
  const isWordy =
    method === "at" ||
    method === "join" ||
    method === "slice" ||
    method === "sort" ||
    method === "subarray" ||
    method === "toReversed" ||
    method === "toSorted" ||
    method === "toLocaleString";
  if (isWordy) throwIncompatibleReceiver("%TypedArray%.prototype." + method, value);
  throwTypeError("this is not a typed array.");
}

/** @shared */
function throwViewDetached(method: string): never {
  throwDetached("%TypedArray%.prototype." + method);
}

/** @inline */
export function toByteOffset(value: unknown): i53 {
  const offset = toIntegerOrInfinity(value);
  if (offset < 0 || offset > MAX_SAFE_INTEGER) throwOffsetOutside(offset);
  return offset;
}

/** @shared */
export function throwOffsetOutside(offset: number): never {
  throwRangeError("Start offset " + describe(offset) + " is outside the bounds of the buffer");
}

export function requireSameContent(a: JsView, b: JsView): void {
  if (a.holdsBigInts() !== b.holdsBigInts()) {
    throwTypeError("Cannot mix BigInt and other types, use explicit conversions");
  }
}

/** What a constructor that the program chose must give. `method` is a full name. */
export function requireMadeView(made: unknown, length: i53, method: string): JsView {
  const view = requireView(made, method);
  if (view.isOutOfBounds()) throwDetached(method);
  if (view.currentLength() < length) {
    throwTypeError("Derived TypedArray constructor created an array which was too small");
  }
  return view;
}

/** TypedArraySpeciesCreate, from a length. */
export function createSpeciesView(exemplar: JsView, length: i32, method: string): JsView {
  const constructor = speciesConstructor(exemplar, exemplar.kindConstructor());
  return requireMadeView(construct(constructor, length), length, method);
}

/** A new array of the same kind, with `length` elements, starting with those of `source`. */
export function copyOfView(source: JsView, length: i32): JsView {
  const copy = cast<JsView>(construct(source.kindConstructor(), length));
  const count = min(length, source.currentLength());
  if (count > 0) copyBytes(copy.bytes, 0, source.bytes, source.offset, count << source.shift);
  return copy;
}

/** All of `source`, which fits, and overlaps the target only if it has the same layout. */
export function copyViewInto(target: JsView, at: i32, source: JsView): void {
  const count = source.currentLength();
  if (target.hasLayoutOf(source)) {
    copyBytes(
      target.bytes,
      target.positionOf(at),
      source.bytes,
      source.offset,
      count << source.shift,
    );
  } else {
    for (let i = 0; i < count; i++) target.writeElement(at + i, source.readElement(i));
  }
}
