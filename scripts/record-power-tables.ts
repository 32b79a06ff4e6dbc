// Writes runtime/kernel/c/power/tables.h, from the definitions that the file gives. Then format it.

import { writeFileSync } from "node:fs";
import { join } from "node:path";

const COUNT = 128;
/** The bits of the first interval's start, a little under the square root of a half. */
const FIRST_START = 0x3fe6955500000000n;
/** Numbers here are integers over two to this power. */
const PLACES = 200n;
const ONE = 1n << PLACES;

const toFixed = (x: number): bigint => BigInt(x * 2 ** Number(PLACES));
const toNumber = (x: bigint): number => Number(x) / 2 ** Number(PLACES);
const numberOfBits = (bits: bigint): number => new Float64Array(BigUint64Array.of(bits).buffer)[0];

/** Twice the inverse hyperbolic tangent of (x - 1) / (x + 1). */
function log(x: bigint): bigint {
  const ratio = ((x - ONE) * ONE) / (x + ONE);
  let sum = 0n;
  for (let n = 1n, power = ratio; power !== 0n; n += 2n) {
    sum += power / n;
    power = (power * ratio * ratio) / ONE / ONE;
  }
  return 2n * sum;
}

function exp(x: bigint): bigint {
  let sum = 0n;
  for (let n = 1n, term = ONE; term !== 0n; term = (term * x) / ONE / n++) sum += term;
  return sum;
}

function logRow(index: number): number[] {
  const startOf = (i: number): number => numberOfBits(FIRST_START + (BigInt(i) << 45n));
  const [start, end] = [startOf(index), startOf(index + 1)];
  const centre = (start + end) / 2;
  const steps = centre < 1 ? COUNT : 2 * COUNT;
  // Around one, the series alone must give the logarithm.
  const inverse = start <= 1 && 1 < end ? 1 : Math.round(steps / centre) / steps;
  const whole = -log(toFixed(inverse));
  const head = Math.round(toNumber(whole) * 2 ** 43) / 2 ** 43;
  return [inverse, head, toNumber(whole - toFixed(head))];
}

function expRow(index: number): number[] {
  const whole = exp((log(2n * ONE) * BigInt(index)) / BigInt(COUNT));
  const head = toNumber(whole);
  return [head, toNumber((whole * ONE) / toFixed(head) - ONE)];
}

function table(row: (index: number) => number[]): string {
  return Array.from({ length: COUNT }, (_, index) => `{${row(index).join(", ")}},`).join("\n");
}

writeFileSync(
  join(import.meta.dirname, "../runtime/kernel/c/power/tables.h"),
  `// Written by scripts/record-power-tables.ts.
#pragma once

enum { TABLE_BITS = ${Math.log2(COUNT)}, TABLE_SIZE = ${COUNT} };

// The bits of the number at which the first interval starts.
#define FIRST_START 0x${FIRST_START.toString(16)}

// For each interval: one over a number near its centre, in few bits; and that number's logarithm, to 43
// binary places and then the rest.
static const struct interval {
    double inverse, log_head, log_tail;
} intervals[TABLE_SIZE] = {
${table(logRow)}
};

// Two to the power of each index over TABLE_SIZE is head * (1 + excess).
static const struct root {
    double head, excess;
} roots[TABLE_SIZE] = {
${table(expRow)}
};
`,
);
