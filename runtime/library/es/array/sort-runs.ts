// @opaque
// The parts of sorting that never look at an element.

/** Shorter inputs are one run, sorted by insertion. */
export const SHORTEST_MERGED: i32 = 64;
/** The lengths of pending runs grow like Fibonacci numbers, so this is enough for any input. */
const MOST_PENDING_RUNS: i32 = 48;

/** A run length that divides `length` into a power of two of runs, or slightly fewer. */
export function minimumRunLength(length: i32): i32 {
  let rest = length;
  let remainder = 0;
  while (rest >= SHORTEST_MERGED) {
    remainder |= rest & 1;
    rest >>= 1;
  }
  return rest + remainder;
}

/** The sorted runs that wait to be merged. Run `i` lies from `bounds[i]` up to `bounds[i + 1]`. */
export class PendingRuns {
  bounds: Int32s;
  count: i32 = 0;
  /** The input has ended and the runs have been balanced; all that is left is merged. */
  finishing: boolean = false;

  constructor() {
    this.bounds = newInt32s(MOST_PENDING_RUNS + 1);
  }

  add(end: i32): void {
    this.bounds[++this.count] = end;
  }

  lengthAt(run: i32): i32 {
    return this.bounds[run + 1] - this.bounds[run];
  }

  /** Whether the run two below this one is no longer than the two above it together. */
  isUnbalancedAt(run: i32): boolean {
    return run >= 2 && this.lengthAt(run - 2) <= this.lengthAt(run - 1) + this.lengthAt(run);
  }

  /** The run that should now be merged with its successor, or -1. */
  nextMerge(inputEnded: boolean): i32 {
    const run = this.count - 2;
    if (run < 0) return -1;
    if (!this.finishing && !this.isUnbalancedAt(run + 1) && !this.isUnbalancedAt(run)) {
      if (this.lengthAt(run) <= this.lengthAt(run + 1)) return run;
      if (!inputEnded) return -1;
      this.finishing = true;
    }
    return run > 0 && this.lengthAt(run - 1) < this.lengthAt(run + 1) ? run - 1 : run;
  }

  joinWithNext(run: i32): void {
    for (let i = run + 1; i < this.count; i++) this.bounds[i] = this.bounds[i + 1];
    this.count--;
  }
}

/** Whether one integer's decimal text sorts before the other's, without making either. */
export function digitsPrecede(a: i32, b: i32): boolean {
  // A minus sign sorts before every digit.
  if (a < 0 !== b < 0) return a < 0;
  if (a === 0 || b === 0) return a < b;
  const left = abs(a);
  const right = abs(b);
  const leftScale = powerOfTenAbove(left);
  const rightScale = powerOfTenAbove(right);
  // Padded with zeros to the same number of digits, a tie means that the shorter is a prefix.
  if (leftScale < rightScale) return left * (rightScale / leftScale) <= right;
  return left < right * (leftScale / rightScale);
}

function powerOfTenAbove(value: number): number {
  let power = 10;
  while (power <= value) power *= 10;
  return power;
}
