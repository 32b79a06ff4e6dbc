// The messages that an AssertionError makes for itself.

import { process } from "../process/process.ts";
import { type Edit, findEdits, ONLY_ACTUAL, ONLY_EXPECTED, SHARED } from "../util/diff.ts";
import { inspect } from "../util/inspect.ts";
import { wantsColors } from "../util/style-text.ts";

const LONGEST_SHORT_PAIR = 12;
const LONGEST_VALUE = 512;
const MOST_LINES = 50;
const LINES_AFTER_CHANGE = 5;
const LINES_WHEN_CUT = 46;

const RED = 31;
const GREEN = 32;
const BLUE = 34;
const PLAIN = 39;
const GRAY = 90;

export interface Failure {
  actual: unknown;
  expected: unknown;
  operator: unknown;
  /** Whether long values are shown whole. */
  isFull: boolean;
}

function color(code: number): string {
  return wantsColors(process.stderr) ? `\x1b[${code}m` : "";
}

function painted(code: number, text: string): string {
  return color(code) + text + color(PLAIN);
}

/** One property a line, in an order that does not depend on how the object was made. */
function show(value: unknown): string {
  return inspect(value, {
    compact: false,
    customInspect: false,
    depth: 1000,
    maxArrayLength: Infinity,
    showHidden: false,
    showProxy: false,
    sorted: true,
    getters: true,
  });
}

function isObject(value: unknown): boolean {
  return typeof value === "object" && value !== null;
}

export function showsDifference(operator: unknown): boolean {
  return (
    operator === "strictEqual" ||
    operator === "deepStrictEqual" ||
    operator === "partialDeepStrictEqual"
  );
}

function titleOf({ actual, expected, operator }: Failure): string {
  if (operator === "deepStrictEqual") return "Expected values to be strictly deep-equal:";
  if (operator !== "strictEqual") return "Expected values to be partially and strictly deep-equal:";
  const areReferences =
    typeof actual === typeof expected && Object(actual) === actual && Object(expected) === expected;
  return areReferences
    ? 'Expected "actual" to be reference-equal to "expected":'
    : "Expected values to be strictly equal:";
}

function legend(): string {
  return `${painted(GREEN, "+ actual")} ${painted(RED, "- expected")}`;
}

function caretLine(actual: string, expected: string): string {
  const width = process.stderr.isTTY ? (process.stderr.columns ?? 0) : 80;
  if (actual.length + expected.length > width) return "";
  let index = 0;
  while (index < actual.length && actual[index] === expected[index]) index++;
  return index >= 3 && index < actual.length ? `\n${" ".repeat(index + 2)}^` : "";
}

function coloredCharacters(actual: string, expected: string): string {
  const characters = findEdits(actual, expected, false).map(([kind, character]) =>
    painted(kind === SHARED ? PLAIN : kind === ONLY_ACTUAL ? GREEN : RED, character),
  );
  return `${painted(GREEN, "actual")} ${painted(RED, "expected")}\n\n${characters.join("")}`;
}

function singleLineDifference(failure: Failure, actual: string, expected: string): string {
  const strings =
    Number(typeof failure.actual === "string") + Number(typeof failure.expected === "string");
  const isShort = actual.length + expected.length - 2 * strings <= LONGEST_SHORT_PAIR;
  if (isShort && !(failure.actual === 0 && failure.expected === 0))
    return `\n${actual} !== ${expected}`;
  if (strings === 2 && wantsColors(process.stderr)) return coloredCharacters(actual, expected);
  const lines = `${painted(GREEN, "+")} ${actual}\n${painted(RED, "- ")}${expected}`;
  return `${legend()}\n\n${lines}${caretLine(actual, expected)}`;
}

/** Of a long run, the first few lines stay, and the last if a change follows. */
function shortenShared(run: string[], isLast: boolean): string[] {
  const lines = run.map((line) => `${color(PLAIN)}  ${line}`);
  if (isLast) return lines.slice(0, LINES_AFTER_CHANGE);
  if (lines.length <= LINES_AFTER_CHANGE + 2) return lines;
  return [...lines.slice(0, LINES_AFTER_CHANGE), painted(BLUE, "..."), lines[lines.length - 1]];
}

function changedLine([kind, line]: Edit, isPartial: boolean): string {
  if (kind === ONLY_EXPECTED) return `${painted(RED, "-")} ${line}`;
  if (!isPartial) return `${painted(GREEN, "+")} ${line}`;
  return painted(GRAY, `${wantsColors(process.stderr) ? " " : "+"} ${line}`);
}

function lineDifference(edits: Edit[], isPartial: boolean): string {
  const lines: string[] = [];
  let run: string[] = [];
  let hasSkipped = false;
  for (const edit of edits) {
    if (edit[0] === SHARED) {
      run.push(edit[1]);
      continue;
    }
    hasSkipped ||= run.length > LINES_AFTER_CHANGE + 2;
    lines.push(...shortenShared(run, false), changedLine(edit, isPartial));
    run = [];
  }
  lines.push(...shortenShared(run, true));
  const extra = painted(GRAY, wantsColors(process.stderr) ? "actual" : "+ actual");
  const heading = isPartial ? `${extra} ${painted(RED, "- expected")}` : legend();
  return `${heading}${hasSkipped ? "\n... Skipped lines" : ""}\n\n${lines.join("\n").trimEnd()}`;
}

function lookAlike(lines: string[], isFull: boolean): string {
  if (isFull || lines.length <= MOST_LINES) return `\n${lines.join("\n")}`;
  return `\n... Skipped lines\n${lines.slice(0, MOST_LINES).join("\n")}\n...}`;
}

/** The program's own message, if it gave one, takes the place of the title. */
export function differenceMessage(failure: Failure, title: unknown): string {
  const actual = show(failure.actual).split("\n");
  const expected = show(failure.expected).split("\n");
  const areObjects = isObject(failure.actual) && isObject(failure.expected);
  if (actual.length === 1 && expected.length === 1 && !areObjects) {
    return `${title || titleOf(failure)}\n${singleLineDifference(failure, actual[0], expected[0])}\n`;
  }
  if (actual.join("\n") === expected.join("\n")) {
    const fallback = "Values have same structure but are not reference-equal:";
    return `${title || fallback}\n${lookAlike(actual, failure.isFull)}\n`;
  }
  const edits = findEdits(actual, expected, isObject(failure.actual));
  return `${title || titleOf(failure)}\n${lineDifference(edits, failure.operator === "partialDeepStrictEqual")}\n`;
}

function samenessMessage({ actual, operator, isFull }: Failure): string {
  let title = 'Expected "actual" not to be strictly deep-equal to:';
  if (operator === "notStrictEqual") {
    title =
      Object(actual) === actual
        ? 'Expected "actual" not to be reference-equal to "expected":'
        : 'Expected "actual" to be strictly unequal to:';
  }
  let lines = show(actual).split("\n");
  if (lines.length === 1) return title + (lines[0].length > 5 ? "\n\n" : " ") + lines[0];
  if (lines.length > MOST_LINES && !isFull)
    lines = [...lines.slice(0, LINES_WHEN_CUT), painted(BLUE, "...")];
  return `${title}\n\n${lines.join("\n")}\n`;
}

function looseMessage(failure: Failure): string {
  const cut = (text: string, limit: number): string =>
    failure.isFull || text.length <= limit ? text : `${text.slice(0, limit - 3)}...`;
  const whole = show(failure.actual);
  const other = show(failure.expected);
  if (failure.operator === "notDeepEqual" && whole === other) {
    return cut(`Expected "actual" not to be loosely deep-equal to:\n\n${whole}`, 2 * LONGEST_VALUE);
  }
  const actual = cut(whole, LONGEST_VALUE);
  const expected = cut(other, LONGEST_VALUE);
  if (failure.operator !== "deepEqual" && failure.operator !== "notDeepEqual") {
    return `${actual} ${failure.operator} ${expected}`;
  }
  const not = failure.operator === "deepEqual" ? "" : "not ";
  return `Expected values ${not}to be loosely deep-equal:\n\n${actual}\n\nshould ${not}loosely deep-equal\n\n${expected}`;
}

export function generatedMessage(failure: Failure): string {
  if (showsDifference(failure.operator)) return differenceMessage(failure, undefined);
  const isNegated =
    failure.operator === "notStrictEqual" || failure.operator === "notDeepStrictEqual";
  return isNegated ? samenessMessage(failure) : looseMessage(failure);
}
