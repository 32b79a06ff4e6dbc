// A FileHandle's methods, in the callback forms that a stream uses.

import type { Callback } from "../../stream/types.ts";
import type { FileHandle } from "../async/file-handle.ts";
import type { Calls } from "./file.ts";

export function callsOn(handle: FileHandle): Calls {
  return {
    close(_descriptor: number, done: Callback): void {
      handle.close().then(() => done(), done);
    },
    fsync(_descriptor: number, done: Callback): void {
      handle.sync().then(() => done(), done);
    },
    read(
      _descriptor: number,
      into: Uint8Array,
      offset: number,
      length: number,
      position: unknown,
      done: Callback,
    ): void {
      handle
        .read(into, offset, length, position)
        .then(({ bytesRead }) => done(null, bytesRead), done);
    },
    write(
      _descriptor: number,
      from: Uint8Array,
      offset: number,
      length: number,
      position: unknown,
      done: Callback,
    ): void {
      handle
        .write(from, offset, length, position)
        .then(({ bytesWritten }) => done(null, bytesWritten), done);
    },
    writev(_descriptor: number, parts: Uint8Array[], position: unknown, done: Callback): void {
      handle.writev(parts, position).then(({ bytesWritten }) => done(null, bytesWritten), done);
    },
  };
}
