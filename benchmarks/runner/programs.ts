// Finds the programs. Each is NAME.ts in its group's folder, with what Node prints in NAME.out.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { BENCHMARKS, ROOT } from "./places.ts";
import { run } from "./processes.ts";

export interface Program {
  name: string;
  group: string;
  folder: string;
  expected: string;
}

export const GROUPS = ["programs", "kernels", "packages"];
export const HELLO = load("start-up", "hello");

export function allPrograms(): Program[] {
  return GROUPS.flatMap((group) =>
    readdirSync(join(BENCHMARKS, group))
      .filter((file) => file.endsWith(".ts"))
      .toSorted()
      .map((file) => load(group, basename(file, ".ts"))),
  );
}

export function installPackages(): void {
  run([join(ROOT, "scripts", "prepare-packages.sh")]);
}

function load(group: string, name: string): Program {
  const folder = join(BENCHMARKS, group);
  return { name, group, folder, expected: readFileSync(join(folder, `${name}.out`), "utf8") };
}
