// The calls on files that may wait, and so run on another thread. Without the `io` capability they
// block the event loop instead. Each callback gets what the kernel's call gives: a number, or an errno.

import { hasIo } from "./capability.ts";
import { Request } from "./handles.ts";
import { queueIoTask } from "./phases.ts";

type Done = (result: number) => void;

declare function hostIoWorkOnFile(
  operation: number,
  descriptor: number,
  bytes: Uint8Array | undefined,
  position: number,
): number;
declare function hostIoOpenFile(path: string | Uint8Array, flags: number, mode: number): number;
declare function hostOpen(path: string | Uint8Array, flags: number, mode: number): number;
declare function hostRead(descriptor: number, into: Uint8Array, position: number): number;
declare function hostWrite(descriptor: number, from: Uint8Array, position: number): number;
declare function hostSync(descriptor: number): number;

const READ = 0;
const WRITE = 1;
const SYNC = 2;

function awaitWork(id: number, done: Done): void {
  if (id < 0) queueIoTask(() => done(id));
  else void new Request(id, "FSReqCallback", done);
}

export function openLater(
  path: string | Uint8Array,
  flags: number,
  mode: number,
  done: Done,
): void {
  if (hasIo()) awaitWork(hostIoOpenFile(path, flags, mode), done);
  else queueIoTask(() => done(hostOpen(path, flags, mode)));
}

export function readLater(
  descriptor: number,
  into: Uint8Array,
  position: number,
  done: Done,
): void {
  if (hasIo()) awaitWork(hostIoWorkOnFile(READ, descriptor, into, position), done);
  else queueIoTask(() => done(hostRead(descriptor, into, position)));
}

export function writeLater(
  descriptor: number,
  from: Uint8Array,
  position: number,
  done: Done,
): void {
  if (hasIo()) awaitWork(hostIoWorkOnFile(WRITE, descriptor, from, position), done);
  else queueIoTask(() => done(hostWrite(descriptor, from, position)));
}

export function syncLater(descriptor: number, done: Done): void {
  if (hasIo()) awaitWork(hostIoWorkOnFile(SYNC, descriptor, undefined, -1), done);
  else queueIoTask(() => done(hostSync(descriptor)));
}
