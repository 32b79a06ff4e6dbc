// Short cuts for characters, short strings, allocations and copies, each at the edge of what it may assume.
let seed = 7;
const random = (n: number) => (seed = (seed * 48271) % 2147483647) % n;
let digest = 0;
function absorb(value: unknown): void {
  const text = String(value);
  for (let i = 0; i <= text.length; i++)
    digest = (Math.imul(digest, 31) + text.charCodeAt(i)) ^ i ^ digest;
}
function report(topic: string): void {
  console.log(topic, digest);
  digest = 0;
}

const texts = ["", "a", "m", "ma", "z9", "é→\u0161a", "😀a\ud83d", "a".repeat(30) + random(9)];
for (const text of texts) {
  for (const other of texts) {
    for (let i = -1; i <= text.length; i++) {
      absorb([
        text[i] === other[i],
        text[i] === other,
        text[i] < other[0],
        text[i] >= "m",
        text <= "m",
      ]);
    }
  }
  for (const character of text)
    absorb([character === "a", character === "\ud83d", character > "é"]);
}
for (const odd of [1, null, undefined, ["a"], new String("a"), "a", 5n] as any[]) {
  for (const text of texts) absorb([text[0] === odd, odd < "b", "0" <= odd, text[0] > odd]);
}
report("characters");

// Strings that share a buffer must not see each other's endings, and equal ones must be one key.
const pieces = ["", "x", "yz", "→", "1234567", "abcdefgh", "0123456789abcdefg", "w".repeat(300)];
const made = ["", "k"];
const counts = new Map<string, number>();
for (let step = 0; step < 1500; step++) {
  const left = made[made.length - 1 - random(Math.min(made.length, 3))];
  const right = random(9) === 0 ? made[random(made.length)] : pieces[random(pieces.length)];
  const joined = left + right;
  const text = joined.length > 700 || random(5) === 0 ? joined.slice(-random(20) - 1) : joined;
  if (random(3) === 0) counts.set(text, (counts.get(text) ?? 0) + 1);
  made.push(text);
}
for (const text of made)
  absorb([text, counts.get([...text].join("")), counts.get(("→" + text).slice(1))]);
absorb(JSON.stringify(made));
report("strings");

// An object that is made once stays one object, wherever it is first used.
function sameInLoop(count: number, pick: number): unknown[] {
  const box = { pick };
  const seen: unknown[] = [];
  for (let i = 0; i < count; i++) if (i >= pick) seen.push(box, () => pick++);
  return seen;
}
function* sameAcrossYields(count: number): Generator<object> {
  const box = { count };
  for (let i = 0; i < count; i++) if (i > 0) yield box;
}
for (let count = 0; count < 5; count++) {
  absorb([new Set(sameInLoop(count, 1)).size, new Set(sameAcrossYields(count)).size]);
}
report("identity");

function distances(start: number, step: number): number[] {
  const row = [start, start, -step];
  for (let i = 3; i < 9; i++)
    row[i] = Math.min(row[i - 1] + step, Math.max(row[i - 2] * 2, row[i - 3]), row[i - 1] * 3);
  return row;
}
for (const start of [0, 1, -1, 2 ** 31 - 2, 2 ** 53 - 2, Infinity]) {
  for (const step of [0, 1, 2 ** 31])
    absorb(distances(start, step).map((each) => [each, 1 / each]));
}
for (let n = -21; n <= 21; n += 1 + random(2)) {
  for (const each of [n, n * 2 ** 27, n * 400_000_000_000_001]) {
    absorb([
      1 / Math.floor(each / 10),
      Math.floor(each / 2147483647),
      (each / 7) | 0,
      Math.floor(each / 1),
    ]);
  }
}
const isBelowZero = (a: number, b: number) => Math.abs(a) / b < 0;
absorb(isBelowZero(random(9) + 0.5, -0));
report("integers");

let table: Record<string, number> = {};
for (let step = 0; step < 200; step++) {
  const before = table;
  const { ["k" + random(60)]: _removed, ...rest } = table;
  table = { ...(step % 4 === 0 ? rest : table), ["k" + random(60)]: step };
  if (step % 7 === 0) delete table["k" + random(60)];
  absorb([Object.entries(before), Object.keys(rest), table.k5, { ...{ ...rest }, k1: 0 }.k2]);
}
for (const text of [
  '{"a":1,"b":2}',
  '{"a":1,"bb":2}',
  '{"a":1,"b\\"":2,"a":3}',
  '{"a":1,"b',
  '{"a":1,"→":2}',
  '{"a":1,"b":2}',
]) {
  try {
    absorb(JSON.stringify(JSON.parse(text)));
  } catch (error) {
    absorb(error);
  }
}
absorb(Object.keys(Object.defineProperty({ a: 1, 1: 1 }, 0, { value: 0 })));
for (const lost of ["a", "b", "c", "d"]) {
  const parent: Record<string, number> = { c: 3, d: 4 };
  const child: Record<string, number> = Object.assign(Object.create(parent), { a: 1, b: 2 });
  for (const key in child) absorb([key, delete child[lost], delete parent[lost], (child.e = 5)]);
}
const parsed = JSON.parse(`[${'{"a":1,"b":2},{"b":3},{"a":4,"b":5},{"a":6,"b":7},'.repeat(40)}{}]`);
for (const row of parsed) {
  if (random(9) === 0) delete row.a;
  absorb([row.a, row.b, row.toString === undefined]);
}
report("objects");
export {};
