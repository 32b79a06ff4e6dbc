// Seeded doubles of every shape, printed in each format and read back.
let seed = 20250101;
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

const shapes = [
  anyDouble,
  () => below(1e6) / 100,
  () => below(1e4) / 2 ** below(12),
  () => below(2 ** 32) / 2 ** 32,
  () => below(2 ** 32) * 2 ** below(40),
  () => below(3000) * Number.MIN_VALUE,
  () => neighbour(2 ** (below(2098) - 1074), below(3) - 1),
  () => neighbour(Number("1e" + (below(632) - 323)), below(3) - 1),
  () => Number(below(1000) + "e" + (below(60) - 30)),
];

/** The point midway to the next double, written out in full, or very nearly that. */
function nearMidpoint(x: number): string {
  cell.setFloat64(0, Math.abs(x));
  const biased = cell.getUint16(0) >> 4;
  const significand = BigInt.asUintN(52, cell.getBigUint64(0)) | (biased ? 1n << 52n : 0n);
  const twos = (biased || 1) - 1076;
  const exact = (2n * significand + 1n) * (twos < 0 ? 5n ** BigInt(-twos) : 1n << BigInt(twos));
  const zeros = below(pick([3, 900]));
  const digits = String(exact * 10n ** BigInt(zeros) + BigInt(below(3) - 1));
  const kept = pick([digits.length, 15 + below(10)]);
  return `0.${digits.slice(0, kept)}e${Math.min(twos, 0) - zeros + digits.length}`;
}

let lost = 0;
for (let i = 0; i < 4000; i++) {
  const x = pick(shapes)() * pick([1, -1]);
  const digits = below(pick([5, 25, 100]));
  if (x === x && Number(String(x)) !== x) lost++;
  note("shortest", String(x) + x.toExponential());
  note("fixed", x.toFixed(digits));
  note("exponential", x.toExponential(digits));
  note("precision", x.toPrecision(digits + 1));
  note("radix", x.toString(2 + below(35)));
  if (i % 8 === 0 && Number.isFinite(x)) note("midpoints", bitsOf(Number(nearMidpoint(x))));
}
console.log("lost in a round trip", lost);

const pieces = "0|1|9|00|.|e|E|+|-|0x|0b|0o|f|z|_| |\n|\ufeff|Infinity|e400|e-400".split("|");
pieces.push("123456789012345678901234", "e99999999999");
for (let i = 0; i < 4000; i++) {
  let text = "";
  for (let left = below(6); left > 0; left--) text += pick(pieces);
  note("Number", bitsOf(Number(text)));
  note("parseFloat", bitsOf(parseFloat(text)));
  note("parseInt", bitsOf(parseInt(text, pick([0, 10, 16, 2, 32, below(38)]))));
}
for (const [topic, sum] of sums) console.log(topic, sum);
