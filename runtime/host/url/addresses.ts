// IPv4 and IPv6 hosts. Each parser gives the host's canonical text, or null.

import { hexValue, isDigit } from "./percent.ts";

const IPV6_PIECES = 8;

/** NaN if there is a character that is not a digit. */
function parseDigits(text: string, radix: number): number {
  let value = 0;
  for (let i = 0; i < text.length; i++) {
    const digit = hexValue(text.charCodeAt(i));
    if (digit < 0 || digit >= radix) return NaN;
    value = value * radix + digit;
  }
  return value;
}

function parseIpv4Number(text: string): number {
  if (text === "") return NaN;
  if (text.startsWith("0x")) return parseDigits(text.slice(2), 16);
  return parseDigits(text, text.startsWith("0") ? 8 : 10);
}

function withoutFinalDot(host: string): string {
  return host.endsWith(".") ? host.slice(0, -1) : host;
}

/** The host is in lower case. */
export function endsInNumber(host: string): boolean {
  const name = withoutFinalDot(host);
  const label = name.slice(name.lastIndexOf(".") + 1);
  if (!isDigit(label.charCodeAt(0))) return false;
  return parseDigits(label, 10) >= 0 || parseIpv4Number(label) >= 0;
}

export function parseIpv4(host: string): string | null {
  const numbers = withoutFinalDot(host).split(".").map(parseIpv4Number);
  let address = numbers.pop()!;
  if (numbers.length > 3 || !(address < 2 ** (32 - 8 * numbers.length))) return null;
  for (let i = 0; i < numbers.length; i++) {
    if (!(numbers[i] <= 255)) return null;
    address += numbers[i] << (24 - 8 * i);
  }
  return `${address >>> 24}.${(address >>> 16) & 255}.${(address >>> 8) & 255}.${address & 255}`;
}

function parseDottedPieces(text: string): number[] | null {
  const parts = text.split(".");
  const octets = parts.map((part) => parseDigits(part, 10));
  const isCanonical = octets.every((octet, i) => octet <= 255 && `${octet}` === parts[i]);
  if (octets.length !== 4 || !isCanonical) return null;
  return [octets[0] * 256 + octets[1], octets[2] * 256 + octets[3]];
}

/** Only the run that ends the address may end in dotted form. */
function parsePieces(text: string, isLast: boolean): number[] | null {
  const parts = text === "" ? [] : text.split(":");
  const isDotted = isLast && parts.length > 0 && parts[parts.length - 1].includes(".");
  const dotted = isDotted ? parseDottedPieces(parts.pop()!) : [];
  const pieces = parts.map((part) =>
    part === "" || part.length > 4 ? NaN : parseDigits(part, 16),
  );
  return dotted === null || pieces.includes(NaN) ? null : pieces.concat(dotted);
}

/** The text is what stands between the brackets. */
export function parseIpv6(text: string): string | null {
  const gap = text.indexOf("::");
  const head = parsePieces(gap < 0 ? text : text.slice(0, gap), gap < 0);
  const tail = parsePieces(gap < 0 ? "" : text.slice(gap + 2), true);
  if (head === null || tail === null) return null;
  const omitted = IPV6_PIECES - head.length - tail.length;
  if (gap < 0 ? omitted !== 0 : omitted < 1) return null;
  for (let i = 0; i < omitted; i++) head.push(0);
  return `[${serializeIpv6(head.concat(tail))}]`;
}

/** Leaves out the first of the longest runs of two or more zeros. */
function serializeIpv6(pieces: number[]): string {
  let gapEnd = 0;
  let gapLength = 0;
  for (let i = 0, run = 0; i < IPV6_PIECES; i++) {
    run = pieces[i] === 0 ? run + 1 : 0;
    if (run <= gapLength) continue;
    gapEnd = i + 1;
    gapLength = run;
  }
  const digits = pieces.map((piece) => piece.toString(16));
  if (gapLength < 2) return digits.join(":");
  return digits.slice(0, gapEnd - gapLength).join(":") + "::" + digits.slice(gapEnd).join(":");
}
