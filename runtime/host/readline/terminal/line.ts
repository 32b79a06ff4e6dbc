// Changing the line that is being typed, with undoing and a ring of what has been cut.

import type { Reader } from "../types.ts";

interface Snapshot {
  text: string;
  cursor: number;
}

const MOST_UNDONE = 2048;
const MOST_CUTTINGS = 32;

/** A run of letters or of signs, with the spaces that follow it. */
const WORD_AHEAD = /^(?:\s+|[^\w\s]+|\w+)\s*/;
const WORD_TO_DELETE = /^(?:\s+|\W+|\w+)\s*/;

function kindOf(character: string): string {
  return /\s/.test(character) ? "space" : /\w/.test(character) ? "word" : "sign";
}

export class Line {
  readonly #reader: Reader;
  #undone: Snapshot[] = [];
  #earlier: Snapshot[] = [];
  /** The newest comes first. */
  readonly #cuttings: string[] = [];
  #cuttingIndex = 0;
  /** Whether the latest key pasted a cutting, which Alt+Y may then exchange for an older one. */
  hasJustPasted = false;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  get before(): string {
    return this.#reader.line.slice(0, this.#reader.cursor);
  }

  get after(): string {
    return this.#reader.line.slice(this.#reader.cursor);
  }

  // The lengths, in code units, of what is next to the cursor.

  get characterBefore(): number {
    return Array.from(this.before.slice(-2)).at(-1)?.length ?? 0;
  }

  /** At the end of the line it is 1, so that moving right is a move in any case. */
  get characterAfter(): number {
    return Array.from(this.after.slice(0, 2)).at(0)?.length ?? 1;
  }

  get wordBefore(): number {
    const { before } = this;
    let start = before.trimEnd().length;
    const kind = kindOf(before.charAt(start - 1));
    while (start > 0 && kindOf(before[start - 1]) === kind) start--;
    return before.length - start;
  }

  get wordAfter(): number {
    return WORD_AHEAD.exec(this.after)?.[0].length ?? 0;
  }

  #snapshot(): Snapshot {
    return { text: this.#reader.line, cursor: this.#reader.cursor };
  }

  #show({ text, cursor }: Snapshot): void {
    this.#reader.line = text;
    this.#reader.cursor = cursor;
    this.#reader._refreshLine();
  }

  /** To be called before a change that can be undone. */
  remember(): void {
    if (this.#earlier.push(this.#snapshot()) > MOST_UNDONE) this.#earlier.shift();
  }

  forget(): void {
    this.#earlier = [];
    this.#undone = [];
  }

  undo(): void {
    this.#restore(this.#earlier, this.#undone);
  }

  redo(): void {
    this.#restore(this.#undone, this.#earlier);
  }

  #restore(from: Snapshot[], to: Snapshot[]): void {
    const snapshot = from.pop();
    if (snapshot === undefined) return;
    to.push(this.#snapshot());
    this.#show(snapshot);
  }

  /** Puts the cursor between the two parts. */
  replace(before: string, after: string): void {
    this.#show({ text: before + after, cursor: before.length });
  }

  insert(text: string): void {
    const reader = this.#reader;
    const { before, after } = this;
    this.remember();
    // Pasted text is only echoed, since drawing the line for each character would take quadratic time.
    const isPasted = !reader.isCompletionEnabled;
    const rows = isPasted ? 0 : reader.getCursorPos().rows;
    reader.line = before + text + after;
    reader.cursor += text.length;
    if (isPasted || (after === "" && reader.getCursorPos().rows === rows))
      reader._writeToOutput(text);
    else reader._refreshLine();
  }

  deleteBefore(count: number): void {
    if (this.before === "") return;
    this.remember();
    this.replace(this.before.slice(0, -count), this.after);
  }

  deleteAfter(count: number): void {
    if (this.after === "") return;
    this.remember();
    this.replace(this.before, this.after.slice(count));
  }

  deleteWordAfter(): void {
    this.deleteAfter(WORD_TO_DELETE.exec(this.after)?.[0].length ?? 0);
  }

  cutBefore(): void {
    this.#keep(this.before);
    this.replace("", this.after);
  }

  cutAfter(): void {
    this.#keep(this.after);
    this.replace(this.before, "");
  }

  #keep(cutting: string): void {
    this.remember();
    if (cutting === "" || cutting === this.#cuttings[0]) return;
    if (this.#cuttings.unshift(cutting) > MOST_CUTTINGS) this.#cuttings.pop();
    this.#cuttingIndex = 0;
  }

  paste(): void {
    if (this.#cuttings.length === 0) return;
    this.hasJustPasted = true;
    this.#reader._insertString(this.#cuttings[this.#cuttingIndex]);
  }

  pasteOlder(): void {
    if (!this.hasJustPasted || this.#cuttings.length < 2) return;
    const pasted = this.#cuttings[this.#cuttingIndex];
    this.#cuttingIndex = (this.#cuttingIndex + 1) % this.#cuttings.length;
    this.replace(
      this.before.slice(0, -pasted.length) + this.#cuttings[this.#cuttingIndex],
      this.after,
    );
  }
}
