// @opaque
// Where an object's text breaks into lines. The constants are those that Node's output shows.

import { StringBuilder } from "../../support/string-builder.ts";
import { spaces, textIncludes } from "../../support/text.ts";
import { Entries } from "./entries.ts";
import { visibleWidth, withoutStyles } from "./styles.ts";

/** A comma and a space. */
const SEPARATOR_WIDTH = 2;
/** What a line is assumed to need for the key in front of it. */
const KEY_ALLOWANCE = 10;
const MOST_COLUMNS = 15;
/** Columns are chosen to make the block about square, with characters this much taller than wide. */
const CHARACTER_ASPECT = 2.5;

/** The text around an object's entries: `base open entries close`. */
export class Brackets {
  base: string = "";
  open: string = "{";
  close: string = "}";
}

export class Layout {
  indentation: i32 = 0;
  breakLength: number = 80;
  /** How many innermost levels may share a line. */
  compact: number = 3;
  /** The option `compact: true`, which has a layout of its own. */
  dense: boolean = false;
  colors: boolean = false;
}

function fitsOnLine(layout: Layout, entries: Entries, taken: i32, base: string): boolean {
  let total: i53 = entries.length + taken;
  if (total + entries.length > layout.breakLength) return false;
  for (let i = 0; i < entries.length; i++) {
    total += (layout.colors ? withoutStyles(entries.at(i)) : entries.at(i)).length;
  }
  return total <= layout.breakLength && !textIncludes(base, "\n");
}

/** `mayShareLine` is false for an object with too many levels inside it. */
export function layOut(
  layout: Layout,
  brackets: Brackets,
  entries: Entries,
  mayShareLine: boolean,
): string {
  if (layout.dense) return layOutDensely(layout, brackets, entries);
  const base = brackets.base;
  const head = (base === "" ? "" : base + " ") + brackets.open;
  const used = layout.indentation + brackets.open.length + base.length;
  if (mayShareLine && fitsOnLine(layout, entries, entries.length + used + KEY_ALLOWANCE, base)) {
    const line = entries.join(", ");
    if (!textIncludes(line, "\n")) return head + " " + line + " " + brackets.close;
  }
  const margin = "\n" + spaces(layout.indentation);
  return head + margin + "  " + entries.join("," + margin + "  ") + margin + brackets.close;
}

function layOutDensely(layout: Layout, brackets: Brackets, entries: Entries): string {
  const head = brackets.open + (brackets.base === "" ? "" : " " + brackets.base);
  const tail = " " + brackets.close;
  if (fitsOnLine(layout, entries, 0, brackets.base)) return head + " " + entries.join(", ") + tail;
  const margin = "\n" + spaces(layout.indentation + 2);
  return head + (head.length === 1 ? " " : margin) + entries.join("," + margin) + tail;
}

/**
 * Arranges the first `count` entries of a list in columns, if they are short and alike enough. Gives
 * the rows, or the same entries.
 */
export function groupInColumns(
  layout: Layout,
  entries: Entries,
  count: i32,
  alignRight: boolean,
): Entries {
  const widths = newInt32s(count);
  for (let i = 0; i < count; i++) widths[i] = visibleWidth(entries.at(i), layout.colors);
  const columns = chooseColumns(layout, widths, entries.length);
  if (columns <= 1) return entries;
  const columnWidths = newInt32s(columns);
  for (let i = 0; i < count; i++) {
    if (widths[i] > columnWidths[i % columns]) columnWidths[i % columns] = widths[i];
  }
  const rows = new Entries();
  for (let start: i32 = 0; start < count; start += columns) {
    const row = new StringBuilder();
    for (let i = start; i < count && i < start + columns; i++) {
      const padding = spaces(columnWidths[i - start] - widths[i]);
      const isLast = i + 1 === count || i + 1 === start + columns;
      row.append(alignRight ? padding + entries.at(i) : entries.at(i));
      if (!isLast) row.append(alignRight ? ", " : ", " + padding);
    }
    rows.add(row.finish());
  }
  for (let i = count; i < entries.length; i++) rows.add(entries.at(i));
  return rows;
}

function chooseColumns(layout: Layout, widths: Int32s, entryCount: i32): i32 {
  let total = 0;
  let widest = 0;
  for (let i = 0; i < widths.length; i++) {
    total += widths[i] + SEPARATOR_WIDTH;
    widest = max(widest, widths[i]);
  }
  const cell = widest + SEPARATOR_WIDTH;
  const room = layout.breakLength - layout.indentation;
  const hasOutlier = total / cell <= 5 && widest > 6;
  if (cell * 3 >= room || hasOutlier) return 1;
  // Entries of uneven width leave gaps, so their cells count as narrower.
  const effectiveCell = max(cell - 3 - sqrt(cell - total / entryCount), 1);
  const square = round(sqrt(CHARACTER_ASPECT * effectiveCell * widths.length) / effectiveCell);
  return min(min(square, floor(room / cell)), min(layout.compact * 4, MOST_COLUMNS)) | 0;
}
