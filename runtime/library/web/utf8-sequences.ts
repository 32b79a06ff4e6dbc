// @opaque
// Where UTF-8 sequences begin and end.

function expectedLength(lead: i32): i32 {
  if (lead < 0x80) return 1;
  if (lead < 0xc2 || lead > 0xf4) return 0;
  return lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
}

/** How many bytes from `start` could begin a well-formed sequence. */
function validPrefix(bytes: Bytes, start: i32, end: i32): i32 {
  const lead = bytes[start];
  const length = expectedLength(lead);
  if (length === 0) return 0;
  let lowest = lead === 0xe0 ? 0xa0 : lead === 0xf0 ? 0x90 : 0x80;
  let highest = lead === 0xed ? 0x9f : lead === 0xf4 ? 0x8f : 0xbf;
  let count: i32 = 1;
  for (; count < length && start + count < end; count++) {
    if (bytes[start + count] < lowest || bytes[start + count] > highest) break;
    lowest = 0x80;
    highest = 0xbf;
  }
  return count;
}

export function isWellFormedUtf8(bytes: Bytes, start: i32, end: i32): boolean {
  for (let at: i32 = start; at < end;) {
    const count = validPrefix(bytes, at, end);
    if (count === 0 || count < expectedLength(bytes[at])) return false;
    at += count;
  }
  return true;
}

/** How many bytes at the end are a sequence that more input could complete. */
export function unfinishedUtf8(bytes: Bytes, start: i32, end: i32): i32 {
  for (let count = 1; count <= 3 && end - count >= start; count++) {
    const at: i32 = end - count;
    if (expectedLength(bytes[at]) > count && validPrefix(bytes, at, end) === count) return count;
  }
  return 0;
}

/** The most bytes of well-formed text, up to `limit`, that end with a whole sequence. */
export function wholeUtf8Within(bytes: Bytes, limit: i32): i32 {
  if (bytes.length <= limit) return bytes.length;
  return limit - unfinishedUtf8(bytes, 0, limit);
}

/** The UTF-16 code units in the first `count` bytes of well-formed text. */
export function unitsInUtf8(bytes: Bytes, count: i32): i32 {
  let units: i32 = 0;
  for (let i = 0; i < count; i++) {
    if ((bytes[i] & 0xc0) !== 0x80) units += bytes[i] >= 0xf0 ? 2 : 1;
  }
  return units;
}
