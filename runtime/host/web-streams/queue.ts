import { invalidArgRange } from "../errors/codes.ts";

class Link<T> {
  readonly item: T;
  next: Link<T> | undefined;

  constructor(item: T) {
    this.item = item;
  }
}

/** First in, first out, in constant time however long it grows. */
export class Queue<T> {
  length = 0;
  #head: Link<T> | undefined;
  #tail: Link<T> | undefined;

  add(item: T): void {
    const link = new Link(item);
    if (this.#tail === undefined) this.#head = link;
    else this.#tail.next = link;
    this.#tail = link;
    this.length++;
  }

  peek(): T {
    return this.#head!.item;
  }

  take(): T {
    const link = this.#head!;
    this.#head = link.next;
    if (--this.length === 0) this.#tail = undefined;
    return link.item;
  }

  takeAll(): T[] {
    const items: T[] = [];
    while (this.length > 0) items.push(this.take());
    return items;
  }

  clear(): void {
    this.#head = this.#tail = undefined;
    this.length = 0;
  }
}

/** The standard's queue with sizes. */
export class SizedQueue {
  totalSize = 0;
  readonly #entries = new Queue<{ chunk: unknown; size: number }>();

  get isEmpty(): boolean {
    return this.#entries.length === 0;
  }

  add(chunk: unknown, measure: unknown): void {
    const size = +(measure as number);
    if (!(size >= 0) || size === Infinity) throw invalidArgRange("size", size);
    this.#entries.add({ chunk, size });
    this.totalSize += size;
  }

  peek(): unknown {
    return this.#entries.peek().chunk;
  }

  take(): unknown {
    const { chunk, size } = this.#entries.take();
    // Rounding could take a sum of fractions below zero.
    this.totalSize = Math.max(0, this.totalSize - size);
    return chunk;
  }

  clear(): void {
    this.#entries.clear();
    this.totalSize = 0;
  }
}
