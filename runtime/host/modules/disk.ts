// Files that a computed path names and the program does not hold. Only JSON needs no compiling.

import { constants } from "../fs/constants.ts";
import { readFileSync } from "../fs/contents.ts";
import { findStatus } from "../fs/status.ts";
import { collectAnswer, decodeText } from "../system/transfer.ts";

declare function hostRealPath(path: string, result: Uint8Array): number;

/** The real path, if it names a file. */
export function fileOnDisk(path: string): string | undefined {
  if (path.includes("\0") || findStatus(path, true)?.type !== constants.S_IFREG) return undefined;
  const real = collectAnswer((result) => hostRealPath(path, result));
  return typeof real === "number" ? undefined : decodeText(real);
}

export function readJson(filename: string): unknown {
  const text = readFileSync(filename, "utf8") as string;
  try {
    return JSON.parse(text.startsWith("\ufeff") ? text.slice(1) : text);
  } catch (error) {
    (error as Error).message = `${filename}: ${(error as Error).message}`;
    throw error;
  }
}
