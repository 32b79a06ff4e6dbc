// What a run found, and the arithmetic on it. Times are in milliseconds, and the rest in bytes.

export const PARTS = ["runs", "builds", "growth", "jvm", "memory"] as const;
export type Part = (typeof PARTS)[number];

export type Metric =
  | "time"
  | "memory"
  | "pause"
  | "size"
  | "buildTime"
  | "buildMemory"
  | "rebuildTime"
  | "warmTime"
  | "coldTime";
export type Outcome = Partial<Record<Metric, number>> & { failure?: string };

export interface Row {
  name: string;
  group: string;
  /** By variant. A reference in another language has none for most programs. */
  outcomes: Record<string, Outcome>;
}

export interface Results {
  machine: string;
  variants: string[];
  versions: string[];
  skipped: string[];
  parts: Part[];
  rounds: number;
  buildRounds: number;
  ntsFlags: string[];
  startUp?: Row;
  rows: Row[];
  growth: Row[];
  jvm: Row[];
  memory: Row[];
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function geometricMean(values: number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

export function figure(row: Row, variant: string, metric: Metric): number | undefined {
  return row.outcomes[variant]?.[metric];
}

export function divide(ours: number | undefined, theirs: number | undefined): number | undefined {
  return ours === undefined || theirs === undefined ? undefined : ours / theirs;
}

export function variantsWith(metric: Metric, variants: string[], rows: Row[]): string[] {
  return variants.filter((variant) =>
    rows.some((row) => figure(row, variant, metric) !== undefined),
  );
}

export function rowsOf(results: Results, part: Part): Row[] {
  return part === "runs" || part === "builds" ? results.rows : results[part];
}

export function byGroup(rows: Row[]): [string, Row[]][] {
  return [...Map.groupBy(rows, ({ group }) => group)];
}

export function subtractStartUp(row: Row, startUp: Row): Row {
  const outcomes = structuredClone(row.outcomes);
  for (const [variant, outcome] of Object.entries(outcomes)) {
    if (outcome.time !== undefined) outcome.time -= figure(startUp, variant, "time") ?? 0;
  }
  return { ...row, outcomes };
}

/** One line for each. The whole message was printed when it happened. */
export function failuresIn(rows: Row[]): string[] {
  return rows.flatMap(({ name, outcomes }) =>
    Object.entries(outcomes).flatMap(([variant, { failure }]) =>
      failure ? `${name} under ${variant}: ${failure.split("\n")[0]}` : [],
    ),
  );
}
