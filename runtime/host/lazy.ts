/**
 * Where this initialises an export of one of Node's modules, `read` gives the export's value, and only
 * to a program that imports it by name. Other importers then do not link what it needs.
 */
export function lazyExport(read: () => unknown): () => unknown {
  return read;
}
