/**
 * Where this initialises an export of one of Node's modules, `read` gives the export's value, and only
 * to a program that uses it. Other importers then do not link what it needs.
 */
export function lazyExport(read: () => unknown): () => unknown {
  return read;
}
