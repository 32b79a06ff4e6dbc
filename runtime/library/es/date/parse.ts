// @opaque
// Date.parse. It reads the standard's format for as long as the text fits it, and hands the rest to
// the lenient rules. Once a "T" has followed the date, only the standard's format will do.

import { DECIMAL_POINT, MINUS_SIGN } from "../number/characters.ts";
import { readLeniently } from "./lenient.ts";
import { DateParts } from "./parts.ts";
import { COLON_MARK, DateScanner, TOKEN_END, TOKEN_NUMBER } from "./scanner.ts";

export function parseDate(text: string): number {
  const scanner = new DateScanner(text);
  const parts = new DateParts();
  if (readIsoDay(scanner, parts)) {
    parts.isIso = scanner.kind === TOKEN_END || scanner.isWord("T");
  }
  if (!parts.isIso) return readLeniently(scanner, parts) ? parts.time() : NaN;
  if (scanner.kind === TOKEN_END) {
    parts.setZone(1, 0, 0);
    return parts.time();
  }
  scanner.advance();
  const isValid = readIsoClock(scanner, parts) && readIsoZone(scanner, parts);
  return isValid && scanner.kind === TOKEN_END ? parts.time() : NaN;
}

/** YYYY[-MM[-DD]]. What it has read stays in `parts` even if it fails. */
function readIsoDay(scanner: DateScanner, parts: DateParts): boolean {
  if (scanner.isSign()) {
    const sign = scanner.takeSign();
    if (!scanner.isNumber(6, 0, 999999)) return false;
    const year = scanner.takeNumber();
    if (sign < 0 && year === 0) return false;
    parts.addToDay(sign * year);
  } else {
    if (!scanner.isNumber(4, 0, 9999)) return false;
    parts.addToDay(scanner.takeNumber());
  }
  while (parts.dayCount < 3 && scanner.skip(MINUS_SIGN)) {
    if (!scanner.isNumber(2, 1, parts.dayCount === 1 ? 12 : 31)) return false;
    parts.addToDay(scanner.takeNumber());
  }
  return true;
}

/** HH:mm[:ss[.s+]]. */
function readIsoClock(scanner: DateScanner, parts: DateParts): boolean {
  if (!readClockPart(scanner, parts, 24) || !scanner.skip(COLON_MARK)) return false;
  if (!readClockPart(scanner, parts, 59)) return false;
  if (!scanner.skip(COLON_MARK)) return true;
  if (!readClockPart(scanner, parts, 59)) return false;
  if (!scanner.skip(DECIMAL_POINT)) return true;
  if (scanner.kind !== TOKEN_NUMBER || (parts.clock[0] === 24 && scanner.number() > 0))
    return false;
  return parts.addToClock(scanner.takeMilliseconds());
}

function readClockPart(scanner: DateScanner, parts: DateParts, most: i32): boolean {
  return scanner.isNumber(2, 0, most) && parts.addToClock(scanner.takeNumber());
}

/** Nothing, Z, or a sign and then HH:mm or HHmm. */
function readIsoZone(scanner: DateScanner, parts: DateParts): boolean {
  if (scanner.isWord("Z")) {
    scanner.advance();
    parts.setZone(1, 0, 0);
    return true;
  }
  if (!scanner.isSign()) return true;
  const sign = scanner.takeSign();
  if (scanner.isNumber(4, 0, 2359)) {
    const both = scanner.takeNumber();
    parts.setZone(sign, (both / 100) | 0, both % 100);
    return both % 100 < 60;
  }
  if (!scanner.isNumber(2, 0, 23)) return false;
  const hours = scanner.takeNumber();
  if (!scanner.skip(COLON_MARK) || !scanner.isNumber(2, 0, 59)) return false;
  parts.setZone(sign, hours, scanner.takeNumber());
  return true;
}
