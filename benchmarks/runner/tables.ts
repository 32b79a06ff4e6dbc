// Lays figures out as Markdown tables.

import {
  byGroup,
  divide,
  figure,
  geometricMean,
  variantsWith,
  type Metric,
  type Row,
} from "./results.ts";

const MILLISECONDS = { name: "ms", size: 1 };
const SECONDS = { name: "s", size: 1000 };
const KILOBYTES = { name: "KB", size: 1 << 10 };
const MEGABYTES = { name: "MB", size: 1 << 20 };
const UNITS: Record<Metric, { name: string; size: number }> = {
  time: MILLISECONDS,
  memory: MEGABYTES,
  pause: MILLISECONDS,
  size: KILOBYTES,
  buildTime: SECONDS,
  buildMemory: MEGABYTES,
  rebuildTime: SECONDS,
  warmTime: MILLISECONDS,
  coldTime: MILLISECONDS,
};

/** The figures of the first variant that has any, and their ratios to those of each other one. */
export function comparisonTable(
  metric: Metric,
  variants: string[],
  rows: Row[],
): string | undefined {
  const [subject, ...peers] = variantsWith(metric, variants, rows);
  if (subject === undefined) return undefined;
  const ratio = (row: Row, peer: string) =>
    divide(figure(row, subject, metric), figure(row, peer, metric));
  const programLine = (row: Row) => [
    row.name,
    amount(row, subject, metric),
    ...peers.map((peer) => (row.outcomes[peer]?.failure ? "failed" : decimal(ratio(row, peer)))),
  ];
  const meanLine = (group: string, members: Row[]) => [
    `**Mean of ${group}**`,
    "",
    ...peers.map((peer) => mean(members.map((row) => ratio(row, peer)))),
  ];
  return table(
    ["Program", `${subject}, ${UNITS[metric].name}`, ...peers.map((peer) => `÷ ${peer}`)],
    byGroup(rows).flatMap(([group, members]) => [
      ...members.map(programLine),
      meanLine(group, members),
    ]),
  );
}

export function jvmTable(rows: Row[]): string {
  const columns: [Metric, string][] = [
    ["warmTime", "node"],
    ["warmTime", "java"],
    ["coldTime", "node"],
    ["coldTime", "java"],
  ];
  const ratio = (row: Row, [metric, peer]: [Metric, string]) =>
    divide(figure(row, "nts-jvm", metric), figure(row, peer, metric));
  return table(
    ["Program", "Warm, ms", "Cold, ms", "Warm ÷ node", "Warm ÷ java", "Cold ÷ node", "Cold ÷ java"],
    byGroup(rows).flatMap(([group, members]) => [
      ...members.map((row) => [
        row.name,
        amount(row, "nts-jvm", "warmTime"),
        amount(row, "nts-jvm", "coldTime"),
        ...columns.map((column) => decimal(ratio(row, column))),
      ]),
      [
        `**Mean of ${group}**`,
        "",
        "",
        ...columns.map((column) => mean(members.map((row) => ratio(row, column)))),
      ],
    ]),
  );
}

export function providerTable(rows: Row[]): string {
  const metrics: Metric[] = ["time", "memory", "pause"];
  const ratio = (row: Row, metric: Metric) =>
    divide(figure(row, "rc-cycle", metric), figure(row, "tracing", metric));
  const programLine = (row: Row) => [
    row.name,
    ...metrics.map(
      (metric) => `${amount(row, "rc-cycle", metric)} / ${amount(row, "tracing", metric)}`,
    ),
    decimal(ratio(row, "time")),
    decimal(ratio(row, "memory")),
    decimal(ratio(row, "size")),
  ];
  const meanLine = (group: string, members: Row[]) => [
    `**Mean of ${group}**`,
    ...metrics.map(() => ""),
    ...(["time", "memory", "size"] as const).map((metric) =>
      mean(members.map((row) => ratio(row, metric))),
    ),
  ];
  return table(
    [
      "rc-cycle / tracing",
      "Time, ms",
      "Peak memory, MB",
      "Longest pause, ms",
      "Time",
      "Memory",
      "Size",
    ],
    byGroup(rows).flatMap(([group, members]) => [
      ...members.map(programLine),
      meanLine(group, members),
    ]),
  );
}

export function startUpTable(variants: string[], hello: Row): string {
  const metrics: Metric[] = ["time", "memory", "size"];
  return table(
    ["Variant", "Time, ms", "Peak memory, MB", "Size, KB"],
    variants.map((variant) => [
      variant,
      ...metrics.map((metric) => amount(hello, variant, metric)),
    ]),
  );
}

export function growthTable(variants: string[], [small, large]: Row[]): string {
  const line = (variant: string, metric: Metric, label: string) => [
    `${variant}, ${label}, ${UNITS[metric].name}`,
    amount(small, variant, metric),
    amount(large, variant, metric),
    decimal(divide(figure(large, variant, metric), figure(small, variant, metric))),
  ];
  return table(
    ["Build", small.name, large.name, "Growth"],
    variantsWith("buildTime", variants, [small, large]).flatMap((variant) => [
      line(variant, "buildTime", "time"),
      line(variant, "buildMemory", "memory"),
    ]),
  );
}

function amount(row: Row, variant: string, metric: Metric): string {
  if (row.outcomes[variant]?.failure) return "failed";
  return decimal(divide(figure(row, variant, metric), UNITS[metric].size));
}

/** Says so if it covers only some of the group, lest a failure flatter it. */
function mean(ratios: (number | undefined)[]): string {
  const known = ratios.filter((ratio) => ratio !== undefined);
  if (known.length === 0) return "";
  const coverage = known.length < ratios.length ? ` (${known.length} of ${ratios.length})` : "";
  return `**${decimal(geometricMean(known))}**${coverage}`;
}

function decimal(value: number | undefined): string {
  if (value === undefined) return "";
  if (value < 0.1) return value.toPrecision(2);
  return value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0);
}

/** Padded, so that it reads in a terminal too. All columns but the first are set to the right. */
function table(head: string[], body: string[][]): string {
  const widths = head.map((_, column) =>
    Math.max(...[head, ...body].map((cells) => cells[column].length)),
  );
  const rule = widths.map((width, column) => (column ? ":" : "").padStart(width, "-"));
  const pad = (cell: string, column: number) =>
    column ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return [head, rule, ...body].map((cells) => `| ${cells.map(pad).join(" | ")} |`).join("\n");
}
