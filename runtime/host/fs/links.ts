// The names of files: links, renaming, and following links to the real path.

import { invalidArgValue } from "../errors/codes.ts";
import { dirname, resolve } from "../path/native.ts";
import { decodeName } from "../system/encodings.ts";
import { collectAnswer, encodeText } from "../system/transfer.ts";
import { constants } from "./constants.ts";
import { nameEncoding, type OptionsArgument } from "./options.ts";
import { check, checkedPath, failure, type Path, pathText } from "./paths.ts";
import { statusOf } from "./status.ts";

declare function isWindows(): boolean;
declare function hostIsSourcePath(path: Path): boolean;
declare function hostRename(from: Path, to: Path): number;
declare function hostLink(target: Path, path: Path, symbolic: boolean): number;
declare function hostReadLink(path: Path, result: Uint8Array): number;
declare function hostRealPath(path: Path, result: Uint8Array): number;

export function renameSync(oldPath: unknown, newPath: unknown): void {
  const from = checkedPath(oldPath, "oldPath");
  const to = checkedPath(newPath, "newPath");
  check(hostRename(from, to), "rename", from, to);
}

export function linkSync(existingPath: unknown, newPath: unknown): void {
  const target = checkedPath(existingPath, "existingPath");
  const path = checkedPath(newPath, "newPath");
  check(hostLink(target, path, false), "link", target, path);
}

/** The type matters only on Windows, where the kernel goes by the target instead. */
export function symlinkSync(givenTarget: unknown, givenPath: unknown, type: unknown): void {
  if (
    type !== undefined &&
    type !== null &&
    type !== "dir" &&
    type !== "file" &&
    type !== "junction"
  ) {
    throw invalidArgValue(
      "type",
      type,
      "must be one of: 'dir', 'file', 'junction', null, undefined",
    );
  }
  const target = checkedPath(givenTarget, "target");
  const path = checkedPath(givenPath);
  check(hostLink(target, path, true), "symlink", target, path);
}

export function linkTarget(path: Path): Uint8Array {
  const target = collectAnswer((result) => hostReadLink(path, result));
  if (typeof target === "number") throw failure(target, "readlink", path);
  return target;
}

export function readlinkSync(path: unknown, options: OptionsArgument): Path {
  const encoding = nameEncoding(options);
  return decodeName(linkTarget(checkedPath(path)), encoding);
}

function askSystem(path: Path, syscall: string): Uint8Array {
  const real = collectAnswer((result) => hostRealPath(path, result));
  if (typeof real === "number") throw failure(real, syscall, path);
  return real;
}

/** Unlike the system's, this takes ".." out of the path before it looks at any link. */
function followLinks(path: string): string {
  if (isWindows())
    return hostIsSourcePath(path) ? path : pathText(askSystem(resolve(path), "lstat"));
  if (hostIsSourcePath(resolve(path))) return resolve(path);
  let reached = "/";
  let ahead = resolve(path).split("/").reverse();
  while (ahead.length > 0) {
    const next = resolve(reached, ahead.pop());
    const { type } = statusOf(next, false, "lstat");
    if (type !== constants.S_IFLNK) {
      reached = next;
      continue;
    }
    // This fails if the link leads nowhere, or round in a circle.
    const end = statusOf(next, true, "stat");
    const target = resolve(dirname(next), pathText(linkTarget(next)));
    // The links to a process's own pipes and sockets lead to names that do not exist.
    if (
      next.startsWith("/proc/") &&
      (end.type === constants.S_IFIFO || end.type === constants.S_IFSOCK)
    )
      return target;
    ahead = ahead.concat(target.split("/").reverse());
    reached = "/";
  }
  return reached;
}

export function realpathSync(given: unknown, options: OptionsArgument): Path {
  const encoding = nameEncoding(options);
  const path = checkedPath(typeof given === "object" && given !== null ? given : `${given}`);
  return decodeName(encodeText(followLinks(pathText(path))), encoding);
}

realpathSync.native = (given: unknown, options: OptionsArgument): Path => {
  const encoding = nameEncoding(options);
  const path = checkedPath(given);
  if (hostIsSourcePath(pathText(path))) return decodeName(encodeText(pathText(path)), encoding);
  return decodeName(askSystem(path, "realpath"), encoding);
};
