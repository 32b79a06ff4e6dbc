// When the callbacks of input and output run. Nothing here needs the kernel's `io` capability.

import { currentFrame, enterFrame, type Frame } from "../context/frames.ts";

declare function hostAttachIoPhases(
  deliver: () => void,
  finish: () => void,
  list: (names: string[]) => void,
): void;
declare function hostSetIoDemand(isAwaited: boolean, isReady: boolean): void;
declare function hostHandleUncaught(error: unknown): void;
declare function hostRunCheckpoint(): void;

/** What the kernel's events come from. */
export interface EventSource {
  deliver(): void;
  listResources(names: string[]): void;
}

class Task {
  readonly work: () => void;
  readonly frame: Frame = currentFrame();

  constructor(work: () => void) {
    this.work = work;
  }
}

let tasks: Task[] = [];
let closings: Task[] = [];
let awaited = 0;
let source: EventSource | undefined;

function announce(): void {
  hostSetIoDemand(awaited > 0, tasks.length > 0 || closings.length > 0);
}

/** Counts what keeps the process alive. */
export function changeAwaited(by: number): void {
  awaited += by;
  announce();
}

export function setEventSource(events: EventSource): void {
  source = events;
}

/** Runs the work in the loop's next phase of input and output, where Node calls back from its thread pool. */
export function queueIoTask(work: () => void): void {
  tasks.push(new Task(work));
  announce();
}

/** Runs it after this turn's immediates, where Node reports that a handle has closed. */
export function queueClosing(work: () => void): void {
  closings.push(new Task(work));
  announce();
}

export function reportUncaught(error: unknown): void {
  hostHandleUncaught(error);
}

/** Runs the ticks and microtasks, as must follow each callback of the loop. */
export function runCheckpoint(): void {
  hostRunCheckpoint();
}

function run(task: Task): void {
  enterFrame(task.frame);
  try {
    task.work();
  } catch (error) {
    reportUncaught(error);
  }
  runCheckpoint();
}

function deliver(): void {
  if (tasks.length > 0) {
    const due = tasks;
    tasks = [];
    for (let i = 0; i < due.length; i++) run(due[i]);
    announce();
  }
  source?.deliver();
}

/** The last comes first, as in libuv. */
function finish(): void {
  const due = closings;
  closings = [];
  for (let i = due.length - 1; i >= 0; i--) run(due[i]);
  announce();
}

hostAttachIoPhases(deliver, finish, (names) => source?.listResources(names));
