// What each key does to an Interface on a terminal.

import { abortError } from "../../events/sources.ts";
import type { Emitter } from "../../events/constructor.ts";
import { kill } from "../../process/control.ts";
import { process } from "../../process/process.ts";
import { splitLines } from "../lines.ts";
import { type Key, type Reader, SESSION } from "../types.ts";
import { complete } from "./completion.ts";
import { History } from "./history.ts";
import { Line } from "./line.ts";
import { Screen } from "./screen.ts";

const UNDO = "\x1f";
const REDO = "\x1e";

/** Such as "ctrl+a". Shift counts only with Ctrl, and Alt only without. */
function chordOf({ ctrl, meta, shift, name }: Key): string {
  const modifiers = ctrl ? (shift ? "ctrl+shift+" : "ctrl+") : meta ? "alt+" : "";
  return modifiers + (name ?? "");
}

export class Editor {
  readonly screen: Screen;
  readonly line: Line;
  readonly #reader: Reader;
  readonly #history: History;
  /** A terminal that cannot move its cursor only gets the echo of what is typed. */
  readonly #isDumb = process.env.TERM === "dumb";
  #previous: Key | undefined = undefined;
  /** When Return was pressed, if a line feed may yet belong to it, or 0. */
  #returnedAt = 0;

  constructor(reader: Reader) {
    this.#reader = reader;
    this.screen = new Screen(reader);
    this.line = new Line(reader);
    this.#history = new History(reader, this.line);
  }

  press(text: unknown, key: Key): void {
    const chord = chordOf(key);
    const followsTab = this.#previous?.name === "tab";
    this.#previous = key;
    if (!key.meta || key.name !== "y") this.line.hasJustPasted = false;
    if ((chord === "up" || chord === "down") && !key.shift) this.#history.beginSearch();
    else this.#history.endSearch();
    if (key.sequence === UNDO) return this.line.undo();
    if (key.sequence === REDO) return this.line.redo();
    if (key.name === "escape" || this.#control(chord)) return;
    if (this.#isDumb) return this.#echo(text);
    if (this.#move(chord) || this.#edit(chord) || key.ctrl || key.meta) return;
    if (chord === "tab" && this.#canComplete()) complete(this.#reader, this.line, followsTab);
    else if (typeof text === "string" && text !== "") this.#type(text);
  }

  #canComplete(): boolean {
    return typeof this.#reader.completer === "function" && this.#reader.isCompletionEnabled;
  }

  // Each of these three says whether the chord was one of its own.

  #control(chord: string): boolean {
    const returnedAt = this.#returnedAt;
    if (!chord.includes("+")) this.#returnedAt = chord === "return" ? Date.now() : 0;
    if (chord === "return") this.#enter();
    else if (chord === "enter") {
      if (returnedAt === 0 || Date.now() - returnedAt > this.#reader.crlfDelay) this.#enter();
    } else if (chord === "ctrl+c") this.#interrupt();
    else if (chord === "ctrl+d" && this.#reader.line === "") this.#quit("Ctrl+D");
    else if (chord === "ctrl+z" && !this.#isDumb) this.#suspend();
    else return false;
    return true;
  }

  #move(chord: string): boolean {
    const distance = this.#distanceFor(chord);
    if (distance !== undefined) this.#reader._moveCursor(distance);
    return distance !== undefined;
  }

  #distanceFor(chord: string): number | undefined {
    const { line } = this;
    if (chord === "home" || chord === "ctrl+a") return -Infinity;
    if (chord === "end" || chord === "ctrl+e") return Infinity;
    if (chord === "left" || chord === "ctrl+b") return -line.characterBefore;
    if (chord === "right" || chord === "ctrl+f") return line.characterAfter;
    if (chord === "ctrl+left" || chord === "alt+b") return -line.wordBefore;
    return chord === "ctrl+right" || chord === "alt+f" ? line.wordAfter : undefined;
  }

  #edit(chord: string): boolean {
    const { line } = this;
    const is = (...chords: string[]): boolean => chords.includes(chord);
    if (is("backspace", "ctrl+h")) line.deleteBefore(line.characterBefore);
    else if (is("delete", "ctrl+d")) line.deleteAfter(line.characterAfter);
    else if (is("ctrl+w", "ctrl+backspace", "alt+backspace")) line.deleteBefore(line.wordBefore);
    else if (is("alt+d", "ctrl+delete", "alt+delete")) line.deleteWordAfter();
    else if (is("ctrl+u", "ctrl+shift+backspace")) line.cutBefore();
    else if (is("ctrl+k", "ctrl+shift+delete")) line.cutAfter();
    else if (is("ctrl+y")) line.paste();
    else if (is("alt+y")) line.pasteOlder();
    else if (is("up", "ctrl+p")) this.#history.showOlder();
    else if (is("down", "ctrl+n")) this.#history.showNewer();
    else if (is("ctrl+l")) this.screen.clear();
    else return false;
    return true;
  }

  #type(text: string): void {
    const lines = splitLines(text);
    const rest = lines.pop() as string;
    for (const line of lines) {
      this.#reader._insertString(line);
      this.#enter();
    }
    this.#reader._insertString(rest);
  }

  #echo(text: unknown): void {
    if (typeof text !== "string" || text === "") return;
    this.#reader.line += text;
    this.#reader.cursor += text.length;
    this.#reader._writeToOutput(text);
  }

  #enter(): void {
    const reader = this.#reader;
    const text = reader.line;
    this.#history.add(text);
    this.line.forget();
    reader.clearLine();
    reader._onLine(text);
  }

  #interrupt(): void {
    if (this.#reader.listenerCount("SIGINT") > 0) this.#reader.emit("SIGINT");
    else this.#quit("Ctrl+C");
  }

  #quit(chord: string): void {
    this.#reader.close();
    const error = abortError();
    error.message = `Aborted with ${chord}`;
    this.#reader[SESSION].question?.refuse?.(error);
  }

  /** In raw mode the terminal sends no signal, so the process stops itself. */
  #suspend(): void {
    const reader = this.#reader;
    if (process.platform === "win32") return;
    if (reader.listenerCount("SIGTSTP") > 0) return void reader.emit("SIGTSTP");
    (process as unknown as Emitter).once("SIGCONT", () => {
      if (!reader.paused) {
        reader.pause();
        reader.emit("SIGCONT");
      }
      reader._setRawMode(true);
      reader._refreshLine();
    });
    reader._setRawMode(false);
    kill(process.pid, "SIGTSTP");
  }
}
