// @opaque
// How many columns a terminal gives to a text, as Node counts them.

import { codeUnitAt, substring } from "../../core/strings.ts";
import { UNICODE_WIDE_CHARACTERS, UNICODE_ZERO_WIDTH_CHARACTERS } from "../../generated/unicode.ts";
import { codePointStartingAt, unitCountOf } from "./code-points.ts";
import { normalizeCanonically } from "./normalize.ts";
import { type CodePointSet, expandSet, setHasCodePoint } from "./tables.ts";

let wideCharacters: CodePointSet | null = null;
let zeroWidthCharacters: CodePointSet | null = null;

/** Node's getStringWidth, for a text that holds no terminal escape sequences. */
export function displayWidth(text: string): i32 {
  let width: i32 = 0;
  for (let i = 0; i < text.length; i++) {
    const unit = codeUnitAt(text, i);
    if (unit >= 0x7f) return width + widthBeyondAscii(substring(text, i, text.length));
    if (unit >= 0x20) width++;
  }
  return width;
}

function widthBeyondAscii(text: string): i32 {
  const wide = (wideCharacters ??= expandSet(UNICODE_WIDE_CHARACTERS));
  const zeroWidth = (zeroWidthCharacters ??= expandSet(UNICODE_ZERO_WIDTH_CHARACTERS));
  const composed = normalizeCanonically(text, true);
  let width: i32 = 0;
  for (let index: i32 = 0; index < composed.length;) {
    const point = codePointStartingAt(composed, index);
    if (setHasCodePoint(wide, point)) width += 2;
    else if (!setHasCodePoint(zeroWidth, point)) width++;
    index += unitCountOf(point);
  }
  return width;
}
