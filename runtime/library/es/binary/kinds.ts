// The kinds of typed array. Each is a struct of its own, so that the compiler can tell them apart.

import type { JsFunction, JsObject } from "../../core/structs.ts";
import { toBigInt } from "../bigint/bigint.ts";
import { bigFromSignedWord, bigFromWord, bigToWord } from "../bigint/value.ts";
import { halfBitsToNumber, numberToHalfBits } from "../number/half.ts";
import {
  BigInt64ArrayConstructor,
  BigUint64ArrayConstructor,
  Float16ArrayConstructor,
  Float32ArrayConstructor,
  Float64ArrayConstructor,
  Int16ArrayConstructor,
  Int32ArrayConstructor,
  Int8ArrayConstructor,
  Uint16ArrayConstructor,
  Uint32ArrayConstructor,
  Uint8ArrayConstructor,
  Uint8ClampedArrayConstructor,
} from "./constructors.ts";
import { ENCODING_FLOAT, ENCODING_SIGNED, ENCODING_UNSIGNED } from "./numeric-sort.ts";
import { clampToByte } from "./storage.ts";
import { JsView } from "./view.ts";

abstract class JsBigIntView extends JsView {
  constructor(prototype: JsObject, encoding: i32) {
    super(prototype, 3, encoding);
  }

  override holdsBigInts(): boolean {
    return true;
  }

  override toElement(value: unknown): unknown {
    return toBigInt(value);
  }
}

export class JsUint8Array extends JsView {
  constructor(prototype: JsObject) {
    super(prototype, 0, ENCODING_UNSIGNED);
  }

  kindName(): string {
    return "Uint8Array";
  }

  kindConstructor(): JsFunction {
    return Uint8ArrayConstructor;
  }

  readElement(index: i32): unknown {
    return this.bytes[this.offset + index];
  }

  writeElement(index: i32, numeric: unknown): void {
    this.bytes[this.offset + index] = cast<number>(numeric) & 0xff;
  }
}

export class JsInt8Array extends JsView {
  constructor(prototype: JsObject) {
    super(prototype, 0, ENCODING_SIGNED);
  }

  kindName(): string {
    return "Int8Array";
  }

  kindConstructor(): JsFunction {
    return Int8ArrayConstructor;
  }

  readElement(index: i32): unknown {
    return (this.bytes[this.offset + index] << 24) >> 24;
  }

  writeElement(index: i32, numeric: unknown): void {
    this.bytes[this.offset + index] = cast<number>(numeric) & 0xff;
  }
}

export class JsUint16Array extends JsView {
  constructor(prototype: JsObject) {
    super(prototype, 1, ENCODING_UNSIGNED);
  }

  kindName(): string {
    return "Uint16Array";
  }

  kindConstructor(): JsFunction {
    return Uint16ArrayConstructor;
  }

  readElement(index: i32): unknown {
    return loadUint16(this.bytes, this.offset + (index << 1)) & 0xffff;
  }

  writeElement(index: i32, numeric: unknown): void {
    storeUint16(this.bytes, this.offset + (index << 1), cast<number>(numeric) & 0xffff);
  }
}

export class JsInt16Array extends JsView {
  constructor(prototype: JsObject) {
    super(prototype, 1, ENCODING_SIGNED);
  }

  kindName(): string {
    return "Int16Array";
  }

  kindConstructor(): JsFunction {
    return Int16ArrayConstructor;
  }

  readElement(index: i32): unknown {
    return (loadUint16(this.bytes, this.offset + (index << 1)) << 16) >> 16;
  }

  writeElement(index: i32, numeric: unknown): void {
    storeUint16(this.bytes, this.offset + (index << 1), cast<number>(numeric) & 0xffff);
  }
}

export class JsUint32Array extends JsView {
  constructor(prototype: JsObject) {
    super(prototype, 2, ENCODING_UNSIGNED);
  }

  kindName(): string {
    return "Uint32Array";
  }

  kindConstructor(): JsFunction {
    return Uint32ArrayConstructor;
  }

  readElement(index: i32): unknown {
    return loadInt32(this.bytes, this.offset + (index << 2)) >>> 0;
  }

  writeElement(index: i32, numeric: unknown): void {
    storeInt32(this.bytes, this.offset + (index << 2), cast<number>(numeric) | 0);
  }
}

export class JsInt32Array extends JsView {
  constructor(prototype: JsObject) {
    super(prototype, 2, ENCODING_SIGNED);
  }

  kindName(): string {
    return "Int32Array";
  }

  kindConstructor(): JsFunction {
    return Int32ArrayConstructor;
  }

  readElement(index: i32): unknown {
    return loadInt32(this.bytes, this.offset + (index << 2));
  }

  writeElement(index: i32, numeric: unknown): void {
    storeInt32(this.bytes, this.offset + (index << 2), cast<number>(numeric) | 0);
  }
}

export class JsBigUint64Array extends JsBigIntView {
  constructor(prototype: JsObject) {
    super(prototype, ENCODING_UNSIGNED);
  }

  kindName(): string {
    return "BigUint64Array";
  }

  kindConstructor(): JsFunction {
    return BigUint64ArrayConstructor;
  }

  readElement(index: i32): unknown {
    return bigFromWord(false, loadWord(this.bytes, this.offset + (index << 3)));
  }

  writeElement(index: i32, numeric: unknown): void {
    storeWord(this.bytes, this.offset + (index << 3), bigToWord(cast<bigint>(numeric)));
  }
}

export class JsBigInt64Array extends JsBigIntView {
  constructor(prototype: JsObject) {
    super(prototype, ENCODING_SIGNED);
  }

  kindName(): string {
    return "BigInt64Array";
  }

  kindConstructor(): JsFunction {
    return BigInt64ArrayConstructor;
  }

  readElement(index: i32): unknown {
    return bigFromSignedWord(loadWord(this.bytes, this.offset + (index << 3)));
  }

  writeElement(index: i32, numeric: unknown): void {
    storeWord(this.bytes, this.offset + (index << 3), bigToWord(cast<bigint>(numeric)));
  }
}

export class JsUint8ClampedArray extends JsView {
  constructor(prototype: JsObject) {
    super(prototype, 0, ENCODING_UNSIGNED);
  }

  kindName(): string {
    return "Uint8ClampedArray";
  }

  kindConstructor(): JsFunction {
    return Uint8ClampedArrayConstructor;
  }

  readElement(index: i32): unknown {
    return this.bytes[this.offset + index];
  }

  writeElement(index: i32, numeric: unknown): void {
    this.bytes[this.offset + index] = clampToByte(cast<number>(numeric));
  }
}

export class JsFloat32Array extends JsView {
  constructor(prototype: JsObject) {
    super(prototype, 2, ENCODING_FLOAT);
  }

  kindName(): string {
    return "Float32Array";
  }

  kindConstructor(): JsFunction {
    return Float32ArrayConstructor;
  }

  readElement(index: i32): unknown {
    return loadFloat32(this.bytes, this.offset + (index << 2));
  }

  writeElement(index: i32, numeric: unknown): void {
    storeFloat32(this.bytes, this.offset + (index << 2), cast<number>(numeric));
  }
}

export class JsFloat64Array extends JsView {
  constructor(prototype: JsObject) {
    super(prototype, 3, ENCODING_FLOAT);
  }

  kindName(): string {
    return "Float64Array";
  }

  kindConstructor(): JsFunction {
    return Float64ArrayConstructor;
  }

  readElement(index: i32): unknown {
    return loadFloat64(this.bytes, this.offset + (index << 3));
  }

  writeElement(index: i32, numeric: unknown): void {
    storeFloat64(this.bytes, this.offset + (index << 3), cast<number>(numeric));
  }
}

export class JsFloat16Array extends JsView {
  constructor(prototype: JsObject) {
    super(prototype, 1, ENCODING_FLOAT);
  }

  kindName(): string {
    return "Float16Array";
  }

  kindConstructor(): JsFunction {
    return Float16ArrayConstructor;
  }

  readElement(index: i32): unknown {
    return halfBitsToNumber(loadUint16(this.bytes, this.offset + (index << 1)));
  }

  writeElement(index: i32, numeric: unknown): void {
    storeUint16(this.bytes, this.offset + (index << 1), numberToHalfBits(cast<number>(numeric)));
  }
}
