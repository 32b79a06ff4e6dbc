// The cost of a call across the boundary, as a ratio to a call through a pointer inside C.
import * as c from "./calls.ts";

const CALLS = 5_000_000;
const ROUNDS = 30;

function callInt(count: number): number {
  let total = 0;
  for (let i = 0; i < count; i++) total = c.add_int(total, 1);
  return total;
}

function callDouble(count: number): number {
  let total = 0;
  for (let i = 0; i < count; i++) total = c.add_double(total, 1);
  return total;
}

function callSafeInt64(count: number): number {
  let total = 0;
  for (let i = 0; i < count; i++) total = c.add_safe_int64(total, 1);
  return total;
}

function callInt64(count: number): number {
  let total = 0n;
  for (let i = 0; i < count; i++) total = c.add_int64(total, 1);
  return Number(total);
}

function callBack(count: number): number {
  return c.repeat_int((a, b) => a + b, count);
}

function nanosecondsPerCall(loop: (count: number) => number): number {
  const start = performance.now();
  if (loop(CALLS) !== CALLS) throw new Error("a call was lost");
  return ((performance.now() - start) * 1e6) / CALLS;
}

/** The two take turns, and each is given its best time, so that other work on the machine matters least. */
function compare(
  name: string,
  ours: (count: number) => number,
  plain: (count: number) => number,
): void {
  let best = Infinity;
  let plainBest = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    best = Math.min(best, nanosecondsPerCall(ours));
    plainBest = Math.min(plainBest, nanosecondsPerCall(plain));
  }
  const ratio = (best / plainBest).toFixed(1);
  console.log(
    `${name.padEnd(22)} ${best.toFixed(2)} ns, in C ${plainBest.toFixed(2)} ns: ${ratio} times`,
  );
}

compare("to C, int", callInt, c.plain_int);
compare("to C, double", callDouble, c.plain_double);
compare("to C, int64_t number", callSafeInt64, (count) => Number(c.plain_int64(count)));
compare("to C, int64_t bigint", callInt64, (count) => Number(c.plain_int64(count)));
compare("from C, int", callBack, c.plain_int);
