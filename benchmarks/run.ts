// Builds each program in programs/, and times it against the Node that runs this script.
//
//   node benchmarks/run.ts [NAME…]

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";

const ROUNDS = 5;
const START_UP_ROUNDS = 300;
const programs = join(import.meta.dirname, "programs");
const compiler = join(import.meta.dirname, "..", "nts");
const scratch = mkdtempSync(join(tmpdir(), "nts-benchmarks-"));

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Median milliseconds of each command. They run in turns, so that noise falls on all alike. */
function race(commands: string[][], expected: string, rounds: number): number[] {
  const times = commands.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    commands.forEach(([file, ...args], index) => {
      const start = performance.now();
      const output = execFileSync(file, args, { encoding: "utf8" });
      times[index].push(performance.now() - start);
      if (output !== expected) throw new Error(`${file} printed the wrong output`);
    });
  }
  return times.map(median);
}

function build(source: string): string {
  const executable = join(scratch, basename(source, ".ts"));
  execFileSync(compiler, ["build", source, "-o", executable], { stdio: "inherit" });
  return executable;
}

function kilobytes(file: string): string {
  return (statSync(file).size / 1024).toFixed(0);
}

/** Reports on hello world, and gives the start-up times of nts and Node. */
function measureStartUp(): number[] {
  const source = join(scratch, "hello.ts");
  writeFileSync(source, 'console.log("hello");\nexport {};\n');
  const inC = join(scratch, "hello-c");
  const input = '#include <stdio.h>\nint main(void) { puts("hello"); }\n';
  execFileSync("cc", ["-O2", "-x", "c", "-", "-o", inC], { input });
  const hello = build(source);
  const [ours, theirs] = race([[hello], [inC]], "hello\n", START_UP_ROUNDS);
  console.log(`Hello world: ${kilobytes(hello)} KB, ${(ours / theirs).toFixed(2)} of C's time\n`);
  return race([[hello], [process.execPath, source]], "hello\n", 2 * ROUNDS);
}

function measure(name: string, [ourStart, nodeStart]: number[]): number {
  const source = join(programs, `${name}.ts`);
  const executable = build(source);
  const expected = readFileSync(join(programs, `${name}.out`), "utf8");
  const [ours, node] = race([[executable], [process.execPath, source]], expected, ROUNDS);
  const ratio = (ours - ourStart) / (node - nodeStart);
  console.log(`| ${name} | ${ratio.toFixed(2)} | ${kilobytes(executable)} |`);
  return ratio;
}

try {
  const all = readdirSync(programs).filter((file) => file.endsWith(".ts"));
  const names =
    process.argv.length > 2 ? process.argv.slice(2) : all.map((f) => basename(f, ".ts"));
  const startUp = measureStartUp();
  console.log("| Program | Time over Node's | Size, KB |\n| --- | --: | --: |");
  const logarithms = names.map((name) => Math.log(measure(name, startUp)));
  const mean = Math.exp(logarithms.reduce((a, b) => a + b) / names.length);
  console.log(`| Geometric mean | ${mean.toFixed(2)} | |`);
} finally {
  rmSync(scratch, { recursive: true });
}
