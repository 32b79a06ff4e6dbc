// The lines that have been entered, and going back to them.

import type { Reader } from "../types.ts";
import type { Line } from "./line.ts";

export class History {
  readonly #reader: Reader;
  readonly #line: Line;
  /** While the arrows are used, only entries that start with what had been typed are shown. */
  #prefix: string | undefined = undefined;

  constructor(reader: Reader, line: Line) {
    this.#reader = reader;
    this.#line = line;
  }

  add(text: string): void {
    const reader = this.#reader;
    const { history } = reader;
    if (reader.historySize === 0 || text.trim() === "") return;
    if (history[0] !== text) {
      const twin = reader.removeHistoryDuplicates ? history.indexOf(text) : -1;
      if (twin >= 0) history.splice(twin, 1);
      if (history.unshift(text) > reader.historySize) history.pop();
    }
    reader.historyIndex = -1;
    reader.emit("history", history);
  }

  beginSearch(): void {
    this.#prefix ??= this.#line.before;
  }

  endSearch(): void {
    const reader = this.#reader;
    if (this.#prefix !== undefined && reader.historyIndex === reader.history.length)
      reader.historyIndex = -1;
    this.#prefix = undefined;
  }

  showOlder(): void {
    const { history, historyIndex } = this.#reader;
    if (history.length > 0 && historyIndex < history.length) this.#step(1);
  }

  showNewer(): void {
    if (this.#reader.historyIndex >= 0) this.#step(-1);
  }

  /** Past either end, the line is what had been typed. */
  #step(direction: number): void {
    const reader = this.#reader;
    const { history, line } = reader;
    const prefix = this.#prefix ?? "";
    const isPassedOver = (entry: string | undefined): boolean =>
      entry !== undefined && (entry === line || !entry.startsWith(prefix));
    do reader.historyIndex += direction;
    while (isPassedOver(history[reader.historyIndex]));
    this.#line.remember();
    this.#line.replace(history[reader.historyIndex] ?? prefix, "");
  }
}
