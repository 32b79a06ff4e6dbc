// FileHandle: a descriptor whose methods give promises.

import { codedError } from "../../errors/codes.ts";
import type { SystemError } from "../../errors/system.ts";
import { type Emitter, EventEmitter } from "../../events/constructor.ts";
import type { Options, Stream } from "../../stream/types.ts";
import { flagOption, type OptionsArgument } from "../options.ts";
import { webStreamOf } from "../streams/web.ts";
import { fchmod, fchown, fstat, ftruncate, futimes } from "./callbacks.ts";
import { readFile } from "./contents.ts";
import * as descriptors from "./descriptors.ts";
import { writeData } from "./iterables.ts";
import { type Callback, promised } from "./tasks.ts";

const CLOSED = -1;

const Base = EventEmitter as unknown as new () => Emitter;

function closedFile(syscall: string): Error {
  const error: SystemError = new Error("file closed");
  error.code = "EBADF";
  error.syscall = syscall;
  return error;
}

function invalidState(cause: string): Error {
  return codedError("ERR_INVALID_STATE", `Invalid state: ${cause}`);
}

function asRead(done: Callback): Callback {
  return (error, bytesRead, buffer) => done(error, { __proto__: null, bytesRead, buffer });
}

export class FileHandle extends Base {
  #descriptor: number;
  /** The descriptor is closed only after these, since its number may be given to another file. */
  #callsUnderWay = 0;
  #onIdle: (() => void) | undefined = undefined;
  #closing: Promise<void> | undefined = undefined;
  #isLocked = false;

  constructor(descriptor: number) {
    super();
    this.#descriptor = descriptor;
  }

  get fd(): number {
    return this.#descriptor;
  }

  /** It is an own property in Node, and programs pass it on unbound. */
  close = (): Promise<void> => {
    if (this.#descriptor === CLOSED) return Promise.resolve();
    if (this.#closing !== undefined) return this.#closing;
    const closing = promised<void>((done) => this.#closeWhenIdle(done));
    this.#closing = closing;
    this.emit("close");
    return closing;
  };

  #closeWhenIdle(done: Callback): void {
    const descriptor = this.#descriptor;
    this.#onIdle = () => {
      this.#descriptor = CLOSED;
      descriptors.close(descriptor, done);
    };
    if (this.#callsUnderWay === 0) this.#onIdle();
  }

  async #use<T>(syscall: string, work: (descriptor: number) => Promise<T>): Promise<T> {
    if (this.#descriptor === CLOSED) throw closedFile(syscall);
    this.#callsUnderWay++;
    try {
      return await work(this.#descriptor);
    } finally {
      if (--this.#callsUnderWay === 0) this.#onIdle?.();
    }
  }

  #call<T>(syscall: string, start: (descriptor: number, done: Callback) => void): Promise<T> {
    return this.#use(syscall, (descriptor) => promised<T>((done) => start(descriptor, done)));
  }

  appendFile(data: unknown, options?: OptionsArgument): Promise<void> {
    return this.writeFile(data, options);
  }

  chmod(mode: unknown): Promise<void> {
    return this.#call("fchmod", (descriptor, done) => fchmod(descriptor, mode, done));
  }

  chown(user: unknown, group: unknown): Promise<void> {
    return this.#call("fchown", (descriptor, done) => fchown(descriptor, user, group, done));
  }

  datasync(): Promise<void> {
    return this.#call("fdatasync", descriptors.fdatasync);
  }

  sync(): Promise<void> {
    return this.#call("fsync", descriptors.fsync);
  }

  read(
    view?: unknown,
    offset?: unknown,
    length?: unknown,
    position?: unknown,
  ): Promise<{ bytesRead: number; buffer: Uint8Array }> {
    return this.#call("read", (descriptor, done) => {
      if (!ArrayBuffer.isView(view)) return descriptors.read(descriptor, view, asRead(done));
      const isSpan = typeof offset === "object" && offset !== null;
      const span = isSpan ? offset : { offset, length: length ?? undefined, position };
      descriptors.read(descriptor, view, span, asRead(done));
    });
  }

  readv(views: unknown, position?: unknown): Promise<object> {
    return this.#call("readv", (descriptor, done) => {
      const report: Callback = (error, bytesRead, buffers) =>
        done(error, { __proto__: null, bytesRead, buffers });
      descriptors.readv(descriptor, views, position, report);
    });
  }

  readFile(options?: unknown): Promise<unknown> {
    return this.#call("readFile", (descriptor, done) => readFile(descriptor, options, done));
  }

  readLines(options?: Options): object {
    const createInterface = hostExport<(options: object) => object>(
      "node/readline.ts",
      "createInterface",
    );
    return createInterface({ input: this.createReadStream(options), crlfDelay: Infinity });
  }

  stat(options?: unknown): Promise<unknown> {
    return this.#call("fstat", (descriptor, done) => fstat(descriptor, options, done));
  }

  truncate(size?: unknown): Promise<void> {
    return this.#call("ftruncate", (descriptor, done) => ftruncate(descriptor, size, done));
  }

  utimes(accessed: unknown, modified: unknown): Promise<void> {
    return this.#call("futimes", (descriptor, done) =>
      futimes(descriptor, accessed, modified, done),
    );
  }

  write(
    data: unknown,
    offset?: unknown,
    length?: unknown,
    position?: unknown,
  ): Promise<{ bytesWritten: number }> {
    return this.#call("write", (descriptor, done) => {
      const report: Callback = (error, bytesWritten, buffer) =>
        done(error, { __proto__: null, bytesWritten, buffer });
      if (ArrayBuffer.isView(data) && data.byteLength === 0) report(null, 0, data);
      else descriptors.write(descriptor, data, offset, length, position, report);
    });
  }

  writev(views: unknown, position?: unknown): Promise<{ bytesWritten: number }> {
    return this.#call("writev", (descriptor, done) => {
      const report: Callback = (error, bytesWritten, buffers) =>
        done(error, { __proto__: null, bytesWritten, buffers });
      descriptors.writev(descriptor, views, position, report);
    });
  }

  writeFile(data: unknown, options?: OptionsArgument): Promise<void> {
    return this.#use("writeFile", (descriptor) => writeData(descriptor, data, options));
  }

  readableWebStream(options?: { autoClose?: unknown }): object {
    if (this.#descriptor === CLOSED) throw invalidState("The FileHandle is closed");
    if (this.#closing !== undefined) throw invalidState("The FileHandle is closing");
    if (this.#isLocked) throw invalidState("The FileHandle is locked");
    this.#isLocked = true;
    return webStreamOf(this, flagOption(options?.autoClose, "options.autoClose", false));
  }

  createReadStream(options?: Options): Stream {
    return hostExport<StreamOfHandle>("fs/streams/read-stream.ts", "readStreamOf")(this, options);
  }

  createWriteStream(options?: Options): Stream {
    return hostExport<StreamOfHandle>("fs/streams/write-stream.ts", "writeStreamOf")(this, options);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.close();
  }
}

type StreamOfHandle = (handle: FileHandle, options: Options | undefined) => Stream;

export async function open(path: unknown, flags?: unknown, mode?: unknown): Promise<FileHandle> {
  return new FileHandle(await promised((done) => descriptors.open(path, flags, mode, done)));
}
