// Compares what nts makes of generated programs and inputs with what Node does. See docs/testing.md.
import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import { FLAVOURS } from "./grammar/flavours.ts";
import { compareLiterals } from "./parsers/compare-literals.ts";
import { compareParsers } from "./parsers/compare.ts";
import { OWN_ARGUMENTS } from "./process.ts";
import { runCampaign } from "./programs/campaign.ts";
import { MODES } from "./programs/modes.ts";

const USAGE = `usage: node fuzz/main.ts programs [--seed N] [--count N] [--batch N] [--jobs N] [--no-shrink]
           [--flavour ${Object.keys(FLAVOURS).join("|")}] [--mode ${MODES.map((mode) => mode.name).join("|")}]
       node fuzz/main.ts parsers|literals [--seed N] [--count N]
Either may end with -- and flags for nts, such as -- --memory rc-cycle.`;

function refuse(cause: string): never {
  console.error(`error: ${cause}\n${USAGE}`);
  process.exit(2);
}

function parseOptions() {
  try {
    return parseArgs({
      args: OWN_ARGUMENTS,
      allowPositionals: true,
      allowNegative: true,
      options: {
        seed: { type: "string", default: `${randomInt(1e9)}` },
        count: { type: "string" },
        batch: { type: "string", default: "200" },
        jobs: { type: "string", default: "1" },
        flavour: { type: "string" },
        mode: { type: "string", multiple: true },
        shrink: { type: "boolean", default: true },
      },
    });
  } catch (error) {
    refuse(error instanceof Error ? error.message : String(error));
  }
}

function positive(text: string): number {
  return /^[1-9]\d{0,8}$/.test(text) ? Number(text) : refuse(`'${text}' is not a positive integer`);
}

function start({ values, positionals }: ReturnType<typeof parseOptions>): Promise<number> {
  const seed = positive(values.seed);
  if (positionals.join() === "parsers")
    return compareParsers(seed, positive(values.count ?? "50000"));
  if (positionals.join() === "literals")
    return compareLiterals(seed, positive(values.count ?? "600"));
  if (positionals.join() !== "programs")
    refuse("say whether to test programs, parsers or literals");
  if (values.flavour && !Object.hasOwn(FLAVOURS, values.flavour))
    refuse(`no flavour is called '${values.flavour}'`);
  const count = positive(values.count ?? "1000");
  return runCampaign({
    seed,
    count,
    batchSize: Math.min(count, positive(values.batch)),
    flavour: values.flavour,
    modes: values.mode?.map(
      (name) => MODES.find((mode) => mode.name === name) ?? refuse(`no mode is called '${name}'`),
    ),
    jobs: positive(values.jobs),
    shrinks: values.shrink,
  });
}

if (!process.versions.node.startsWith("24.")) {
  refuse(`the referee is Node 24, and this is Node ${process.versions.node}`);
}
process.exitCode = (await start(parseOptions())) > 0 ? 1 : 0;
