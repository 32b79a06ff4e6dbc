// Writes each part of the results as Markdown, for the terminal and the docs alike.

import { failuresIn, rowsOf, type Metric, type Part, type Results } from "./results.ts";
import { comparisonTable, growthTable, jvmTable, providerTable, startUpTable } from "./tables.ts";

type Section = [title: string, table: string | undefined];

export function report(results: Results, part: Part): string {
  const failures = failuresIn(rowsOf(results, part));
  return [
    conditions(results, part),
    ...sections(results, part).flatMap(([title, table]) => (table ? [`### ${title}`, table] : [])),
    ...failures.map((failure) => `Failed: ${failure}.`),
  ].join("\n\n");
}

function sections(
  { variants, rows, startUp, growth, jvm, memory }: Results,
  part: Part,
): Section[] {
  const compare = (metric: Metric) => comparisonTable(metric, variants, rows);
  switch (part) {
    case "runs":
      return [
        ["Time", compare("time")],
        ["Peak memory", compare("memory")],
        ["Size", compare("size")],
        ["Start-up", startUp && startUpTable(variants, startUp)],
      ];
    case "builds":
      return [
        ["Build time", compare("buildTime")],
        ["Rebuild after a one-line edit", compare("rebuildTime")],
      ];
    case "growth":
      return [["A program ten times as large", growthTable(variants, growth)]];
    case "jvm":
      return [["Warm and cold", jvmTable(jvm)]];
    case "memory":
      return [["The two providers", providerTable(memory)]];
  }
}

function conditions(results: Results, part: Part): string {
  const { machine, versions, skipped, ntsFlags } = results;
  const sentences = [
    `Measured on ${machine}, with ${versions.join(", ")}.`,
    `Rounds: ${part === "builds" || part === "growth" ? results.buildRounds : results.rounds}.`,
  ];
  if (ntsFlags.length > 0) sentences.push(`Flags for nts: \`${ntsFlags.join(" ")}\`.`);
  if (skipped.length > 0) sentences.push(`Skipped, as not installed: ${skipped.join(", ")}.`);
  return sentences.join("\n");
}
