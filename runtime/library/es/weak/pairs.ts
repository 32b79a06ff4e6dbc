// @opaque
// Reading an open-addressed table of ephemerons. A key is the hole if its pair was never used, and
// null if it was deleted or collected. The length is a power of two, and some pair is always unused.

/** Where the key is, or -1. Its value is in the next slot. */
export function findPair(pairs: Slots, key: unknown): i32 {
  if (pairs.length === 0) return -1;
  const mask: i32 = pairs.length - 1;
  for (let at: i32 = (identityHash(key) << 1) & mask; ; at = (at + 2) & mask) {
    const stored = strengthen(pairs[at]);
    if (identical(stored, key)) return at;
    if (stored === HOLE) return -1;
  }
}

/** Where to put a key that is absent. */
export function vacantPair(pairs: Slots, key: unknown): i32 {
  const mask: i32 = pairs.length - 1;
  let at: i32 = (identityHash(key) << 1) & mask;
  while (holdsTarget(pairs, at)) at = (at + 2) & mask;
  return at;
}

export function wasNeverUsed(pairs: Slots, at: i32): boolean {
  return pairs[at] === HOLE;
}

/** Whether a weak slot, or the key of a pair, still refers to something. */
export function holdsTarget(slots: Slots, at: i32): boolean {
  const target = strengthen(slots[at]);
  return target !== HOLE && target !== null;
}

/** A length at which the live pairs, and one more, fill at most a quarter of the table. */
export function roomyLength(pairs: Slots): i32 {
  let live: i32 = 1;
  for (let at = 0; at < pairs.length; at += 2) if (holdsTarget(pairs, at)) live++;
  let length: i32 = 8;
  while (length >> 3 < live) length <<= 1;
  return length;
}
