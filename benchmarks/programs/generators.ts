// Lazy pipelines, a recursive tree walk with yield*, a tokeniser and coroutines that take values.
let seed = 41;
const random = (n: number) => (seed = (seed * 48271) % 2147483647) % n;

function* naturals(): Generator<number> {
  for (let n = 1; ; n++) yield n;
}
function* map<T, U>(items: Iterable<T>, change: (item: T) => U): Generator<U> {
  for (const item of items) yield change(item);
}
function* filter<T>(items: Iterable<T>, keep: (item: T) => boolean): Generator<T> {
  for (const item of items) if (keep(item)) yield item;
}
function* take<T>(items: Iterable<T>, count: number): Generator<T> {
  for (const item of items) {
    if (count-- === 0) return;
    yield item;
  }
}
function* batches<T>(items: Iterable<T>, size: number): Generator<T[]> {
  let batch: T[] = [];
  for (const item of items) {
    batch.push(item);
    if (batch.length < size) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

class Folder {
  size = random(1000);
  children: Folder[];
  constructor(depth: number) {
    this.children = Array.from({ length: depth && 2 + random(3) }, () => new Folder(depth - 1));
  }
  *[Symbol.iterator](): Generator<Folder> {
    yield this;
    for (const child of this.children) yield* child;
  }
}

function* tokens(text: string): Generator<{ start: number; word: string }> {
  let start = 0;
  for (let end = text.indexOf(" "); end >= 0; end = text.indexOf(" ", start)) {
    yield { start, word: text.slice(start, end) };
    start = end + 1;
  }
}

function* smoother(): Generator<number, never, number> {
  let level = 0;
  for (;;) level = (level * 3 + (yield level)) >> 2;
}

let checksum = 0;
const absorb = (value: number) => (checksum = (Math.imul(checksum, 31) + value) | 0);
const root = new Folder(8);
const text = Array.from({ length: 30_000 }, () => "word".repeat(1 + random(3))).join(" ");
const smoothers = Array.from({ length: 50 }, smoother);

const ROUNDS = 50;
for (let round = 0; round < ROUNDS; round++) {
  const readings = map(naturals(), (n) => (n * 7 + round) % 1000);
  const valid = filter(readings, (n) => n % 3 !== 0);
  for (const batch of batches(take(valid, 60_000), 16)) absorb(batch[0] + batch.length);
  for (const folder of root) absorb(folder.size);
  for (const { start, word } of tokens(text)) absorb(start + word.length);
  for (let i = 0; i < 60_000; i++) absorb(smoothers[i % smoothers.length].next(i & 1023).value);
}
console.log(checksum);
