// Small things that both sides of a stream need.

import { Buffer } from "../buffer/buffer.ts";
import { bufferOver } from "../buffer/storage.ts";
import { process } from "../process/process.ts";
import type { Callback, Stream } from "./types.ts";

declare function hostInherit(child: Function, parent: Function): void;
declare function hostAccessor(
  get: (this: Stream) => unknown,
  set?: (this: Stream, value: any) => void,
): PropertyDescriptor;

export function ignore(): void {}

export function later(work: () => void): void {
  process.nextTick(work);
}

export function onlyOnce(callback: Callback): Callback {
  let called = false;
  return function (this: unknown, ...args: [unknown?, unknown?]): void {
    if (called) return;
    called = true;
    callback.apply(this, args);
  };
}

/** Shares the view's bytes. */
export function viewAsBuffer(view: ArrayBufferView): Buffer {
  if (Buffer.isBuffer(view)) return view;
  return bufferOver(view.buffer, view.byteOffset, view.byteLength);
}

export function isStandardOutput(stream: unknown): boolean {
  return stream === process.stdout || stream === process.stderr;
}

export const inherit = hostInherit;

/** An accessor of a prototype, neither enumerable nor configurable. */
export const accessor = hostAccessor;
