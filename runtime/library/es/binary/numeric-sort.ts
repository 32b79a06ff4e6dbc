// @opaque
// Sorting a typed array with no comparator. The elements become unsigned keys in the same order,
// which one radix sort serves for every kind, and are then turned back.

import { wordFromFlag } from "../bigint/digits.ts";
import { loadRawElement, storeRawElement } from "./storage.ts";

/** How the bits of an element are read. */
export const ENCODING_UNSIGNED = 0;
export const ENCODING_SIGNED = 1;
export const ENCODING_FLOAT = 2;

/** Insertion wins up to this many elements. */
const INSERTION_LIMIT = 40;
const BUCKETS = 256;

export function sortNumerically(
  bytes: Bytes,
  start: i32,
  count: i32,
  shift: i32,
  encoding: i32,
): void {
  const end = start + (count << shift);
  if (encoding === ENCODING_FLOAT) floatsToKeys(bytes, start, end, shift);
  if (encoding === ENCODING_SIGNED) flipSigns(bytes, start, end, shift);
  if (count <= INSERTION_LIMIT) insertKeys(bytes, start, end, shift);
  else new KeySorter(bytes, start, end, shift).sort(start, end, (1 << shift) - 1);
  if (encoding === ENCODING_FLOAT) keysToFloats(bytes, start, end, shift);
  if (encoding === ENCODING_SIGNED) flipSigns(bytes, start, end, shift);
}

function flipSigns(bytes: Bytes, start: i32, end: i32, shift: i32): void {
  const size = 1 << shift;
  for (let at: i32 = start; at < end; at += size) bytes[at + size - 1] ^= 0x80;
}

/** @inline */
function signBitOf(shift: i32): Word {
  return wordShiftLeft(word(1n), (8 << shift) - 1);
}

/** @inline All ones for a negative number, whose order is reversed, else only the sign. */
function keyMask(isNegative: boolean, sign: Word): Word {
  return wordOr(sign, wordSubtract(word(0n), wordFromFlag(isNegative)));
}

function floatsToKeys(bytes: Bytes, start: i32, end: i32, shift: i32): void {
  const sign = signBitOf(shift);
  const infinity =
    shift === 3 ? word(0x7ff0000000000000n) : toWord(shift === 2 ? 0x7f800000 : 0x7c00);
  const negativeInfinity = wordOr(sign, infinity);
  for (let at: i32 = start; at < end; at += 1 << shift) {
    let bits = loadRawElement(bytes, at, shift);
    // Every NaN goes last, whatever its sign.
    if (wordLess(negativeInfinity, bits)) bits = wordXor(bits, sign);
    storeRawElement(bytes, at, shift, wordXor(bits, keyMask(!wordLess(bits, sign), sign)));
  }
}

function keysToFloats(bytes: Bytes, start: i32, end: i32, shift: i32): void {
  const sign = signBitOf(shift);
  for (let at: i32 = start; at < end; at += 1 << shift) {
    const key = loadRawElement(bytes, at, shift);
    storeRawElement(bytes, at, shift, wordXor(key, keyMask(wordLess(key, sign), sign)));
  }
}

function insertKeys(bytes: Bytes, start: i32, end: i32, shift: i32): void {
  const size = 1 << shift;
  for (let next: i32 = start; next < end; next += size) {
    const key = loadRawElement(bytes, next, shift);
    let at: i32 = next;
    for (; at > start; at -= size) {
      const before = loadRawElement(bytes, at - size, shift);
      if (!wordLess(key, before)) break;
      storeRawElement(bytes, at, shift, before);
    }
    storeRawElement(bytes, at, shift, key);
  }
}

/** Groups the keys by their most significant byte, then each group by the next. */
class KeySorter {
  bytes: Bytes;
  shift: i32;
  scratch: Bytes;
  /** For each byte of a key, where each of its groups has got to in `scratch`. */
  cursors: Int32s;

  constructor(bytes: Bytes, start: i32, end: i32, shift: i32) {
    this.bytes = bytes;
    this.shift = shift;
    this.scratch = newBytes(end - start);
    this.cursors = newInt32s(BUCKETS << shift);
  }

  /** The keys already agree in the bytes above `place`. */
  sort(start: i32, end: i32, place: i32): void {
    if (!this.planGroups(start, end, place)) {
      if (place > 0) this.sort(start, end, place - 1);
      return;
    }
    this.distribute(start, end, place);
    if (place === 0) return;
    let from: i32 = start;
    for (let group = 0; group < BUCKETS; group++) {
      const to = start + this.cursors[place * BUCKETS + group];
      const count = (to - from) >> this.shift;
      if (count > INSERTION_LIMIT) this.sort(from, to, place - 1);
      else if (count > 1) insertKeys(this.bytes, from, to, this.shift);
      from = to;
    }
  }

  /** Sets the cursors to the starts of the groups. False if there is only one. */
  planGroups(start: i32, end: i32, place: i32): boolean {
    const bytes = this.bytes;
    const cursors = this.cursors;
    const base = place * BUCKETS;
    const size = 1 << this.shift;
    for (let group = 0; group < BUCKETS; group++) cursors[base + group] = 0;
    for (let at: i32 = start; at < end; at += size) cursors[base + bytes[at + place]] += size;
    if (cursors[base + bytes[start + place]] === end - start) return false;
    let total: i32 = 0;
    for (let group = 0; group < BUCKETS; group++) {
      const length = cursors[base + group];
      cursors[base + group] = total;
      total += length;
    }
    return true;
  }

  distribute(start: i32, end: i32, place: i32): void {
    const bytes = this.bytes;
    const scratch = this.scratch;
    const cursors = this.cursors;
    const shift = this.shift;
    for (let at: i32 = start; at < end; at += 1 << shift) {
      const cursor = place * BUCKETS + bytes[at + place];
      const to = cursors[cursor];
      cursors[cursor] = to + (1 << shift);
      storeRawElement(scratch, to, shift, loadRawElement(bytes, at, shift));
    }
    copyBytes(bytes, start, scratch, 0, end - start);
  }
}
