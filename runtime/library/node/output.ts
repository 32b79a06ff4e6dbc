// Standard output and standard error, and what follows when one of them cannot be written.

import { ErrorPrototype } from "../core/intrinsics.ts";
import { createDataProperty, newError } from "../core/operations.ts";
import { JsObject } from "../core/structs.ts";
import { encodeUtf8 } from "../support/utf8.ts";
import { emitEvent, hasListeners, isObserved } from "./events/announce.ts";
import { processObject } from "./process/object.ts";
import { stderrObject, stdoutObject } from "./process/streams.ts";

export const STDOUT = 1;
export const STDERR = 2;

const EIO = -5;
const EBADF = -9;
const ENOSPC = -28;
const EPIPE = -32;

/** The negative errno of a failure that has not been raised yet, or 0. */
let failure: i32 = 0;
let failedDescriptor: i32 = 0;
/** Node's console swallows its first failure, so a script piped to `head` usually ends quietly. */
let forgiving: boolean = true;

function noteResult(descriptor: i32, result: i32): void {
  if (result >= 0) return;
  failure = result;
  failedDescriptor = descriptor;
}

/** The program writes to a stream itself, and so is told of every failure. */
export function stopForgivingFailures(): void {
  forgiving = false;
}

/** Null unless the program calls C. */
let flushForeignOutput: (() => void) | null = null;
let exitForeignCode: ((code: unknown) => void) | null = null;

/**
 * Foreign code writes to standard output too. Ours then has no buffer, and follows a flush of theirs, so
 * that the order holds with no work at each call of theirs.
 */
export function shareProcess(flush: () => void, exit: (code: unknown) => void): void {
  flushForeignOutput = flush;
  exitForeignCode = exit;
}

export function endProcess(code: i32): never {
  if (exitForeignCode !== null) exitForeignCode(code);
  exitProcess(code);
}

export function flushStandardOutput(): void {
  if (flushForeignOutput !== null) flushForeignOutput();
  noteResult(STDOUT, flushOutput());
}

/** @shared */
export function writeBytes(descriptor: i32, bytes: Bytes, start: i32, count: i32): void {
  if (descriptor === STDOUT && flushForeignOutput === null) {
    noteResult(STDOUT, writeOutput(bytes, start, count));
  } else {
    flushStandardOutput();
    noteResult(descriptor, writeFile(descriptor, bytes, start, count));
  }
}

/** @shared */
export function writeText(descriptor: i32, text: string): void {
  const bytes = encodeUtf8(text);
  writeBytes(descriptor, bytes, 0, bytes.length);
}

function errnoName(errno: i32): string {
  if (errno === EPIPE) return "EPIPE";
  if (errno === ENOSPC) return "ENOSPC";
  if (errno === EBADF) return "EBADF";
  return errno === EIO ? "EIO" : "UNKNOWN";
}

export function hasWriteFailed(descriptor: i32): boolean {
  return failure !== 0 && failedDescriptor === descriptor;
}

/** For the failure that has not been raised yet. Only a listener or a callback can see its details. */
export function writeError(hasDetails: boolean): JsObject {
  // Only a file can be full, and Node words the failures of files as `fs` does.
  const message =
    failure === ENOSPC ? "ENOSPC: no space left on device, write" : "write " + errnoName(failure);
  const error = newError(ErrorPrototype, message);
  if (hasDetails) {
    createDataProperty(error, "errno", failure);
    createDataProperty(error, "code", errnoName(failure));
    createDataProperty(error, "syscall", "write");
  }
  return error;
}

/** Makes a failed write the stream's "error" event, which throws if nothing listens. */
export function raiseWriteFailure(): void {
  if (failure === 0) return;
  if (forgiving) {
    forgiving = false;
    failure = 0;
    return;
  }
  const stream = failedDescriptor === STDOUT ? stdoutObject : stderrObject;
  const error = writeError(isObserved(stream) || isObserved(processObject));
  failure = 0;
  if (!hasListeners(stream, "error")) throw error;
  emitEvent(stream, "error", error);
}
