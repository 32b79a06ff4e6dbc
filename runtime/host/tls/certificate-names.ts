// The names in a certificate, as Node shows them.

import { type Element, pairsOf } from "./der.ts";

export type Attributes = Record<string, string | string[] | undefined>;

// The kinds of GeneralName, in RFC 5280.
const EMAIL = 0x81;
const DNS = 0x82;
const URI = 0x86;
const IP_ADDRESS = 0x87;

const SHORT_NAMES = new Map([
  ["2.5.4.3", "CN"],
  ["2.5.4.4", "SN"],
  ["2.5.4.5", "serialNumber"],
  ["2.5.4.6", "C"],
  ["2.5.4.7", "L"],
  ["2.5.4.8", "ST"],
  ["2.5.4.9", "street"],
  ["2.5.4.10", "O"],
  ["2.5.4.11", "OU"],
  ["2.5.4.12", "title"],
  ["2.5.4.15", "businessCategory"],
  ["2.5.4.17", "postalCode"],
  ["2.5.4.42", "GN"],
  ["1.2.840.113549.1.9.1", "emailAddress"],
  ["0.9.2342.19200300.100.1.1", "UID"],
  ["0.9.2342.19200300.100.1.25", "DC"],
  ["1.3.6.1.4.1.311.60.2.1.2", "jurisdictionST"],
  ["1.3.6.1.4.1.311.60.2.1.3", "jurisdictionC"],
  ["1.3.6.1.5.5.7.48.1", "OCSP"],
  ["1.3.6.1.5.5.7.48.2", "CA Issuers"],
]);

function shortName(identifier: Element): string {
  const dotted = identifier.dotted();
  return SHORT_NAMES.get(dotted) ?? dotted;
}

/** An attribute that is there more than once has a list. */
export function attributesOf(name: Element): Attributes {
  const attributes: Attributes = Object.create(null);
  for (const attribute of name.members().flatMap((set) => set.members())) {
    const key = shortName(attribute.member(0));
    const value = attribute.member(1).text();
    const known = attributes[key];
    if (typeof known === "object") known.push(value);
    else attributes[key] = known === undefined ? value : [known, value];
  }
  return attributes;
}

function isPlain(character: string): boolean {
  return character >= " " && character <= "~" && !`"\\,'`.includes(character);
}

function escaped(character: string): string {
  if (isPlain(character) || character === "'") return character;
  if (character === '"' || character === "\\") return `\\${character}`;
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** A name that could pass for two in a list is quoted, as JSON. */
function listable(text: string): string {
  const characters = text.split("");
  return characters.every(isPlain) ? text : `"${characters.map(escaped).join("")}"`;
}

function addressOf(bytes: Uint8Array): string {
  if (bytes.length === 4) return bytes.join(".");
  if (bytes.length !== 16) return `<invalid length=${bytes.length}>`;
  return pairsOf(bytes)
    .map((pair) => pair.toString(16).toUpperCase())
    .join(":");
}

function generalName(name: Element): string {
  if (name.tag === DNS) return `DNS:${listable(name.text())}`;
  if (name.tag === IP_ADDRESS) return `IP Address:${addressOf(name.contents)}`;
  if (name.tag === URI) return `URI:${listable(name.text())}`;
  return name.tag === EMAIL ? `email:${listable(name.text())}` : "othername:<unsupported>";
}

export function alternativeNames(names: Element): string {
  return names.members().map(generalName).join(", ");
}

/** Where to learn more of the issuer. */
export function accessPoints(list: Element): Record<string, string[]> {
  const points: Record<string, string[]> = Object.create(null);
  for (const point of list.members()) {
    if (point.member(1).tag !== URI) continue;
    (points[`${shortName(point.member(0))} - URI`] ??= []).push(point.member(1).text());
  }
  return points;
}
