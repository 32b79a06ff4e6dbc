// Finding the files that match patterns.

import { invalidArgType } from "../errors/codes.ts";
import { validateObject, validateString } from "../errors/validators.ts";
import { compilePattern, GLOBSTAR, isHidden, matchesAny, type Segment } from "../glob/patterns.ts";
import { basename, dirname, isAbsolute, join, resolve, sep } from "../path/native.ts";
import { decodeText, encodeText } from "../system/transfer.ts";
import { constants } from "./constants.ts";
import { type Dirent, direntOf, tryEntries } from "./entries.ts";
import { checkedPath, pathText } from "./paths.ts";
import { findStatus } from "./status.ts";

export interface GlobOptions {
  cwd?: unknown;
  exclude?: unknown;
  withFileTypes?: unknown;
}

/** A file that the search has got to, and how much of a pattern is left for it. */
interface Place {
  /** As it is reported. */
  path: string;
  type: number;
  segments: Segment[];
  at: number;
}

function compileAll(patterns: unknown[], name: string): Segment[][] {
  return patterns.flatMap((pattern, index) => {
    validateString(pattern, `${name}[${index}]`);
    return compilePattern(pattern);
  });
}

function patternsIn(given: unknown): Segment[][] {
  if (Array.isArray(given)) return compileAll(given, "patterns");
  validateString(given, "patterns");
  return compilePattern(given);
}

export class Search {
  readonly #root: string;
  readonly #givesDirents: boolean;
  readonly #filter: Function | undefined;
  readonly #excluded: Segment[][] = [];
  /** The last comes next. */
  readonly #places: Place[] = [];
  readonly #reported = new Set<string>();

  constructor(patterns: unknown, options: GlobOptions = {}) {
    validateObject(options, "options");
    const { cwd, exclude, withFileTypes } = options as GlobOptions;
    this.#root = cwd ? pathText(checkedPath(cwd, "options.cwd")) : ".";
    this.#givesDirents = Boolean(withFileTypes);
    if (Array.isArray(exclude)) this.#excluded = compileAll(exclude, "options.exclude");
    else if (typeof exclude === "function") this.#filter = exclude;
    else if (exclude !== undefined && exclude !== null)
      throw invalidArgType("options.exclude", "of type function or string[]", exclude);
    for (const segments of patternsIn(patterns).reverse()) this.#begin(segments);
  }

  #begin(segments: Segment[]): void {
    const [first] = segments;
    if (segments.length === 1 && (first === "" || first === ".")) return;
    const isRooted = typeof first === "string" && isAbsolute(first + sep);
    const path = isRooted ? first + sep : ".";
    if (findStatus(this.#locate(path), true)?.isDirectory)
      this.#places.push({ path, type: constants.S_IFDIR, segments, at: Number(isRooted) });
  }

  /** Undefined once there are no more. */
  next(): string | Dirent | undefined {
    for (let place = this.#places.pop(); place !== undefined; place = this.#places.pop()) {
      if (!this.#visit(place) || this.#reported.has(place.path)) continue;
      this.#reported.add(place.path);
      return this.#givesDirents ? this.#direntAt(place) : place.path;
    }
    return undefined;
  }

  #locate(path: string): string {
    return isAbsolute(path) ? path : join(this.#root, path);
  }

  #direntAt({ path, type }: Place): Dirent {
    const located = this.#locate(path);
    return direntOf(
      { name: encodeText(basename(located, undefined)), type },
      dirname(located),
      "utf8",
    );
  }

  /** Says whether the place is a match. If not, it adds those that it leads to. */
  #visit(place: Place): boolean {
    const segment = place.segments.at(place.at);
    if (segment === undefined) return true;
    if (segment === "") return place.type === constants.S_IFDIR;
    if (place.type === constants.S_IFDIR) {
      if (typeof segment !== "string")
        this.#addChildren(place, (name) => segment.test(name), place.at + 1);
      else if (segment === GLOBSTAR) this.#addChildren(place, (name) => !isHidden(name), place.at);
      else this.#addNamed(place, segment);
    }
    if (segment === GLOBSTAR)
      this.#places.push({
        path: place.path,
        type: place.type,
        segments: place.segments,
        at: place.at + 1,
      });
    return false;
  }

  /** A link is followed only if the pattern spells its name. */
  #addNamed({ path: parent, segments, at }: Place, name: string): void {
    const path = join(parent, name);
    const type = findStatus(this.#locate(path), at + 1 < segments.length)?.type;
    if (type !== undefined && !this.#matchesExcluded(path, type))
      this.#places.push({ path, type, segments, at: at + 1 });
  }

  #addChildren(parent: Place, isWanted: (name: string) => boolean, at: number): void {
    const entries = tryEntries(this.#locate(parent.path), true);
    if (typeof entries === "number") return;
    for (const entry of entries.reverse()) {
      const name = decodeText(entry.name);
      if (!isWanted(name)) continue;
      const child = {
        path: join(parent.path, name),
        type: entry.type,
        segments: parent.segments,
        at,
      };
      if (!this.#matchesExcluded(child.path, child.type) && !this.#isFilteredOut(child, name))
        this.#places.push(child);
    }
  }

  #matchesExcluded(path: string, type: number): boolean {
    if (this.#excluded.length === 0) return false;
    const ending = type === constants.S_IFDIR ? sep : "";
    return [path, resolve(this.#root, path)].some((each) =>
      matchesAny(this.#excluded, each + ending, sep !== "/"),
    );
  }

  /** As in Node, the filter is given the name of each entry, and also the path of a directory. */
  #isFilteredOut(place: Place, name: string): boolean {
    const filter = this.#filter;
    if (filter === undefined) return false;
    if (this.#givesDirents) return Boolean(filter(this.#direntAt(place)));
    return Boolean(filter(name) || (place.type === constants.S_IFDIR && filter(place.path)));
  }
}

export function findAll(patterns: unknown, options: GlobOptions | undefined): (string | Dirent)[] {
  const search = new Search(patterns, options);
  const found: (string | Dirent)[] = [];
  for (let match = search.next(); match !== undefined; match = search.next()) found.push(match);
  return found;
}
