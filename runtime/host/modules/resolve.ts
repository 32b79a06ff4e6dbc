// Resolves a specifier of `require` while the program runs, among the files that are in it,
// and failing that, for a path, on the disk.

import { isBuiltin } from "./builtins.ts";
import type { ModuleObject } from "./cache.ts";
import { fileOnDisk } from "./disk.ts";
import { notFound } from "./errors.ts";
import { checkExports } from "./exports.ts";
import { folderOf, isPath, lookupPaths, resolvePath } from "./paths.ts";
import { loaderOf, requireTables } from "./tables.ts";

declare function hostIsSourcePath(path: string): boolean;

const FILE_ENDINGS = ["", ".js", ".json", ".node"];
const FOLDER_ENDINGS = ["/index.js", "/index.json"];

/** `starts` replaces the module's own folder, as the option `paths` does. */
export function resolveFilename(request: string, module: ModuleObject, starts?: string[]): string {
  if (isBuiltin(request)) return request;
  for (const start of starts ?? [folderOf(module.filename)]) {
    const folder = resolvePath("/", start);
    const listed = askTables(request, folder);
    if (listed !== undefined) return listed;
    if (checkExports(request, (key) => askTables(key, folder), "")) break;
    const found = search(request, folder, module);
    if (found !== undefined) return found;
  }
  throw notFound(request, module);
}

/** The files of one folder all resolve a specifier alike. */
function askTables(request: string, folder: string): string | undefined {
  for (const [filename, table] of requireTables) {
    const found = folderOf(filename) === folder ? table(request) : undefined;
    if (found !== undefined) return found;
  }
  return undefined;
}

function search(request: string, folder: string, module: ModuleObject): string | undefined {
  const endings = request.endsWith("/") ? FOLDER_ENDINGS : FILE_ENDINGS.concat(FOLDER_ENDINGS);
  for (const base of isPath(request) ? [folder] : lookupPaths(folder)) {
    const path = resolvePath(base, request);
    // The build has listed the paths for which the first ending that fits is not Node's choice.
    const listed = requireTables.get(module.filename)?.(request.endsWith("/") ? path + "/" : path);
    if (listed !== undefined) return listed;
    for (const ending of endings) {
      if (loaderOf(path + ending) !== undefined || hostIsSourcePath(path + ending))
        return path + ending;
    }
  }
  if (!isPath(request)) return undefined;
  return endings.map((ending) => fileOnDisk(resolvePath(folder, request) + ending)).find(Boolean);
}
