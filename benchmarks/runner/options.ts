// The command line.

import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { LAST_RESULTS } from "./places.ts";
import { Failure } from "./processes.ts";
import { allPrograms, GROUPS, type Program } from "./programs.ts";
import { PARTS, type Part } from "./results.ts";
import { allVariants, type Variant } from "./variants.ts";

export interface Options {
  programs: Program[];
  variants: Variant[];
  parts: Part[];
  rounds: number;
  buildRounds: number;
  ntsFlags: string[];
  write: boolean;
  reuseLast: boolean;
}

const VARIANT_NAMES = allVariants([]).map(({ name }) => name);
const USAGE = `Usage: node benchmarks/run.ts [PROGRAM…] [OPTION…] [-- FLAG…]

  --groups LIST     Of ${GROUPS.join(",")}.
  --variants LIST   Of ${VARIANT_NAMES.join(",")}. The first is compared with the rest.
  --measure LIST    Of ${PARTS.join(",")}. Naming programs or groups leaves growth out.
  --rounds N        Timed runs of each program (default 5).
  --build-rounds N  Timed builds of each program (default 1).
  --write           Rewrite the figures in docs/performance.md, and draw the chart.
  --last            Measure nothing, and use the results of the last run.
  -- FLAG…          Pass these flags to nts build.

A list has commas between its names, and defaults to all of them.
NTS, BUN and CXX name the commands to use for ./nts, bun and clang++.`;

const FLAGS = {
  groups: { type: "string" },
  variants: { type: "string" },
  measure: { type: "string" },
  rounds: { type: "string", default: "5" },
  "build-rounds": { type: "string", default: "1" },
  write: { type: "boolean", default: false },
  last: { type: "boolean", default: false },
  help: { type: "boolean", short: "h" },
} as const;

export function readOptions(args: string[]): Options {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const ntsFlags = args.slice(end + 1);
  const { values, positionals } = parse(args.slice(0, end));
  if (values.help) {
    console.log(USAGE);
    process.exit(0);
  }
  const narrowed = positionals.length > 0 || values.groups !== undefined;
  if (values.write && narrowed) throw new Failure("--write publishes every program, so name none");
  if (values.last && !existsSync(LAST_RESULTS)) throw new Failure("--last found no earlier run");
  const usualParts = PARTS.filter((part) => part !== "growth" || !narrowed);
  return {
    programs: choosePrograms(positionals, values.groups?.split(",")),
    variants: choose(values.variants?.split(","), allVariants(ntsFlags), ({ name }) => name),
    parts: choose(values.measure?.split(",") ?? usualParts, PARTS, String),
    rounds: count("--rounds", values.rounds),
    buildRounds: count("--build-rounds", values["build-rounds"]),
    ntsFlags,
    write: values.write,
    reuseLast: values.last,
  };
}

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: FLAGS, allowPositionals: true });
  } catch (error) {
    throw new Failure(`${(error as Error).message}\n\n${USAGE}`);
  }
}

function choosePrograms(names: string[], groups: string[] | undefined): Program[] {
  const wanted = choose(groups, GROUPS, String);
  const inGroups = allPrograms().filter(({ group }) => wanted.includes(group));
  return choose(names.length > 0 ? names : undefined, inGroups, ({ name }) => name);
}

/** The named items in the order of their names, or all of them. */
function choose<T>(
  names: string[] | undefined,
  all: readonly T[],
  nameOf: (item: T) => string,
): T[] {
  if (!names) return [...all];
  return [...new Set(names)].map((name) => {
    const item = all.find((each) => nameOf(each) === name);
    if (!item) throw new Failure(`'${name}' is not one of ${all.map(nameOf).join(", ")}`);
    return item;
  });
}

function count(option: string, text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new Failure(`${option} takes a whole number above 0`);
  return Number(text);
}
