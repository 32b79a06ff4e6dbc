import { invalidArgValue, unknownEncoding } from "../errors/codes.ts";
import { validateString } from "../errors/validators.ts";
import { positionOr } from "./checks.ts";
import { type Encoding, normalizeEncoding } from "./encodings.ts";

type Bytes = ArrayBufferView | ArrayBuffer;

declare function bytesEncode(text: string, encoding: Encoding): ArrayBuffer;
declare function bytesCopy(to: Bytes, at: number, from: Bytes, start: number, end: number): number;

export function fillBuffer(
  bytes: Uint8Array,
  value: unknown,
  offset: unknown,
  end: unknown,
  encoding: unknown,
): void {
  if (typeof value !== "string") {
    fillRange(bytes, value, offset, end, "utf8");
  } else if (offset === undefined || typeof offset === "string") {
    fillRange(bytes, value, undefined, undefined, fillEncoding(offset));
  } else if (typeof end === "string") {
    fillRange(bytes, value, offset, undefined, fillEncoding(end));
  } else {
    fillRange(bytes, value, offset, end, fillEncoding(encoding));
  }
}

function fillEncoding(name: unknown): Encoding {
  const encoding = normalizeEncoding(name);
  if (encoding !== undefined) return encoding;
  validateString(name, "encoding");
  throw unknownEncoding(name);
}

function fillRange(
  bytes: Uint8Array,
  value: unknown,
  offset: unknown,
  end: unknown,
  encoding: Encoding,
): void {
  const first = positionOr(offset, 0, "offset");
  const last = positionOr(
    offset === undefined ? undefined : end,
    bytes.length,
    "end",
    bytes.length,
  );
  if (first >= last) return;
  const pattern = typeof value === "string" && value !== "" ? bytesEncode(value, encoding) : value;
  if (pattern === value && !ArrayBuffer.isView(value)) {
    Uint8Array.prototype.fill.call(bytes, +(value as number), first, last);
    return;
  }
  const size = last - first;
  let done = bytesCopy(bytes, first, pattern as Bytes, 0, size);
  if (done === 0) throw invalidArgValue("value", value);
  for (; done < size; done *= 2) {
    bytesCopy(bytes, first + done, bytes, first, first + Math.min(done, size - done));
  }
}
