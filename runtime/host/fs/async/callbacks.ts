// The callback forms of the calls that never wait for long, each over its synchronous form.

import { validateFunction } from "../../errors/validators.ts";
import {
  accessSync,
  chmodSync,
  chownSync,
  existsSync,
  fchmodSync,
  fchownSync,
  futimesSync,
  lchownSync,
  lutimesSync,
  utimesSync,
} from "../attributes.ts";
import { copyFileSync } from "../copy-file.ts";
import { ftruncateSync, truncateSync } from "../descriptors.ts";
import { opendirSync } from "../dir.ts";
import { readdirSync } from "../entries.ts";
import { linkSync, readlinkSync, realpathSync, renameSync, symlinkSync } from "../links.ts";
import { mkdirSync, mkdtempSync } from "../make-directory.ts";
import { rmdirSync, rmSync, unlinkSync } from "../remove.ts";
import { fstatSync, lstatSync, statSync } from "../stats.ts";
import { callBack, callBackWith, checkedCallback, inLaterTurn } from "./tasks.ts";

export function access(path: unknown, mode: unknown, callback?: unknown): void {
  callBackWith(mode, callback, (given) => accessSync(path, given));
}

export function chmod(path: unknown, mode: unknown, callback: unknown): void {
  callBack(callback, () => chmodSync(path, mode));
}

export function fchmod(descriptor: unknown, mode: unknown, callback: unknown): void {
  callBack(callback, () => fchmodSync(descriptor, mode));
}

export function chown(path: unknown, user: unknown, group: unknown, callback: unknown): void {
  callBack(callback, () => chownSync(path, user, group));
}

export function fchown(
  descriptor: unknown,
  user: unknown,
  group: unknown,
  callback: unknown,
): void {
  callBack(callback, () => fchownSync(descriptor, user, group));
}

export function lchown(path: unknown, user: unknown, group: unknown, callback: unknown): void {
  callBack(callback, () => lchownSync(path, user, group));
}

export function utimes(
  path: unknown,
  accessed: unknown,
  modified: unknown,
  callback: unknown,
): void {
  callBack(callback, () => utimesSync(path, accessed, modified));
}

export function futimes(
  descriptor: unknown,
  accessed: unknown,
  modified: unknown,
  callback: unknown,
): void {
  callBack(callback, () => futimesSync(descriptor, accessed, modified));
}

export function lutimes(
  path: unknown,
  accessed: unknown,
  modified: unknown,
  callback: unknown,
): void {
  callBack(callback, () => lutimesSync(path, accessed, modified));
}

export function copyFile(from: unknown, to: unknown, mode: unknown, callback?: unknown): void {
  callBackWith(mode, callback, (given) => copyFileSync(from, to, given));
}

export function truncate(path: unknown, size: unknown, callback?: unknown): void {
  callBackWith(size, callback, (given) => truncateSync(path, given));
}

export function ftruncate(descriptor: unknown, size: unknown, callback?: unknown): void {
  callBackWith(size, callback, (given) => ftruncateSync(descriptor, given));
}

export function readdir(path: unknown, options: unknown, callback?: unknown): void {
  callBackWith(options, callback, (given) => readdirSync(path, given));
}

export function link(target: unknown, path: unknown, callback: unknown): void {
  callBack(callback, () => linkSync(target, path));
}

export function symlink(target: unknown, path: unknown, type: unknown, callback?: unknown): void {
  callBackWith(type, callback, (given) => symlinkSync(target, path, given));
}

export function readlink(path: unknown, options: unknown, callback?: unknown): void {
  callBackWith(options, callback, (given) => readlinkSync(path, given));
}

export function realpath(path: unknown, options: unknown, callback?: unknown): void {
  callBackWith(options, callback, (given) => realpathSync(path, given));
}

realpath.native = (path: unknown, options: unknown, callback?: unknown): void => {
  callBackWith(options, callback, (given) => realpathSync.native(path, given));
};

export function rename(from: unknown, to: unknown, callback: unknown): void {
  callBack(callback, () => renameSync(from, to));
}

export function mkdir(path: unknown, options: unknown, callback?: unknown): void {
  callBackWith(options, callback, (given) => mkdirSync(path, given));
}

export function mkdtemp(prefix: unknown, options: unknown, callback?: unknown): void {
  callBackWith(options, callback, (given) => mkdtempSync(prefix, given));
}

export function rm(path: unknown, options: unknown, callback?: unknown): void {
  callBackWith(options, callback, (given) => rmSync(path, given));
}

export function rmdir(path: unknown, options: unknown, callback?: unknown): void {
  callBackWith(options, callback, (given) => rmdirSync(path, given));
}

export function unlink(path: unknown, callback: unknown): void {
  callBack(callback, () => unlinkSync(path));
}

export function fstat(descriptor: unknown, options: unknown, callback?: unknown): void {
  callBackWith(options, callback, (given) => fstatSync(descriptor, given));
}

export function stat(path: unknown, options: unknown, callback?: unknown): void {
  callBackWith(options, callback, (given) => statSync(path, given ?? undefined));
}

/** Unlike `stat`, it has no `throwIfNoEntry`. */
export function lstat(path: unknown, options: unknown, callback?: unknown): void {
  callBackWith(options, callback, (given) => lstatSync(path, { bigint: given?.bigint }));
}

export function opendir(path: unknown, options: unknown, callback?: unknown): void {
  if (typeof options !== "function") validateFunction(callback, "callback");
  callBackWith(options, callback, (given) => opendirSync(path, given));
}

export function exists(path: unknown, given: unknown): void {
  const callback = checkedCallback(given);
  const isThere = existsSync(path);
  inLaterTurn(() => callback(isThere));
}
