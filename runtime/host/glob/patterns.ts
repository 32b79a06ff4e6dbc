// Glob patterns, as lists of segments, and matching a whole path against one.

import { validateString } from "../errors/validators.ts";
import { process } from "../process/process.ts";
import { expandBraces } from "./braces.ts";
import { compileSegment } from "./segments.ts";

/** Any number of names. */
export const GLOBSTAR = "**";

/** An empty text at the start stands for the root, and at the end asks for a directory. */
export type Segment = string | RegExp;

function withoutDots(names: string[]): string[] {
  const kept: string[] = [];
  names.forEach((name, index) => {
    const last = kept.at(-1) ?? "";
    const isInner = index > 0 && index < names.length - 1;
    if (name === ".." && !["", ".", "..", GLOBSTAR].includes(last)) kept.pop();
    else if (name === GLOBSTAR ? last !== GLOBSTAR : !(isInner && (name === "" || name === ".")))
      kept.push(name);
  });
  return kept;
}

/** One list for each alternative. A backslash separates names on every system, and escapes nothing. */
export function compilePattern(pattern: string): Segment[][] {
  const ignoresCase = process.platform === "win32" || process.platform === "darwin";
  return expandBraces(pattern).map((each) =>
    withoutDots(each.split(/[\\/]/)).map((text) =>
      text === GLOBSTAR ? text : compileSegment(text, ignoresCase),
    ),
  );
}

export function isHidden(name: string): boolean {
  return name.startsWith(".");
}

/** Follows every position in the pattern at once, so that many globstars cost no more than one. */
function matchesNames(segments: Segment[], names: string[]): boolean {
  let positions = new Set([0]);
  for (const [index, name] of names.entries()) {
    const isFinalSlash = index > 0 && index === names.length - 1 && name === "";
    const next = new Set<number>();
    for (const at of positions) {
      const segment = segments.at(at);
      if (segment === undefined && isFinalSlash) return true;
      if (segment === GLOBSTAR && !isHidden(name)) next.add(at).add(at + 1);
      if (segment === GLOBSTAR && at + 1 < segments.length) positions.add(at + 1);
      else if (typeof segment === "string" ? segment === name : segment?.test(name))
        next.add(at + 1);
    }
    positions = next;
  }
  return positions.has(segments.length);
}

export function matchesAny(
  alternatives: Segment[][],
  path: string,
  isWindowsPath: boolean,
): boolean {
  const names = withoutDots(path.split(isWindowsPath ? /[\\/]/ : "/"));
  return alternatives.some((segments) => matchesNames(segments, names));
}

export function matchesPattern(path: unknown, pattern: unknown, isWindowsPath: boolean): boolean {
  validateString(path, "path");
  validateString(pattern, "pattern");
  return matchesAny(compilePattern(pattern), path, isWindowsPath);
}
