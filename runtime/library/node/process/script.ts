// The paths that the sources had when the program was built. Only a program that may read
// `process.argv[1]` is told them.

import { stringIndexOf } from "../../core/strings.ts";

let entryPath: string | null = null;
let sourcePaths: string | null = null;

/** `all` has the entry and the files that ask for their own paths, with a NUL between each two. */
export function setScriptPaths(entry: string, all: string): void {
  entryPath = entry;
  sourcePaths = all;
}

export function scriptPath(): string | null {
  return entryPath;
}

/** Such a path is a real one, and is taken to be there even on a machine without the sources. */
export function hostIsSourcePath(path: unknown): boolean {
  if (sourcePaths === null || typeof path !== "string") return false;
  return stringIndexOf("\0" + sourcePaths + "\0", "\0" + path + "\0", 0) >= 0;
}
