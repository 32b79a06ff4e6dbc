// Telling IP addresses from other text.

const IPV6_GROUPS = 8;
const LONGEST_IPV4 = 15;

function isDigit(unit: number): boolean {
  return unit >= 0x30 && unit <= 0x39;
}

function isHexDigit(unit: number): boolean {
  return isDigit(unit) || ((unit | 0x20) >= 0x61 && (unit | 0x20) <= 0x66);
}

function isZoneUnit(unit: number): boolean {
  const isLetter = (unit | 0x20) >= 0x61 && (unit | 0x20) <= 0x7a;
  return isLetter || isDigit(unit) || unit === 0x2d || unit === 0x2e || unit === 0x3a;
}

function consistsOf(text: string, test: (unit: number) => boolean): boolean {
  for (let i = 0; i < text.length; i++) if (!test(text.charCodeAt(i))) return false;
  return text !== "";
}

function isOctet(text: string): boolean {
  return consistsOf(text, isDigit) && (text.length === 1 || text[0] !== "0") && +text <= 255;
}

export function isIPv4(input: unknown): boolean {
  const text = `${input}`;
  if (text.length > LONGEST_IPV4) return false;
  const parts = text.split(".");
  return parts.length === 4 && parts.every(isOctet);
}

/** NaN if one is malformed. The last two may be written as an IPv4 address. */
function countGroups(text: string, isLast: boolean): number {
  if (text === "") return 0;
  const groups = text.split(":");
  const isDotted = isLast && isIPv4(groups[groups.length - 1]);
  if (isDotted) groups.pop();
  const isValid = groups.every((group) => group.length <= 4 && consistsOf(group, isHexDigit));
  return isValid ? groups.length + (isDotted ? 2 : 0) : NaN;
}

export function isIPv6(input: unknown): boolean {
  let text = `${input}`;
  const zone = text.indexOf("%");
  if (zone >= 0 && !consistsOf(text.slice(zone + 1), isZoneUnit)) return false;
  if (zone >= 0) text = text.slice(0, zone);
  const gap = text.indexOf("::");
  if (gap < 0) return countGroups(text, true) === IPV6_GROUPS;
  return (
    countGroups(text.slice(0, gap), false) + countGroups(text.slice(gap + 2), true) < IPV6_GROUPS
  );
}

export function isIP(input: unknown): number {
  return isIPv4(input) ? 4 : isIPv6(input) ? 6 : 0;
}
