import * as path from "node:path";
import { ROOT } from "../process.ts";

/** A way to build a batch. */
export interface Mode {
  name: string;
  flags: string[];
  env: Record<string, string>;
}

const QUICK_C = { NTS_CC: path.join(ROOT, "fuzz/quick-cc.sh") };

const USUAL_MODES: Mode[] = [
  { name: "optimised", flags: [], env: {} },
  { name: "quick", flags: [], env: QUICK_C },
  { name: "validating", flags: ["--validate", "--stress-guards", "--verify"], env: QUICK_C },
  { name: "unoptimised", flags: ["-O0"], env: {} },
];

export const MODES: Mode[] = [
  ...USUAL_MODES,
  { name: "c", flags: ["--backend", "c"], env: {} },
  { name: "llvm", flags: ["--backend", "llvm"], env: {} },
];

/** The C compiler's optimiser would take half of all the time, so it sees one batch in five. */
export function usualModes(seed: number): Mode[] {
  const left = seed % 5 === 0 ? "quick" : "optimised";
  return USUAL_MODES.filter((mode) => mode.name !== left);
}
