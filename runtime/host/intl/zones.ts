// The time zone of a formatter. The rules of a named one come from the system's database, or the executable's.

import { notImplemented } from "./locales.ts";
import { ZONE_IDS } from "./zone-ids.ts";

declare function hostCarriesZones(): boolean;
declare function hostAccess(path: string, mode: number): number;
declare function intlLocalZoneSetting(): string | null;
declare function intlLocalZoneIdentifier(): string;
declare function intlZoneOffset(setting: string | null, time: number): number;

export interface Zone {
  /** As it was given, or as the system calls it. */
  name: string;
  /** In milliseconds, if it never changes. */
  fixedOffset: number | undefined;
  /** Otherwise, the value of TZ that selects it. */
  setting: string | null;
  isLocal: boolean;
  /** Whether it is reported as UTC, yet named after Greenwich. */
  isGreenwich?: boolean;
}

const DATABASE = "/usr/share/zoneinfo/";
const MS_PER_MINUTE = 60_000;
const GREENWICH = ["etc/gmt+0", "etc/gmt-0", "etc/gmt0", "etc/greenwich", "greenwich"];

let namesByLowerCase: Map<string, string[]> | undefined;

function indexNames(): Map<string, string[]> {
  const index = new Map<string, string[]>();
  for (const line of ZONE_IDS.trim().split("\n")) {
    const names = line.split(" ");
    for (const name of names) index.set(name.toLowerCase(), names);
  }
  return index;
}

/** All the names of the zone, first the one that Node reports. */
export function synonymsOf(name: string): string[] | undefined {
  if (name === "UTC" || name === "Etc/UTC") return ["UTC"];
  namesByLowerCase ??= indexNames();
  return namesByLowerCase.get(name.toLowerCase());
}

export function localZone(): Zone {
  const name = intlLocalZoneIdentifier();
  return { name, fixedOffset: undefined, setting: intlLocalZoneSetting(), isLocal: true };
}

/** Hours and minutes, as in +05, +0530 or +05:30. */
function offsetZone(text: string): Zone | undefined {
  const digits = text[3] === ":" && text.length === 6 ? text.replace(":", "") : text;
  const isDigits = digits
    .slice(1)
    .split("")
    .every((digit) => digit >= "0" && digit <= "9");
  if (!"+-".includes(text[0]) || !isDigits || ![3, 5].includes(digits.length)) return undefined;
  const [hours, minutes] = [digits.slice(1, 3), digits.slice(3) || "00"];
  if (+hours > 23 || +minutes > 59) return undefined;
  const size = (+hours * 60 + +minutes) * MS_PER_MINUTE;
  const isBehind = text[0] === "-" && size > 0;
  return fixedZone(`${isBehind ? "-" : "+"}${hours}:${minutes}`, isBehind ? -size : size);
}

function fixedZone(name: string, fixedOffset: number): Zone {
  return { name, fixedOffset, setting: null, isLocal: false };
}

export function namedZone(text: string, api: string): Zone {
  const ofOffset = offsetZone(text.replace("\u2212", "-"));
  if (ofOffset) return ofOffset;
  const names = synonymsOf(text);
  if (names === undefined) throw new RangeError(`Invalid time zone specified: ${text}`);
  if (names[0] === "UTC")
    return { ...fixedZone("UTC", 0), isGreenwich: GREENWICH.includes(text.toLowerCase()) };
  if (hostCarriesZones())
    return { name: names[0], fixedOffset: undefined, setting: names[0], isLocal: false };
  // Systems leave out some of the older names, and the C library takes a missing file for UTC.
  const file = names.map((name) => DATABASE + name).find((path) => hostAccess(path, 0) === 0);
  if (file) return { name: names[0], fixedOffset: undefined, setting: ":" + file, isLocal: false };
  throw notImplemented(api, `the option timeZone: ${text}`, `${DATABASE} lacks it; install tzdata`);
}

export function reportedName(zone: Zone, api: string): string {
  const name = zone.isLocal ? synonymsOf(zone.name)?.[0] : zone.name;
  if (name !== undefined) return name;
  const help = "pass the option timeZone, or run with a TZ such as UTC or Europe/Paris";
  throw notImplemented(api, `the local time zone "${zone.name}"`, help);
}

/** How many milliseconds the zone is ahead of UTC. */
export function offsetAt(zone: Zone, time: number, api: string): number {
  if (zone.fixedOffset !== undefined) return zone.fixedOffset;
  // Builds of the database disagree about earlier times, for which it promises nothing.
  if (time < 0 && !zone.isLocal) {
    const help = "pass an offset, such as -05:00";
    throw notImplemented(api, `the option timeZone: ${zone.name} before 1970`, help);
  }
  return intlZoneOffset(zone.setting, time);
}
