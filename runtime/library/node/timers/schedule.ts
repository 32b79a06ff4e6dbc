// When timers run. Those of one duration wait in one list, and all that are due in it run before
// another list's turn. Programs can see that order when the loop is late, so it is Node's.

import { IntegerMap } from "../../support/integer-map.ts";
import { elapsedTime } from "../../web/performance.ts";
import { runCheckpoint } from "../ticks.ts";
import { handleUncaught } from "../uncaught.ts";
import { TimerHeap } from "./heap.ts";
import { finishTimer, JsTimeout } from "./timeouts.ts";

export class TimerList {
  duration: i32;
  expiry: number;
  /** Breaks ties between equal expiries. */
  sequence: i53;
  /** In the heap. */
  position: i32 = 0;
  first: JsTimeout | null = null;
  last: JsTimeout | null = null;

  constructor(duration: i32, expiry: number, sequence: i53) {
    this.duration = duration;
    this.expiry = expiry;
    this.sequence = sequence;
  }
}

class TimerSchedule {
  byDuration: IntegerMap<TimerList> = new IntegerMap<TimerList>();
  heap: TimerHeap = new TimerHeap();
  nextSequence: i53 = 0;
  /** How many of the waiting timers keep the process alive. */
  referenced: i32 = 0;
  /** The list being run, which is kept until its turn ends even if it empties. */
  running: TimerList | null = null;
}

let schedule: TimerSchedule | null = null;
let firing: JsTimeout | null = null;

/** In whole milliseconds, so that timers set together are due together. */
export function loopTime(): number {
  return floor(elapsedTime());
}

export function hasTimers(): boolean {
  return schedule !== null && schedule.heap.top() !== null;
}

export function timersKeepAlive(): boolean {
  return schedule !== null && schedule.referenced > 0;
}

/** A timer counts until its callback has returned. */
export function referencedTimerCount(): i32 {
  if (schedule === null) return 0;
  const timer = firing;
  const counts = timer !== null && timer.referenced && !timer.cleared && timer.list === null;
  return schedule.referenced + (counts ? 1 : 0);
}

export function timeUntilNextTimer(): number {
  const list = schedule === null ? null : schedule.heap.top();
  return list === null ? 0 : max(list.expiry - elapsedTime(), 0);
}

/** Starts or restarts a timer's wait. @shared */
export function scheduleTimer(timer: JsTimeout, start: number): void {
  if (schedule === null) schedule = new TimerSchedule();
  const timers = schedule;
  unlink(timers, timer);
  let list = timers.byDuration.find(timer.duration);
  if (list === null) {
    list = new TimerList(timer.duration, start + timer.duration, timers.nextSequence++);
    timers.byDuration.add(timer.duration, list);
    timers.heap.add(list);
  }
  timer.start = start;
  timer.list = list;
  timer.previous = list.last;
  if (list.last === null) list.first = timer;
  else list.last.next = timer;
  list.last = timer;
  if (timer.referenced) timers.referenced++;
}

export function cancelTimer(timer: JsTimeout): void {
  const list = timer.list;
  if (schedule === null || list === null) return;
  unlink(schedule, timer);
  if (list.first === null && list !== schedule.running) dropList(schedule, list);
}

export function setTimerReferenced(timer: JsTimeout, referenced: boolean): void {
  if (schedule !== null && timer.list !== null && timer.referenced !== referenced) {
    schedule.referenced += referenced ? 1 : -1;
  }
  timer.referenced = referenced;
}

function unlink(timers: TimerSchedule, timer: JsTimeout): void {
  const list = timer.list;
  if (list === null) return;
  if (timer.previous === null) list.first = timer.next;
  else timer.previous.next = timer.next;
  if (timer.next === null) list.last = timer.previous;
  else timer.next.previous = timer.previous;
  timer.list = null;
  timer.previous = null;
  timer.next = null;
  if (timer.referenced) timers.referenced--;
}

function dropList(timers: TimerSchedule, list: TimerList): void {
  timers.byDuration.remove(list.duration);
  timers.heap.remove(list);
}

/** @shared */
export function runDueTimers(): void {
  const timers = schedule;
  if (timers === null) return;
  const now = loopTime();
  for (
    let list = timers.heap.top();
    list !== null && list.expiry <= now;
    list = timers.heap.top()
  ) {
    runList(timers, list, now);
  }
}

function runList(timers: TimerSchedule, list: TimerList, now: number): void {
  timers.running = list;
  while (list.first !== null && list.first.start + list.duration <= now) {
    const timer = list.first;
    unlink(timers, timer);
    runTimer(timer);
    runCheckpoint();
  }
  timers.running = null;
  if (list.first === null) {
    dropList(timers, list);
  } else {
    list.expiry = list.first.start + list.duration;
    list.sequence = timers.nextSequence++;
    timers.heap.reorder(list);
  }
}

function runTimer(timer: JsTimeout): void {
  const start = loopTime();
  firing = timer;
  try {
    timer.fire();
  } catch (error) {
    handleUncaught(error, lastThrowPlace(), false);
  }
  firing = null;
  if (timer.repeats && !timer.cleared) scheduleTimer(timer, start);
  else if (timer.list === null) finishTimer(timer);
}
