// The shortest list of edits between two lists, by the algorithm of Myers (1986).

import { validateString } from "../errors/validators.ts";

export const ONLY_ACTUAL = 1;
export const SHARED = 0;
export const ONLY_EXPECTED = -1;

export type Edit = [kind: number, text: string];
type Lines = ArrayLike<string>;

/** Rounds take memory with their square. Past this many, the rest counts as all different. */
const MOST_ROUNDS = 8192;

/**
 * A round holds how far into `actual` each diagonal gets with that many edits. Its entry `i` follows
 * on the last round's entry `i` by an expected line, or on its entry `i - 1` by an actual one.
 */
function takesExpected(previous: Int32Array, index: number): boolean {
  return index === 0 || (index < previous.length && previous[index - 1] < previous[index]);
}

function explore(
  actual: Lines,
  expected: Lines,
  same: (a: string, b: string) => boolean,
): { rounds: Int32Array[]; index: number } {
  const rounds: Int32Array[] = [];
  for (let edits = 0; edits < MOST_ROUNDS; edits++) {
    const previous = edits === 0 ? new Int32Array(1) : rounds[edits - 1];
    const round = new Int32Array(edits + 1);
    rounds.push(round);
    for (let index = 0; index <= edits; index++) {
      const diagonal = 2 * index - edits;
      let x = takesExpected(previous, index) ? previous[index] : previous[index - 1] + 1;
      while (
        x < actual.length &&
        x - diagonal < expected.length &&
        same(actual[x], expected[x - diagonal])
      )
        x++;
      round[index] = x;
      if (x >= actual.length && x - diagonal >= expected.length) return { rounds, index };
    }
  }
  return { rounds: rounds.slice(0, 1), index: 0 };
}

function sameButForComma(actual: string, expected: string): boolean {
  return actual === expected || `${actual},` === expected || actual === `${expected},`;
}

export function findEdits(actual: Lines, expected: Lines, ignoresCommas: boolean): Edit[] {
  const found = explore(actual, expected, ignoresCommas ? sameButForComma : (a, b) => a === b);
  const edits: Edit[] = [];
  let index = found.index;
  let x = found.rounds[found.rounds.length - 1][index];
  let y = x - (2 * index - (found.rounds.length - 1));
  for (let i = expected.length - 1; i >= y; i--) edits.push([ONLY_EXPECTED, expected[i]]);
  for (let i = actual.length - 1; i >= x; i--) edits.push([ONLY_ACTUAL, actual[i]]);
  const shareBackTo = (start: number): void => {
    for (; x > start; x--, y--) {
      const prefersExpected = ignoresCommas && !actual[x - 1].endsWith(",");
      edits.push([SHARED, prefersExpected ? expected[y - 1] : actual[x - 1]]);
    }
  };
  for (let round = found.rounds.length - 2; round >= 0; round--) {
    const previous = found.rounds[round];
    const byExpected = takesExpected(previous, index);
    shareBackTo(byExpected ? previous[index] : previous[--index] + 1);
    edits.push(byExpected ? [ONLY_EXPECTED, expected[--y]] : [ONLY_ACTUAL, actual[--x]]);
  }
  shareBackTo(0);
  return edits.reverse();
}

function validateLines(value: unknown, name: string): asserts value is Lines {
  if (Array.isArray(value))
    value.forEach((line, index) => validateString(line, `${name}[${index}]`));
  else validateString(value, name);
}

export function diff(actual: unknown, expected: unknown): Edit[] {
  if (actual === expected) return [];
  validateLines(actual, "actual");
  validateLines(expected, "expected");
  return findEdits(actual, expected, false);
}
