// Writes the English names that Node gives to each zone of the system's tzdata.zi: the library's
// date/zone-table.ts and the host's intl/renamed-zones.ts. Run it with Node 24 and LC_ALL=C.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { databaseNames } from "./zone-database.ts";

/** A zone's name, and a time at which it has that name. */
interface Sample {
  zone: string;
  time: number;
  name: string;
}

/** Those of the GNU C library's English locales. */
const REGIONS = "AG AU BW CA DK GB HK IE IL IN NG NZ PH SC SG US ZA ZM ZW".split(" ");
const STEP = 14 * 86_400_000;
const END = Date.UTC(2038);
/** As in the host's zone-names.ts. */
const NAMES_HOLD_FROM = Date.UTC(2017);
const HEADER = `// Written by scripts/record-zone-names.ts. The names are those of Unicode's CLDR.\n`;

function nameAt(time: number): string {
  return new Date(time).toTimeString().replace(/^.*?\((.*)\)$/, "$1");
}

/** The standard name and the daylight one: that which clocks most often go forward into. */
function samplesOf(zone: string): Sample[] {
  process.env.TZ = zone;
  const standard = { zone, time: 0, name: nameAt(0) };
  let other = standard;
  let votes = 0;
  for (let time = STEP, previous = standard.name; time < END; time += STEP) {
    const name = nameAt(time);
    if (name === previous) continue;
    const advance = new Date(time - STEP).getTimezoneOffset() - new Date(time).getTimezoneOffset();
    votes += Math.sign(advance) * (name === standard.name ? -1 : 1);
    if (name !== standard.name) other = { zone, time, name };
    previous = name;
  }
  return votes >= 0 ? [standard, other] : [other, standard];
}

/** `Intl` gives the name that a zone had at the time, where a date's text gives today's. */
function isRenamed(zone: string): boolean {
  process.env.TZ = zone;
  const format = new Intl.DateTimeFormat("en", { timeZoneName: "long" });
  for (let time = NAMES_HOLD_FROM; time < END; time += STEP) {
    if (!format.format(time).endsWith(", " + nameAt(time))) return true;
  }
  return false;
}

/** Rows of a locale, an American name and the locale's own. Only a new process can change its locale. */
function regionalRows(region: string, samples: Sample[]): string[][] {
  const program = `${nameAt}
    const samples = JSON.parse(fs.readFileSync(0));
    JSON.stringify(samples.map(({ zone, time }) => ((process.env.TZ = zone), nameAt(time))))`;
  const env = { LC_ALL: "en_" + region };
  const input = JSON.stringify(samples);
  const names = JSON.parse(`${execFileSync(process.execPath, ["-p", program], { env, input })}`);
  const own = new Map<string, string>();
  samples.forEach(({ name }, i) => {
    if ((own.get(name) ?? names[i]) !== names[i]) throw new Error(`${region} splits ${name}`);
    own.set(name, names[i]);
  });
  return [...own].filter(([usual, name]) => usual !== name).map((pair) => [env.LC_ALL, ...pair]);
}

/** Merges the rows that differ only in their first column. */
function table(name: string, rows: string[][]): string {
  const groups = Map.groupBy(rows, (row) => row.slice(1).join());
  const lines = [...groups.values()].map((group) => {
    const cells = [group.map(([first]) => first).join(" "), ...group[0].slice(1)];
    return `  ${cells.map((cell) => JSON.stringify(cell)).join(", ")},\n`;
  });
  return `// prettier-ignore\nexport const ${name} = slotsOf<string>([\n${lines.join("")}]);\n`;
}

function write(path: string, text: string): void {
  writeFileSync(new URL("../runtime/" + path, import.meta.url), text);
}

// Node misreads TZ=Eire as an abbreviation, and gives it a fixed offset.
const zones = databaseNames()
  .filter((zone) => zone !== "Eire")
  .sort();
const pairs = zones.map(samplesOf);
const zoneRows = pairs.map(([{ zone, name }, daylight]) => [
  zone,
  name,
  daylight.name === name ? "" : daylight.name,
]);
const regional = REGIONS.flatMap((region) => regionalRows(region, pairs.flat()));

write(
  "library/es/date/zone-table.ts",
  `// @opaque
${HEADER}
export const ENGLISH_LOCALES =
  "C POSIX en ${REGIONS.map((region) => "en_" + region).join(" ")}";

/** Each row is some zones, their standard name, and their daylight name if they have another. */
${table("TIME_ZONE_ROWS", zoneRows)}
/** Each row is some locales, an American name, and what they say instead. */
${table("REGIONAL_NAME_ROWS", regional)}`,
);
write(
  "host/intl/renamed-zones.ts",
  `${HEADER}
/** The zones that have not always had their present names since 2017. */
export const RENAMED_ZONES = \`\n${zones.filter(isRenamed).join("\n")}\n\`;\n`,
);
