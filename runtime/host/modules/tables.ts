// What the build found out about the program's modules. Start-up hands it over as functions.

/** Gives undefined for a key that it does not know. */
export type Table<Answer> = (key: string) => Answer | undefined;

/** Evaluates one file if need be, and gives its exports. */
export type Loader = (parent: object) => unknown;

/** By the name of the file that asks: the filename that each specifier resolves to. May throw. */
export const requireTables = new Map<string, Table<string>>();
export const importTables = new Map<string, Table<string>>();

let files: Table<Loader> | undefined;
let imports: Table<Promise<unknown>> | undefined;

export function linkRequireTable(filename: string, table: Table<string>): void {
  requireTables.set(filename, table);
}

export function linkImportTable(filename: string, table: Table<string>): void {
  importTables.set(filename, table);
}

export function linkFiles(table: Table<Loader>): void {
  files = table;
}

export function linkImports(table: Table<Promise<unknown>>): void {
  imports = table;
}

export function loaderOf(filename: string): Loader | undefined {
  return files?.(filename);
}

/** `key` is a filename, or the prefixed name of one of Node's modules. */
export function startImport(key: string): Promise<unknown> | undefined {
  return imports?.(key);
}
