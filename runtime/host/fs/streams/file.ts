// What the two kinds of file stream share: their options, and opening and closing the file.

import { invalidArgType } from "../../errors/codes.ts";
import { validateFunction } from "../../errors/validators.ts";
import { accessor } from "../../stream/basics.ts";
import { combineErrors } from "../../stream/errors.ts";
import type { Side } from "../../stream/side.ts";
import type { Callback, Options, Stream } from "../../stream/types.ts";
import { isUrlLike } from "../../util/kinds.ts";
import { close, fsync, open as openFile, read, write, writev } from "../async/descriptors.ts";
import type { FileHandle } from "../async/file-handle.ts";
import { checkedDescriptor, validateOptions } from "../options.ts";
import { checkedPath } from "../paths.ts";
import { moduleObject } from "./module-object.ts";

/** The callback forms that a stream uses: those of `fs` as it is then, or the program's own. */
export type Calls = Record<string, any>;

export type FileOptions = Options | string | null | undefined;

export interface FileStreamConstructor {
  new (path: unknown, options?: FileOptions): Stream;
  (this: Stream, path: unknown, options?: FileOptions): Stream | undefined;
  prototype: Stream;
}

export const fileKey = Symbol("kFile");

export class StreamedFile {
  readonly calls: Calls;
  /** A file may be closed only between reads or writes. */
  #isBusy = false;
  #onIdle: Callback | undefined = undefined;

  constructor(calls: Calls) {
    this.calls = calls;
  }

  begin(): void {
    this.#isBusy = true;
  }

  end(error: unknown): void {
    this.#isBusy = false;
    this.#onIdle?.(error);
  }

  whenIdle(work: Callback): void {
    if (this.#isBusy) this.#onIdle = work;
    else work();
  }
}

export function fileOf(stream: Stream): StreamedFile {
  return stream[fileKey] as StreamedFile;
}

export function checkedOptions(given: FileOptions): Options {
  validateOptions(given);
  if (typeof given === "string") return { encoding: given };
  return typeof given === "object" && given !== null ? given : {};
}

/** What is passed on to Readable or Writable. */
export function streamOptions(options: Options, highWaterMark: unknown): Options {
  return {
    highWaterMark,
    autoDestroy: options.autoClose === undefined ? true : options.autoClose,
    captureRejections: options.captureRejections,
    defaultEncoding: options.defaultEncoding,
    emitClose: options.emitClose,
    encoding: options.encoding,
    objectMode: options.objectMode,
    signal: options.signal,
  };
}

function isFileHandle(value: any): value is FileHandle {
  return typeof value?.fd === "number" && typeof value.readableWebStream === "function";
}

function callsFor(options: Options): Calls {
  return options.fs || moduleObject() || { open: openFile, close, fsync, read, write, writev };
}

function takeHandle(stream: Stream, handle: FileHandle): Calls {
  stream.fd = checkedDescriptor(handle.fd);
  handle.on("close", () => stream.close());
  return hostExport<(handle: FileHandle) => Calls>("fs/streams/handle-calls.ts", "callsOn")(handle);
}

/** Gives the stream its `fd`, or else what it needs to open one. */
export function takeFile(
  stream: Stream,
  source: unknown,
  path: unknown,
  options: Options,
  usualFlags: string,
): Calls {
  if (isFileHandle(source)) return takeHandle(stream, source);
  const calls = callsFor(options);
  if (typeof source === "number") {
    stream.fd = checkedDescriptor(source);
  } else if (source === undefined || source === null) {
    validateFunction(calls.open, "options.fs.open");
    const checked = checkedPath(path);
    stream.fd = null;
    stream.path = isUrlLike(path) ? checked : path;
    stream.flags = options.flags === undefined ? usualFlags : options.flags;
    stream.mode = options.mode === undefined ? 0o666 : options.mode;
  } else {
    throw invalidArgType("options.fd", "of type number or an instance of FileHandle", source);
  }
  if (options.autoClose !== false) validateFunction(calls.close, "options.fs.close");
  return calls;
}

/** The method that subclasses replace, though Node has long opened files in `_construct`. */
export function open(): void {}

/** graceful-fs replaces `open`, and tells of the outcome only by events. */
function openInOldWay(stream: Stream, done: Callback): void {
  function onOpen(): void {
    stream.removeListener("error", onError);
    done();
  }
  function onError(error: unknown): void {
    stream.removeListener("open", onOpen);
    // The stream emits the error again as it is destroyed, unless the program is hearing of it now.
    const side = stream._readableState ?? stream._writableState;
    side.errorEmitted = stream.listenerCount("error") > 0;
    done(error);
  }
  stream.prependOnceListener("open", onOpen);
  stream.prependOnceListener("error", onError);
  stream.open();
}

export function construct(this: Stream, done: Callback): void {
  if (typeof this.fd === "number") return done();
  if (typeof this.open === "function" && this.open !== open) return openInOldWay(this, done);
  fileOf(this).calls.open(
    this.path,
    this.flags,
    this.mode,
    (error: unknown, descriptor: number) => {
      if (error) return done(error);
      this.fd = descriptor;
      done();
      this.emit("open", descriptor);
      this.emit("ready");
    },
  );
}

function closeFile(stream: Stream, reason: unknown, done: Callback): void {
  const { calls } = fileOf(stream);
  const descriptor = stream.fd;
  // As in Node, descriptor 0 stays open.
  if (!descriptor) return done(reason);
  const close = (flushError?: unknown): void => {
    calls.close(descriptor, (error: unknown) => done(error || combineErrors(flushError, reason)));
    stream.fd = null;
  };
  if (stream.flush) calls.fsync(descriptor, close);
  else close();
}

export function destroy(this: Stream, reason: unknown, done: Callback): void {
  fileOf(this).whenIdle((error) => closeFile(this, reason || error, done));
}

export function autoCloseOf(sideOf: (stream: Stream) => Side): PropertyDescriptor {
  return accessor(
    function () {
      return sideOf(this).autoDestroy;
    },
    function (value) {
      sideOf(this).autoDestroy = Boolean(value);
    },
  );
}

export const pending: PropertyDescriptor = {
  configurable: true,
  get(this: Stream): boolean {
    return this.fd === null;
  },
};
