// @opaque
// Copying and comparing a few bytes. Most strings are short, and two accesses that may overlap cover
// any such count with neither a loop nor a call.

const LONGEST_SHORT = 16;

/** The count is positive, and the ranges are apart. @inline */
export function copyText(to: Bytes, at: i32, from: Bytes, start: i32, count: i32): void {
  if (count < 4) {
    to[at] = from[start];
    to[at + (count >> 1)] = from[start + (count >> 1)];
    to[at + count - 1] = from[start + count - 1];
  } else if (count < 8) {
    storeInt32(to, at, loadInt32(from, start));
    storeInt32(to, at + count - 4, loadInt32(from, start + count - 4));
  } else if (count <= LONGEST_SHORT) {
    storeWord(to, at, loadWord(from, start));
    storeWord(to, at + count - 8, loadWord(from, start + count - 8));
  } else {
    copyBytes(to, at, from, start, count);
  }
}

/** @inline */
export function isSameText(a: Bytes, at: i32, b: Bytes, start: i32, count: i32): boolean {
  if (count <= 8) return wordEquals(loadPrefix(a, at, count), loadPrefix(b, start, count));
  if (!wordEquals(loadWord(a, at), loadWord(b, start))) return false;
  if (count > LONGEST_SHORT) return compareBytes(a, at, b, start, count) === 0;
  return wordEquals(loadWord(a, at + count - 8), loadWord(b, start + count - 8));
}

/** Negative, zero or positive. Most texts differ early. @inline */
export function compareText(a: Bytes, at: i32, b: Bytes, start: i32, count: i32): i32 {
  const difference = wordXor(loadPrefix(a, at, count), loadPrefix(b, start, count));
  if (wordEquals(difference, word(0n))) {
    return count > 8 ? compareBytes(a, at + 8, b, start + 8, count - 8) : 0;
  }
  const first = firstMarkedByte(difference);
  return a[at + first] - b[start + first];
}

/** The number of the lowest byte that is not zero; there must be one. @inline */
export function firstMarkedByte(marks: Word): i32 {
  const lowestBit = wordAnd(marks, wordSubtract(word(0n), marks));
  return (63 - wordLeadingZeros(lowestBit)) >> 3;
}
