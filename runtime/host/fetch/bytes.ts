// Bytes and text, without linking Buffer.

import type { Encoding } from "../buffer/encodings.ts";

declare function bytesEncode(text: string, encoding: Encoding): ArrayBuffer;
declare function bytesDecode(bytes: Uint8Array, start: number, end: number, as: Encoding): string;
declare function bytesIsArrayBuffer(value: unknown): value is ArrayBuffer;
declare function bytesIsUint8Array(value: unknown): value is Uint8Array;
declare function bytesFillRandom(bytes: Uint8Array, start: number, end: number): void;
declare function bytesUtf8Length(text: string): number;

const BYTE_ORDER_MARK = 0xfeff;

/** Text stands for its UTF-8, and has no lone surrogates. */
export type Content = string | Uint8Array;

export function encode(text: string, encoding: Encoding): Uint8Array<ArrayBuffer> {
  return new Uint8Array(bytesEncode(text, encoding));
}

export function decode(bytes: Uint8Array, encoding: Encoding): string {
  return bytesDecode(bytes, 0, bytes.length, encoding);
}

export function isBytes(value: unknown): value is Uint8Array {
  return bytesIsUint8Array(value);
}

/** The bytes of an ArrayBuffer or of any view, not copied. Undefined for another value. */
export function viewOf(value: unknown): Uint8Array | undefined {
  if (bytesIsArrayBuffer(value)) return new Uint8Array(value);
  if (!ArrayBuffer.isView(value)) return undefined;
  return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
}

export function sizeOf(content: Content): number {
  return typeof content === "string" ? bytesUtf8Length(content) : content.length;
}

export function bytesOf(content: Content): Uint8Array {
  return typeof content === "string" ? encode(content, "utf8") : content;
}

/** Bytes that fill a buffer of their own, and so may be given to the program. */
export function copyOf(content: Content): Uint8Array<ArrayBuffer> {
  return typeof content === "string" ? encode(content, "utf8") : new Uint8Array(content);
}

/** The same of bytes that nothing else uses. They are copied only if they share their buffer. */
export function owned(bytes: Uint8Array): Uint8Array {
  const isAlone = bytes.length === bytes.buffer.byteLength;
  return isAlone ? new Uint8Array(bytes.buffer) : new Uint8Array(bytes);
}

/** As the Encoding standard's "UTF-8 decode", which drops a byte order mark. */
export function textOf(content: Content): string {
  const text = typeof content === "string" ? content : decode(content, "utf8");
  return text.charCodeAt(0) === BYTE_ORDER_MARK ? text.slice(1) : text;
}

export function concatenate(pieces: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  let filled = 0;
  for (const piece of pieces) {
    whole.set(piece, filled);
    filled += piece.length;
  }
  return whole;
}

export function randomBytes(count: number): Uint8Array {
  const bytes = new Uint8Array(count);
  bytesFillRandom(bytes, 0, count);
  return bytes;
}
