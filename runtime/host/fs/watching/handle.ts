// The kernel's watch on one file, or on the entries of one directory.

import { errnoMessage, errnoName, type SystemError } from "../../errors/system.ts";
import { requireIo } from "../../io/capability.ts";
import { Handle } from "../../io/handles.ts";
import { type Path, pathText } from "../paths.ts";

declare function hostIoWatch(path: Path): number;

const RENAMED = 1;

export type ChangeKind = "rename" | "change";

export interface Observer {
  /** The name is lent only for the call. */
  onChange(kind: ChangeKind, name: Uint8Array): void;
  onError(error: Error): void;
}

export interface Watch {
  setReferenced(isReferenced: boolean): void;
  close(): void;
}

export function watchFailure(errno: number, path: Path): Error {
  const text = pathText(path);
  const error: SystemError & { filename?: string } = new Error(
    `${errnoName(errno)}: ${errnoMessage(errno)}, watch '${text}'`,
  );
  error.errno = errno;
  error.syscall = "watch";
  error.code = errnoName(errno);
  error.path = text;
  error.filename = text;
  return error;
}

class WatchHandle extends Handle implements Watch {
  readonly #path: Path;
  readonly #observer: Observer;

  constructor(id: number, path: Path, observer: Observer) {
    super(id, "FSEventWrap");
    this.#path = path;
    this.#observer = observer;
    this.setActive(true);
  }

  onEvent(_kind: number, value: number, size: number, data: Uint8Array): void {
    if (value < 0) this.#observer.onError(watchFailure(value, this.#path));
    else this.#observer.onChange(value === RENAMED ? "rename" : "change", data.subarray(0, size));
  }
}

/** An errno if it fails. */
export function watchPath(path: Path, observer: Observer): Watch | number {
  requireIo();
  const id = hostIoWatch(path);
  return id < 0 ? id : new WatchHandle(id, path, observer);
}
