// @opaque
// Reading and writing in either byte order. The C compiler turns each swap into one instruction.

import { loadRawElement, storeRawElement } from "./storage.ts";

/** Where a 32-bit float is converted to and from its bits. */
let floatCell: Bytes | null = null;

/** @inline */
function swapWithin(value: Word, mask: Word, distance: i32): Word {
  const down = wordAnd(wordShiftRight(value, distance), mask);
  return wordOr(down, wordShiftLeft(wordAnd(value, mask), distance));
}

/** @inline Converts the lowest 2^shift bytes between little-endian and the wanted order. */
function inOrder(value: Word, shift: i32, isLittleEndian: boolean): Word {
  if (isLittleEndian || shift === 0) return value;
  const pairs = swapWithin(value, word(0x00ff00ff00ff00ffn), 8);
  const halves = swapWithin(pairs, word(0x0000ffff0000ffffn), 16);
  return wordShiftRight(swapWithin(halves, word(0xffffffffn), 32), 64 - (8 << shift));
}

/** @inline */
export function loadInOrder(bytes: Bytes, at: i32, shift: i32, isLittleEndian: boolean): Word {
  return inOrder(loadRawElement(bytes, at, shift), shift, isLittleEndian);
}

/** @inline */
export function storeInOrder(
  bytes: Bytes,
  at: i32,
  shift: i32,
  isLittleEndian: boolean,
  value: Word,
): void {
  storeRawElement(bytes, at, shift, inOrder(value, shift, isLittleEndian));
}

function cell(): Bytes {
  if (floatCell === null) floatCell = newBytes(4);
  return floatCell;
}

export function singleBitsToNumber(bits: i32): number {
  const bytes = cell();
  storeInt32(bytes, 0, bits);
  return loadFloat32(bytes, 0);
}

export function numberToSingleBits(x: number): i32 {
  const bytes = cell();
  storeFloat32(bytes, 0, x);
  return loadInt32(bytes, 0);
}
