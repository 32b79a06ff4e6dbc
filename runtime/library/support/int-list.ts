// @opaque

/** A growing list of integers. `items` is replaced when it grows. */
export class IntList {
  length: i32 = 0;
  items: Int32s;

  constructor() {
    this.items = newInt32s(8);
  }

  push(value: i32): void {
    if (this.length === this.items.length) this.grow();
    this.items[this.length++] = value;
  }

  grow(): void {
    const larger = newInt32s(this.length << 1);
    copyInt32s(larger, 0, this.items, 0, this.length);
    this.items = larger;
  }

  toInt32s(): Int32s {
    const exact = newInt32s(this.length);
    copyInt32s(exact, 0, this.items, 0, this.length);
    return exact;
  }
}
