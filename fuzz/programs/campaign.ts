import * as fs from "node:fs";
import * as path from "node:path";
import { type Flavour, FLAVOURS, ROTATION } from "../grammar/flavours.ts";
import { ROOT } from "../process.ts";
import { Random } from "../random.ts";
import { type Failure, judge, writeBatch } from "./batch.ts";
import { generate } from "./generator.ts";
import { type Mode, usualModes } from "./modes.ts";
import { type Program, referee } from "./referee.ts";
import { shrink } from "./shrinker.ts";

export interface Campaign {
  /** That of the first batch. Each further batch has the next. */
  seed: number;
  count: number;
  batchSize: number;
  /** Unless these two are given, a batch's seed chooses them. */
  flavour: string | undefined;
  modes: Mode[] | undefined;
  jobs: number;
  shrinks: boolean;
}

/** Gives the number of failures. */
export async function runCampaign(campaign: Campaign): Promise<number> {
  const count = Math.ceil(campaign.count / campaign.batchSize);
  const seeds = Array.from({ length: count }, (_, index) => campaign.seed + index).values();
  let failures = 0;
  async function work(): Promise<void> {
    for (const seed of seeds) {
      const found = await runBatch(seed, campaign);
      failures += found;
    }
  }
  await Promise.all(Array.from({ length: campaign.jobs }, work));
  console.log(
    `${count * campaign.batchSize} programs from seed ${campaign.seed}: ${failures} failures`,
  );
  return failures;
}

async function runBatch(seed: number, campaign: Campaign): Promise<number> {
  const name = campaign.flavour ?? ROTATION[seed % ROTATION.length];
  const flavour = FLAVOURS[name];
  const programs = await generateBatch(new Random(seed), flavour, campaign.batchSize);
  let count = 0;
  for (const mode of campaign.modes ?? usualModes(seed)) {
    const label = `seed ${seed}, ${name}, ${mode.name}`;
    const { failures, analysis } = await judge(programs, mode);
    console.log(`${label}: ${failures.length} failures; analysis ${analysis}`);
    if (flavour.mustStayPrecise && analysis.startsWith("coarse")) {
      console.log("  this batch should have kept the precise analysis");
      count++;
    }
    if (failures.length > 0)
      await report(failures, programs, mode, `${seed}-${mode.name}`, campaign);
    count += failures.length;
  }
  return count;
}

export async function generateBatch(
  random: Random,
  flavour: Flavour,
  size: number,
): Promise<Program[]> {
  const themes = flavour.themes(random);
  const programs: Program[] = [];
  while (programs.length < size) {
    const program = await referee(generate(random, themes), flavour);
    if (typeof program !== "string") programs.push(program);
  }
  return programs;
}

/** One fault often shows in many programs, so only the shortest of a batch's is shrunk. */
async function report(
  failures: Failure[],
  programs: Program[],
  mode: Mode,
  name: string,
  campaign: Campaign,
): Promise<void> {
  for (const { program, detail } of failures) {
    console.log(`  ${program ? `program ${programs.indexOf(program)}` : "the batch"}: ${detail}`);
  }
  console.log(`  saved in ${save(programs, name)}`);
  if (!campaign.shrinks) return;
  const length = (failure: Failure): number => failure.program?.source.length ?? 0;
  const [shortest] = failures.toSorted((a, b) => length(a) - length(b));
  const trial = async (batch: Program[]): Promise<Failure[]> => (await judge(batch, mode)).failures;
  const { program, neighbours } = await shrink(shortest, programs, trial);
  console.log(`  shrunk as program 0 of ${save([program, ...neighbours], `${name}-shrunk`)}`);
}

function save(programs: Program[], name: string): string {
  const folder = path.join(ROOT, "target/fuzz", name);
  fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(folder, { recursive: true });
  return path.relative(process.cwd(), writeBatch(programs, folder));
}
