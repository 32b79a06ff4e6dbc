// The waits of Atomics, which end on the event loop's clock or when the program itself notifies them.

import { type JsPromise, newPromise, resolvePromise } from "../../es/promise/promise.ts";
import { elapsedTime } from "../../web/performance.ts";
import { flushStandardOutput } from "../output.ts";
import { cancelTimer, loopTime, scheduleTimer } from "./schedule.ts";
import { JsTimeout, LONGEST_DELAY } from "./timeouts.ts";

/** A call of `Atomics.waitAsync`. As in Node, it keeps the process alive only once it is notified. */
class Waiter extends JsTimeout {
  bytes: Bytes;
  position: i32;
  deadline: number;
  promise: JsPromise = newPromise();
  notified: boolean = false;
  older: Waiter | null = null;
  newer: Waiter | null = null;

  constructor(bytes: Bytes, position: i32, deadline: number) {
    super(undefined, [], 0, false);
    this.bytes = bytes;
    this.position = position;
    this.deadline = deadline;
    this.referenced = false;
  }

  override fire(): void {
    if (this.notified) {
      resolvePromise(this.promise, "ok");
    } else if (elapsedTime() < this.deadline) {
      startWaiting(this);
    } else {
      removeWaiter(this);
      resolvePromise(this.promise, "timed-out");
    }
  }
}

let oldestWaiter: Waiter | null = null;
let newestWaiter: Waiter | null = null;

function startWaiting(waiter: Waiter): void {
  waiter.duration = min(max(ceil(waiter.deadline - elapsedTime()), 1), LONGEST_DELAY) | 0;
  scheduleTimer(waiter, loopTime());
}

function removeWaiter(waiter: Waiter): void {
  if (waiter.older === null) oldestWaiter = waiter.newer;
  else waiter.older.newer = waiter.newer;
  if (waiter.newer === null) newestWaiter = waiter.older;
  else waiter.newer.older = waiter.older;
}

export function addWaiter(bytes: Bytes, position: i32, milliseconds: number): JsPromise {
  const waiter = new Waiter(bytes, position, elapsedTime() + milliseconds);
  waiter.older = newestWaiter;
  if (newestWaiter === null) oldestWaiter = waiter;
  else newestWaiter.newer = waiter;
  newestWaiter = waiter;
  startWaiting(waiter);
  return waiter.promise;
}

/** Gives how many it woke. Their promises settle in a later turn of the loop. */
export function wakeWaiters(bytes: Bytes, position: i32, most: number): i32 {
  let woken: i32 = 0;
  for (let waiter = oldestWaiter; waiter !== null && woken < most; waiter = waiter.newer) {
    if (waiter.bytes !== bytes || waiter.position !== position) continue;
    removeWaiter(waiter);
    cancelTimer(waiter);
    waiter.notified = true;
    waiter.referenced = true;
    waiter.duration = 0;
    scheduleTimer(waiter, loopTime());
    woken++;
  }
  return woken;
}

/** `Atomics.wait`, which no other agent can end early. */
export function blockFor(milliseconds: number): void {
  flushStandardOutput();
  const deadline = elapsedTime() + milliseconds;
  for (let left = milliseconds; left > 0; left = deadline - elapsedTime()) {
    sleep(min(left, LONGEST_DELAY));
  }
}
