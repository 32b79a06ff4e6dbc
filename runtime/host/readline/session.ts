// What an Interface keeps to itself: the question that it is asking, and its parts.

import { codedError } from "../errors/codes.ts";
import type { LineIterator } from "./iteration.ts";
import { LineReader } from "./lines.ts";
import type { Editor } from "./terminal/editor.ts";
import type { Reader } from "./types.ts";

export interface Question {
  answer(line: string): void;
  /** For one that gives a promise, which Ctrl+C and Ctrl+D reject. */
  refuse?(error: Error): void;
}

/** Asks the program's completer, in the way of either kind of Interface. */
export type Completing = (
  reader: Reader,
  text: string,
  done: (error: unknown, result?: unknown) => void,
) => void;

export function requireOpen(reader: Reader): void {
  if (reader.closed) throw codedError("ERR_USE_AFTER_CLOSE", "readline was closed");
}

export class Session {
  readonly lines = new LineReader();
  readonly complete: Completing;
  question: Question | undefined = undefined;
  iterator: LineIterator | undefined = undefined;
  readonly #reader: Reader;
  #usualPrompt = "";
  #editor: Editor | undefined = undefined;

  constructor(reader: Reader, complete: Completing) {
    this.#reader = reader;
    this.complete = complete;
  }

  /** Only a program that may use a terminal links it. */
  get editor(): Editor {
    return (this.#editor ??= new (hostExport<typeof Editor>(
      "readline/terminal/editor.ts",
      "Editor",
    ))(this.#reader));
  }

  /** While one question is open, another only repeats it. */
  ask(query: string, question: Question): void {
    const reader = this.#reader;
    requireOpen(reader);
    if (this.question === undefined) {
      this.#usualPrompt = reader._prompt;
      reader.setPrompt(query);
      this.question = question;
    }
    reader.prompt();
  }

  /** Gives the question that was open. */
  endQuestion(): Question | undefined {
    const { question } = this;
    if (question === undefined) return undefined;
    this.question = undefined;
    this.#reader.setPrompt(this.#usualPrompt);
    return question;
  }

  cancelQuestion(): void {
    if (this.endQuestion() !== undefined) this.#reader.clearLine();
  }
}
