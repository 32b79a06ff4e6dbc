// The callback forms that open, close, read and write.

import { validateObject } from "../../errors/validators.ts";
import { process } from "../../process/process.ts";
import { asBuffer } from "../../system/encodings.ts";
import { closeSync } from "../descriptors.ts";
import { checkedDescriptor } from "../options.ts";
import {
  checkedViews,
  gather,
  type Range,
  rangeToRead,
  rangeToWrite,
  roomFor,
  scatter,
  type Span,
  validateTarget,
  writePosition,
} from "../ranges.ts";
import { type Callback, callBack, checkedCallback } from "./tasks.ts";
import { startOpening, startReading, startSyncing, startWriting } from "./waiting.ts";

const USUAL_READ = 16384;

/**
 * By descriptor, what is to follow its latest write. Programs call `close` straight after `write`,
 * and in Node the write nearly always comes first.
 */
let afterWriting: Map<number, (() => void)[]> | undefined;

export function open(path: unknown, flags: unknown, mode: unknown, callback?: unknown): void {
  if (arguments.length < 3) startOpening(path, "r", undefined, checkedCallback(flags));
  else if (typeof mode === "function") startOpening(path, flags, undefined, mode as Callback);
  else startOpening(path, flags, mode, checkedCallback(callback));
}

function throwIfFailed(error: unknown): void {
  if (error) throw error;
}

export function close(given: unknown, callback: unknown = throwIfFailed): void {
  checkedCallback(callback);
  const descriptor = checkedDescriptor(given);
  const closeNow = (): void => callBack(callback, () => closeSync(descriptor));
  const queue = afterWriting?.get(descriptor);
  if (queue === undefined) closeNow();
  else queue.push(closeNow);
}

export function fsync(descriptor: unknown, callback: unknown): void {
  startSyncing(checkedDescriptor(descriptor), "fsync", checkedCallback(callback));
}

export function fdatasync(descriptor: unknown, callback: unknown): void {
  startSyncing(checkedDescriptor(descriptor), "fdatasync", checkedCallback(callback));
}

function readSpan(descriptor: number, view: unknown, span: Span, given: unknown): void {
  validateTarget(view);
  const callback = checkedCallback(given);
  const range = rangeToRead(view, {
    offset: span.offset ?? 0,
    length: span.length,
    position: span.position,
  });
  if (range.bytes.length === 0) process.nextTick(() => callback(null, 0, view));
  else startReading(descriptor, range, (error, count) => callback(error, count, view));
}

function readAsAsked(descriptor: number, view: unknown, options: unknown, callback: unknown): void {
  const span: Span & { buffer?: unknown } = options ?? {};
  validateObject(span, "options");
  const { buffer = asBuffer(new Uint8Array(USUAL_READ)) } =
    view === undefined ? span : { buffer: view };
  readSpan(descriptor, buffer, span, callback);
}

export function read(
  given: unknown,
  view: unknown,
  offset?: unknown,
  length?: unknown,
  position?: unknown,
  callback?: unknown,
): void {
  const descriptor = checkedDescriptor(given);
  if (arguments.length > 4)
    readSpan(descriptor, view, { offset, length: length ?? 0, position }, callback);
  else if (arguments.length === 4) readAsAsked(descriptor, view ?? null, offset, length);
  else if (arguments.length < 3) readAsAsked(descriptor, undefined, undefined, view);
  else if (ArrayBuffer.isView(view)) readAsAsked(descriptor, view, undefined, offset);
  else readAsAsked(descriptor, undefined, view, offset);
}

export function readv(given: unknown, views: unknown, position: unknown, last?: unknown): void {
  const descriptor = checkedDescriptor(given);
  const parts = checkedViews(views);
  const callback = checkedCallback(last ?? position);
  const bytes = roomFor(parts);
  startReading(descriptor, { bytes, position: writePosition(position) }, (error, count) => {
    scatter(bytes.subarray(0, count), parts);
    callback(error, count, views);
  });
}

function writeRange(descriptor: number, range: Range, source: unknown, callback: Callback): void {
  const queues = (afterWriting ??= new Map());
  const queue: (() => void)[] = [];
  queues.set(descriptor, queue);
  startWriting(descriptor, range, (error, count) => {
    if (queues.get(descriptor) === queue) queues.delete(descriptor);
    for (const work of queue) work();
    callback(error, count, source);
  });
}

function unlessFunction(value: unknown): unknown {
  return typeof value === "function" ? undefined : value;
}

export function write(
  given: unknown,
  data: unknown,
  offset: unknown,
  length?: unknown,
  position?: unknown,
  last?: unknown,
): void {
  const descriptor = checkedDescriptor(given);
  const range = rangeToWrite(data, unlessFunction(offset), length, position);
  writeRange(descriptor, range, data, checkedCallback(last || position || length || offset));
}

export function writev(given: unknown, views: unknown, position: unknown, last?: unknown): void {
  const descriptor = checkedDescriptor(given);
  const parts = checkedViews(views);
  const callback = checkedCallback(last ?? position);
  if (parts.length === 0) process.nextTick(() => callback(null, 0, views));
  else
    writeRange(
      descriptor,
      { bytes: gather(parts), position: writePosition(position) },
      views,
      callback,
    );
}
