import * as fs from "node:fs";
import { tmpdir } from "node:os";
import * as path from "node:path";
import { NTS, NTS_FLAGS, run } from "../process.ts";
import { SUBJECTS } from "./subjects.ts";

const PRINTER = path.join(import.meta.dirname, "print-cases.ts");
const SECONDS = 1800;
/** In cases. A run's output is held in memory. */
const LONGEST_RUN = 50_000;
const MOST_SHOWN = 5;
/** With summer time north and south, odd offsets, and none at all. Their rules have long been settled. */
const ZONES = ["UTC", "America/New_York", "Europe/London", "Australia/Sydney", "Asia/Kolkata"];

interface Run {
  subject: string;
  seed: number;
  count: number;
  zone: string;
}

/** Tries this many inputs of each subject, and gives the number that differ. */
export async function compareParsers(seed: number, count: number): Promise<number> {
  using folder = fs.mkdtempDisposableSync(path.join(tmpdir(), "nts-fuzz-"));
  const executable = path.join(folder.path, "print-cases");
  const build = await run(NTS, ["build", PRINTER, "-o", executable, "--no-check", ...NTS_FLAGS], {
    seconds: SECONDS,
  });
  if (build.status !== 0) throw new Error(`the build ends with ${build.status}: ${build.stderr}`);
  let differences = 0;
  for (const subject of SUBJECTS.keys()) {
    for (const each of runsOf(subject, seed, count)) differences += await compare(executable, each);
  }
  console.log(`${count} inputs of each subject from seed ${seed}: ${differences} differ`);
  return differences;
}

function runsOf(subject: string, seed: number, count: number): Run[] {
  const zones = subject === "dates" ? ZONES : ["UTC"];
  const length = Math.max(zones.length, Math.ceil(count / LONGEST_RUN));
  return Array.from({ length }, (_, i) => ({
    subject,
    seed: seed + i,
    count: Math.ceil(count / length),
    zone: zones[i % zones.length],
  }));
}

async function compare(executable: string, { subject, seed, count, zone }: Run): Promise<number> {
  const words = [subject, `${seed}`, `${count}`];
  const limits = { seconds: SECONDS, env: { TZ: zone, LC_ALL: "C" } };
  const node = await run(process.execPath, [PRINTER, ...words], limits);
  if (node.status !== 0) throw new Error(`Node ends with ${node.status}: ${node.stderr}`);
  const ours = await run(executable, words, limits);
  const got = ours.stdout.split("\n");
  const differing = node.stdout
    .split("\n")
    .flatMap((wanted, i) => (wanted === got[i] ? [] : [[wanted, got[i]]]));
  console.log(`${subject}, seed ${seed}, TZ=${zone}: ${differing.length} of ${count} differ`);
  const shortest = differing.sort((a, b) => a[0].length - b[0].length).slice(0, MOST_SHOWN);
  for (const [wanted, line] of shortest) console.log(`  Node: ${wanted}\n  nts:  ${line}`);
  if (ours.status === 0) return differing.length;
  console.log(`  ends with ${ours.status}: ${ours.stderr}`);
  return Math.max(differing.length, 1);
}
