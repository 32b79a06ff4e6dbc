// Watching a whole tree, by a watch on each of its directories. It does not go through links.

import { ENOENT } from "../../errors/system.ts";
import { basename, join, sep } from "../../path/native.ts";
import { decodeText, encodeText } from "../../system/transfer.ts";
import { constants } from "../constants.ts";
import { tryEntries } from "../entries.ts";
import { findStatus } from "../status.ts";
import { type ChangeKind, type Observer, type Watch, watchFailure, watchPath } from "./handle.ts";

export class TreeWatch implements Watch {
  readonly #root: string;
  readonly #observer: Observer;
  /** By their paths from the root, which itself has an empty one. */
  readonly #watches = new Map<string, Watch>();
  #isReferenced = true;
  #isClosed = false;

  constructor(root: string, observer: Observer) {
    this.#root = root;
    this.#observer = observer;
    try {
      this.#add("", []);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  setReferenced(isReferenced: boolean): void {
    this.#isReferenced = isReferenced;
    for (const watch of this.#watches.values()) watch.setReferenced(isReferenced);
  }

  close(): void {
    this.#isClosed = true;
    for (const watch of this.#watches.values()) watch.close();
    this.#watches.clear();
  }

  /** Lists the entries in `found`, since in a new directory they may have been made before the watch began. */
  #add(directory: string, found: string[]): void {
    const path = join(this.#root, directory);
    const watch = watchPath(path, {
      onChange: (kind, name) => this.#onChange(directory, kind, decodeText(name)),
      onError: (error) => this.#observer.onError(error),
    });
    if (watch === ENOENT) return;
    if (typeof watch === "number") throw watchFailure(watch, path);
    watch.setReferenced(this.#isReferenced);
    this.#watches.set(directory, watch);
    const entries = tryEntries(path, true);
    for (const { name, type } of typeof entries === "number" ? [] : entries) {
      const child = join(directory, decodeText(name));
      found.push(child);
      if (type === constants.S_IFDIR) this.#add(child, found);
    }
  }

  #drop(directory: string): void {
    for (const [path, watch] of this.#watches) {
      if (path !== directory && !path.startsWith(directory + sep)) continue;
      watch.close();
      this.#watches.delete(path);
    }
  }

  #onChange(directory: string, kind: ChangeKind, name: string): void {
    const path = join(directory, name);
    const status = findStatus(join(this.#root, path), false);
    // A directory's watch tells of its own removal too, which its parent's tells as well.
    if (
      name === basename(directory, undefined) &&
      findStatus(join(this.#root, directory), false) === undefined
    )
      return;
    const changed = [path];
    try {
      if (kind === "rename" && this.#watches.has(path)) this.#drop(path);
      if (kind === "rename" && status?.isDirectory) this.#add(path, changed);
    } catch (error) {
      this.#observer.onError(error as Error);
    }
    for (const each of changed)
      if (!this.#isClosed) this.#observer.onChange(kind, encodeText(each));
  }
}
