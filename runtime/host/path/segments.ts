// What the two styles of path have in common.

import { validateObject } from "../errors/validators.ts";

export interface ParsedPath {
  root: string;
  dir: string;
  base: string;
  ext: string;
  name: string;
}

/** Drops empty segments and ".", and lets ".." take away the one before it. */
export function simplify(segments: string[], keepsLeadingDots: boolean): string[] {
  const kept: string[] = [];
  for (const segment of segments) {
    if (segment === "" || segment === ".") continue;
    if (segment !== "..") kept.push(segment);
    else if (kept.length > 0 && kept[kept.length - 1] !== "..") kept.pop();
    else if (keepsLeadingDots) kept.push(segment);
  }
  return kept;
}

/** Where the last segment starts and ends, after the root and before any separators at the end. */
export function lastSegment(
  path: string,
  rootEnd: number,
  separators: string,
): { start: number; end: number } {
  let end = path.length;
  while (end > rootEnd && separators.includes(path[end - 1])) end--;
  let start = end;
  while (start > rootEnd && !separators.includes(path[start - 1])) start--;
  return { start, end };
}

export function baseName(
  path: string,
  rootEnd: number,
  separators: string,
  suffix: string | undefined,
): string {
  const { start, end } = lastSegment(path, rootEnd, separators);
  const base = path.slice(start, end);
  if (!suffix || suffix.length > path.length) return base;
  if (suffix === path) return "";
  if (suffix === base) return base;
  // Node keeps the separators at the end when the name runs out while it still matches the suffix.
  if (suffix.endsWith(base)) return path.slice(start);
  return base.endsWith(suffix) ? base.slice(0, -suffix.length) : base;
}

export function extensionOf(base: string): string {
  const dot = base.lastIndexOf(".");
  return dot <= 0 || base === ".." ? "" : base.slice(dot);
}

export function parsedPath(root: string, dir: string, base: string, ext: string): ParsedPath {
  return { root, dir, base, ext, name: base.slice(0, base.length - ext.length) };
}

export function formatPath(separator: string, parts: Partial<ParsedPath>): string {
  validateObject(parts, "pathObject");
  const dir = parts.dir || parts.root;
  const dot = parts.ext && parts.ext[0] !== "." ? "." : "";
  const base = parts.base || `${parts.name || ""}${dot}${parts.ext || ""}`;
  if (!dir) return base;
  return dir === parts.root ? `${dir}${base}` : `${dir}${separator}${base}`;
}

export function sharedCount(from: string[], to: string[]): number {
  let count = 0;
  while (count < from.length && count < to.length && from[count] === to[count]) count++;
  return count;
}

/** The segments that lead up out of `depth` folders, and then down. */
export function route(depth: number, down: string[]): string[] {
  const segments: string[] = [];
  while (segments.length < depth) segments.push("..");
  return segments.concat(down);
}
