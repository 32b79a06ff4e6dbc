// The functions that make file streams, which link the streams only if they are called.

import type { Stream } from "../../stream/types.ts";
import type { FileOptions, FileStreamConstructor } from "./file.ts";

export function readStreamClass(): FileStreamConstructor {
  return hostExport("fs/streams/read-stream.ts", "ReadStream");
}

export function writeStreamClass(): FileStreamConstructor {
  return hostExport("fs/streams/write-stream.ts", "WriteStream");
}

export function createReadStream(path: unknown, options: FileOptions): Stream {
  return new (readStreamClass())(path, options);
}

export function createWriteStream(path: unknown, options: FileOptions): Stream {
  return new (writeStreamClass())(path, options);
}
