import type { Random } from "../random.ts";
import { attempt, damage, jumble } from "./inputs.ts";

const PIECES = [
  "a",
  "key",
  "0",
  "17",
  "plain ascii text",
  "__proto__",
  ...'"\\\n\x01\x7fé→😀\u2028',
  "\ud800",
];
const DEBRIS = [...'{}[],:"\\-+.eE01 \n\t\ufeffxun', "", "", "\\u00", "1e999", "-0", "null"];

function value(random: Random, depth: number): unknown {
  const kind = random.below(depth > 0 ? 7 : 4);
  if (kind === 0) return random.pick([true, false, null, undefined, NaN, -0]);
  if (kind === 1) return (random.below(2000) - 1000) * random.pick([1, 1, 0.1, 1e-9, 1e7, 1e25]);
  if (kind <= 3) return jumble(random, 3, PIECES);
  const items = Array.from({ length: random.below(5) }, () => value(random, depth - 1));
  // V8 can mistake an escaped key for an earlier one that holds a backslash.
  const name = (): string => jumble(random, 3, PIECES).replaceAll("\\", "/");
  return kind === 4 ? items : Object.fromEntries(items.map((item) => [name(), item]));
}

function revive(_key: string, item: unknown, context?: { source?: string }): unknown {
  return item === null ? undefined : (context?.source ?? item);
}

export function json(random: Random): unknown[] {
  const text =
    JSON.stringify(value(random, random.below(4)), null, random.pick([0, 0, 1, "\t"])) ?? "";
  const damaged = random.chance(0.1) ? jumble(random, 6, DEBRIS) : damage(random, text, DEBRIS);
  const reviver = random.pick([revive, undefined]);
  return [
    text,
    attempt(() => JSON.parse(text)),
    damaged,
    attempt(() => JSON.parse(damaged, reviver)),
  ];
}
