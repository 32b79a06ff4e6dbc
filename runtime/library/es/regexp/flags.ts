// @opaque

import { codeUnitAt } from "../../core/strings.ts";
import { StringBuilder } from "../../support/string-builder.ts";

/** A flag's bit is its letter's place here, which is also the order that `flags` lists them in. */
const LETTERS = "dgimsuvy";

export const REGEXP_HAS_INDICES = 1;
export const REGEXP_GLOBAL = 2;
export const REGEXP_IGNORE_CASE = 4;
export const REGEXP_MULTILINE = 8;
export const REGEXP_DOT_ALL = 16;
export const REGEXP_UNICODE = 32;
export const REGEXP_UNICODE_SETS = 64;
export const REGEXP_STICKY = 128;
/** Either of the flags that make a pattern match code points rather than code units. */
export const REGEXP_EITHER_UNICODE = REGEXP_UNICODE | REGEXP_UNICODE_SETS;

/** The bit of a flag's letter, or zero. */
export function regExpFlagOf(letter: i32): i32 {
  for (let i = 0; i < LETTERS.length; i++) if (codeUnitAt(LETTERS, i) === letter) return 1 << i;
  return 0;
}

/** The flags as bits, or -1 if they are invalid. */
export function parseRegExpFlags(text: string): i32 {
  let flags: i32 = 0;
  for (let i = 0; i < text.length; i++) {
    const flag = regExpFlagOf(codeUnitAt(text, i));
    if (flag === 0 || (flags & flag) !== 0) return -1;
    flags |= flag;
  }
  return (flags & REGEXP_EITHER_UNICODE) === REGEXP_EITHER_UNICODE ? -1 : flags;
}

export function regExpFlagsToText(flags: i32): string {
  const text = new StringBuilder();
  for (let i = 0; i < LETTERS.length; i++) {
    if ((flags & (1 << i)) !== 0) text.appendUnit(codeUnitAt(LETTERS, i));
  }
  return text.finish();
}
