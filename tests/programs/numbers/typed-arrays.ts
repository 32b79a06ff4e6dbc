// The methods of typed arrays, on every kind.
let seed = 14142135;
function below(limit: number): number {
  seed ^= seed << 13;
  seed ^= seed >>> 17;
  seed ^= seed << 5;
  return (seed >>> 0) % limit;
}
const pick = <T>(choices: T[]): T => choices[below(choices.length)];

const sums = new Map<string, number>();
function note(topic: string, text: string): void {
  let sum = sums.get(topic) ?? 0;
  for (let i = 0; i < text.length; i++) sum = (Math.imul(sum, 31) + text.charCodeAt(i)) | 0;
  sums.set(topic, (Math.imul(sum, 31) + 1) | 0);
}

const kinds: any[] = [
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
];
kinds.push(Uint32Array, Float16Array, Float32Array, Float64Array, BigInt64Array, BigUint64Array);
const parent = Object.getPrototypeOf(Int8Array);
for (const object of [parent, parent.prototype, Int8Array, Int8Array.prototype]) {
  console.log(Reflect.ownKeys(object).map(String).join(" "));
}

for (const Kind of kinds) {
  const isBig = Kind.name.startsWith("Big");
  const of = (n: number) => (isBig ? BigInt(n) : n);
  const extremes = isBig
    ? [-1n, 2n ** 63n, 2n ** 64n + 5n, "7", true]
    : [-1, 0.5, 1.5, 254.5, 300, 65520, 2 ** 31, 2 ** 32 + 5, -1e20, NaN, "7", null];
  console.log(Kind.name, Kind.BYTES_PER_ELEMENT, new Kind(extremes).join(" "));

  const a = Kind.from({ length: 6 }, (_: unknown, i: number) => of((i * 5) % 7));
  const isLarge = (x: number) => x > 3;
  const results = [
    [a.at(-1), a.at(6), a.indexOf(of(3)), a.lastIndexOf(of(5), -6), a.includes(of(6), 4)],
    [a.find(isLarge), a.findIndex(isLarge), a.findLast(isLarge), a.findLastIndex(isLarge)],
    [a.every(isLarge), a.some(isLarge), a.reduce((x: any, y: any) => x + y)],
    a.reduceRight((text: string, x: any, i: number) => text + x + i, ""),
    a.filter(isLarge).map((x: any) => x + x),
    [...a.entries()].join(";") + [...a.keys()],
    a.toReversed(),
    a.toSorted((x: any, y: any) => Number(y) - Number(x)),
    a.with(-2, of(9)),
    a.slice(1, -1).reverse(),
    a.slice().copyWithin(1, 0, 4).fill(of(8), -2),
    Kind.of(of(1), of(2)),
  ];
  const window = a.subarray(2, 5);
  window.set([of(11)], 2);
  a.set(window);
  note("methods", [...results, a, window.byteOffset, window.byteLength].join("|"));
  if (Kind === Int16Array) console.log(results.join(" | "), a, Object.prototype.toString.call(a));

  for (const length of [2, 40, 41, 700]) {
    const raw = new Uint8Array((length + 1) * Kind.BYTES_PER_ELEMENT);
    for (let i = 0; i < raw.length; i++) raw[i] = pick([0, 128, 255, below(256)]);
    const sorted = new Kind(raw.buffer, Kind.BYTES_PER_ELEMENT).sort();
    note("sort", Array.from(sorted, (x) => (Object.is(x, -0) ? "-0" : x)).join());
  }
}

const asked: string[] = [];
new Int32Array([5, 1, 4, 2, 3, 9, 0]).sort((x, y) => (asked.push(`${x}${y}`), x - y));
console.log(
  asked.join(" "),
  new Float32Array([NaN]).includes(NaN),
  new Float32Array([NaN]).indexOf(NaN),
);

const bytes = Uint8Array.from([1, 2, 3, 4, 5, 6, 7, 8]);
new Uint16Array(bytes.buffer).set(bytes.subarray(0, 4));
console.log(bytes.join(), new Float64Array(bytes).join(), new Uint8Array(new Set([3, 4])).join());
class Pixels extends Uint8ClampedArray {}
console.log(
  new Pixels(2).map(() => 999),
  new Pixels(2).toSorted(),
  new Pixels(2).subarray(1),
);
for (const [topic, sum] of sums) console.log(topic, sum);
