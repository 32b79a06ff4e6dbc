import { validateString } from "../errors/validators.ts";
import type { matchesPattern } from "../glob/patterns.ts";
import { process } from "../process/process.ts";
import {
  baseName,
  extensionOf,
  formatPath,
  lastSegment,
  type ParsedPath,
  parsedPath,
  route,
  sharedCount,
  simplify,
} from "./segments.ts";
import {
  driveLength,
  isReservedName,
  isSeparator,
  reservedPrefix,
  type Root,
  rootOf,
  SEPARATORS,
  splitSegments,
  writtenRootLength,
} from "./windows-roots.ts";

function simplifiedTail(tail: string, isRooted: boolean): string {
  return simplify(splitSegments(tail), !isRooted).join("\\");
}

/** Paths taken from right to left, until both a device and an absolute path are known. */
class Resolution {
  device = "";
  isAbsolute = false;
  tail = "";

  isComplete(): boolean {
    return this.isAbsolute && this.device !== "";
  }

  prepend(path: string): void {
    const root = rootOf(path);
    if (path === "" || !this.isOnDevice(root.device)) return;
    this.device ||= root.device;
    if (this.isAbsolute) return;
    this.tail = `${path.slice(root.end)}\\${this.tail}`;
    this.isAbsolute = root.isAbsolute;
  }

  isOnDevice(device: string): boolean {
    return (
      device === "" || this.device === "" || device.toLowerCase() === this.device.toLowerCase()
    );
  }

  /** Each drive has a working directory of its own. */
  workingDirectory(): string {
    if (this.device === "") return process.cwd();
    const path = process.env[`=${this.device}`] || process.cwd();
    return path[2] === "\\" && !this.isOnDevice(path.slice(0, 2)) ? `${this.device}\\` : path;
  }
}

export function resolve(...paths: unknown[]): string {
  const result = new Resolution();
  for (let i = paths.length - 1; i >= 0 && !result.isComplete(); i--) {
    const path = paths[i];
    validateString(path, `paths[${i}]`);
    result.prepend(path);
  }
  if (!result.isComplete()) result.prepend(result.workingDirectory());
  const tail = simplifiedTail(result.tail, result.isAbsolute);
  return result.device + (result.isAbsolute ? "\\" : "") + tail || ".";
}

/** Takes a reserved name, as in "CON:" and "\\.\COM1:", for a part of the root. */
function rootWithReservedName(path: string): Root {
  const root = rootOf(path);
  const isNamespaced = root.device === "\\\\." || root.device === "\\\\?";
  if (root.isAbsolute && !isNamespaced) return root;
  const start = isNamespaced ? root.end : 0;
  const name = reservedPrefix(path.slice(start));
  if (name === "") return root;
  const device = isNamespaced ? `\\\\?\\${name}` : name;
  return { device, isAbsolute: isNamespaced, end: start + name.length };
}

/** Whether a relative path could pass for one on a drive, once it has been simplified. */
function mayPassForDrive(path: string, tail: string): boolean {
  return driveLength(tail) > 0 || splitSegments(path).some((segment) => segment.endsWith(":"));
}

export function normalize(path: unknown): string {
  validateString(path, "path");
  if (path === ":") return path;
  const { device, isAbsolute, end } = rootWithReservedName(path);
  let tail = simplifiedTail(path.slice(end), isAbsolute) || (isAbsolute ? "" : ".");
  if (tail !== "" && isSeparator(path[path.length - 1])) tail += "\\";
  if (isAbsolute) return `${device}\\${tail}`;
  // In a path with no colon, Node looks for a reserved name in all but the last character.
  const isReserved = isReservedName(path.slice(0, path.indexOf(":")));
  const needsDot = isReserved || (device === "" && mayPassForDrive(path, tail));
  return (needsDot ? ".\\" : "") + device + tail;
}

export function isAbsolute(path: unknown): boolean {
  validateString(path, "path");
  return isSeparator(path[driveLength(path)]);
}

/** Joining must not make a share of what did not start as one. */
function withoutFalseShare(joined: string, first: string): string {
  let count = 0;
  while (isSeparator(joined[count])) count++;
  return count < 2 || (count === 2 && first.length > 2) ? joined : "\\" + joined.slice(count);
}

export function join(...paths: unknown[]): string {
  const parts: string[] = [];
  for (const path of paths) {
    validateString(path, "path");
    if (path !== "") parts.push(path);
  }
  const joined = withoutFalseShare(parts.join("\\"), parts[0] ?? "");
  const namesDevice = joined.split("\\").some((segment) => reservedPrefix(segment) !== "");
  return namesDevice ? joined.replaceAll("/", "\\") : normalize(joined);
}

function namedSegments(path: string): string[] {
  return path.split("\\").filter((segment) => segment !== "");
}

export function relative(from: unknown, to: unknown): string {
  validateString(from, "from");
  validateString(to, "to");
  const target = resolve(to);
  const start = namedSegments(resolve(from).toLowerCase());
  const end = namedSegments(target);
  const shared = sharedCount(start, namedSegments(target.toLowerCase()));
  const isElsewhere = shared === 0 && start.length > 0 && end.length > 0;
  return isElsewhere ? target : route(start.length - shared, end.slice(shared)).join("\\");
}

export function toNamespacedPath(path: unknown): unknown {
  if (typeof path !== "string" || path === "") return path;
  const full = resolve(path);
  if (full.length <= 2) return path;
  if (full.startsWith("\\\\") && full[2] !== "?" && full[2] !== ".")
    return `\\\\?\\UNC${full.slice(1)}`;
  return driveLength(full) > 0 && full[2] === "\\" ? `\\\\?\\${full}` : full;
}

export function dirname(path: unknown): string {
  return parse(path).dir || ".";
}

export function basename(path: unknown, suffix: unknown): string {
  if (suffix !== undefined) validateString(suffix, "suffix");
  validateString(path, "path");
  return baseName(path, driveLength(path), SEPARATORS, suffix);
}

export function extname(path: unknown): string {
  return extensionOf(basename(path, undefined));
}

export function format(parts: Partial<ParsedPath>): string {
  return formatPath("\\", parts);
}

export function parse(path: unknown): ParsedPath {
  validateString(path, "path");
  const root = path.slice(0, writtenRootLength(path));
  const { start, end } = lastSegment(path, root.length, SEPARATORS);
  const base = path.slice(start, end);
  return parsedPath(
    root,
    start > root.length ? path.slice(0, start - 1) : root,
    base,
    extensionOf(base),
  );
}

export function matchesGlob(path: unknown, pattern: unknown): boolean {
  return hostExport<typeof matchesPattern>("glob/patterns.ts", "matchesPattern")(
    path,
    pattern,
    true,
  );
}

export const sep = "\\";
export const delimiter = ";";
