// @opaque
// The formats that V8 accepts beyond the standard's, such as "Tue, 5 March 2024 4:30 PM EST". What
// a number means depends on the mark after it and on what has been read. Anything may come before
// the first number; after it, an unknown word, a stray sign or a stray ")" is an error.

import { DECIMAL_POINT, MINUS_SIGN } from "../number/characters.ts";
import { MONTH_NAMES } from "./format.ts";
import { type DateParts, PART_ABSENT } from "./parts.ts";
import {
  CLOSING_PARENTHESIS,
  COLON_MARK,
  type DateScanner,
  TOKEN_BLANK,
  TOKEN_END,
  TOKEN_NUMBER,
  TOKEN_WORD,
} from "./scanner.ts";

const ZONE_NAMES = slotsOf<string>([
  "Z",
  "UT",
  "UTC",
  "GMT",
  "EDT",
  "EST",
  "CDT",
  "CST",
  "MDT",
  "MST",
  "PDT",
  "PST",
]);
const ZONE_HOURS_BEHIND = int32sOf([0, 0, 0, 0, 4, 5, 5, 6, 6, 7, 7, 8]);

/** Each function here gives false if the text cannot be a date. */
export function readLeniently(scanner: DateScanner, parts: DateParts): boolean {
  while (scanner.kind !== TOKEN_END) if (!readToken(scanner, parts)) return false;
  return true;
}

function hasNumber(parts: DateParts): boolean {
  return parts.dayCount > 0 || parts.clockCount > 0;
}

function readToken(scanner: DateScanner, parts: DateParts): boolean {
  if (scanner.kind === TOKEN_NUMBER) return readNumber(scanner, parts);
  if (scanner.kind === TOKEN_WORD) return readWord(scanner, parts);
  if (scanner.isSign() && (parts.isUtc() || parts.clockCount > 0))
    return readOffset(scanner, parts);
  const isStray = scanner.isSign() || scanner.kind === CLOSING_PARENTHESIS;
  scanner.advance();
  return !(isStray && hasNumber(parts));
}

function readNumber(scanner: DateScanner, parts: DateParts): boolean {
  const value = scanner.takeNumber();
  if (scanner.skip(COLON_MARK)) return readAfterColon(scanner, parts, value);
  if (scanner.skip(DECIMAL_POINT) && parts.continuesClock(value)) {
    parts.addToClock(value);
    if (scanner.kind !== TOKEN_NUMBER) return false;
    parts.finishClock(scanner.takeMilliseconds());
    return true;
  }
  if (parts.continuesZone(value)) {
    parts.zoneMinutes = value;
    return true;
  }
  if (parts.continuesClock(value)) {
    parts.finishClock(value);
    return (
      scanner.kind === TOKEN_END ||
      scanner.kind === TOKEN_BLANK ||
      scanner.isSign() ||
      scanner.isWord("Z")
    );
  }
  scanner.skip(MINUS_SIGN);
  return parts.addToDay(value);
}

function readAfterColon(scanner: DateScanner, parts: DateParts, value: i32): boolean {
  // An hour and two colons stand for zero minutes.
  if (scanner.skip(COLON_MARK)) {
    return parts.clockCount === 0 && parts.addToClock(value) && parts.addToClock(0);
  }
  scanner.skip(DECIMAL_POINT);
  return parts.addToClock(value);
}

function readWord(scanner: DateScanner, parts: DateParts): boolean {
  const month = monthOfWord(scanner);
  const zone = zoneOfWord(scanner);
  const halfOfDay = scanner.isWord("AM") ? 0 : scanner.isWord("PM") ? 12 : PART_ABSENT;
  scanner.advance();
  if (month !== PART_ABSENT) {
    parts.namedMonth = month;
    scanner.skip(MINUS_SIGN);
  } else if (halfOfDay !== PART_ABSENT && parts.clockCount > 0) {
    parts.halfOfDay = halfOfDay;
  } else if (zone !== PART_ABSENT && hasNumber(parts)) {
    parts.setZone(-1, zone, 0);
  } else {
    return !hasNumber(parts) && scanner.kind !== TOKEN_NUMBER;
  }
  return true;
}

/** Only the first three letters count. */
function monthOfWord(scanner: DateScanner): i32 {
  for (let i = 0; i < 12; i++) if (scanner.startsWith(MONTH_NAMES, 3 * i, 3)) return i + 1;
  return PART_ABSENT;
}

function zoneOfWord(scanner: DateScanner): i32 {
  for (let i = 0; i < ZONE_NAMES.length; i++) {
    if (scanner.isWord(ZONE_NAMES[i])) return ZONE_HOURS_BEHIND[i];
  }
  return PART_ABSENT;
}

/** A sign, then hours and a colon, or one to four digits. */
function readOffset(scanner: DateScanner, parts: DateParts): boolean {
  const sign = scanner.takeSign();
  const width = scanner.kind === TOKEN_NUMBER ? scanner.width() : 0;
  const value = width === 0 ? 0 : scanner.takeNumber();
  if (scanner.kind === COLON_MARK) parts.setZone(sign, value, PART_ABSENT);
  else if (width === 1 || width === 2) parts.setZone(sign, value, 0);
  else if (width === 3 || width === 4) parts.setZone(sign, (value / 100) | 0, value % 100);
  else return false;
  return true;
}
