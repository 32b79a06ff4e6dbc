import { readFileSync } from "node:fs";

/** The names of the zones and links in the system's time zone database. */
export function databaseNames(): string[] {
  const lines = readFileSync("/usr/share/zoneinfo/tzdata.zi", "utf8").split("\n");
  return lines
    .map((line) => line.split(" "))
    .flatMap(([kind, first, second]) => (kind === "Z" ? [first] : kind === "L" ? [second] : []));
}
