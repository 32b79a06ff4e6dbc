// A directory that is read an entry at a time. Each one is listed whole when it is reached.

import { codedError } from "../errors/codes.ts";
import { validateFunction } from "../errors/validators.ts";
import { join } from "../path/native.ts";
import { callBack, promised } from "./async/tasks.ts";
import { constants } from "./constants.ts";
import { type Dirent, direntOf, entriesOf, type Entry } from "./entries.ts";
import { nameEncoding, type OptionsArgument, optionsIn } from "./options.ts";
import { checkedPath, type Path, pathText } from "./paths.ts";

/** Hands the outcome to the callback, or gives a promise if there is none. */
function settle(callback: unknown, work: () => unknown): Promise<unknown> | undefined {
  if (callback === undefined) return promised((done) => callBack(done, work));
  validateFunction(callback, "callback");
  callBack(callback, work);
  return undefined;
}

export class Dir {
  #path: Path;
  #encoding: unknown;
  #isRecursive: boolean;
  #isClosed = false;
  /** All that have been found, with their directories. */
  #found: { entry: Entry; parent: Path }[] = [];
  #next = 0;

  constructor(entries: Entry[], path: Path, options: OptionsArgument) {
    this.#path = path;
    this.#encoding = nameEncoding(options);
    this.#isRecursive = Boolean(optionsIn(options).recursive);
    this.#add(entries, path);
  }

  #add(entries: Entry[], parent: Path): void {
    for (const entry of entries) this.#found.push({ entry, parent });
  }

  #requireOpen(): void {
    if (this.#isClosed) throw codedError("ERR_DIR_CLOSED", "Directory handle was closed");
  }

  get path(): Path {
    return this.#path;
  }

  readSync(): Dirent | null {
    this.#requireOpen();
    if (this.#next === this.#found.length) return null;
    const { entry, parent } = this.#found[this.#next++];
    if (this.#isRecursive && entry.type === constants.S_IFDIR) {
      const path = join(pathText(parent), pathText(entry.name));
      this.#add(entriesOf(path, false, "opendir"), path);
    }
    return direntOf(entry, parent, this.#encoding);
  }

  closeSync(): void {
    this.#requireOpen();
    this.#isClosed = true;
  }

  read(callback?: unknown): Promise<unknown> | undefined {
    if (callback !== undefined) this.#requireOpen();
    return settle(callback, () => this.readSync());
  }

  close(callback?: unknown): Promise<unknown> | undefined {
    return settle(callback, () => this.closeSync());
  }

  async *entries(): AsyncGenerator<Dirent> {
    try {
      for (let entry = this.readSync(); entry !== null; entry = this.readSync()) yield entry;
    } finally {
      await this.close();
    }
  }

  [Symbol.asyncIterator](): AsyncGenerator<Dirent> {
    return this.entries();
  }

  [Symbol.dispose](): void {
    this.#isClosed = true;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#isClosed = true;
  }
}

export function opendirSync(given: unknown, options: OptionsArgument): Dir {
  const path = checkedPath(given);
  return new Dir(entriesOf(path, false, "opendir"), path, options);
}
