class IntegerEntry<T> {
  key: i53;
  item: T;
  next: IntegerEntry<T> | null;

  constructor(key: i53, item: T, next: IntegerEntry<T> | null) {
    this.key = key;
    this.item = item;
    this.next = next;
  }
}

const FIRST_BUCKET_BITS = 3;
/** 2^32 divided by the golden ratio. It spreads keys that are multiples of one another. */
const SPREAD = -1640531535;

function emptyBuckets<T>(bits: i32): Slots<IntegerEntry<T> | null> {
  const buckets = newSlots<IntegerEntry<T> | null>(1 << bits);
  for (let i = 0; i < buckets.length; i++) buckets[i] = null;
  return buckets;
}

/** A hash table from integers to structs. */
export class IntegerMap<T> {
  size: i32 = 0;
  bits: i32 = FIRST_BUCKET_BITS;
  buckets: Slots<IntegerEntry<T> | null> = emptyBuckets<T>(FIRST_BUCKET_BITS);

  bucketOf(key: i53): i32 {
    return imul(key | 0, SPREAD) >>> (32 - this.bits);
  }

  find(key: i53): T | null {
    for (let entry = this.buckets[this.bucketOf(key)]; entry !== null; entry = entry.next) {
      if (entry.key === key) return entry.item;
    }
    return null;
  }

  /** The key must be absent. */
  add(key: i53, item: T): void {
    if (this.size++ === this.buckets.length) this.grow();
    const bucket = this.bucketOf(key);
    this.buckets[bucket] = new IntegerEntry(key, item, this.buckets[bucket]);
  }

  remove(key: i53): void {
    const bucket = this.bucketOf(key);
    let previous: IntegerEntry<T> | null = null;
    let entry = this.buckets[bucket];
    while (entry !== null && entry.key !== key) {
      previous = entry;
      entry = entry.next;
    }
    if (entry === null) return;
    if (previous === null) this.buckets[bucket] = entry.next;
    else previous.next = entry.next;
    this.size--;
  }

  grow(): void {
    const old = this.buckets;
    this.buckets = emptyBuckets<T>(++this.bits);
    for (let i = 0; i < old.length; i++) {
      for (let entry = old[i]; entry !== null; entry = old[i]) {
        old[i] = entry.next;
        const bucket = this.bucketOf(entry.key);
        entry.next = this.buckets[bucket];
        this.buckets[bucket] = entry;
      }
    }
  }
}
