// Logging that NODE_DEBUG switches on.

import { process } from "../process/process.ts";
import { formatWithOptions, inspect } from "./inspect.ts";

declare function hostUsesColors(descriptor: number): boolean;

const STDERR = 2;

/** A star stands for any text. */
function matchesPattern(name: string, pattern: string): boolean {
  const parts = pattern.split("*");
  if (parts.length === 1) return name === pattern;
  const last = parts.pop() as string;
  if (!name.startsWith(parts[0]) || !name.endsWith(last)) return false;
  let position = 0;
  for (const part of parts) {
    position = name.indexOf(part, position);
    if (position < 0) return false;
    position += part.length;
  }
  return position <= name.length - last.length;
}

function isEnabled(section: string): boolean {
  const patterns = process.env.NODE_DEBUG;
  if (!patterns) return false;
  return patterns
    .split(",")
    .some((pattern) => matchesPattern(section.toUpperCase(), pattern.toUpperCase()));
}

export function debuglog(section: string, onFirstUse: unknown): Function {
  const enabled = isEnabled(section);
  let isUsed = false;
  const logger = (...args: unknown[]): void => {
    const isFirst = !isUsed;
    isUsed = true;
    if (isFirst && typeof onFirstUse === "function") onFirstUse(logger);
    if (!enabled) return;
    const options = { colors: hostUsesColors(STDERR) };
    const label = `${section.toUpperCase()} ${inspect(process.pid, options)}`;
    process.stderr.write(`${label}: ${formatWithOptions(options, ...args)}\n`);
  };
  return Object.defineProperty(logger, "enabled", {
    get: () => enabled,
    configurable: true,
    enumerable: true,
  });
}
