// @hot
// The kernel's handles, and the delivery of their events. capabilities/io/intrinsics.d.ts describes both.

import { currentFrame, enterFrame, type Frame } from "../context/frames.ts";
import {
  changeAwaited,
  queueClosing,
  reportUncaught,
  runCheckpoint,
  setEventSource,
} from "./phases.ts";

declare function hostAttachIoWait(
  wait: (milliseconds: number) => void,
  handOver: () => boolean,
): void;
declare function hostIoWait(milliseconds: number): void;
declare function hostIoHandOver(): boolean;
declare function hostIoNextEvent(event: Int32Array, data: Uint8Array): boolean;
declare function hostIoUseInnerLoop(isInner: boolean): number;
declare function hostIoClose(handle: number): void;
declare function hostIoRelease(handle: number): void;

export const DATA = 1;
export const END = 2;
export const CONNECTION = 3;
export const CONNECTED = 4;
export const WRITTEN = 5;
export const SHUT_DOWN = 6;
export const EXITED = 7;
export const DONE = 8;
export const CHANGED = 9;

const MOST_DATA = 65536;
const CLOSED = -1;

const handles: (Handle | undefined)[] = [];

/** Where one loop's events are put. */
class Inbox {
  readonly event = new Int32Array(4);
  readonly data = new Uint8Array(MOST_DATA);

  /** The handle of the next event, if there is one. */
  take(): Handle | undefined {
    return hostIoNextEvent(this.event, this.data) ? handles[this.event[1]] : undefined;
  }

  giveTo(handle: Handle): void {
    handle.onEvent(this.event[0], this.event[2], this.event[3], this.data);
  }
}

let inbox: Inbox | undefined;

export abstract class Handle {
  id: number;
  /** As `process.getActiveResourcesInfo` has it. */
  readonly resourceName: string;
  /** The context of its callbacks. */
  frame: Frame = currentFrame();
  isReferenced = true;
  /** Whether it is reading, listening or running, and so keeps the process alive if it is referenced. */
  private isActive = false;
  /** Each of these keeps the process alive in any case. */
  private requests = 0;
  private isAwaited = false;

  constructor(id: number, resourceName: string) {
    this.id = id;
    this.resourceName = resourceName;
    while (handles.length < id) handles.push(undefined);
    handles[id] = this;
    if (inbox === undefined) attach();
  }

  /** `data` is lent only for the call. */
  abstract onEvent(kind: number, value: number, extra: number, data: Uint8Array): void;

  isOpen(): boolean {
    return this.id !== CLOSED;
  }

  setReferenced(isReferenced: boolean): void {
    this.isReferenced = isReferenced;
    this.recount();
  }

  setActive(isActive: boolean): void {
    this.isActive = isActive;
    this.recount();
  }

  changeRequests(by: number): void {
    this.requests += by;
    this.recount();
  }

  close(done?: () => void): void {
    if (!this.isOpen()) return;
    hostIoClose(this.id);
    this.forget();
    if (done !== undefined) queueClosing(done);
  }

  /** For a handle that the kernel no longer has. */
  forget(): void {
    hostIoRelease(this.id);
    handles[this.id] = undefined;
    this.id = CLOSED;
    this.recount();
  }

  private recount(): void {
    const isAwaited = this.isOpen() && (this.requests > 0 || (this.isActive && this.isReferenced));
    if (isAwaited === this.isAwaited) return;
    this.isAwaited = isAwaited;
    changeAwaited(isAwaited ? 1 : -1);
  }
}

function deliver(events: Inbox): void {
  for (let handle = events.take(); handle !== undefined; handle = events.take()) {
    enterFrame(handle.frame);
    try {
      events.giveTo(handle);
    } catch (error) {
      reportUncaught(error);
    }
    runCheckpoint();
  }
}

function listResources(names: string[]): void {
  for (const handle of handles) if (handle?.isReferenced) names.push(handle.resourceName);
}

function attach(): void {
  const events = new Inbox();
  inbox = events;
  setEventSource({ deliver: () => deliver(events), listResources });
  hostAttachIoWait(hostIoWait, hostIoHandOver);
}

/**
 * For a call that blocks, as `spawnSync` does. Handles that `work` makes belong to a loop of their own, and it
 * must close them. Its argument waits at most so long, and delivers their events, with no ticks or microtasks.
 */
export function inInnerLoop<T>(work: (turn: (milliseconds: number) => void) => T): T | number {
  const status = hostIoUseInnerLoop(true);
  if (status < 0) return status;
  const events = new Inbox();
  try {
    return work((milliseconds) => {
      hostIoWait(milliseconds);
      for (let handle = events.take(); handle !== undefined; handle = events.take())
        events.giveTo(handle);
    });
  } finally {
    hostIoUseInnerLoop(false);
  }
}

/** Work that ends with one event. */
export class Request extends Handle {
  private readonly done: (result: number, data: Uint8Array) => void;

  constructor(id: number, resourceName: string, done: (result: number, data: Uint8Array) => void) {
    super(id, resourceName);
    this.done = done;
    this.changeRequests(1);
  }

  onEvent(_kind: number, value: number, extra: number, data: Uint8Array): void {
    this.forget();
    this.done(value, data.subarray(0, extra));
  }
}
