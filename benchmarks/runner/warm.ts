// Times programs on the JVM, from a cold start and once the JIT has compiled them.

import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BENCHMARKS, SCRATCH } from "./places.ts";
import { Failure, run, type Command } from "./processes.ts";
import type { Program } from "./programs.ts";
import { repeating } from "./repeating.ts";
import { median, type Outcome, type Row } from "./results.ts";
import type { Plan, Variant } from "./variants.ts";

const UNTIMED_ROUNDS = 2;
const ROUND_TIME = /^round took ([\d.E]+)\n/gm;
const REPEAT = join(BENCHMARKS, "runner", "Repeat.java");

export function measureWarm(program: Program, variants: Variant[], rounds: number): Row {
  const { name, group } = program;
  console.error(`measuring ${name}, cold and warm`);
  const folder = join(SCRATCH, "program");
  rmSync(folder, { recursive: true, force: true });
  cpSync(program.folder, folder, { recursive: true });
  const source = join(folder, `${name}.ts`);
  writeFileSync(source, repeating(readFileSync(source, "utf8")));

  const outcomes: Record<string, Outcome> = {};
  for (const variant of variants) {
    const plan = variant.plan(folder, name, join(folder, `built-by-${variant.name}`));
    try {
      if (plan) outcomes[variant.name] = time(prepare(variant, plan), program.expected, rounds);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      outcomes[variant.name] = { failure: error.message };
    }
  }
  return { name, group, outcomes };
}

function prepare(variant: Variant, plan: Plan): Command {
  if (variant.name !== "java") {
    if (plan.build) run(plan.build);
    return plan.run;
  }
  run([...(plan.build ?? []), REPEAT]);
  return plan.run.toSpliced(-1, 0, "Repeat");
}

function time(command: Command, expected: string, rounds: number): Outcome {
  const repeat = (count: number) => {
    const finished = run(command, { ROUNDS: `${count}` });
    const printed = finished.output.replace(ROUND_TIME, "");
    if (printed !== expected.repeat(count)) throw new Failure(`wrong output: ${printed}`);
    return finished;
  };
  const times = [...repeat(UNTIMED_ROUNDS + rounds).output.matchAll(ROUND_TIME)];
  return {
    warmTime: median(times.slice(UNTIMED_ROUNDS).map(([, text]) => Number(text))),
    coldTime: repeat(1).milliseconds,
  };
}
