// `cpSync`, in steps that `cp` takes too.

import { codedError, codedTypeError, describeReceived } from "../errors/codes.ts";
import { codedSystemError, EEXIST } from "../errors/system.ts";
import { validateFunction, validateObject } from "../errors/validators.ts";
import { dirname, isAbsolute, join, resolve, sep } from "../path/native.ts";
import { kindOf } from "../util/kinds.ts";
import { chmodSync, utimesSync } from "./attributes.ts";
import { constants } from "./constants.ts";
import { copyFileSync } from "./copy-file.ts";
import { withFile } from "./descriptors.ts";
import { entriesOf } from "./entries.ts";
import { linkTarget, symlinkSync } from "./links.ts";
import { makeDirectories } from "./make-directory.ts";
import { flagOption, threeFlags } from "./options.ts";
import { checkedPath, childPath, type Path, pathText } from "./paths.ts";
import { unlinkSync } from "./remove.ts";
import { ACCESSED, findStatus, MODIFIED, type Status, statusOf } from "./status.ts";

export interface Settings {
  dereference: boolean;
  errorOnExist: boolean;
  force: boolean;
  preserveTimestamps: boolean;
  recursive: boolean;
  verbatimSymlinks: boolean;
  mode: number;
  filter: Function | undefined;
}

export interface Step {
  from: string;
  to: string;
  /** Undefined if the step is to be taken in any case. */
  filter: Function | undefined;
  /** May add to the steps, of which the last is taken next. */
  take(steps: Step[]): void;
}

function readSettings(options: Partial<Settings> = {}): Settings {
  validateObject(options, "options");
  const settings = {
    dereference: flagOption(options.dereference, "options.dereference", false),
    errorOnExist: flagOption(options.errorOnExist, "options.errorOnExist", false),
    force: flagOption(options.force, "options.force", true),
    preserveTimestamps: flagOption(options.preserveTimestamps, "options.preserveTimestamps", false),
    recursive: flagOption(options.recursive, "options.recursive", false),
    verbatimSymlinks: flagOption(options.verbatimSymlinks, "options.verbatimSymlinks", false),
    mode: threeFlags(options.mode),
    filter: options.filter,
  };
  if (settings.dereference && settings.verbatimSymlinks) {
    const message =
      'Option "dereference" cannot be used in combination with option "verbatimSymlinks"';
    throw codedTypeError("ERR_INCOMPATIBLE_OPTION_PAIR", message);
  }
  if (settings.filter !== undefined) validateFunction(settings.filter, "options.filter");
  return settings;
}

function isWanted({ filter, from, to }: Step): boolean {
  const answer: unknown = filter === undefined || filter(from, to);
  if (kindOf(answer) !== "Promise") return Boolean(answer);
  const rule = 'Expected boolean to be returned from the "filter" function';
  throw codedTypeError("ERR_INVALID_RETURN_VALUE", `${rule} but got ${describeReceived(answer)}.`);
}

/** Goes by the files and not by their names, since a link can lead back into the source. */
function liesWithin(path: string, directory: Status): boolean {
  let current = resolve(path);
  while (findStatus(current, true) === undefined && current !== dirname(current))
    current = dirname(current);
  for (let inner: Status | undefined; ; current += "/..") {
    const status = findStatus(current, true);
    if (status === undefined || inner?.isSameFile(status)) return false;
    if (status.isSameFile(directory)) return true;
    inner = status;
  }
}

function checkPair(source: Status, existing: Status | undefined, from: string, to: string): void {
  if (existing?.isSameFile(source))
    throw codedError("ERR_FS_CP_EINVAL", `src and dest cannot be the same ${to}`);
  if (existing !== undefined && source.isDirectory && !existing.isDirectory) {
    throw codedError(
      "ERR_FS_CP_DIR_TO_NON_DIR",
      `Cannot overwrite non-directory ${to} with directory ${from}`,
    );
  }
  if (existing?.isDirectory && !source.isDirectory) {
    throw codedError(
      "ERR_FS_CP_NON_DIR_TO_DIR",
      `Cannot overwrite directory ${to} with non-directory ${from}`,
    );
  }
  if (source.type === constants.S_IFSOCK)
    throw codedError("ERR_FS_CP_SOCKET", `Cannot copy a socket file: ${to}`);
  if (source.type === constants.S_IFIFO)
    throw codedError("ERR_FS_CP_FIFO_PIPE", `Cannot copy a FIFO pipe: ${to}`);
}

function copyFile(settings: Settings, source: Status, exists: boolean, from: Path, to: Path): void {
  if (exists && !settings.force) {
    if (!settings.errorOnExist) return;
    const path = pathText(to);
    const info = {
      message: `${path} already exists`,
      path,
      syscall: "cp",
      errno: -EEXIST,
      code: "EEXIST",
    };
    throw codedSystemError("ERR_FS_CP_EEXIST", "Target already exists", info);
  }
  // The old file goes only once the new one is known to be readable.
  if (exists) withFile(from, "r", undefined, () => unlinkSync(to));
  copyFileSync(from, to, settings.mode);
  if (!settings.preserveTimestamps) return;
  utimesSync(
    to,
    new Date(Math.round(source.milliseconds(ACCESSED))),
    new Date(Math.round(source.milliseconds(MODIFIED))),
  );
}

/** It replaces a link, but never a file. */
function copyLink(settings: Settings, existing: Status | undefined, from: Path, to: Path): void {
  const target = linkTarget(from);
  const isKept = settings.verbatimSymlinks || isAbsolute(pathText(target));
  if (existing?.type === constants.S_IFLNK) unlinkSync(to);
  symlinkSync(isKept ? target : resolve(dirname(pathText(from)), pathText(target)), to, undefined);
}

/** WASI cannot change a mode, and gives every directory the same one. */
function copyMode(source: Status, to: Path): void {
  if (statusOf(to, true, "stat").permissions !== source.permissions)
    chmodSync(to, source.permissions);
}

function stepForChild(settings: Settings, from: Path, to: Path, name: Path): Step {
  return {
    from: join(pathText(from), pathText(name)),
    to: join(pathText(to), pathText(name)),
    filter: settings.filter,
    take: (steps) => copyEntry(settings, childPath(from, name), childPath(to, name), steps),
  };
}

function copyEntry(settings: Settings, from: Path, to: Path, steps: Step[]): void {
  const source = statusOf(from, settings.dereference, settings.dereference ? "stat" : "lstat");
  const existing = findStatus(to, settings.dereference || source.isDirectory);
  checkPair(source, existing, pathText(from), pathText(to));
  if (source.type === constants.S_IFLNK) return copyLink(settings, existing, from, to);
  if (!source.isDirectory) return copyFile(settings, source, existing !== undefined, from, to);
  const entries = entriesOf(from, false, "opendir");
  if (existing === undefined) {
    makeDirectories(to, 0o777);
    // After the entries, since the mode may forbid writing.
    steps.push({
      from: pathText(from),
      to: pathText(to),
      filter: undefined,
      take: () => copyMode(source, to),
    });
  }
  for (const { name } of entries.reverse()) steps.push(stepForChild(settings, from, to, name));
}

function checkDirectory(settings: Settings, source: Status, from: string, to: string): void {
  const withSlash = (path: string): string => (path.endsWith(sep) ? path : path + sep);
  if (liesWithin(to, source)) {
    throw codedError(
      "ERR_FS_CP_EINVAL",
      `Cannot copy ${withSlash(from)} to a subdirectory of self ${to}`,
    );
  }
  if (settings.recursive) return;
  throw codedError(
    "ERR_FS_EISDIR",
    `Recursive option not enabled, cannot copy a directory: ${withSlash(from)}`,
  );
}

function copyRoot(settings: Settings, from: Path, to: Path, steps: Step[]): void {
  const source = statusOf(from, settings.dereference, settings.dereference ? "stat" : "lstat");
  checkPair(source, findStatus(to, settings.dereference), pathText(from), pathText(to));
  if (source.isDirectory) checkDirectory(settings, source, pathText(from), pathText(to));
  makeDirectories(dirname(pathText(to)), 0o777);
  copyEntry(settings, from, to, steps);
}

export function firstStep(
  givenFrom: unknown,
  givenTo: unknown,
  options: Partial<Settings> | undefined,
): Step {
  const settings = readSettings(options);
  const from = checkedPath(givenFrom, "src");
  const to = checkedPath(givenTo, "dest");
  return {
    from: pathText(from),
    to: pathText(to),
    filter: settings.filter,
    take: (steps) => copyRoot(settings, from, to, steps),
  };
}

export function cpSync(from: unknown, to: unknown, options: Partial<Settings> | undefined): void {
  const steps = [firstStep(from, to, options)];
  for (let step = steps.pop(); step !== undefined; step = steps.pop()) {
    if (isWanted(step)) step.take(steps);
  }
}
