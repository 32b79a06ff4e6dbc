// `import()` of a computed specifier, import attributes, `import.source()` and `import.meta.resolve`.

import { codedError, codedTypeError } from "../errors/codes.ts";
import { isBuiltin, prefixed } from "./builtins.ts";
import { fileOnDisk } from "./disk.ts";
import { notInProgram, unknownBuiltin } from "./errors.ts";
import { checkExports } from "./exports.ts";
import { folderOf, isPath, packageName, pathOfUrl, resolvePath, urlOfPath } from "./paths.ts";
import { importTables, startImport } from "./tables.ts";

const NOT_FOUND = "ERR_MODULE_NOT_FOUND";

function isObject(value: unknown): value is object {
  return (typeof value === "object" && value !== null) || typeof value === "function";
}

function readAttributes(options: unknown): [string, string][] {
  if (options === undefined) return [];
  if (!isObject(options)) throw new TypeError("The second argument to import() must be an object");
  const attributes = (options as { with?: unknown }).with;
  if (attributes === undefined) return [];
  if (!isObject(attributes)) throw new TypeError("The 'options.with' must be an object");
  const entries = Object.entries(attributes);
  for (const [, value] of entries) {
    if (typeof value !== "string") throw new TypeError("Import attribute values must be strings");
  }
  return entries;
}

function checkAttributes(key: string, attributes: [string, string][], isStrict: boolean): void {
  const url = key.startsWith("/") ? urlOfPath(key) : key;
  for (const [name, value] of attributes) {
    if (name === "type" && value === "json") continue;
    const message = `Import attribute "${name}" with value "${value}" is not supported in ${url}`;
    throw codedTypeError("ERR_IMPORT_ATTRIBUTE_UNSUPPORTED", message);
  }
  const isJson = key.endsWith(".json");
  if (attributes.length > 0 && !isJson) {
    const message = `Module "${url}" is not of type "json"`;
    throw codedTypeError("ERR_IMPORT_ATTRIBUTE_TYPE_INCOMPATIBLE", message);
  }
  if (attributes.length === 0 && isJson && isStrict) {
    const message = `Module "${url}" needs an import attribute of "type: json"`;
    throw codedTypeError("ERR_IMPORT_ATTRIBUTE_MISSING", message);
  }
}

/** `isStrict` tells whether JSON needs its attribute, which TypeScript lets it go without. */
export function checkImportOptions(key: string, options: unknown, isStrict: boolean): void {
  checkAttributes(key, readAttributes(options), isStrict);
}

/** Gives a filename, which need not exist, or the prefixed name of one of Node's modules. */
function resolveImport(specifier: string, importer: string): string {
  if (isBuiltin(specifier)) return prefixed(specifier);
  if (specifier.startsWith("node:")) throw unknownBuiltin(specifier);
  const known = importTables.get(importer)?.(specifier);
  if (known !== undefined) return known;
  if (specifier.startsWith("data:") || specifier.includes("?") || specifier.includes("#", 1)) {
    throw notInProgram(specifier);
  }
  if (specifier.startsWith("file:")) return pathOfUrl(specifier);
  if (isPath(specifier)) return resolvePath(folderOf(importer), decodeURIComponent(specifier));
  const from = " imported from " + importer;
  const table = importTables.get(importer);
  const isExported = table !== undefined && checkExports(specifier, table, from);
  const missing = isExported ? `module '${specifier}'` : `package '${packageName(specifier)}'`;
  throw codedError(NOT_FOUND, `Cannot find ${missing}${from}`);
}

/** Throws what the promise is to be rejected with. */
export function importComputed(
  importer: string,
  specifier: unknown,
  options: unknown,
  isStrict: boolean,
): Promise<unknown> {
  const text = `${specifier}`;
  const attributes = readAttributes(options);
  const key = resolveImport(text, importer);
  checkAttributes(key, attributes, isStrict);
  const promise = startImport(key);
  if (promise !== undefined) return promise;
  if (!key.startsWith("/") || importTables.get(importer)?.(text) === key) throw notInProgram(key);
  if (fileOnDisk(key) !== undefined) throw notInProgram(key);
  const error = codedError(NOT_FOUND, `Cannot find module '${key}' imported from ${importer}`);
  throw Object.assign(error, { url: urlOfPath(key) });
}

/** Throws what `import.source()` is rejected with: only WebAssembly has a source phase. */
export function importSource(importer: string, specifier: unknown): never {
  const key = resolveImport(`${specifier}`, importer);
  if (key.endsWith(".wasm")) throw new Error("`WebAssembly` is not implemented");
  checkAttributes(key, [], true);
  const url = key.startsWith("/") ? urlOfPath(key) : key;
  const message = `Source phase import object is not defined for module '${url}'`;
  throw Object.assign(new SyntaxError(message), { code: "ERR_SOURCE_PHASE_NOT_DEFINED" });
}

export function makeMetaResolve(importer: string): unknown {
  return function resolve(specifier: unknown): string {
    const text = `${specifier}`;
    const hasScheme = text.includes(":") && !isPath(text) && !text.startsWith("file:");
    if (hasScheme) return text;
    try {
      const key = resolveImport(text, importer);
      if (!key.startsWith("/")) return key;
      return urlOfPath(key) + (text.endsWith("/") && key !== "/" ? "/" : "");
    } catch (error) {
      // Node gives the URL of a file that is not there, and of a folder.
      const url = (error as { url?: string }).url;
      if (url === undefined) throw error;
      return url + (text.endsWith("/") ? "/" : "");
    }
  };
}
