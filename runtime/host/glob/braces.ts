// Expanding `{a,b}` and `{1..3}` in a pattern, as a shell does.

import { codedRangeError } from "../errors/codes.ts";

/** The expansions multiply, so a short pattern could otherwise fill the memory. */
const MOST_PATTERNS = 100_000;
const NUMBERS = /^(-?\d+)\.\.(-?\d+)(?:\.\.(-?\d+))?$/;
const LETTERS = /^([a-zA-Z])\.\.([a-zA-Z])(?:\.\.(-?\d+))?$/;

function checkCount(count: number): void {
  if (count > MOST_PATTERNS)
    throw codedRangeError(
      "ERR_OUT_OF_RANGE",
      `The pattern has more than ${MOST_PATTERNS} alternatives`,
    );
}

function sequence(first: number, last: number, stride = "1"): number[] {
  const step = (Math.abs(Number(stride)) || 1) * (last < first ? -1 : 1);
  const length = Math.floor((last - first) / step) + 1;
  checkCount(length);
  return Array.from({ length }, (_, index) => first + index * step);
}

function rangeIn(body: string): string[] | undefined {
  const letters = LETTERS.exec(body);
  if (letters !== null)
    return sequence(letters[1].charCodeAt(0), letters[2].charCodeAt(0), letters[3]).map((code) =>
      String.fromCharCode(code),
    );
  const numbers = NUMBERS.exec(body);
  if (numbers === null) return undefined;
  const [, first, last, stride] = numbers;
  const isPadded = /^0\d/.test(first) || /^0\d/.test(last);
  const width = isPadded ? Math.max(first.length, last.length) : 0;
  return sequence(Number(first), Number(last), stride).map((number) =>
    `${number}`.padStart(width, "0"),
  );
}

/** The choices of the braces that open at `start`, and where they close. Undefined if they are plain text. */
function choicesAt(pattern: string, start: number): { choices: string[]; end: number } | undefined {
  const parts: string[] = [];
  for (let end = start + 1, from = end, depth = 0; end < pattern.length; end++) {
    const character = pattern[end];
    if (character === "{") depth++;
    else if (depth > 0) depth -= Number(character === "}");
    else if (character === "," || character === "}") {
      parts.push(pattern.slice(from, end));
      from = end + 1;
      if (character === ",") continue;
      const choices = parts.length > 1 ? parts : rangeIn(parts[0]);
      return choices && { choices, end };
    }
  }
  return undefined;
}

function expandFirst(pattern: string): string[] | undefined {
  for (let start = pattern.indexOf("{"); start >= 0; start = pattern.indexOf("{", start + 1)) {
    const found = choicesAt(pattern, start);
    if (found !== undefined)
      return found.choices.map(
        (choice) => pattern.slice(0, start) + choice + pattern.slice(found.end + 1),
      );
  }
  return undefined;
}

export function expandBraces(pattern: string): string[] {
  const expanded: string[] = [];
  const pending = [pattern];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const choices = expandFirst(next);
    if (choices === undefined) expanded.push(next);
    else for (const choice of choices.reverse()) pending.push(choice);
    checkCount(expanded.length + pending.length);
  }
  return expanded;
}
