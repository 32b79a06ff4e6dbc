// Writes runtime/host/intl/zone-ids.ts: the names of time zones that Node accepts, which are those
// of the system's tzdata.zi and a few of ICU's own. Run it with Node 24, then format the file.

import { writeFileSync } from "node:fs";
import { databaseNames } from "./zone-database.ts";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const RETIRED = ["Canada/East-Saskatchewan", "US/Pacific-New"];
const SYSTEM_V =
  "AST4 AST4ADT CST6 CST6CDT EST5 EST5EDT HST10 MST7 MST7MDT PST8 PST8PDT YST9 YST9YDT";

const HEADER = `// Written by scripts/record-time-zones.ts. The names are those of the IANA database and of ICU.

/** A line for each zone: the name that Node reports, and then the others that it accepts. */
`;

function reportedName(timeZone: string): string | undefined {
  try {
    return new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

const candidates = new Set([
  ...Intl.supportedValuesOf("timeZone"),
  ...databaseNames(),
  ...RETIRED,
  ...SYSTEM_V.split(" ").map((name) => "SystemV/" + name),
  ...LETTERS.flatMap((first) => LETTERS.map((second) => first + second + "T")),
]);
const lines = [...Map.groupBy([...candidates].sort(), reportedName)]
  .filter(([reported]) => reported !== undefined)
  .map(([reported, names]) => [...new Set([reported, ...names])].join(" "));

writeFileSync(
  new URL("../runtime/host/intl/zone-ids.ts", import.meta.url),
  `${HEADER}export const ZONE_IDS = \`\n${lines.sort().join("\n")}\n\`;\n`,
);
