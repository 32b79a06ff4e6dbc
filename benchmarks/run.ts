// Builds, checks and times the benchmarks. See docs/performance.md, or run with --help.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { dirname } from "node:path";
import { warmLibraryCache } from "./runner/cache.ts";
import { generateProgram, GROWTH_MODULES } from "./runner/generated-program.ts";
import { measure, type Effort } from "./runner/measure.ts";
import { readOptions, type Options } from "./runner/options.ts";
import { LAST_RESULTS, SCRATCH } from "./runner/places.ts";
import { Failure, requireGnuTime } from "./runner/processes.ts";
import { HELLO, installPackages } from "./runner/programs.ts";
import { publish } from "./runner/publish.ts";
import { report } from "./runner/report.ts";
import { failuresIn, subtractStartUp, type Results, type Row } from "./runner/results.ts";
import {
  availableVariants,
  jvmVariants,
  providerVariants,
  type Variant,
} from "./runner/variants.ts";
import { measureWarm } from "./runner/warm.ts";

/** Start-up is short, so it needs more runs than a program to rise above the noise. */
const START_UP_ROUNDS_PER_ROUND = 20;

function measureStartUp(variants: Variant[], rounds: number): Row {
  const row = measure(HELLO, variants, { runs: rounds * START_UP_ROUNDS_PER_ROUND });
  const failures = failuresIn([row]);
  if (failures.length > 0) throw new Failure(failures.join("\n"));
  return row;
}

function measurePrograms(options: Options, variants: Variant[]): Pick<Results, "startUp" | "rows"> {
  const effort: Effort = {};
  if (options.parts.includes("builds")) effort.builds = effort.rebuilds = options.buildRounds;
  if (options.parts.includes("runs")) effort.runs = options.rounds;
  if (!effort.builds && !effort.runs) return { rows: [] };

  if (options.programs.some(({ group }) => group === "packages")) installPackages();
  const startUp = effort.runs ? measureStartUp(variants, effort.runs) : undefined;
  const rows = options.programs.map((program) => measure(program, variants, effort));
  return { startUp, rows: startUp ? rows.map((row) => subtractStartUp(row, startUp)) : rows };
}

function measureGrowth(options: Options, variants: Variant[]): Row[] {
  if (!options.parts.includes("growth")) return [];
  return GROWTH_MODULES.map((modules) =>
    measure(generateProgram(modules), variants, { builds: options.buildRounds }),
  );
}

function measureJvm({ parts, programs, rounds, ntsFlags }: Options): Row[] {
  if (!parts.includes("jvm")) return [];
  if (programs.some(({ group }) => group === "packages")) installPackages();
  return programs.map((program) => measureWarm(program, jvmVariants(ntsFlags), rounds));
}

function measureProviders({ parts, programs, rounds, ntsFlags }: Options): Row[] {
  if (!parts.includes("memory")) return [];
  if (programs.some(({ group }) => group === "packages")) installPackages();
  return programs.map((program) => measure(program, providerVariants(ntsFlags), { runs: rounds }));
}

function measureAll(options: Options): Results {
  requireGnuTime();
  const { variants, versions, skipped } = availableVariants(options.variants);
  const { parts, rounds, buildRounds, ntsFlags } = options;
  if (parts.includes("builds") || parts.includes("growth")) warmLibraryCache(variants);
  return {
    machine: `${availableParallelism()} cores of ${cpus()[0].model}`,
    variants: variants.map(({ name }) => name),
    versions,
    skipped,
    parts,
    rounds,
    buildRounds,
    ntsFlags,
    ...measurePrograms(options, variants),
    growth: measureGrowth(options, variants),
    jvm: measureJvm(options),
    memory: measureProviders(options),
  };
}

function measureAndSave(options: Options): Results {
  try {
    const results = measureAll(options);
    mkdirSync(dirname(LAST_RESULTS), { recursive: true });
    writeFileSync(LAST_RESULTS, JSON.stringify(results, null, 2));
    return results;
  } finally {
    rmSync(SCRATCH, { recursive: true, force: true });
  }
}

try {
  const options = readOptions(process.argv.slice(2));
  const results: Results = options.reuseLast
    ? JSON.parse(readFileSync(LAST_RESULTS, "utf8"))
    : measureAndSave(options);
  console.log(results.parts.map((part) => report(results, part)).join("\n\n"));
  if (options.write) publish(results);
  if (
    failuresIn([...results.rows, ...results.growth, ...results.jvm, ...results.memory]).length > 0
  )
    process.exitCode = 1;
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
}
