import * as fs from "node:fs";
import { tmpdir } from "node:os";
import * as path from "node:path";
import { PRINT } from "../grammar/core.ts";
import { differenceFrom, NTS, NTS_FLAGS, type Outcome, run } from "../process.ts";
import type { Mode } from "./modes.ts";
import type { Program } from "./referee.ts";

const BUILD_SECONDS = 1800;
const RUN_SECONDS = 30;

export interface Failure {
  /** Unknown for a build that fails without naming a place. */
  program: Program | undefined;
  kind: "build" | "crash" | "output";
  detail: string;
}

export interface Verdict {
  failures: Failure[];
  /** What the compiler says of its analysis. */
  analysis: string;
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
  const build = await run(NTS, [...words, ...mode.flags, ...NTS_FLAGS], limits);
  if (build.status !== 0) return { failures: [buildFailure(programs, build)], analysis: "unknown" };
  const failures: Failure[] = [];
  for (const [index, program] of programs.entries()) {
    const outcome = await run(executable, [`${index}`], { seconds: RUN_SECONDS });
    const detail = differenceFrom(program.expected, outcome);
    if (detail) failures.push({ program, kind: outcome.status === 0 ? "output" : "crash", detail });
  }
  return { failures, analysis: /analysis: (.*)/.exec(build.stderr)?.[1] ?? "cached" };
}

/**
 * Gives the entry, which runs the program whose number is its argument. `import()` would do that too,
 * but its namespaces are exotic objects, which blunt the analysis.
 */
export function writeBatch(programs: Program[], folder: string): string {
  const write = (file: string, text: string): string => {
    fs.writeFileSync(path.join(folder, file), text);
    return `import "./${file}";\n`;
  };
  const imports = programs.map(({ flavour, source }, index) =>
    write(`program${index}${flavour.extension}`, `if (chosen === "${index}") {\n${source}}\n`),
  );
  const harness = write("harness.ts", `globalThis.chosen = process.argv[2];\n${PRINT}`);
  write("main.ts", harness + imports.join(""));
  write("package.json", '{ "type": "module" }\n');
  return path.join(folder, "main.ts");
}

function buildFailure(programs: Program[], build: Outcome): Failure {
  const message = build.stderr.replaceAll(/^ *(\d+ ms|analysis:) .*\n/gm, "").trim();
  const named = /program(\d+)\./.exec(message);
  const program = named ? programs[Number(named[1])] : undefined;
  // Such as a missing C compiler, which is no finding.
  if (build.status === 1 && program === undefined) throw new Error(message);
  return { program, kind: "build", detail: `the build ends with ${build.status}: ${message}` };
}
