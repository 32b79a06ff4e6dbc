// Tim Peters's stable merge sort: find or make sorted runs, and merge neighbours, searching ahead
// ("galloping") while one of them keeps winning. It asks the comparator the same questions in the
// same order as V8, so even an inconsistent comparator gives Node's result.
//
// Each call site gets a copy with its comparator inlined. So the mirror-image cases (searching left
// or right, merging forwards or backwards) share their code, to keep the comparisons in it few.

import { toNumber, toText } from "../../core/operations.ts";
import { compareStrings } from "../../core/strings.ts";
import { digitsPrecede, minimumRunLength, PendingRuns, SHORTEST_MERGED } from "./sort-runs.ts";

/** How many wins in a row make galloping worth while. */
const GALLOP_WINS: i32 = 7;

/** How many slots `timSort` needs: a merge sets the shorter run aside, after the elements. */
export function sortCapacity(length: i32): i32 {
  return length < SHORTEST_MERGED ? length : length + (length >> 1);
}

/** Sorts the first `length` values by a comparator, or by their text if that is undefined. */
export function timSort(values: Slots, length: i32, compare: unknown): void {
  if (length < 2) return;
  const shortest = minimumRunLength(length);
  const merger = length < SHORTEST_MERGED ? null : new RunMerger(values, length, compare);
  let start: i32 = 0;
  while (start < length) {
    const natural = naturalRunEnd(values, start, length, compare);
    const end: i32 = max(natural, min(start + shortest, length));
    insertIntoRun(values, start, natural, end, compare);
    if (merger !== null) merger.addRun(end);
    start = end;
  }
}

/** @inline */
function precedes(a: unknown, b: unknown, compare: unknown): boolean {
  if (compare !== undefined) return toNumber(call(compare, undefined, a, b)) < 0;
  if (isInt32(a) && isInt32(b)) return digitsPrecede(a, b);
  return compareStrings(toText(a), toText(b)) < 0;
}

/** The end of the ascending or strictly descending run at `start`. It is left ascending. */
function naturalRunEnd(values: Slots, start: i32, length: i32, compare: unknown): i32 {
  let descending = false;
  let end: i32 = start + 1;
  for (; end < length; end++) {
    const descends = precedes(values[end], values[end - 1], compare);
    if (end === start + 1) descending = descends;
    else if (descends !== descending) break;
  }
  if (descending) reverseRun(values, start, end);
  return end;
}

function reverseRun(values: Slots, start: i32, end: i32): void {
  for (let low: i32 = start, high: i32 = end - 1; low < high; low++, high--) {
    const value = values[low];
    values[low] = values[high];
    values[high] = value;
  }
}

/** Extends the run that ends at `sorted` to `end`, by binary insertion. */
function insertIntoRun(values: Slots, start: i32, sorted: i32, end: i32, compare: unknown): void {
  for (let next = sorted; next < end; next++) {
    const value = values[next];
    let low: i32 = start;
    let high: i32 = next;
    while (low < high) {
      const middle: i32 = (low + high) >> 1;
      if (precedes(value, values[middle], compare)) high = middle;
      else low = middle + 1;
    }
    copySlots(values, low + 1, values, low, next - low);
    values[low] = value;
  }
}

/**
 * How many of the `count` sorted values at `base` go before `key`. Those equal to it do only if
 * `afterEqual`. Probes outwards from `hint` in doubling steps, then bisects.
 */
function gallop(
  values: Slots,
  key: unknown,
  base: i32,
  count: i32,
  hint: i32,
  afterEqual: boolean,
  compare: unknown,
): i32 {
  let low: i32 = 0;
  let high: i32 = count;
  let reach: i32 = 0;
  let probe: i32 = hint;
  while (low < high) {
    const value = values[base + probe];
    const answer = precedes(afterEqual ? key : value, afterEqual ? value : key, compare);
    if (answer !== afterEqual) low = probe + 1;
    else high = probe;
    if (reach < count) reach = reach * 2 + 1;
    if (high === count && hint + reach < count) probe = hint + reach;
    else if (low === 0 && reach <= hint) probe = hint - reach;
    else probe = (low + high) >> 1;
  }
  return low;
}

/**
 * In a merge the shorter run is "held" in the spare slots and the longer is "kept" where it is. The
 * output starts at the end that the held run vacated, and all three positions move by `step`.
 */
class RunMerger {
  values: Slots;
  length: i32;
  compare: unknown;
  runs: PendingRuns;
  /** Falls while galloping pays and rises when it does not. */
  gallopThreshold: i32 = GALLOP_WINS;
  step: i32 = 1;
  output: i32 = 0;
  held: i32 = 0;
  heldLeft: i32 = 0;
  kept: i32 = 0;
  keptLeft: i32 = 0;

  constructor(values: Slots, length: i32, compare: unknown) {
    this.values = values;
    this.length = length;
    this.compare = compare;
    this.runs = new PendingRuns();
  }

  addRun(end: i32): void {
    const runs = this.runs;
    runs.add(end);
    const isLast = end === this.length;
    for (let run = runs.nextMerge(isLast); run >= 0; run = runs.nextMerge(isLast)) {
      this.merge(runs.bounds[run], runs.bounds[run + 1], runs.bounds[run + 2]);
      runs.joinWithNext(run);
    }
  }

  merge(start: i32, middle: i32, end: i32): void {
    const values = this.values;
    const compare = this.compare;
    // What is already in place at either end takes no part.
    const from: i32 =
      start + gallop(values, values[middle], start, middle - start, 0, true, compare);
    if (from === middle) return;
    const rest: i32 = end - middle;
    const second = gallop(values, values[middle - 1], middle, rest, rest - 1, false, compare);
    if (second === 0) return;
    this.holdShorter(from, middle - from, second);
    this.take(false, 1);
    while (!this.isSettled() && this.mergeOneByOne()) this.mergeByGalloping();
    this.take(false, this.keptLeft);
    this.take(true, this.heldLeft);
  }

  holdShorter(start: i32, first: i32, second: i32): void {
    const forwards = first <= second;
    const middle: i32 = start + first;
    this.step = forwards ? 1 : -1;
    this.heldLeft = forwards ? first : second;
    this.keptLeft = forwards ? second : first;
    this.output = forwards ? start : middle + second - 1;
    this.held = forwards ? this.length : this.length + second - 1;
    this.kept = forwards ? middle : middle - 1;
    copySlots(this.values, this.length, this.values, forwards ? start : middle, this.heldLeft);
  }

  /** The held run's final value is known to come after all of the kept run. */
  isSettled(): boolean {
    return this.keptLeft === 0 || this.heldLeft <= 1;
  }

  /** Gives true when one run has won often enough to gallop, and false when all is settled. */
  mergeOneByOne(): boolean {
    const values = this.values;
    const compare = this.compare;
    const step = this.step;
    const threshold = this.gallopThreshold;
    const heldEnd: i32 = this.held + imul(this.heldLeft - 1, step);
    const keptEnd: i32 = this.kept + imul(this.keptLeft, step);
    let output: i32 = this.output;
    let held: i32 = this.held;
    let kept: i32 = this.kept;
    let heldWins: i32 = 0;
    let keptWins: i32 = 0;
    do {
      const heldValue = values[held];
      const keptValue = values[kept];
      if (precedes(step > 0 ? keptValue : heldValue, step > 0 ? heldValue : keptValue, compare)) {
        values[output] = keptValue;
        kept += step;
        keptWins++;
        heldWins = 0;
      } else {
        values[output] = heldValue;
        held += step;
        heldWins++;
        keptWins = 0;
      }
      output += step;
    } while (held !== heldEnd && kept !== keptEnd && (heldWins | keptWins) < threshold);
    this.output = output;
    this.held = held;
    this.kept = kept;
    this.heldLeft = imul(heldEnd - held, step) + 1;
    this.keptLeft = imul(keptEnd - kept, step);
    return !this.isSettled();
  }

  /** Gallops through the two runs in turn, until neither wins much or all is settled. */
  mergeByGalloping(): void {
    this.gallopThreshold++;
    let mostWins: i32 = GALLOP_WINS;
    while (mostWins >= GALLOP_WINS) {
      if (this.gallopThreshold > 1) this.gallopThreshold--;
      mostWins = 0;
      for (let turn = 0; turn < 2; turn++) {
        const wins = this.takeWinners(turn === 0);
        if (this.isSettled()) return;
        if (wins > mostWins) mostWins = wins;
      }
    }
    this.gallopThreshold++;
  }

  /** Takes all of one run that comes ahead of the other's next value, and then that value. */
  takeWinners(fromFirstRun: boolean): i32 {
    const forwards = this.step > 0;
    const fromHeld = fromFirstRun === forwards;
    const key = this.values[fromHeld ? this.kept : this.held];
    const count = fromHeld ? this.heldLeft : this.keptLeft;
    const hint: i32 = forwards ? 0 : count - 1;
    const base: i32 = (fromHeld ? this.held : this.kept) - hint;
    const before = gallop(this.values, key, base, count, hint, fromFirstRun, this.compare);
    const wins: i32 = forwards ? before : count - before;
    this.take(fromHeld, wins);
    if (!this.isSettled()) this.take(!fromHeld, 1);
    return wins;
  }

  take(fromHeld: boolean, count: i32): void {
    const back: i32 = this.step > 0 ? 0 : count - 1;
    const source = fromHeld ? this.held : this.kept;
    if (count > 0) copySlots(this.values, this.output - back, this.values, source - back, count);
    const distance = imul(count, this.step);
    this.output += distance;
    if (fromHeld) {
      this.held += distance;
      this.heldLeft -= count;
    } else {
      this.kept += distance;
      this.keptLeft -= count;
    }
  }
}
