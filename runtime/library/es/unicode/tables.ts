// @opaque
// Reads the generated tables. Table.java, in runtime/unicode, describes their encodings. A table is
// compact in the executable and is expanded for binary search on first use.

export class TableReader {
  bytes: Bytes;
  position: i32 = 0;

  constructor(bytes: Bytes) {
    this.bytes = bytes;
  }

  unsigned(): i32 {
    let value: i32 = 0;
    for (let shift: i32 = 0; ; shift += 7) {
      const byte = this.bytes[this.position++];
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value;
    }
  }

  signed(): i32 {
    const value = this.unsigned();
    return (value >> 1) ^ (0 - (value & 1));
  }
}

/** How many of the ascending numbers are at most `value`. */
export function countUpTo(sorted: Int32s, value: i32): i32 {
  let low: i32 = 0;
  let high: i32 = sorted.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] <= value) low = middle + 1;
    else high = middle;
  }
  return low;
}

function indexOfKey(keys: Int32s, key: i32): i32 {
  const index = countUpTo(keys, key) - 1;
  return index >= 0 && keys[index] === key ? index : -1;
}

/** Ascending boundaries: each even one starts a range of members, and the next is just past it. */
export type CodePointSet = Int32s;

export function setHasCodePoint(set: CodePointSet, point: i32): boolean {
  return (countUpTo(set, point) & 1) === 1;
}

export function readCodePointSet(reader: TableReader): CodePointSet {
  const set = newInt32s(reader.unsigned());
  let boundary: i32 = 0;
  for (let i = 0; i < set.length; i++) {
    boundary += reader.unsigned();
    set[i] = boundary;
  }
  return set;
}

export function expandSet(table: Bytes): CodePointSet {
  return readCodePointSet(new TableReader(table));
}

/** A number for each code point, which for most is zero. */
export class CodePointMap {
  keys: Int32s;
  values: Int32s;

  constructor(count: i32) {
    this.keys = newInt32s(count);
    this.values = newInt32s(count);
  }

  lookUp(point: i32): i32 {
    const index = indexOfKey(this.keys, point);
    return index < 0 ? 0 : this.values[index];
  }
}

export function expandMap(table: Bytes): CodePointMap {
  const reader = new TableReader(table);
  const map = new CodePointMap(reader.unsigned());
  const keys = map.keys;
  let index: i32 = 0;
  while (index < keys.length) {
    const token = reader.unsigned();
    if ((token & 1) === 0) {
      keys[index] = (index === 0 ? 0 : keys[index - 1]) + (token >> 1);
      map.values[index++] = reader.signed();
      continue;
    }
    for (const end = index + (token >> 1); index < end; index++) {
      keys[index] = keys[index - 1] + keys[index - 2] - keys[index - 3];
      map.values[index] = map.values[index - 2];
    }
  }
  return map;
}

const CURSORS = 16;

/** The number for each code point, at its index. Most of it is zeros that are never touched. */
export function expandShuffle(table: Bytes): Int32s {
  const reader = new TableReader(table);
  const values = newInt32s(reader.unsigned());
  const cursors = newInt32s(CURSORS);
  let value: i32 = 0;
  for (let runs = reader.unsigned(); runs > 0; runs--) {
    const token = reader.unsigned();
    let key = cursors[token & (CURSORS - 1)];
    if ((token & CURSORS) !== 0) {
      key += reader.signed();
      value += reader.signed();
    }
    for (let left = token >> 5; left >= 0; left--) values[key++] = value++;
    cursors[token & (CURSORS - 1)] = key;
  }
  return values;
}

/** A sequence for some code points. Entry i is `points` from `starts[i]` up to `starts[i + 1]`. */
export class SequenceMap {
  keys: Int32s;
  starts: Int32s;
  points: Int32s;

  constructor(count: i32, pointCount: i32) {
    this.keys = newInt32s(count);
    this.starts = newInt32s(count + 1);
    this.points = newInt32s(pointCount);
  }

  /** The code point's entry, or -1. */
  find(point: i32): i32 {
    return indexOfKey(this.keys, point);
  }
}

export function readSequenceMap(reader: TableReader): SequenceMap {
  const count = reader.unsigned();
  const map = new SequenceMap(count, reader.unsigned());
  let key: i32 = 0;
  for (let entry = 0; entry < count; entry++) {
    key += reader.unsigned();
    map.keys[entry] = key;
    const start = map.starts[entry];
    const end = start + reader.unsigned();
    map.starts[entry + 1] = end;
    let above: i32 = entry === 0 ? 0 : map.starts[entry - 1];
    for (let i = start; i < end; i++) {
      map.points[i] = (above < start ? map.points[above++] : 0) + reader.signed();
    }
  }
  return map;
}

export function expandSequences(table: Bytes): SequenceMap {
  return readSequenceMap(new TableReader(table));
}
