// fs.WriteStream. It is a plain function, since graceful-fs applies it to an object of its own.

import { Buffer } from "../../buffer/buffer.ts";
import { codedError } from "../../errors/codes.ts";
import type { SystemError } from "../../errors/system.ts";
import { validateFunction, validateInteger } from "../../errors/validators.ts";
import { Writable } from "../../node/stream.ts";
import { inherit, later } from "../../stream/basics.ts";
import { alreadyDestroyed } from "../../stream/errors.ts";
import type { Callback, Options, Stream } from "../../stream/types.ts";
import { wantsFlush } from "../contents.ts";
import {
  autoCloseOf,
  type Calls,
  checkedOptions,
  construct,
  destroy,
  fileKey,
  fileOf,
  type FileOptions,
  type FileStreamConstructor,
  open,
  pending,
  StreamedFile,
  streamOptions,
  takeFile,
} from "./file.ts";

/** Of writes in a row that take nothing. */
const MOST_RETRIES = 5;

/** A program's own calls need have only one of `write` and `writev`. */
function chooseWriters(stream: Stream, calls: Calls): void {
  if (calls.write || !calls.writev) validateFunction(calls.write, "options.fs.write");
  if (calls.writev) validateFunction(calls.writev, "options.fs.writev");
  else stream._writev = null;
}

function setUp(stream: Stream, path: unknown, source: unknown, options: Options): void {
  const calls = takeFile(stream, source, path, options, "w");
  chooseWriters(stream, calls);
  stream.flush = wantsFlush(options.flush);
  if (stream.flush) validateFunction(calls.fsync, "options.fs.fsync");
  if (options.start !== undefined) validateInteger(options.start, "start", 0);
  stream.start = options.start;
  stream.pos = options.start;
  stream.bytesWritten = 0;
  stream[fileKey] = new StreamedFile(calls);
  Writable.call(stream, streamOptions(options, options.highWaterMark));
  if (options.encoding) stream.setDefaultEncoding(options.encoding);
}

export const WriteStream = function WriteStream(this: Stream, path: unknown, given?: FileOptions) {
  if (!(this instanceof WriteStream))
    return new (WriteStream as FileStreamConstructor)(path, given);
  const options = checkedOptions(given);
  setUp(this, path, options.fd, options);
  return undefined;
} as FileStreamConstructor;
inherit(WriteStream, Writable);

/** For a FileHandle. */
export function writeStreamOf(handle: object, options: Options | undefined): Stream {
  const stream: Stream = Object.create(WriteStream.prototype);
  setUp(stream, undefined, handle, checkedOptions(options));
  return stream;
}

function writeOnce(stream: Stream, parts: Uint8Array[], done: Callback): void {
  const { calls } = fileOf(stream);
  if (parts.length > 1 || !calls.write) calls.writev(stream.fd, parts, stream.pos, done);
  else calls.write(stream.fd, parts[0], 0, parts[0].length, stream.pos, done);
}

function writeAll(stream: Stream, parts: Uint8Array[], retries: number, done: Callback): void {
  const size = parts.reduce((sum, part) => sum + part.length, 0);
  writeOnce(stream, parts, (error: SystemError | null, result: number) => {
    if (error && error.code !== "EAGAIN") return done(error);
    if (stream.destroyed) return done(alreadyDestroyed(parts.length > 1 ? "writev" : "write"));
    const count = error ? 0 : result;
    stream.bytesWritten += count;
    if (stream.pos !== undefined) stream.pos += count;
    if (count === size) done();
    else if (count === 0 && retries === MOST_RETRIES)
      done(codedError("ERR_SYSTEM_ERROR", "write failed"));
    else
      writeAll(stream, [Buffer.concat(parts).subarray(count)], count === 0 ? retries + 1 : 0, done);
  });
}

function writeParts(stream: Stream, parts: Uint8Array[], callback: Callback): void {
  const file = fileOf(stream);
  file.begin();
  writeAll(stream, parts, 0, (error) => {
    // The callback may begin the next write, unless the stream has been destroyed.
    const isDestroyed = stream.destroyed;
    if (!isDestroyed) file.end(error);
    callback(error);
    if (isDestroyed) file.end(error);
  });
}

const prototype = WriteStream.prototype;

Object.defineProperty(
  prototype,
  "autoClose",
  autoCloseOf((stream) => stream._writableState),
);
prototype.open = open;
prototype._construct = construct;

prototype._write = function (
  this: Stream,
  chunk: Uint8Array,
  _encoding: string,
  callback: Callback,
): void {
  writeParts(this, [chunk], callback);
};

prototype._writev = function (
  this: Stream,
  writes: { chunk: Uint8Array }[],
  callback: Callback,
): void {
  writeParts(
    this,
    writes.map(({ chunk }) => chunk),
    callback,
  );
};

prototype._destroy = destroy;

prototype.close = function (this: Stream, callback?: Callback): void {
  if (callback && this.closed) return later(callback);
  if (callback) this.on("close", callback);
  if (!this.autoClose) this.on("finish", () => this.destroy());
  this.end();
};

prototype.destroySoon = prototype.end;
Object.defineProperty(prototype, "pending", pending);
