import * as fs from "node:fs";
import { tmpdir } from "node:os";
import * as path from "node:path";
import { differenceFrom, NTS, NTS_FLAGS, run } from "../process.ts";
import { literalProgram } from "./literals.ts";

/** About as many as the optimiser's budget for one program lets it compile. */
const BATCH_SIZE = 60;
const LIMITS = { seconds: 600 };

/** Tries this many regular expression literals, and gives the number of programs that differ. */
export async function compareLiterals(seed: number, count: number): Promise<number> {
  let failures = 0;
  for (let batch = 0; batch * BATCH_SIZE < count; batch++) {
    const size = Math.min(BATCH_SIZE, count - batch * BATCH_SIZE);
    const difference = await compare(literalProgram(seed + batch, size));
    console.log(`${size} literals from seed ${seed + batch}: ${difference ?? "as in Node"}`);
    if (difference !== undefined) failures++;
  }
  return failures;
}

async function compare(source: string): Promise<string | undefined> {
  using folder = fs.mkdtempDisposableSync(path.join(tmpdir(), "nts-fuzz-"));
  const program = path.join(folder.path, "literals.mjs");
  fs.writeFileSync(program, source);
  const node = await run(process.execPath, [program], LIMITS);
  if (node.status !== 0) throw new Error(`Node ends with ${node.status}: ${node.stderr}`);
  return differenceFrom(
    node.stdout,
    await run(NTS, ["run", ...NTS_FLAGS, program, "--no-check", "--verify"], LIMITS),
  );
}
