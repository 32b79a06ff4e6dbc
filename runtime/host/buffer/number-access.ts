// Numbers at a position in bytes, with Node's checks.

import { invalidArgType, outOfRange } from "../errors/codes.ts";
import { validateNumber } from "../errors/validators.ts";
import { outOfBounds } from "./checks.ts";

export const LITTLE = true;
export const BIG = false;
const WIDEST_INTEGER = 6;

const scratch = new DataView(new ArrayBuffer(8));

function checkRoom(bytes: Uint8Array, offset: number, size: number): void {
  validateNumber(offset, "offset");
  if (bytes[offset] !== undefined && bytes[offset + size - 1] !== undefined) return;
  if (Math.floor(offset) !== offset) throw outOfRange("offset", "an integer", offset);
  if (bytes.length < size) throw outOfBounds();
  throw outOfRange("offset", `>= 0 and <= ${bytes.length - size}`, offset);
}

/** The `byteLength` argument of the methods that take one. */
export function checkedSize(size: unknown): number {
  validateNumber(size, "byteLength");
  if (Math.floor(size) !== size) throw outOfRange("byteLength", "an integer", size);
  if (size >= 1 && size <= WIDEST_INTEGER) return size;
  throw outOfRange("byteLength", `>= 1 and <= ${WIDEST_INTEGER}`, size);
}

export function requiredOffset(offset: number | undefined): number {
  if (offset === undefined) throw invalidArgType("offset", "of type number", offset);
  return offset;
}

/** How many values `size` bytes have. */
function span(size: number): number {
  return size < 4 ? 1 << (size * 8) : 0x1000000 * (1 << ((size - 3) * 8));
}

function load(bytes: Uint8Array, offset: number, size: number, little: boolean): number {
  let value = 0;
  for (let i = 0; i < size; i++) value = value * 256 + bytes[offset + (little ? size - 1 - i : i)];
  return value;
}

function store(
  bytes: Uint8Array,
  offset: number,
  size: number,
  little: boolean,
  value: number,
): void {
  const high = size > 4 ? Math.floor(value / 2 ** 32) : 0;
  for (let i = 0; i < size; i++) {
    bytes[offset + (little ? i : size - 1 - i)] = i < 4 ? value >>> (i * 8) : high >>> (i * 8 - 32);
  }
}

export function readUnsigned(bytes: Uint8Array, offset = 0, size: number, little: boolean): number {
  checkRoom(bytes, offset, size);
  return load(bytes, offset, size, little);
}

export function readSigned(bytes: Uint8Array, offset = 0, size: number, little: boolean): number {
  const value = readUnsigned(bytes, offset, size, little);
  return value * 2 >= span(size) ? value - span(size) : value;
}

function describeRange(size: number, signed: boolean, suffix: string): string {
  if (size <= 4) {
    const min = signed ? -span(size) / 2 : 0;
    return `>= ${min} and <= ${min + span(size) - 1}`;
  }
  const limit = `2${suffix} ** ${signed ? size * 8 - 1 : size * 8}${suffix}`;
  return `>= ${signed ? `-(${limit})` : `0${suffix}`} and < ${limit}`;
}

function writeInteger(
  bytes: Uint8Array,
  value: number,
  offset: number,
  size: number,
  little: boolean,
  signed: boolean,
): number {
  if (size === 1) validateNumber(offset, "offset");
  const min = signed ? -span(size) / 2 : 0;
  if (value < min || value > min + span(size) - 1) {
    throw outOfRange("value", describeRange(size, signed, ""), value);
  }
  checkRoom(bytes, offset, size);
  store(bytes, offset, size, little, value);
  return offset + size;
}

export function writeUnsigned(
  bytes: Uint8Array,
  value: number,
  offset: number,
  size: number,
  little: boolean,
): number {
  return writeInteger(bytes, +value, offset, size, little, false);
}

export function writeSigned(
  bytes: Uint8Array,
  value: number,
  offset: number,
  size: number,
  little: boolean,
): number {
  return writeInteger(bytes, +value, offset, size, little, true);
}

/** A view that starts with a copy of `size` of the bytes. */
export function readScratch(bytes: Uint8Array, offset: number, size: number): DataView {
  checkRoom(bytes, offset, size);
  for (let i = 0; i < size; i++) scratch.setUint8(i, bytes[offset + i]);
  return scratch;
}

function writeScratch(bytes: Uint8Array, offset: number, size: number): number {
  for (let i = 0; i < size; i++) bytes[offset + i] = scratch.getUint8(i);
  return offset + size;
}

export function writeFloating(
  bytes: Uint8Array,
  value: number,
  offset: number,
  size: number,
  little: boolean,
): number {
  const number = +value;
  checkRoom(bytes, offset, size);
  if (size === 4) scratch.setFloat32(0, number, little);
  else scratch.setFloat64(0, number, little);
  return writeScratch(bytes, offset, size);
}

export function writeBig(
  bytes: Uint8Array,
  value: bigint,
  offset: number,
  little: boolean,
  signed: boolean,
): number {
  const min = signed ? -0x8000000000000000n : 0n;
  const max = signed ? 0x7fffffffffffffffn : 0xffffffffffffffffn;
  if (value > max || value < min) throw outOfRange("value", describeRange(8, signed, "n"), value);
  checkRoom(bytes, offset, 8);
  // The mask refuses anything but a bigint, with the error that Node gives.
  scratch.setBigUint64(0, value & 0xffffffffffffffffn, little);
  return writeScratch(bytes, offset, 8);
}
