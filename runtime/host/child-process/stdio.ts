// The option `stdio`: what each of a child's descriptors is to be.

import { codedError, codedTypeError, invalidArgValue, showValue } from "../errors/codes.ts";
import { StreamHandle } from "../io/streams.ts";
import type { NetSocket } from "../net/link.ts";

const STANDARD_COUNT = 3;

// As `ioSpawn` takes them.
const NO_DESCRIPTOR = -1;
export const NEW_PIPE = -2;
const FIRST_STREAM = -3;

const NO_CHANNEL = "a compiled program has no channel for messages; use a pipe";

export interface Stdio {
  /** For each of the child's descriptors, one of ours or one of the constants. */
  sources: number[];
  /** The sockets and other children's pipes among them. */
  shared: NetSocket[];
}

function entriesOf(stdio: unknown): unknown[] {
  if (Array.isArray(stdio)) return stdio;
  if (stdio === "pipe" || stdio === "overlapped" || stdio === "ignore" || stdio === "inherit")
    return [stdio, stdio, stdio];
  throw invalidArgValue("stdio", stdio);
}

function refusalOf(entry: unknown, isSync: boolean): Error {
  if (entry === "ipc") {
    return isSync
      ? codedError("ERR_IPC_SYNC_FORK", "IPC cannot be used with synchronous forks")
      : new Error(`the \`stdio\` entry 'ipc' is not implemented: ${NO_CHANNEL}`);
  }
  if (isSync || (typeof entry !== "string" && !ArrayBuffer.isView(entry)))
    return invalidArgValue("stdio", entry);
  const message = `Asynchronous forks do not support Buffer, TypedArray, DataView or string input: ${showValue(entry)}`;
  return codedTypeError("ERR_INVALID_SYNC_FORK_INPUT", message);
}

function sourceOf(entry: unknown, index: number, shared: NetSocket[]): number | undefined {
  if (entry === undefined || entry === null)
    return index < STANDARD_COUNT ? NEW_PIPE : NO_DESCRIPTOR;
  if (entry === "pipe" || entry === "overlapped") return NEW_PIPE;
  if (entry === "ignore") return NO_DESCRIPTOR;
  if (entry === "inherit") return index;
  if (typeof entry === "number") return entry < 0 ? NEW_PIPE : entry;
  const stream = entry as NetSocket;
  if (typeof stream.fd === "number") return Math.max(stream.fd, NO_DESCRIPTOR);
  if (!(stream._handle instanceof StreamHandle)) return undefined;
  shared.push(stream);
  return FIRST_STREAM - stream._handle.id;
}

export function stdioFrom(given: unknown, isSync: boolean): Stdio {
  const entries = entriesOf(given || "pipe");
  const stdio: Stdio = { sources: [], shared: [] };
  for (let i = 0; i < Math.max(entries.length, STANDARD_COUNT); i++) {
    const source = sourceOf(entries[i], i, stdio.shared);
    if (source === undefined) throw refusalOf(entries[i], isSync);
    stdio.sources.push(source);
  }
  return stdio;
}
