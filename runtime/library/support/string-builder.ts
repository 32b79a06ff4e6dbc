// @opaque

import { checkStringLength, copyUnits, MAX_STRING_LENGTH } from "../core/string/flat.ts";
import { flatten, stringFromBytes, stringFromUnit } from "../core/strings.ts";

/** Up to this length, growing costs more in calls than in bytes. */
const LONGEST_DOUBLED = 256;

/** Collects text, in Latin-1 for as long as it can. Too much text is a RangeError. */
export class StringBuilder {
  /** In code units, as is `capacity`. */
  length: i32 = 0;
  capacity: i32 = 0;
  wide: boolean = false;
  bytes: Bytes = newBytes(0);

  append(text: string): void {
    this.appendSlice(text, 0, text.length);
  }

  appendSlice(text: string, from: i32, to: i32): void {
    if (to <= from) return;
    const flat = flatten(text);
    const length = this.length + (to - from);
    if (length > this.capacity || (flat.wide && !this.wide)) this.reserve(length, flat.wide);
    if (this.wide) copyUnits(this.bytes, this.length * 2, true, flat, from, to);
    else appendBytes(this.bytes, this.length, flat.bytes as Bytes, flat.offset + from, to - from);
    this.length = length;
  }

  appendUnit(unit: i32): void {
    const at = this.length;
    if (at === this.capacity || (unit > 0xff && !this.wide)) this.reserve(at + 1, unit > 0xff);
    if (this.wide) storeUint16(this.bytes, at * 2, unit);
    else this.bytes[at] = unit;
    this.length = at + 1;
  }

  appendCodePoint(codePoint: i32): void {
    if (codePoint <= 0xffff) {
      this.appendUnit(codePoint);
    } else {
      this.appendUnit(0xd7c0 + (codePoint >> 10));
      this.appendUnit(0xdc00 | (codePoint & 0x3ff));
    }
  }

  /** The text so far. Appending more does not change it. */
  finish(): string {
    if (this.length === 0) return "";
    if (this.length === 1 && !this.wide) return stringFromUnit(this.bytes[0]);
    return stringFromBytes(this.bytes, 0, this.length, this.wide);
  }

  reserve(length: i53, needsWide: boolean): void {
    checkStringLength(length);
    const wide = this.wide || needsWide;
    if (length > this.capacity) {
      const roomy = length + (length < LONGEST_DOUBLED ? length : length >> 1) + 40;
      this.capacity = roomy < MAX_STRING_LENGTH ? roomy : MAX_STRING_LENGTH;
    }
    const bytes = newBytes(wide ? this.capacity * 2 : this.capacity);
    if (wide === this.wide) {
      if (this.length > 0) copyBytes(bytes, 0, this.bytes, 0, wide ? this.length * 2 : this.length);
    } else {
      for (let i = 0; i < this.length; i++) storeUint16(bytes, i * 2, this.bytes[i]);
    }
    this.bytes = bytes;
    this.wide = wide;
  }
}
