import { EEXIST, ENOENT, ENOTDIR } from "../errors/system.ts";
import { parseFileMode } from "../errors/validators.ts";
import { resolve } from "../path/native.ts";
import { decodeName } from "../system/encodings.ts";
import { flagOption, nameEncoding, type Options, type OptionsArgument } from "./options.ts";
import { check, checkedPath, concatPaths, failure, type Path, pathText } from "./paths.ts";
import { rmSync } from "./remove.ts";
import { tryStatus } from "./status.ts";

declare function isWindows(): boolean;
declare function hostMakeDirectory(path: Path, mode: number): number;
declare function hostRandomInteger(): number;

const NAME_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const RANDOM_PART = "XXXXXX";

function lastIndexIn(path: Path, character: string): number {
  return typeof path === "string"
    ? path.lastIndexOf(character)
    : path.lastIndexOf(character.charCodeAt(0));
}

function parentOf(path: Path): Path {
  return path.slice(
    0,
    Math.max(lastIndexIn(path, "/"), isWindows() ? lastIndexIn(path, "\\") : 0, 0),
  );
}

/** Zero if a directory is there in spite of the errno, and otherwise the errno to report. */
function excuse(path: Path, errno: number, isParent: boolean): number {
  const status = tryStatus(path, true);
  if (typeof status === "number") return errno === EEXIST ? status : errno;
  return status.isDirectory ? 0 : isParent ? ENOTDIR : EEXIST;
}

/** Gives the first directory that it made. */
export function makeDirectories(path: Path, mode: number): Path | undefined {
  const missing: Path[] = [];
  let current = path;
  let result = hostMakeDirectory(current, mode);
  while (result === ENOENT && parentOf(current).length > 0) {
    missing.push(current);
    current = parentOf(current);
    result = hostMakeDirectory(current, mode);
  }
  for (let first: Path | undefined; ; result = hostMakeDirectory(current, mode)) {
    if (result === 0) first ??= current;
    else check(excuse(current, result, missing.length > 0), "mkdir", path);
    if (missing.length === 0) return first;
    current = missing.pop() as Path;
  }
}

export function mkdirSync(
  given: unknown,
  argument: Options | string | number | undefined,
): string | undefined {
  const options =
    typeof argument === "number" || typeof argument === "string"
      ? { mode: argument }
      : argument || {};
  const isRecursive = flagOption((options as Options).recursive, "options.recursive", false);
  const modeName = typeof argument === "object" ? "options.mode" : "mode";
  const mode = options.mode === undefined ? 0o777 : parseFileMode(options.mode, modeName);
  const path = checkedPath(given);
  if (!isRecursive) {
    check(hostMakeDirectory(path, mode), "mkdir", path);
    return undefined;
  }
  const first = makeDirectories(path, mode);
  return first === undefined ? undefined : pathText(first);
}

function randomName(): string {
  let name = "";
  while (name.length < RANDOM_PART.length)
    name += NAME_CHARACTERS[hostRandomInteger() % NAME_CHARACTERS.length];
  return name;
}

export function mkdtempSync(given: unknown, options: OptionsArgument): Path {
  const encoding = nameEncoding(options);
  const prefix = checkedPath(given, "prefix");
  for (;;) {
    const path = concatPaths(prefix, randomName());
    const result = hostMakeDirectory(path, 0o700);
    if (result === 0) return decodeName(path, encoding);
    if (result !== EEXIST) throw failure(result, "mkdtemp", concatPaths(prefix, RANDOM_PART));
  }
}

export function mkdtempDisposableSync(prefix: unknown, options: OptionsArgument): object {
  const path = mkdtempSync(prefix, options);
  // The working directory may have changed by the time that it is removed.
  const fullPath = resolve(pathText(path));
  const remove = (): void => rmSync(fullPath, { recursive: true, force: true });
  return {
    path,
    remove,
    [Symbol.dispose](): void {
      remove();
    },
  };
}
