// Puts the results in docs/performance.md. Each part has its own markers, and is rewritten only if it
// was measured.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BASELINE, drawChart } from "./chart.ts";
import { ROOT } from "./places.ts";
import { Failure, run } from "./processes.ts";
import { allPrograms } from "./programs.ts";
import { report } from "./report.ts";
import { rowsOf, type Part, type Results } from "./results.ts";

const PAGE = join(ROOT, "docs", "performance.md");
const CHART = "performance.svg";

export function publish(results: Results): void {
  refuseIncomplete(results);
  let page = readFileSync(PAGE, "utf8");
  for (const part of results.parts) {
    const picture = part === "runs" ? `![Each variant's time over Node's](${CHART})\n\n` : "";
    page = replacePart(page, part, picture + report(results, part));
  }
  if (results.parts.includes("runs")) writeFileSync(join(ROOT, "docs", CHART), drawChart(results));
  writeFileSync(PAGE, page);
  run([join(ROOT, "scripts", "format.sh"), PAGE]);
}

/** A table of some programs could leave out the ones that we lose. */
function refuseIncomplete(results: Results): void {
  const { parts, variants } = results;
  for (const part of parts.filter((each) => each !== "growth")) {
    const measured = new Set(rowsOf(results, part).map(({ name }) => name));
    const missing = allPrograms().find(({ name }) => !measured.has(name));
    if (missing)
      throw new Failure(`--write needs every program, and ${missing.name} was not measured`);
  }
  if (parts.includes("runs") && !variants.includes(BASELINE)) {
    throw new Failure(`--write needs the variant ${BASELINE}, for the chart`);
  }
}

function replacePart(page: string, part: Part, content: string): string {
  const opening = `<!-- begin ${part} -->`;
  const closing = `<!-- end ${part} -->`;
  const start = page.indexOf(opening);
  const end = page.indexOf(closing, start);
  if (start < 0 || end < 0) throw new Failure(`${PAGE} lacks ${opening} or ${closing}`);
  return `${page.slice(0, start)}${opening}\n\n${content}\n\n${page.slice(end)}`;
}
