import { JsArrayBuffer } from "../es/binary/array-buffer.ts";
import { JsDataView } from "../es/binary/data-view.ts";
import { JsView } from "../es/binary/view.ts";

export class ByteRange {
  bytes: Bytes;
  start: i32;
  count: i32;

  constructor(bytes: Bytes, start: i32, count: i32) {
    this.bytes = bytes;
    this.start = count === 0 ? 0 : start;
    this.count = count;
  }
}

/** The bytes that a typed array or a DataView covers. Null for anything else. */
export function rangeOfView(value: unknown): ByteRange | null {
  if (value instanceof JsView) {
    return new ByteRange(value.bytes, value.offset, value.currentLength() << value.shift);
  }
  if (!(value instanceof JsDataView)) return null;
  const count = value.isOutOfBounds() ? 0 : value.byteLength();
  return new ByteRange(value.buffer.bytes, value.offset, count);
}

/** Likewise, and for an ArrayBuffer too. */
export function rangeOfBufferSource(value: unknown): ByteRange | null {
  if (value instanceof JsArrayBuffer) return new ByteRange(value.bytes, 0, value.bytes.length);
  return rangeOfView(value);
}

/** A buffer of just the bytes that a view covers. Empty for anything else. */
export function copiedBytesOf(value: unknown): Bytes {
  const range = rangeOfView(value);
  if (range === null) return newBytes(0);
  const bytes = newBytes(range.count);
  copyBytes(bytes, 0, range.bytes, range.start, range.count);
  return bytes;
}
