// Bytes from and for the system, in the encoding that a program asks for.

import type { Buffer, BufferConstructor } from "../buffer/types.ts";
import { decodeText, encodeText } from "./transfer.ts";

/** Shares the bytes. */
export function asBuffer(bytes: Uint8Array): Buffer {
  return hostExport<BufferConstructor>("buffer/buffer.ts", "Buffer").from(
    bytes.buffer,
    bytes.byteOffset,
    bytes.length,
  );
}

/** A name is text unless the encoding is "buffer". */
export function decodeName(bytes: Uint8Array, encoding: unknown): string | Buffer {
  if (!encoding || encoding === "utf8" || encoding === "utf-8") return decodeText(bytes);
  const buffer = asBuffer(bytes.slice());
  return encoding === "buffer" ? buffer : buffer.toString(encoding);
}

export function encodeData(text: string, encoding: unknown): Uint8Array {
  if (!encoding || encoding === "utf8" || encoding === "utf-8") return encodeText(text);
  return hostExport<BufferConstructor>("buffer/buffer.ts", "Buffer").from(text, encoding);
}
