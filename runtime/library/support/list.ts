/** A growable sequence that programs never see. Indices are unchecked. */
export class List<T> {
  length: i32 = 0;
  slots: Slots<T> = newSlots<T>(0);

  get(index: i32): T {
    return this.slots[index];
  }

  set(index: i32, item: T): void {
    this.slots[index] = item;
  }

  push(item: T): void {
    const length = this.length;
    if (length === this.slots.length) this.slots = resizeSlots(this.slots, length * 2 + 4);
    this.slots[length] = item;
    this.length = length + 1;
  }

  /** The list must not be empty. */
  pop(): T {
    const last = this.length - 1;
    const item = this.slots[last];
    clearSlots(this.slots, last, 1);
    this.length = last;
    return item;
  }

  clear(): void {
    clearSlots(this.slots, 0, this.length);
    this.length = 0;
  }
}
