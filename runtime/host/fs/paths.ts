// Paths as `fs` takes them: strings, bytes and file URLs.

import { invalidArgType, invalidArgValue } from "../errors/codes.ts";
import { systemCallError } from "../errors/system.ts";
import { decodeText, encodeText } from "../system/transfer.ts";
import { pathOfFileUrl } from "../url/file-paths.ts";
import type { URL } from "../url/url.ts";
import { isUrlLike } from "../util/kinds.ts";

declare function isWindows(): boolean;

export type Path = string | Uint8Array;
/** A path or a descriptor. */
export type Target = Path | number;

function withoutZero<T extends Path>(path: T, hasZero: boolean, name: string): T {
  if (hasZero)
    throw invalidArgValue(name, path, "must be a string, Uint8Array, or URL without null bytes");
  return path;
}

export function checkedPath(given: unknown, name = "path"): Path {
  if (typeof given === "string") return withoutZero(given, given.includes("\0"), name);
  if (given instanceof Uint8Array) return withoutZero(given, given.includes(0), name);
  if (!isUrlLike(given))
    throw invalidArgType(name, "of type string or an instance of Buffer or URL", given);
  const path = pathOfFileUrl(given as URL, null);
  return withoutZero(path, path.includes("\0"), name);
}

export function pathText(path: Path): string {
  return typeof path === "string" ? path : decodeText(path);
}

export function concatPaths(start: Path, end: Path): Uint8Array {
  const first = typeof start === "string" ? encodeText(start) : start;
  const second = typeof end === "string" ? encodeText(end) : end;
  const joined = new Uint8Array(first.length + second.length);
  joined.set(first);
  joined.set(second, first.length);
  return joined;
}

/** As bytes, since a name need not be well-formed text. */
export function childPath(directory: Path, name: Path): Uint8Array {
  const separator = isWindows() ? "\\" : "/";
  return concatPaths(
    pathText(directory).endsWith(separator) ? directory : concatPaths(directory, separator),
    name,
  );
}

export function failure(errno: number, syscall: string, target: Target, dest?: Path): Error {
  const path = typeof target === "number" ? undefined : pathText(target);
  return systemCallError(errno, syscall, path, dest === undefined ? undefined : pathText(dest));
}

/** Gives the result of a system call, unless that is an errno. */
export function check(result: number, syscall: string, target: Target, dest?: Path): number {
  if (result < 0) throw failure(result, syscall, target, dest);
  return result;
}
