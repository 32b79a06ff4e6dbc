// The callback forms for whole files.

import type { Signal } from "../../events/sources.ts";
import { CURRENT_POSITION, roomForFile, withMoreRoom } from "../../system/transfer.ts";
import { dataBytes, decodeContents, expectedSize, wantsFlush } from "../contents.ts";
import { closeSync } from "../descriptors.ts";
import {
  checkedDescriptor,
  isDescriptor,
  nameEncoding,
  type OptionsArgument,
  optionsIn,
  validateOptions,
} from "../options.ts";
import { abortionBy, type Callback, checkedCallback, inLaterTurn } from "./tasks.ts";
import { startOpening, startReading, startSyncing, startWriting } from "./waiting.ts";

/** So that a signal is heeded before all of a large file has been moved. */
const LARGEST_STEP = 2 ** 22;

type Use = (descriptor: number, done: Callback) => void;

/** Gives what the work throws to `done`, and says whether it ran through. */
function attempt(done: Callback, work: () => void): boolean {
  try {
    work();
    return true;
  } catch (error) {
    done(error);
    return false;
  }
}

/** Opens the target, unless it is a descriptor, for as long as it is used. */
function withTarget(
  target: unknown,
  flags: unknown,
  mode: unknown,
  use: Use,
  done: Callback,
): void {
  if (isDescriptor(target)) return use(checkedDescriptor(target), done);
  startOpening(target, flags, mode, (failure, descriptor) => {
    if (descriptor === undefined) return done(failure);
    use(descriptor, (error, value) => {
      const fail: Callback = (closingError) => done(error ?? closingError);
      if (attempt(fail, () => closeSync(descriptor))) done(error, value);
    });
  });
}

/** The result is the whole of its buffer. */
function readToEnd(
  descriptor: number,
  signal: Signal | undefined,
  done: Callback<Uint8Array>,
): void {
  let size = 0;
  let filled = 0;
  let bytes: Uint8Array;
  function readMore(): void {
    const room = bytes.subarray(filled, filled + LARGEST_STEP);
    startReading(descriptor, { bytes: room, position: CURRENT_POSITION }, onRead);
  }
  function onRead(error: Error | null, count: number): void {
    const failure = error ?? abortionBy(signal);
    filled += count;
    if (failure) done(failure);
    else if (count === 0) done(null, bytes.slice(0, filled));
    else if (filled === size) done(null, bytes);
    else if (attempt(done, () => (bytes = withMoreRoom(bytes, filled)))) readMore();
  }
  const failLater: Callback = (error) => inLaterTurn(() => done(error));
  if (attempt(failLater, () => (bytes = roomForFile((size = expectedSize(descriptor))))))
    readMore();
}

export function readFile(target: unknown, options: unknown, last?: unknown): void {
  const callback = checkedCallback(last ?? options);
  const encoding = nameEncoding(options as OptionsArgument);
  const { flag, signal } = optionsIn(options as OptionsArgument);
  if (signal?.aborted) return callback(abortionBy(signal));
  const read: Use = (descriptor, done) => readToEnd(descriptor, signal, done);
  withTarget(target, flag, undefined, read, (error, bytes) => {
    let contents: unknown;
    if (error) callback(error);
    else if (attempt(callback, () => (contents = decodeContents(bytes, encoding))))
      callback(null, contents);
  });
}

export function writeAll(
  descriptor: number,
  bytes: Uint8Array,
  signal: Signal | undefined,
  done: Callback,
): void {
  if (signal?.aborted) return done(abortionBy(signal));
  const range = { bytes: bytes.subarray(0, LARGEST_STEP), position: CURRENT_POSITION };
  startWriting(descriptor, range, (error, count) => {
    if (error || count === bytes.length) done(error);
    else writeAll(descriptor, bytes.subarray(count), signal, done);
  });
}

function writeContents(
  target: unknown,
  data: unknown,
  options: OptionsArgument,
  usualFlags: string,
  callback: Callback,
): void {
  validateOptions(options);
  const { flag, flush, mode, signal } = optionsIn(options);
  const flushes = wantsFlush(flush);
  const bytes = dataBytes(data, options);
  if (signal?.aborted) return callback(abortionBy(signal));
  const write: Use = (descriptor, done) => {
    writeAll(descriptor, bytes, signal, (error) =>
      error || !flushes ? done(error) : startSyncing(descriptor, "fsync", done),
    );
  };
  withTarget(target, flag || usualFlags, mode, write, (error) => callback(error));
}

export function writeFile(
  target: unknown,
  data: unknown,
  options: unknown,
  callback?: unknown,
): void {
  writeContents(
    target,
    data,
    options as OptionsArgument,
    "w",
    checkedCallback(callback ?? options),
  );
}

export function appendFile(
  target: unknown,
  data: unknown,
  options: unknown,
  callback?: unknown,
): void {
  writeContents(
    target,
    data,
    options as OptionsArgument,
    "a",
    checkedCallback(callback ?? options),
  );
}
