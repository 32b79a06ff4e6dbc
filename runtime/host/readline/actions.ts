// `readline.promises.Readline`, which gathers movements of the cursor and writes them together.

import { invalidArgType } from "../errors/codes.ts";
import { validateBoolean, validateInteger } from "../errors/validators.ts";
import { process } from "../process/process.ts";
import { isWritable } from "../stream/status.ts";
import type { Stream } from "../stream/types.ts";
import { CLEAR_DOWN, clearingSequence, movingSequence, placingSequence } from "../tty/escapes.ts";

export class Readline {
  readonly #stream: Stream;
  readonly #commitsAtOnce: boolean;
  #pending = "";

  constructor(stream: Stream, options?: { autoCommit?: unknown }) {
    if (!isWritable(stream)) throw invalidArgType("stream", "an instance of Writable", stream);
    const autoCommit = options?.autoCommit ?? false;
    validateBoolean(autoCommit, "options.autoCommit");
    this.#stream = stream;
    this.#commitsAtOnce = autoCommit;
  }

  #add(sequence: string): this {
    if (!this.#commitsAtOnce) this.#pending += sequence;
    else if (sequence !== "") process.nextTick(() => this.#stream.write(sequence));
    return this;
  }

  cursorTo(x: unknown, y?: unknown): this {
    validateInteger(x, "x");
    if (y === undefined || y === null) return this.#add(placingSequence(x, undefined));
    validateInteger(y, "y");
    return this.#add(placingSequence(x, y));
  }

  moveCursor(dx: unknown, dy: unknown): this {
    if (!dx && !dy) return this;
    validateInteger(dx, "dx");
    validateInteger(dy, "dy");
    return this.#add(movingSequence(dx, dy));
  }

  clearLine(direction: unknown): this {
    validateInteger(direction, "dir", -1, 1);
    return this.#add(clearingSequence(direction));
  }

  clearScreenDown(): this {
    return this.#add(CLEAR_DOWN);
  }

  commit(): Promise<unknown> {
    return new Promise((resolve) => {
      this.#stream.write(this.#pending, resolve);
      this.#pending = "";
    });
  }

  rollback(): this {
    this.#pending = "";
    return this;
  }
}
