// Showing the prompt and the line, which may take several rows.

import { clearScreenDown, cursorTo, moveCursor } from "../../tty/escapes.ts";
import { stripVTControlCharacters } from "../../util/style-text.ts";
import type { Position, Reader } from "../types.ts";

declare function hostDisplayWidth(text: string): number;

export function widthOf(text: string): number {
  return hostDisplayWidth(stripVTControlCharacters(text));
}

export class Screen {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  /** Where the cursor is after the text, which starts a row. */
  endOf(text: string): Position {
    const { columns, tabSize } = this.#reader;
    let rows = 0;
    let offset = 0;
    for (const character of stripVTControlCharacters(text)) {
      if (character === "\n") {
        rows += Math.ceil(offset / columns) || 1;
        offset = 0;
      } else if (character === "\t") {
        offset += tabSize - (offset % tabSize);
      } else {
        const width = hostDisplayWidth(character);
        // A wide character does not straddle two rows.
        offset += width === 2 && (offset + 1) % columns === 0 ? 3 : width;
      }
    }
    return { cols: offset % columns, rows: rows + Math.floor(offset / columns) };
  }

  redraw(): void {
    const reader = this.#reader;
    const { output } = reader;
    const text = reader._prompt + reader.line;
    const end = reader._getDisplayPos(text);
    const cursor = reader.getCursorPos();
    moveCursor(output, 0, -(reader.prevRows ?? 0), undefined);
    cursorTo(output, 0, undefined, undefined);
    clearScreenDown(output, undefined);
    reader._writeToOutput(text);
    // A terminal begins the next row only once there is something to put on it.
    if (end.cols === 0) reader._writeToOutput(" ");
    cursorTo(output, cursor.cols, undefined, undefined);
    moveCursor(output, 0, Math.min(cursor.rows - end.rows, 0), undefined);
    reader.prevRows = cursor.rows;
  }

  moveCursor(by: number): void {
    if (by === 0) return;
    const reader = this.#reader;
    const before = reader.getCursorPos();
    reader.cursor = Math.min(Math.max(reader.cursor + by, 0), reader.line.length);
    const after = reader.getCursorPos();
    if (before.rows === after.rows)
      moveCursor(reader.output, after.cols - before.cols, 0, undefined);
    else reader._refreshLine();
  }

  clear(): void {
    cursorTo(this.#reader.output, 0, 0, undefined);
    clearScreenDown(this.#reader.output, undefined);
    this.#reader._refreshLine();
  }
}
