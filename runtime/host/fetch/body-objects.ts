// Bodies that are made from blobs, forms, streams and iterables.

import { bytesOfBlob, isBlob } from "../blob/blob.ts";
import type { BufferConstructor } from "../buffer/types.ts";
import { URLSearchParams } from "../url/search-params.ts";
import { isLocked, isDisturbed, isReadableStream } from "../web-streams/internals.ts";
import { BodyStream } from "./body-stream.ts";
import { Body, type Feed } from "./body.ts";
import { copyOf, isBytes } from "./bytes.ts";
import { findEntries } from "./form-data.ts";
import { multipartBody } from "./multipart-writer.ts";

/** Node's own streams are iterables too, and tell whether they have been read. */
interface Source extends AsyncIterable<unknown> {
  readableDidRead?: unknown;
  readableAborted?: unknown;
}

function ignore(): void {}

function spentSource(): TypeError {
  return new TypeError("Response body object should not be disturbed or locked");
}

function toChunk(value: unknown): Uint8Array {
  if (typeof value === "string" || isBytes(value)) return copyOf(value);
  return copyOf(hostExport<BufferConstructor>("buffer/buffer.ts", "Buffer").from(value));
}

function feedOf(source: Source): Feed {
  if (source.readableDidRead || source.readableAborted) throw spentSource();
  const iterator = source[Symbol.asyncIterator]();
  const stop = async (): Promise<unknown> => iterator.return?.();
  return {
    async read() {
      const { done, value } = await iterator.next();
      return done ? undefined : toChunk(value);
    },
    cancel: () => void stop().catch(ignore),
  };
}

/** Undefined for an object that is to be taken as text. */
export function bodyOfObject(init: object): Body | undefined {
  if (isReadableStream(init)) {
    if (isDisturbed(init) || isLocked(init)) throw spentSource();
    return new Body(undefined, undefined, undefined, new BodyStream(init));
  }
  if (init instanceof URLSearchParams) {
    return new Body(init.toString(), "application/x-www-form-urlencoded;charset=UTF-8");
  }
  if (isBlob(init)) return new Body(bytesOfBlob(init), init.type || undefined);
  const entries = findEntries(init);
  if (entries !== undefined) return multipartBody(entries);
  if (typeof (init as Source)[Symbol.asyncIterator] !== "function") return undefined;
  return new Body(undefined, undefined, feedOf(init as Source));
}
