// The bytes of a Blob: a list of arrays that never change, and that slices and other blobs share.

import { process } from "../process/process.ts";

export type Parts = readonly Uint8Array[];

declare function bytesIsArrayBuffer(value: unknown): value is ArrayBuffer;
declare function bytesEncode(text: string, encoding: "utf8"): ArrayBuffer;

/** A copy of a buffer's bytes, or the text of anything else. */
export function partOf(source: unknown, hasNativeEndings: boolean): Uint8Array {
  if (bytesIsArrayBuffer(source)) {
    return source.detached ? new Uint8Array(0) : new Uint8Array(source).slice();
  }
  if (ArrayBuffer.isView(source)) {
    if (source.byteLength === 0) return new Uint8Array(0);
    return new Uint8Array(source.buffer, source.byteOffset, source.byteLength).slice();
  }
  const text = `${source}`;
  return new Uint8Array(bytesEncode(hasNativeEndings ? withNativeEndings(text) : text, "utf8"));
}

function withNativeEndings(text: string): string {
  const plain = text.replaceAll("\r\n", "\n");
  return process.platform === "win32" ? plain.replaceAll("\n", "\r\n") : plain;
}

export function sizeOf(parts: Parts): number {
  return parts.reduce((size, part) => size + part.length, 0);
}

export function sliceParts(parts: Parts, start: number, end: number): Parts {
  const slice: Uint8Array[] = [];
  let offset = 0;
  for (const part of parts) {
    const from = Math.max(start - offset, 0);
    const to = Math.min(end - offset, part.length);
    if (from < to) slice.push(part.subarray(from, to));
    offset += part.length;
  }
  return slice;
}

export function joinParts(parts: Parts): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(sizeOf(parts));
  let offset = 0;
  for (const part of parts) {
    bytes.set(part, offset);
    offset += part.length;
  }
  return bytes;
}
