import type { Random } from "../random.ts";
import { attempt, damage, jumble } from "./inputs.ts";

const PIECES = [
  ..."2020|1999|0000|-000000|+002020|01|12|13|31|32|24|00|5|59|60|007|0530".split("|"),
  ..."-|-|+|:|:|::|.|T| | | |,|/|(a(b))|)|Jan|march|am|PM|foo|10:30|10:30:15".split("|"),
  ..."2020-02-03|2020-02-03T10:30|1/2/2003 |1234567890123|Z| GMT| est| UTC+0530| GMT-8|".split("|"),
];

const SETTERS: ((date: Date, a: number, b: number) => number)[] = [
  (date, a, b) => date.setFullYear(a, b),
  (date, a, b) => date.setMonth(a, b),
  (date, a) => date.setDate(a),
  (date, a, b) => date.setHours(a, b),
  (date, a, b) => date.setMinutes(a, b),
  (date, a, b) => date.setSeconds(a, b),
  (date, a) => date.setMilliseconds(a),
  (date, a, b) => date.setUTCFullYear(a, b),
  (date, a, b) => date.setUTCMonth(a, b),
  (date, a) => date.setUTCDate(a),
  (date, a, b) => date.setUTCHours(a, b),
  (date, a, b) => date.setUTCMinutes(a, b),
  (date, a, b) => date.setUTCSeconds(a, b),
  (date, a) => date.setUTCMilliseconds(a),
];

function field(random: Random): number {
  if (random.chance(0.01)) return NaN;
  return random.pick([
    random.below(100) - 20,
    random.below(5000) / 4 - 500,
    random.below(6e5) - 3e5,
  ]);
}

/** Half are in the small hours of the months in which clocks change. */
function anyDate(random: Random): Date {
  if (random.chance(0.5))
    return new Date((random.below(2 ** 32) / 2 ** 31 - 1) * random.pick([8.7e15, 1e14, 4e12]));
  const month = random.pick([2, 3, 8, 9, 10]);
  return new Date(
    1960 + random.below(90),
    month,
    random.below(32),
    random.below(4),
    15 * random.below(4),
  );
}

function formats(date: Date): string[] {
  return [date.toString(), date.toUTCString(), String(attempt(() => date.toISOString()))];
}

function changed(random: Random, date: Date): unknown[] {
  const setter = random.below(SETTERS.length);
  const [a, b, c] = [field(random), field(random), field(random)];
  return [
    setter,
    a,
    b,
    c,
    SETTERS[setter](date, a, b),
    Date.UTC(a, b, c, b, a, c, b),
    +new Date(a, b, c),
  ];
}

export function dates(random: Random): unknown[] {
  const date = anyDate(random);
  const written = random.pick(formats(date));
  const texts = [written, damage(random, written, PIECES), jumble(random, 7, PIECES)];
  const local = [date.getFullYear(), date.getDay(), date.getHours(), date.getTimezoneOffset()];
  const read = texts.map((text) => [text, Date.parse(text)]);
  return [date.getTime(), formats(date), local, read, changed(random, date)];
}
