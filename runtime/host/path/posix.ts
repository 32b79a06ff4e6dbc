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

declare function isWindows(): boolean;

/** On Windows it is without its drive. */
function workingDirectory(): string {
  if (!isWindows()) return process.cwd();
  const path = process.cwd().replaceAll("\\", "/");
  return path.slice(path.indexOf("/"));
}

function rootOf(path: string): string {
  return path[0] === "/" ? "/" : "";
}

function simplified(path: string): string {
  const root = rootOf(path);
  return root + simplify(path.split("/"), root === "").join("/") || ".";
}

export function resolve(...paths: unknown[]): string {
  let joined = "";
  for (let i = paths.length - 1; i >= 0 && joined[0] !== "/"; i--) {
    const path = paths[i];
    validateString(path, `paths[${i}]`);
    if (path !== "") joined = `${path}/${joined}`;
  }
  return simplified(joined[0] === "/" ? joined : `${workingDirectory()}/${joined}`);
}

export function normalize(path: unknown): string {
  validateString(path, "path");
  const result = simplified(path);
  return path.endsWith("/") && result !== "/" ? result + "/" : result;
}

export function isAbsolute(path: unknown): boolean {
  validateString(path, "path");
  return path[0] === "/";
}

export function join(...paths: unknown[]): string {
  let joined = "";
  for (const path of paths) {
    validateString(path, "path");
    if (path !== "") joined = joined === "" ? path : `${joined}/${path}`;
  }
  return normalize(joined);
}

export function relative(from: unknown, to: unknown): string {
  validateString(from, "from");
  validateString(to, "to");
  const start = simplify(resolve(from).split("/"), true);
  const end = simplify(resolve(to).split("/"), true);
  const shared = sharedCount(start, end);
  return route(start.length - shared, end.slice(shared)).join("/");
}

export function toNamespacedPath(path: unknown): unknown {
  return path;
}

export function dirname(path: unknown): string {
  validateString(path, "path");
  const root = rootOf(path);
  const { start } = lastSegment(path, root.length, "/");
  if (start === root.length) return root || ".";
  return root !== "" && start === 2 ? "//" : path.slice(0, start - 1);
}

export function basename(path: unknown, suffix: unknown): string {
  if (suffix !== undefined) validateString(suffix, "suffix");
  validateString(path, "path");
  return baseName(path, 0, "/", suffix);
}

export function extname(path: unknown): string {
  return extensionOf(basename(path, undefined));
}

export function format(parts: Partial<ParsedPath>): string {
  return formatPath("/", parts);
}

export function parse(path: unknown): ParsedPath {
  validateString(path, "path");
  const root = rootOf(path);
  const { start, end } = lastSegment(path, root.length, "/");
  const base = path.slice(start, end);
  if (start > root.length)
    return parsedPath(root, path.slice(0, start - 1), base, extensionOf(base));
  // Node finds an extension in ".." directly under the root.
  return parsedPath(root, root, base, root !== "" && base === ".." ? "." : extensionOf(base));
}

export function matchesGlob(path: unknown, pattern: unknown): boolean {
  return hostExport<typeof matchesPattern>("glob/patterns.ts", "matchesPattern")(
    path,
    pattern,
    false,
  );
}

export const sep = "/";
export const delimiter = ":";
