// Deep equality of sets and maps, whose order does not count.

interface Comparison {
  mode: string;
  equal(actual: unknown, expected: unknown): boolean;
  sizeFits(actual: number, expected: number): boolean;
}

/** Outside the loose mode, a primitive can only match itself. */
function mayMatchAnother(comparison: Comparison, key: unknown): boolean {
  return comparison.mode === "loose" || (typeof key === "object" && key !== null);
}

/** Tries both ends first, so that the same order, or its reverse, takes linear time. */
function findMatch<T>(wanted: T[], start: number, isMatch: (item: T) => boolean): number {
  if (isMatch(wanted[start])) return start;
  for (let i = wanted.length - 1; i > start; i--) if (isMatch(wanted[i])) return i;
  return -1;
}

/** Whether each wanted item has a partner of its own among those offered. */
function pairUp<T>(offered: T[], wanted: T[], match: (offer: T, want: T) => boolean): boolean {
  let start = 0;
  for (let i = 0; start < wanted.length; i++) {
    if (offered.length - i < wanted.length - start) return false;
    const found = findMatch(wanted, start, (want) => match(offered[i], want));
    if (found === start) {
      start++;
    } else if (found > start) {
      wanted[found] = wanted[wanted.length - 1];
      wanted.pop();
    }
  }
  return true;
}

export function matchSets(
  comparison: Comparison,
  actual: Set<unknown>,
  expected: Set<unknown>,
): boolean {
  if (!comparison.sizeFits(actual.size, expected.size)) return false;
  const wanted = [...expected].filter((item) => !actual.has(item));
  if (!wanted.every((item) => mayMatchAnother(comparison, item))) return false;
  const offered = [...actual].filter((item) => !expected.has(item));
  return pairUp(offered, wanted, (offer, want) => comparison.equal(offer, want));
}

export function matchMaps(
  comparison: Comparison,
  actual: Map<unknown, unknown>,
  expected: Map<unknown, unknown>,
): boolean {
  if (!comparison.sizeFits(actual.size, expected.size)) return false;
  const unmatched = new Set<unknown>();
  for (const [key, value] of expected) {
    if (actual.has(key) && comparison.equal(actual.get(key), value)) continue;
    if (!mayMatchAnother(comparison, key)) return false;
    unmatched.add(key);
  }
  const offered = [...actual.keys()].filter((key) => !expected.has(key) || unmatched.has(key));
  return pairUp(
    offered,
    [...unmatched],
    (offer, want) =>
      comparison.equal(offer, want) && comparison.equal(actual.get(offer), expected.get(want)),
  );
}
