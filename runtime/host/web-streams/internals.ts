// What the rest of the host layer needs of readable streams. Asking about one links none of them.

import { findReadable } from "./access.ts";
import type { ByteSource, streamOfSource } from "./host-source.ts";
import type { ReadableStream } from "./readable.ts";

export type { ByteFeed, ByteSource } from "./host-source.ts";

export function isReadableStream(value: unknown): value is ReadableStream {
  return findReadable(value) !== undefined;
}

export function isDisturbed(stream: ReadableStream): boolean {
  return findReadable(stream)!.disturbed;
}

export function isLocked(stream: ReadableStream): boolean {
  return findReadable(stream)!.reader !== undefined;
}

/** With no high-water mark, the source is asked only while a read waits. */
export function makeByteStream(source: ByteSource, highWaterMark = 0): ReadableStream {
  const open = hostExport<typeof streamOfSource>("web-streams/host-source.ts", "streamOfSource");
  return open(source, highWaterMark);
}
