// Every transcendental function on seeded arguments, bit for bit.
let seed = 31415926;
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

const cell = new DataView(new ArrayBuffer(8));
function anyDouble(): number {
  cell.setUint32(0, below(2 ** 32));
  cell.setUint32(4, below(2 ** 32));
  return cell.getFloat64(0);
}
function neighbour(x: number, steps: number): number {
  cell.setFloat64(0, x);
  cell.setBigInt64(0, cell.getBigInt64(0) + BigInt(steps));
  return cell.getFloat64(0);
}
function bitsOf(x: number): string {
  cell.setFloat64(0, x);
  return x === x ? cell.getUint32(0) + " " + cell.getUint32(4) : "NaN";
}

const fraction = () => (below(2 ** 32) * 2 ** 21 + below(2 ** 21)) / 2 ** 53;
// Places where one formula gives way to another.
const edges = [0, NaN, Infinity, 5e-324, 0.3, 0.4375, 0.5, 0.6744, 0.78125, 0.975, 1, 2, 22];
edges.push(709.7822265625, 709.782712893384, 710.4758600739439, 745.1332191019411, 2 ** 53);
edges.push(Math.SQRT2, Math.SQRT2 - 1, 1 - Math.SQRT1_2, Math.LN2 / 2, Math.PI / 4, 2 ** 21);
edges.push(6381956970095103 * 2 ** 797);
const shapes = [
  anyDouble,
  fraction,
  () => fraction() * pick([4, 50, 760]),
  () => fraction() * 2 ** (below(130) - 65),
  () => neighbour(pick(edges), below(5) - 2),
  () => pick(edges) * (1 + (fraction() - 0.5) * 2 ** -18),
  () => neighbour((below(2 ** below(33)) * Math.PI) / 2, below(5) - 2),
  () => Number("1e" + (below(620) - 320)),
];
const argument = () => pick(shapes)() * pick([1, 1, -1]);

const { sin, cos, tan, asin, acos, atan, sinh, cosh, tanh, asinh, acosh, atanh } = Math;
const { exp, expm1, log, log1p, log2, log10, cbrt, sqrt, round, fround, f16round, sign } = Math;
const functions = [sin, cos, tan, asin, acos, atan, sinh, cosh, tanh, asinh, acosh, atanh];
functions.push(exp, expm1, log, log1p, log2, log10, cbrt, sqrt, round, fround, f16round, sign);

for (let i = 0; i < 3000; i++) {
  const [x, y, z] = [argument(), argument(), argument()];
  for (const f of functions) note(f.name, bitsOf(f(x)));
  note("atan2", bitsOf(Math.atan2(x, y)));
  note("hypot", bitsOf(Math.hypot(x, y)) + bitsOf(Math.hypot(x, y, z)));
  note("extremes", bitsOf(Math.min(x, y)) + bitsOf(Math.max(x, y, z)));
}
for (const [topic, sum] of sums) console.log(topic, sum);

const tenths = new Array(10).fill(0);
for (let i = 0; i < 5000; i++) tenths[Math.floor(Math.random() * 10)]++;
console.log(
  "random",
  Object.keys(tenths).length,
  tenths.every((n) => n > 300 && n < 700),
);
