// Facts learnt from tests, ranges, tuples and lengths, at the edges where they stop holding.
const odd: any[] = [0, -0, NaN, 1, -1, 0.5, 2 ** 31, Infinity, undefined, null, true, "", "0", "a"];
function classify(x: number): string {
  if (x === 0) return `zero ${1 / x}`;
  if (x !== x) return "nan";
  if (!(x < 1)) return x > 2 ** 30 ? `big ${x + 1}` : `rest ${x + 1}`;
  return x ? `small ${x % 1} ${Math.round(x)}` : `falsy ${x}`;
}
console.log(odd.map(classify).join("|"));

type Shape = { kind: "a"; size: number } | { kind: "b"; size: string };
const shapes: Shape[] = [
  { kind: "a", size: 1 },
  { kind: "b", size: "2" },
];
function grow(shape: Shape, change: () => void): unknown {
  if (shape.kind !== "a") return shape.size + "!";
  change();
  return shape.size + 1;
}
console.log(
  grow(shapes[0], () => Object.assign(shapes[0], shapes[1])),
  grow(shapes[0], () => {}),
);
const built = "ab".slice(odd.length - 13);
const kind = built === "a" || built === "b" ? built : "c";
console.log(kind === "b", shapes[1].kind === kind, { a: 1, b: 2, c: 3 }[kind]);

const pair: [number, string] = [1, "one"];
const swap = (tuple: any[]) => ([tuple[0], tuple[1]] = [tuple[1], tuple[0]]);
swap(pair);
console.log(pair[0] + 1, pair[1] + 1);
const table = [10, 20, 30];
let total = 0;
for (let i = 0; i < 7; i++) {
  total += table[i % 3];
  if (i === 4) table.length = 2;
}
console.log(total, table[-0], table[2]);

let down = 5;
let product = 1;
while (down-- > -3) product *= down;
console.log(
  down,
  product,
  1 / product,
  -down % 4,
  down % 4,
  down >>> 0,
  down >> 1,
  -(2 ** 31) % down,
);
let wide = 2 ** 53 - 2;
for (let i = 0; i < 4; i++) wide++;
console.log(wide, Math.abs(-(2 ** 31) | 0), Math.min(0, -down - 4), Math.max(-0, down));

const bytes = new Int8Array(3);
const wideBytes = new Uint32Array([2 ** 32 - 1]);
const clamped = new Uint8ClampedArray(2);
for (const key of [0, -0, 1.5, -1, 3, NaN, 2]) bytes[key] += 100;
for (const value of odd) clamped[0] = value;
clamped[1] = 254.5;
console.log(bytes.join(), wideBytes[0] + 1, clamped.join(), bytes[odd[8]]);
const buffer = new ArrayBuffer(8, { maxByteLength: 16 });
const view = new Uint16Array(buffer);
let sum = 0;
for (let i = 0; i < 8; i++) {
  view[i] = i + 1;
  sum += view[i] ?? 100;
  if (i === 1) buffer.resize(12);
  if (i === 6) buffer.transfer();
}
console.log(sum, view.length);

function describe(value: unknown): string {
  if (value instanceof Error) return value.message;
  return value instanceof Map ? `map ${value.size}` : typeof value;
}
const turned = new Error("was an error");
console.log(describe(turned), describe(new Map()), describe(Object.setPrototypeOf(turned, null)));
