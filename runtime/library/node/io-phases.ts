// The parts of a turn of the event loop that belong to input and output, which are in the host layer.

import { handleUncaught } from "./uncaught.ts";

let deliverCallback: unknown = undefined;
let finishCallback: unknown = undefined;
let listCallback: unknown = undefined;
let waitCallback: unknown = undefined;
let handOverCallback: unknown = undefined;
let keepsAlive: boolean = false;
let hasWork: boolean = false;

export function hostAttachIoPhases(deliver: unknown, finish: unknown, list: unknown): void {
  deliverCallback = deliver;
  finishCallback = finish;
  listCallback = list;
}

/** From now on the loop waits for the kernel's events, where it would have slept. */
export function hostAttachIoWait(wait: unknown, handOver: unknown): void {
  waitCallback = wait;
  handOverCallback = handOver;
}

export function hostSetIoDemand(isAwaited: unknown, isReady: unknown): void {
  hasWork = isReady === true;
  keepsAlive = hasWork || isAwaited === true;
}

export function hostHandleUncaught(error: unknown): void {
  handleUncaught(error, lastThrowPlace(), false);
}

export function ioKeepsAlive(): boolean {
  return keepsAlive;
}

export function ioHasWork(): boolean {
  return hasWork;
}

export function waitsForIo(): boolean {
  return waitCallback !== undefined;
}

export function awaitIo(milliseconds: number): void {
  if (waitCallback !== undefined) call(waitCallback, undefined, milliseconds);
}

/** Before another's loop waits. False if it must not. */
export function handIoOver(): boolean {
  return handOverCallback === undefined || call(handOverCallback, undefined) === true;
}

export function deliverIo(): void {
  if (deliverCallback !== undefined) call(deliverCallback, undefined);
}

export function finishClosingIo(): void {
  if (hasWork) call(finishCallback, undefined);
}

export function listIoResources(names: unknown): void {
  if (listCallback !== undefined) call(listCallback, undefined, names);
}
