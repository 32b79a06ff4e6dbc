// What a directory holds.

import { join, sep } from "../path/native.ts";
import { decodeName } from "../system/encodings.ts";
import { collectAnswer, decodeText } from "../system/transfer.ts";
import { constants } from "./constants.ts";
import { flagOption, nameEncoding, type OptionsArgument, optionsIn } from "./options.ts";
import { checkedPath, childPath, failure, type Path, pathText } from "./paths.ts";
import { findStatus } from "./status.ts";

declare function hostListDirectory(path: Path, sorted: boolean, result: Uint8Array): number;

const TYPE_SHIFT = 12;
const typeSymbol = Symbol("type");

export interface Entry {
  name: Uint8Array;
  /** Such as S_IFDIR. */
  type: number;
}

/** An errno if it fails. */
export function tryEntries(path: Path, sorted: boolean): Entry[] | number {
  const bytes = collectAnswer((result) => hostListDirectory(path, sorted, result));
  if (typeof bytes === "number") return bytes;
  const entries: Entry[] = [];
  for (let start = 0; start < bytes.length;) {
    const end = bytes.indexOf(0, start + 1);
    const name = bytes.subarray(start + 1, end);
    // Some file systems leave the type out.
    const type =
      bytes[start] << TYPE_SHIFT || (findStatus(childPath(path, name), false)?.type ?? 0);
    entries.push({ name, type });
    start = end + 1;
  }
  return entries;
}

export function entriesOf(path: Path, sorted: boolean, syscall: string): Entry[] {
  const entries = tryEntries(path, sorted);
  if (typeof entries === "number") throw failure(entries, syscall, path);
  return entries;
}

function direntType(type: number): number {
  if (type === constants.S_IFREG) return constants.UV_DIRENT_FILE;
  if (type === constants.S_IFDIR) return constants.UV_DIRENT_DIR;
  if (type === constants.S_IFLNK) return constants.UV_DIRENT_LINK;
  if (type === constants.S_IFIFO) return constants.UV_DIRENT_FIFO;
  if (type === constants.S_IFSOCK) return constants.UV_DIRENT_SOCKET;
  if (type === constants.S_IFCHR) return constants.UV_DIRENT_CHAR;
  return type === constants.S_IFBLK ? constants.UV_DIRENT_BLOCK : constants.UV_DIRENT_UNKNOWN;
}

export class Dirent {
  name: Path;
  parentPath: Path;
  [typeSymbol]: number;

  constructor(name: Path, type: number, parentPath: Path) {
    this.name = name;
    this.parentPath = parentPath;
    this[typeSymbol] = type;
  }

  isDirectory(): boolean {
    return this[typeSymbol] === constants.UV_DIRENT_DIR;
  }

  isFile(): boolean {
    return this[typeSymbol] === constants.UV_DIRENT_FILE;
  }

  isBlockDevice(): boolean {
    return this[typeSymbol] === constants.UV_DIRENT_BLOCK;
  }

  isCharacterDevice(): boolean {
    return this[typeSymbol] === constants.UV_DIRENT_CHAR;
  }

  isSymbolicLink(): boolean {
    return this[typeSymbol] === constants.UV_DIRENT_LINK;
  }

  isFIFO(): boolean {
    return this[typeSymbol] === constants.UV_DIRENT_FIFO;
  }

  isSocket(): boolean {
    return this[typeSymbol] === constants.UV_DIRENT_SOCKET;
  }
}

export function direntOf(entry: Entry, parent: Path, encoding: unknown): Dirent {
  return new Dirent(decodeName(entry.name, encoding), direntType(entry.type), parent);
}

/** Breadth first. Like Node, it goes through links to directories. */
function readTree(root: Path, withTypes: boolean, encoding: unknown): (Path | Dirent)[] {
  const found: (Path | Dirent)[] = [];
  const directories = [{ path: root, prefix: "" }];
  for (const { path, prefix } of directories) {
    for (const entry of entriesOf(path, true, "scandir")) {
      const name = decodeText(entry.name);
      found.push(withTypes ? direntOf(entry, path, encoding) : prefix + name);
      const child = join(pathText(path), name);
      const isLinked = entry.type === constants.S_IFLNK && findStatus(child, true)?.isDirectory;
      if (entry.type === constants.S_IFDIR || isLinked)
        directories.push({ path: child, prefix: `${prefix}${name}${sep}` });
    }
  }
  return found;
}

export function readdirSync(given: unknown, options: OptionsArgument): (Path | Dirent)[] {
  const encoding = nameEncoding(options);
  const path = checkedPath(given);
  const { recursive, withFileTypes } = optionsIn(options);
  if (flagOption(recursive ?? undefined, "options.recursive", false))
    return readTree(path, Boolean(withFileTypes), encoding);
  return entriesOf(path, true, "scandir").map((entry) =>
    withFileTypes ? direntOf(entry, path, encoding) : decodeName(entry.name, encoding),
  );
}
