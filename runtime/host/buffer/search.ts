import { invalidArgType } from "../errors/codes.ts";
import { validateView } from "./checks.ts";
import { type Encoding, findEncoding, requireEncoding } from "./encodings.ts";

type Bytes = ArrayBufferView | ArrayBuffer;

declare function bytesIsUint8Array(value: unknown): value is Uint8Array;
declare function bytesEncode(text: string, encoding: Encoding): ArrayBuffer;
declare function bytesFindByte(view: Bytes, byte: number, from: number): number;
declare function bytesFind(
  view: Bytes,
  sought: Bytes,
  from: number,
  byPairs: boolean,
  forwards: boolean,
): number;

const SOUGHT_TYPES = "one of type number or string or an instance of Buffer or Uint8Array";

/** `position` may be the encoding instead. */
export function search(
  view: unknown,
  value: unknown,
  position: unknown,
  encoding: unknown,
  forwards: boolean,
): number {
  validateView(view, "buffer");
  const name = typeof position === "string" ? position : encoding;
  let from = typeof position === "string" ? NaN : Math.trunc(position as number);
  if (Number.isNaN(from)) from = forwards ? 0 : view.byteLength;
  if (typeof value === "number") {
    if (forwards) return bytesFindByte(view, value, from < 0 ? from + view.byteLength : from);
    return searchFrom(view, new Uint8Array([value]), from, false, false);
  }
  if (typeof value === "string") {
    const chosen = name === undefined ? "utf8" : requireEncoding(name);
    return searchFrom(view, bytesEncode(value, chosen), from, chosen === "utf16le", forwards);
  }
  if (!bytesIsUint8Array(value)) throw invalidArgType("value", SOUGHT_TYPES, value);
  const byPairs = name !== undefined && findEncoding(name) === "utf16le";
  return searchFrom(view, value, from, byPairs, forwards);
}

function searchFrom(
  view: ArrayBufferView,
  sought: Bytes,
  from: number,
  byPairs: boolean,
  forwards: boolean,
): number {
  const length = byPairs ? view.byteLength & ~1 : view.byteLength;
  const size = sought.byteLength;
  const position = from < 0 ? from + length : from;
  const start = Math.min(Math.max(position, 0), length);
  if (size === 0) return start;
  if (size > length || (forwards ? start + size > length : position < 0)) return -1;
  return byPairs && size < 2 ? -1 : bytesFind(view, sought, start, byPairs, forwards);
}
