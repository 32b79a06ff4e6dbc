// @opaque

/**
 * One numbering of a collection's entries. Closing up deleted entries starts another, and leaves in
 * the old one what an iterator needs to find its place again. Only iterators keep old ones alive.
 */
export class EntryNumbering {
  successor: EntryNumbering | null = null;
  /** The entries that were dropped, in ascending order; null if all of them were. */
  dropped: Int32s | null = null;

  /** Gives the numbering in which the `deleted` holes among the first `used` keys are closed up. */
  closeUp(keys: Slots, used: i32, deleted: i32): EntryNumbering {
    const dropped = newInt32s(deleted);
    let count: i32 = 0;
    for (let entry = 0; entry < used; entry++) if (keys[entry] === HOLE) dropped[count++] = entry;
    this.dropped = dropped;
    return this.restart();
  }

  restart(): EntryNumbering {
    const successor = new EntryNumbering();
    this.successor = successor;
    return successor;
  }

  /** What a position in this numbering has become in the latest. */
  translate(position: i32): i32 {
    let result: i32 = position;
    for (let step: EntryNumbering = this; step.successor !== null; step = step.successor) {
      result = step.dropped === null ? 0 : result - countBelow(step.dropped, result);
    }
    return result;
  }
}

function countBelow(ascending: Int32s, limit: i32): i32 {
  let count: i32 = 0;
  while (count < ascending.length && ascending[count] < limit) count++;
  return count;
}
