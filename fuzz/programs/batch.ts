import * as fs from "node:fs";
import { tmpdir } from "node:os";
import * as path from "node:path";
import { PRINT } from "../grammar/core.ts";
import { differenceFrom, NTS, type Outcome, ROOT, run } from "../process.ts";
import type { Program } from "./referee.ts";

const BUILD_SECONDS = 1800;
const RUN_SECONDS = 30;

export interface Mode {
  name: string;
  flags: string[];
  env: Record<string, string>;
}

export const MODES: Mode[] = [
  { name: "optimised", flags: [], env: {} },
  {
    name: "validating",
    flags: ["--validate", "--stress-guards", "--verify"],
    env: { NTS_CC: path.join(ROOT, "fuzz/quick-cc.sh") },
  },
  { name: "unoptimised", flags: ["-O0"], env: {} },
];

export interface Failure {
  /** Unknown for a build that fails without naming a place. */
  program: Program | undefined;
  kind: "build" | "crash" | "output";
  detail: string;
}

export interface Verdict {
  failures: Failure[];
  /** What the compiler says of its analysis, if it ran one. */
  analysis: string | undefined;
}

/** Builds the programs into one executable, and runs it once for each of them. */
export async function judge(programs: Program[], mode: Mode): Promise<Verdict> {
  using folder = fs.mkdtempDisposableSync(path.join(tmpdir(), "nts-fuzz-"));
  const executable = path.join(folder.path, "batch");
  const words = [
    "build",
    writeBatch(programs, folder.path),
    "-o",
    executable,
    "--no-check",
    "--times",
  ];
  const limits = { seconds: BUILD_SECONDS, env: mode.env };
  const build = await run(NTS, [...words, ...mode.flags], limits);
  if (process.env.FUZZ_TIMES) console.log(build.stderr);
  if (build.status !== 0) return { failures: [buildFailure(programs, build)], analysis: undefined };
  const failures: Failure[] = [];
  for (const [index, program] of programs.entries()) {
    const outcome = await run(executable, [`${index}`], { seconds: RUN_SECONDS });
    const detail = differenceFrom(program.expected, outcome);
    if (detail) failures.push({ program, kind: outcome.status === 0 ? "output" : "crash", detail });
  }
  return { failures, analysis: /analysis: (.*)/.exec(build.stderr)?.[1] };
}

/** Gives the entry, which runs the program whose number is its argument. */
export function writeBatch(programs: Program[], folder: string): string {
  const cases = programs.map((program, index) => {
    const file = `program${index}${program.flavour.extension}`;
    fs.writeFileSync(path.join(folder, file), program.source);
    return `  case "${index}": import("./${file}"); break;\n`;
  });
  fs.writeFileSync(path.join(folder, "package.json"), '{ "type": "module" }\n');
  const entry = path.join(folder, "main.ts");
  fs.writeFileSync(entry, `${PRINT}switch (process.argv[2]) {\n${cases.join("")}}\n`);
  return entry;
}

function buildFailure(programs: Program[], build: Outcome): Failure {
  const message = build.stderr.replaceAll(/^ *(\d+ ms|analysis:) .*\n/gm, "").trim();
  const named = /program(\d+)\./.exec(message);
  const program = named ? programs[Number(named[1])] : undefined;
  return { program, kind: "build", detail: `the build ends with ${build.status}: ${message}` };
}
