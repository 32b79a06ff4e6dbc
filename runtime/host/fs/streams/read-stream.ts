// fs.ReadStream. It is a plain function, since graceful-fs applies it to an object of its own.

import { newBuffer } from "../../buffer/storage.ts";
import type { Buffer } from "../../buffer/types.ts";
import { outOfRange } from "../../errors/codes.ts";
import { validateFunction, validateInteger } from "../../errors/validators.ts";
import { Readable } from "../../node/stream.ts";
import { inherit } from "../../stream/basics.ts";
import { eos } from "../../stream/finished.ts";
import { fail } from "../../stream/lifecycle.ts";
import type { Callback, Options, Stream } from "../../stream/types.ts";
import {
  autoCloseOf,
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

const CHUNK_SIZE = 65536;

function takeSpan(stream: Stream, { start, end = Infinity }: Options): void {
  if (start !== undefined) validateInteger(start, "start", 0);
  if (end !== Infinity) validateInteger(end, "end", 0);
  if (start > end) throw outOfRange("start", `<= "end" (here: ${end})`, start);
  stream.start = start;
  stream.end = end;
  stream.pos = start;
  stream.bytesRead = 0;
}

function setUp(stream: Stream, path: unknown, source: unknown, options: Options): void {
  const calls = takeFile(stream, source, path, options, "r");
  validateFunction(calls.read, "options.fs.read");
  takeSpan(stream, options);
  stream[fileKey] = new StreamedFile(calls);
  const { highWaterMark = CHUNK_SIZE } = options;
  Readable.call(stream, streamOptions(options, highWaterMark));
}

export const ReadStream = function ReadStream(this: Stream, path: unknown, given?: FileOptions) {
  if (!(this instanceof ReadStream)) return new (ReadStream as FileStreamConstructor)(path, given);
  const options = checkedOptions(given);
  setUp(this, path, options.fd, options);
  return undefined;
} as FileStreamConstructor;
inherit(ReadStream, Readable);

/** For a FileHandle. */
export function readStreamOf(handle: object, options: Options | undefined): Stream {
  const stream: Stream = Object.create(ReadStream.prototype);
  setUp(stream, undefined, handle, checkedOptions(options));
  return stream;
}

/** A copy of a part, so that a short chunk does not keep all the room alive. */
function firstBytes(room: Buffer, count: number): Buffer {
  if (count === room.length) return room;
  const chunk = newBuffer(count);
  chunk.set(room.subarray(0, count));
  return chunk;
}

function onRead(stream: Stream, room: Buffer, error: unknown, count: number): void {
  fileOf(stream).end(error);
  if (stream.destroyed) return;
  if (error) return fail(stream, error);
  if (stream.pos !== undefined) stream.pos += count;
  stream.bytesRead += count;
  stream.push(count === 0 ? null : firstBytes(room, count));
}

const prototype = ReadStream.prototype;

Object.defineProperty(
  prototype,
  "autoClose",
  autoCloseOf((stream) => stream._readableState),
);
prototype.open = open;
prototype._construct = construct;

prototype._read = function (this: Stream, wanted: number): void {
  const last: unknown = this.end;
  const size = Math.min(wanted, (last as number) + 1 - (this.pos ?? this.bytesRead));
  if (size <= 0) return void this.push(null);
  const room = newBuffer(size);
  const file = fileOf(this);
  file.begin();
  file.calls.read(this.fd, room, 0, size, this.pos, (error: unknown, count: number) =>
    onRead(this, room, error, count),
  );
};

prototype._destroy = destroy;

prototype.close = function (this: Stream, callback?: Callback): void {
  if (typeof callback === "function") eos(this, callback);
  this.destroy();
};

Object.defineProperty(prototype, "pending", pending);
