import { codedSystemError, EISDIR, ENOENT, ENOTDIR } from "../errors/system.ts";
import { validateInt32, validateObject, validateUint32 } from "../errors/validators.ts";
import { warnDeprecated } from "../process/deprecation.ts";
import { constants } from "./constants.ts";
import { entriesOf } from "./entries.ts";
import { flagOption } from "./options.ts";
import { check, checkedPath, childPath, failure, type Path, pathText } from "./paths.ts";
import { statusOf, tryStatus } from "./status.ts";

declare function hostRemove(path: Path, isDirectory: boolean): number;

export interface RemovalOptions {
  recursive?: unknown;
  force?: unknown;
  retryDelay?: unknown;
  maxRetries?: unknown;
}

function isRecursive(options: RemovalOptions): boolean {
  validateObject(options, "options");
  const recursive = flagOption(options.recursive, "options.recursive", false);
  validateInt32(options.retryDelay ?? 0, "options.retryDelay", 0);
  validateUint32(options.maxRetries ?? 0, "options.maxRetries");
  return recursive;
}

/** Never goes through a link. What has gone already is no failure. */
function removeTree(path: Path, isDirectory: boolean): void {
  if (isDirectory) {
    for (const { name, type } of entriesOf(path, false, "rm")) {
      removeTree(childPath(path, name), type === constants.S_IFDIR);
    }
  }
  const result = hostRemove(path, isDirectory);
  if (result !== ENOENT) check(result, "rm", path);
}

export function unlinkSync(given: unknown): void {
  const path = checkedPath(given);
  check(hostRemove(path, false), "unlink", path);
}

export function rmdirSync(given: unknown, options: RemovalOptions = {}): void {
  const path = checkedPath(given);
  if (isRecursive(options)) {
    const message =
      "In future versions of Node.js, fs.rmdir(path, { recursive: true }) will be removed.";
    warnDeprecated(`${message} Use fs.rm(path, { recursive: true }) instead`, "DEP0147");
    if (statusOf(path, false, "lstat").isDirectory) return removeTree(path, true);
  }
  check(hostRemove(path, true), "rmdir", path);
}

export function rmSync(given: unknown, options: RemovalOptions = {}): void {
  const recursive = isRecursive(options);
  const force = flagOption(options.force, "options.force", false);
  const path = checkedPath(given);
  const status = tryStatus(path, false);
  if (typeof status === "number") {
    if (force && (status === ENOENT || (status === ENOTDIR && recursive))) return;
    throw failure(status, "lstat", path);
  }
  if (status.isDirectory && !recursive) {
    const info = {
      code: "EISDIR",
      message: "is a directory",
      path: pathText(path),
      syscall: "rm",
      errno: -EISDIR,
    };
    throw codedSystemError("ERR_FS_EISDIR", "Path is a directory", info);
  }
  removeTree(path, status.isDirectory);
}
