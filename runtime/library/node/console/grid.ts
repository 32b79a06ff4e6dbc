// @opaque
// Columns of text in a box.

import { StringBuilder } from "../../support/string-builder.ts";
import { repeatText, spaces } from "../../support/text.ts";
import { Entries } from "../inspect/entries.ts";
import { visibleWidth } from "../inspect/styles.ts";

export class GridColumn {
  heading: string;
  cells: Entries = new Entries();
  width: i32;
  next: GridColumn | null = null;

  constructor(heading: string) {
    this.heading = heading;
    this.width = visibleWidth(heading, true);
  }

  /** Rows are given in order, and those that were skipped stay blank. */
  put(row: i32, text: string): void {
    while (this.cells.length < row) this.cells.add("");
    if (this.cells.length > row) return;
    this.cells.add(text);
    const width = visibleWidth(text, true);
    if (width > this.width) this.width = width;
  }

  /** Row -1 is the heading. */
  cell(row: i32): string {
    if (row < 0) return this.heading;
    return row < this.cells.length ? this.cells.at(row) : "";
  }
}

export class Grid {
  first: GridColumn;
  last: GridColumn;

  /** The first column has a cell in every row. */
  constructor(first: GridColumn) {
    this.first = first;
    this.last = first;
  }

  add(column: GridColumn): void {
    this.last.next = column;
    this.last = column;
  }

  draw(): string {
    const text = new StringBuilder();
    text.append(this.rule("┌", "┬", "┐\n") + this.row(-1) + this.rule("├", "┼", "┤\n"));
    for (let row = 0; row < this.first.cells.length; row++) text.append(this.row(row));
    text.append(this.rule("└", "┴", "┘"));
    return text.finish();
  }

  rule(left: string, middle: string, right: string): string {
    let text = left;
    for (let column: GridColumn | null = this.first; column !== null; column = column.next) {
      text += repeatText("─", column.width + 2) + (column.next === null ? right : middle);
    }
    return text;
  }

  row(row: i32): string {
    let text = "│";
    for (let column: GridColumn | null = this.first; column !== null; column = column.next) {
      const cell = column.cell(row);
      text += " " + cell + spaces(column.width - visibleWidth(cell, true)) + " │";
    }
    return text + "\n";
  }
}
