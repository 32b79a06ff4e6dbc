// International domain names, by UTS 46. Where Node's parser checks less than the standard asks, so
// does this: the rule for directions applies to each label alone and spares the last character of a
// left-to-right one, and only a label's first joiner counts.

import { decodePunycode, encodePunycode } from "./punycode.ts";

declare function urlMapDomain(text: string): string;
declare function urlDomainTraits(point: number): number;

// The bits of DomainTables.java. A character with none of DIRECTIONS is left-to-right.
const MARK = 1;
const VIRAMA = 2;
const JOINS_FOLLOWING = 4;
const JOINS_PRECEDING = 8;
const RIGHT_TO_LEFT = 16;
const ARABIC_NUMBER = 32;
const EUROPEAN_NUMBER = 64;
const NON_SPACING = 128;
const NEUTRAL = 256;
const SEPARATOR = 512;
const NUMBERS = ARABIC_NUMBER | EUROPEAN_NUMBER;
const DIRECTIONS = RIGHT_TO_LEFT | NUMBERS | NON_SPACING | NEUTRAL | SEPARATOR;

const NON_JOINER = 0x200c;
const JOINER = 0x200d;
const DISALLOWED = "\ufffd";
const PREFIX = "xn--";

function isAscii(text: string): boolean {
  for (let i = 0; i < text.length; i++) if (text.charCodeAt(i) > 0x7f) return false;
  return true;
}

function codePointsOf(text: string): number[] {
  const points: number[] = [];
  for (const character of text) points.push(character.codePointAt(0)!);
  return points;
}

function textOf(points: number[]): string {
  let text = "";
  for (const point of points) text += String.fromCodePoint(point);
  return text;
}

function joinerIsValid(point: number, traits: number[], at: number): boolean {
  if (at > 0 && (traits[at - 1] & VIRAMA) !== 0) return true;
  return (
    point === NON_JOINER &&
    traits.slice(0, at).some((bits) => (bits & JOINS_FOLLOWING) !== 0) &&
    traits.slice(at + 1).some((bits) => (bits & JOINS_PRECEDING) !== 0)
  );
}

function directionsAreValid(traits: number[]): boolean {
  const directions = traits.map((bits) => bits & DIRECTIONS);
  const last = directions.findLastIndex((bits) => bits !== NON_SPACING);
  const present = directions.reduce((all, bits) => all | bits, 0);
  if (last < 0) return false;
  if ((present & (RIGHT_TO_LEFT | ARABIC_NUMBER)) === 0) return true;
  if (directions[0] === 0) {
    const foreign = RIGHT_TO_LEFT | ARABIC_NUMBER | SEPARATOR;
    return directions.slice(0, last).every((bits) => (bits & foreign) === 0);
  }
  if (directions.includes(0) || (present & SEPARATOR) !== 0) return false;
  return (present & NUMBERS) !== NUMBERS && (directions[last] & (RIGHT_TO_LEFT | NUMBERS)) !== 0;
}

function labelIsValid(points: number[]): boolean {
  const traits = points.map((point) => urlDomainTraits(point));
  if ((traits[0] & MARK) !== 0) return false;
  const joiner = points.findIndex((point) => point === JOINER || point === NON_JOINER);
  return joiner < 0 ? directionsAreValid(traits) : joinerIsValid(points[joiner], traits, joiner);
}

function decodeLabel(label: string): number[] | null {
  const isEncoded = label.startsWith(PREFIX) && !label.startsWith(PREFIX, PREFIX.length);
  return isEncoded && isAscii(label) ? decodePunycode(label.slice(PREFIX.length)) : null;
}

function encodedLabelIsValid(label: string): boolean {
  const points = decodeLabel(label);
  if (points === null) return false;
  const text = textOf(points);
  if (isAscii(text) || text.includes(DISALLOWED)) return false;
  return urlMapDomain(text) === text && labelIsValid(points);
}

function labelToAscii(label: string): string | null {
  if (label.startsWith(PREFIX)) return encodedLabelIsValid(label) ? label : null;
  if (isAscii(label)) return label;
  const points = codePointsOf(label);
  const encoded = labelIsValid(points) ? encodePunycode(points) : null;
  return encoded === null ? null : PREFIX + encoded;
}

/** Empty if the name is not valid. */
export function domainToAscii(domain: string): string {
  const mapped = isAscii(domain) ? domain.toLowerCase() : urlMapDomain(domain);
  if (isAscii(mapped) && !mapped.includes(PREFIX)) return mapped;
  if (mapped.includes(DISALLOWED)) return "";
  const labels = mapped.split(".").map(labelToAscii);
  return labels.includes(null) ? "" : labels.join(".");
}

function labelToUnicode(label: string): string {
  const points = decodeLabel(label);
  return points === null || points.length === 0 ? label : textOf(points);
}

export function domainToText(domain: string): string {
  return domain.split(".").map(labelToUnicode).join(".");
}
