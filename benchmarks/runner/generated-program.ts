// Writes a program of any size, to show how the cost of a build grows.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SCRATCH } from "./places.ts";
import { run } from "./processes.ts";
import type { Program } from "./programs.ts";

/** A module has about 50 lines. */
export const GROWTH_MODULES = [20, 200];

/** Every module uses these, so the types that meet in them grow with the program. */
const SHARED = `export interface Ledger {
  total(): number;
  describe(): string;
}

export function groupBy<T>(items: T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

export function audit(ledger: Ledger): number {
  return ledger.total() + ledger.describe().length;
}
`;

/** Names and constants depend on the number, so that no two modules compile to the same code. */
function moduleText(n: number): string {
  return `import { audit, groupBy, type Ledger } from "./shared.ts";

interface Entry${n} {
  id: number;
  kind: "sale" | "refund" | "fee";
  amount${n}: number;
  note?: string;
}

class Ledger${n} implements Ledger {
  private readonly entries: Entry${n}[] = [];

  add(entry: Entry${n}): void {
    if (entry.amount${n} < ${n % 5}) throw new RangeError(\`entry \${entry.id} of ${n} is too small\`);
    this.entries.push(entry.id % ${2 + (n % 7)} ? entry : { ...entry, note: "checked ${n}" });
  }

  total(): number {
    let sum = 0;
    for (const { kind, amount${n} } of this.entries) {
      if (kind === "sale") sum += amount${n};
      else if (kind === "refund") sum -= amount${n} >> 1;
      else sum += ${n + 1};
    }
    return sum;
  }

  describe(): string {
    const noted = this.entries.filter((entry) => entry.note !== undefined);
    const largestFirst = noted.sort((a, b) => b.amount${n} - a.amount${n});
    return [...groupBy(largestFirst, (entry) => entry.kind)]
      .map(([kind, group]) => \`\${kind} in ${n}: \${group[0].id} of \${group.length}\`)
      .join(", ");
  }
}

export function run${n}(seed: number): number {
  const ledger = new Ledger${n}();
  let refused = 0;
  for (let id = 0; id < ${20 + (n % 30)}; id++) {
    const kind = id % 5 === 0 ? "fee" : id % 3 === 0 ? "refund" : "sale";
    try {
      ledger.add({ id, kind, amount${n}: (seed + id * ${n + 3}) % 97 });
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      refused++;
    }
  }
  return Math.abs(audit(ledger)) + refused;
}
`;
}

function mainText(numbers: number[]): string {
  return [
    ...numbers.map((n) => `import { run${n} } from "./module-${n}.ts";`),
    "let checksum = 1;",
    ...numbers.map((n) => `checksum = (checksum * 31 + run${n}(checksum)) % 1_000_003;`),
    "console.log(checksum);\n",
  ].join("\n");
}

export function generateProgram(modules: number): Program {
  const name = `${modules}-modules`;
  const folder = join(SCRATCH, name);
  const main = join(folder, `${name}.ts`);
  const numbers = Array.from({ length: modules }, (_, n) => n);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "shared.ts"), SHARED);
  for (const n of numbers) writeFileSync(join(folder, `module-${n}.ts`), moduleText(n));
  writeFileSync(main, mainText(numbers));
  return { name, group: "generated", folder, expected: run([process.execPath, main]).output };
}
