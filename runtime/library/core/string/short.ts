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

/** The count is positive. @inline */
export function isSameText(a: Bytes, at: i32, b: Bytes, start: i32, count: i32): boolean {
  if (count < 4) {
    const middle = a[at + (count >> 1)] ^ b[start + (count >> 1)];
    return ((a[at] ^ b[start]) | middle | (a[at + count - 1] ^ b[start + count - 1])) === 0;
  }
  if (count < 8) {
    const last = loadInt32(a, at + count - 4) ^ loadInt32(b, start + count - 4);
    return ((loadInt32(a, at) ^ loadInt32(b, start)) | last) === 0;
  }
  if (!wordEquals(loadWord(a, at), loadWord(b, start))) return false;
  if (count > LONGEST_SHORT) return compareBytes(a, at, b, start, count) === 0;
  return wordEquals(loadWord(a, at + count - 8), loadWord(b, start + count - 8));
}

/** Negative, zero or positive. Most texts differ early. @inline */
export function compareText(a: Bytes, at: i32, b: Bytes, start: i32, count: i32): i32 {
  if (count > 8 && wordEquals(loadWord(a, at), loadWord(b, start))) {
    return compareBytes(a, at + 8, b, start + 8, count - 8);
  }
  for (let i = 0; i < count; i++) if (a[at + i] !== b[start + i]) return a[at + i] - b[start + i];
  return 0;
}
