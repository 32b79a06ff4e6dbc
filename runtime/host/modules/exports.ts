// What `exports` says about a specifier that the build's tables lack. UnknownSpecifiers.java puts
// the marked keys in them.

import { codedError } from "../errors/codes.ts";
import { packageName } from "./paths.ts";
import type { Table } from "./tables.ts";

const MARK = "\0";

/**
 * Tells whether the specifier's package has `exports`, so that its files may not be searched, and
 * throws if they leave the specifier out. `from` ends the message.
 */
export function checkExports(specifier: string, table: Table<string>, from: string): boolean {
  const name = packageName(specifier);
  const manifest = table(name + MARK);
  if (manifest === undefined) return false;
  if (table(specifier + MARK + MARK) !== undefined) return true;
  for (let end = name.length + 1; end < specifier.length; end++) {
    if (table(specifier.slice(0, end) + MARK) !== undefined) return true;
  }
  const subpath = "." + specifier.slice(name.length);
  throw codedError(
    "ERR_PACKAGE_PATH_NOT_EXPORTED",
    `Package subpath '${subpath}' is not defined by "exports" in ${manifest}${from}`,
  );
}
