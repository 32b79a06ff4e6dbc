// What the option `timeZoneName` shows.

import { notImplemented } from "./locales.ts";
import { RENAMED_ZONES } from "./renamed-zones.ts";
import { offsetAt, reportedName, synonymsOf, type Zone } from "./zones.ts";

declare function intlZoneName(id: string, setting: string | null, time: number): string | null;

/** We hold each zone's present names. Some had others before this. */
const NAMES_HOLD_FROM = 2017;

/** American English abbreviates the names that start so, and gives an offset for the others. */
const ABBREVIATED = ["Atlantic", "Eastern", "Central", "Mountain", "Pacific"];

function twoDigits(value: number): string {
  return `${value}`.padStart(2, "0");
}

function offsetText(offset: number, isLong: boolean): string {
  const total = Math.abs(offset) / 1000;
  const [hours, minutes, seconds] = [
    Math.floor(total / 3600),
    Math.floor(total / 60) % 60,
    total % 60,
  ];
  let text = (offset < 0 ? "GMT-" : "GMT+") + (isLong ? twoDigits(hours) : hours);
  if (isLong || minutes > 0 || seconds > 0) text += ":" + twoDigits(minutes);
  return seconds > 0 ? text + ":" + twoDigits(seconds) : text;
}

function abbreviation(name: string, id: string): string | undefined {
  if (name === "Coordinated Universal Time") return "UTC";
  if (name === "Greenwich Mean Time") return "GMT";
  const [region, season] = name.split(" ");
  if (season !== "Standard" && season !== "Daylight") return undefined;
  if (region === "Alaska") return `AK${season[0]}T`;
  if (region === "Hawaii-Aleutian" && id === "America/Adak") return `HA${season[0]}T`;
  const isKnown = ABBREVIATED.includes(region) || region === "Hawaii-Aleutian";
  return isKnown ? `${region[0]}${season[0]}T` : undefined;
}

/** Null if we do not hold it. */
function fullName(zone: Zone, time: number, api: string): string | null {
  const id = reportedName(zone, api);
  if (zone.isGreenwich) return "Greenwich Mean Time";
  // Node reports a local GMT as UTC, yet does not always call it so.
  if (id === "UTC") return zone.name.endsWith("UTC") ? "Coordinated Universal Time" : null;
  if (zone.fixedOffset === 0) return "Greenwich Mean Time";
  if (zone.fixedOffset !== undefined) return offsetText(zone.fixedOffset, true);
  if (time < Date.UTC(NAMES_HOLD_FROM)) return null;
  const synonyms = synonymsOf(id) ?? [];
  if (synonyms.some((name) => RENAMED_ZONES.includes(`\n${name}\n`))) return null;
  const names = synonyms.map((name) => intlZoneName(name, zone.setting, time));
  return names.find(Boolean) ?? null;
}

export function zoneNameAt(zone: Zone, time: number, width: string, api: string): string {
  const offset = offsetAt(zone, time, api);
  if (width.endsWith("Offset")) return offsetText(offset, width === "longOffset");
  const name = width.endsWith("Generic") ? null : fullName(zone, time, api);
  if (name === null) {
    const what = `the option timeZoneName: ${width} in ${zone.name} at ${new Date(time).toISOString()}`;
    throw notImplemented(api, what, 'ask for "shortOffset" or "longOffset"');
  }
  return width === "long"
    ? name
    : (abbreviation(name, reportedName(zone, api)) ?? offsetText(offset, false));
}
