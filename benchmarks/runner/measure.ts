// Takes one program through all variants.

import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Contestant } from "./contestant.ts";
import { SCRATCH } from "./places.ts";
import type { Program } from "./programs.ts";
import type { Row } from "./results.ts";
import type { Variant } from "./variants.ts";

/** How many of each to time. Whatever is left out, the program is built and its output checked. */
export interface Effort {
  builds?: number;
  runs?: number;
  rebuilds?: number;
}

export function measure(program: Program, variants: Variant[], effort: Effort): Row {
  const { name, group, expected } = program;
  console.error(`measuring ${name}`);
  // The rebuild edits the source, so all work is on a copy.
  const folder = join(SCRATCH, "program");
  rmSync(folder, { recursive: true, force: true });
  cpSync(program.folder, folder, { recursive: true });
  const all = variants.flatMap((variant) => enter(variant, folder, name) ?? []);

  if (effort.builds) inTurns(all, effort.builds, (each) => each.timeBuild());
  else inTurns(all, 1, (each) => each.build());
  inTurns(all, 1, (each) => each.weigh(expected));
  inTurns(all, effort.runs ?? 0, (each) => each.timeRun(expected));
  const rebuilders = all.filter(({ variant }) => variant.rebuilds);
  if (effort.rebuilds)
    timeRebuilds(rebuilders, effort.rebuilds, join(folder, `${name}.ts`), expected);

  const outcomes = Object.fromEntries(all.map((each) => [each.variant.name, each.outcome()]));
  return { name, group, outcomes };
}

function enter(variant: Variant, folder: string, name: string): Contestant | undefined {
  const output = join(folder, `built-by-${variant.name}`);
  const plan = variant.plan(folder, name, output);
  return plan && new Contestant(variant, plan, `${output}-cache`);
}

/** Every contestant takes the step once in a round, so that noise falls on all alike. */
function inTurns(all: Contestant[], rounds: number, step: (each: Contestant) => void): void {
  for (let round = 0; round < rounds; round++) {
    for (const contestant of all) contestant.attempt(step);
  }
}

/** The new line goes first, since an edit usually moves the code after it. */
function timeRebuilds(all: Contestant[], rounds: number, source: string, expected: string): void {
  const original = readFileSync(source, "utf8");
  for (let round = 1; round <= rounds; round++) {
    writeFileSync(source, `console.log("edit ${round}");\n${original}`);
    inTurns(all, 1, (each) => each.timeRebuild());
  }
  inTurns(all, 1, (each) => each.check(`edit ${rounds}\n${expected}`));
}
