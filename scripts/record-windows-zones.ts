// Writes runtime/kernel/c/windows/zone-keys.h from CLDR's table of Windows' time zones.
// Usage: node scripts/record-windows-zones.ts FOLDER, where that holds the npm package cldr-core.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

interface Mapping {
  mapZone: { _other: string; _type: string; _territory: string };
}

/** CLDR's code for the zone that stands for a key in every country. */
const WORLD = "001";

const file = join(process.argv[2], "supplemental/windowsZones.json");
const { version, windowsZones } = JSON.parse(readFileSync(file, "utf8")).supplemental;
const lines = (windowsZones.mapTimezones as Mapping[])
  .filter(({ mapZone }) => mapZone["_territory"] === WORLD)
  .map(({ mapZone }) => `    "${mapZone["_other"]}\\0${mapZone["_type"]}\\0"`);

writeFileSync(
  join(import.meta.dirname, "../runtime/kernel/c/windows/zone-keys.h"),
  `// Written by scripts/record-windows-zones.ts from Unicode CLDR ${version["_cldrVersion"]} (Unicode-3.0 licence).
#pragma once

// Each of Windows' names for a time zone, and then IANA's.
static const char zone_keys[] =
${lines.join("\n")};
`,
);
