import type { Random } from "../random.ts";
import { attempt, jumble } from "./inputs.ts";

const PIECES =
  "0|1|9|00|.|e|E|+|-|0x|0b|0o|f|z|n|_| |\n|\ufeff|Infinity|e400|e-400|123456789012345678901234|e99999999999".split(
    "|",
  );

const cell = new DataView(new ArrayBuffer(8));

function neighbour(x: number, steps: number): number {
  cell.setFloat64(0, x);
  cell.setBigInt64(0, cell.getBigInt64(0) + BigInt(steps));
  return cell.getFloat64(0);
}

/** So that reading is tested apart from printing. */
function bitsOf(x: number): string {
  cell.setFloat64(0, x);
  return Number.isNaN(x) ? "NaN" : `${cell.getUint32(0)} ${cell.getUint32(4)}`;
}

function anyDouble(random: Random): number {
  cell.setUint32(0, random.below(2 ** 32));
  cell.setUint32(4, random.below(2 ** 32));
  return cell.getFloat64(0);
}

const SHAPES: ((random: Random) => number)[] = [
  anyDouble,
  (random) => random.below(1e6) / 100,
  (random) => random.below(1e4) / 2 ** random.below(12),
  (random) => random.below(2 ** 32) / 2 ** 32,
  (random) => random.below(2 ** 32) * 2 ** random.below(40),
  (random) => random.below(3000) * Number.MIN_VALUE,
  (random) => neighbour(2 ** (random.below(2098) - 1074), random.below(3) - 1),
  (random) => neighbour(Number(`1e${random.below(632) - 323}`), random.below(3) - 1),
  (random) => Number(`${random.below(1000)}e${random.below(60) - 30}`),
];

/** The point midway to the next double, written out in full, or very nearly that. */
function nearMidpoint(random: Random, x: number): string {
  cell.setFloat64(0, Math.abs(x));
  const biased = cell.getUint16(0) >> 4;
  const significand = BigInt.asUintN(52, cell.getBigUint64(0)) | (biased ? 1n << 52n : 0n);
  const twos = (biased || 1) - 1076;
  const exact = (2n * significand + 1n) * (twos < 0 ? 5n ** BigInt(-twos) : 1n << BigInt(twos));
  const zeros = random.below(random.pick([3, 900]));
  const digits = String(exact * 10n ** BigInt(zeros) + BigInt(random.below(3) - 1));
  const kept = random.pick([digits.length, 15 + random.below(10)]);
  return `0.${digits.slice(0, kept)}e${Math.min(twos, 0) - zeros + digits.length}`;
}

function printed(random: Random, x: number): unknown[] {
  const digits = random.below(random.pick([5, 25, 100]));
  const radix = 2 + random.below(35);
  const rounded = [x.toFixed(digits), x.toExponential(digits), x.toPrecision(digits + 1)];
  return [bitsOf(x), String(x), x.toExponential(), digits, rounded, radix, x.toString(radix)];
}

function read(random: Random, text: string): unknown[] {
  const radix = random.pick([0, 10, 16, 2, 32, random.below(38)]);
  const doubles = [Number(text), parseFloat(text), parseInt(text, radix)];
  return [text, radix, doubles.map(bitsOf), attempt(() => String(BigInt(text)))];
}

export function numbers(random: Random): unknown[] {
  const x = random.pick(SHAPES)(random) * random.pick([1, -1]);
  const isHard = Number.isFinite(x) && random.chance(0.125);
  const text = isHard
    ? nearMidpoint(random, x)
    : random.pick([String(x), jumble(random, 5, PIECES)]);
  return [printed(random, x), read(random, text)];
}
