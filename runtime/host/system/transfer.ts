// Reading and writing descriptors. Nothing here needs Buffer, so that text alone does not link it.

import { codedRangeError } from "../errors/codes.ts";
import { systemCallError } from "../errors/system.ts";
import { MAX_INT32 } from "../errors/validators.ts";

declare function hostRead(descriptor: number, into: Uint8Array, position: number): number;
declare function hostWrite(descriptor: number, from: Uint8Array, position: number): number;
declare function hostDecodeUtf8(bytes: Uint8Array): string;
declare function hostEncodeUtf8(text: string, result: Uint8Array): number;

export const CURRENT_POSITION = -1;
const FIRST_CAPACITY = 4096;

export function decodeText(bytes: Uint8Array): string {
  return hostDecodeUtf8(bytes);
}

/** The answer of a call that gives its size, and stores it only if there is room; or its errno. */
export function collectAnswer(
  ask: (result: Uint8Array) => number,
  capacity = FIRST_CAPACITY,
): Uint8Array | number {
  for (let result = new Uint8Array(capacity); ;) {
    const size = ask(result);
    if (size < 0) return size;
    if (size <= result.length) return result.subarray(0, size);
    result = new Uint8Array(size);
  }
}

export function encodeText(text: string): Uint8Array {
  return collectAnswer((result) => hostEncodeUtf8(text, result), text.length) as Uint8Array;
}

export function readSome(descriptor: number, into: Uint8Array, position: number): number {
  const count = hostRead(descriptor, into, position);
  if (count < 0) throw systemCallError(count, "read");
  return count;
}

/** Gives less than all only if the system fails after taking a part. */
export function writeSome(descriptor: number, bytes: Uint8Array, position: number): number {
  let done = 0;
  do {
    const count = hostWrite(
      descriptor,
      bytes.subarray(done),
      position < 0 ? position : position + done,
    );
    if (count < 0 && done === 0) throw systemCallError(count, "write");
    if (count <= 0) break;
    done += count;
  } while (done < bytes.length);
  return done;
}

export function writeAll(descriptor: number, bytes: Uint8Array): void {
  for (let done = 0; done < bytes.length;) {
    done += writeSome(descriptor, bytes.subarray(done), CURRENT_POSITION);
  }
}

function bytesWithRoom(size: number): Uint8Array {
  if (size <= MAX_INT32) return new Uint8Array(size);
  throw codedRangeError("ERR_FS_FILE_TOO_LARGE", `File size (${size}) is greater than 2 GiB`);
}

/** For all of a file. A size of zero means that it is not known. */
export function roomForFile(size: number): Uint8Array {
  return bytesWithRoom(size || FIRST_CAPACITY);
}

/** The bytes, or if they are full a copy with room for more. */
export function withMoreRoom(bytes: Uint8Array, filled: number): Uint8Array {
  if (filled < bytes.length) return bytes;
  const larger = bytesWithRoom(Math.max(Math.min(filled * 2, MAX_INT32), filled + 1));
  larger.set(bytes);
  return larger;
}

/** The result is the whole of its buffer. */
export function readToEnd(descriptor: number, size: number): Uint8Array {
  let filled = 0;
  for (let bytes = roomForFile(size); ; bytes = withMoreRoom(bytes, filled)) {
    const count = readSome(descriptor, bytes.subarray(filled), CURRENT_POSITION);
    filled += count;
    if (count === 0) return bytes.slice(0, filled);
    if (filled === size) return bytes;
  }
}
