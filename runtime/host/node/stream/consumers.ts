import type { Blob } from "../../blob/blob.ts";
import { Buffer } from "../../buffer/buffer.ts";

type Source = AsyncIterable<unknown>;

declare const TextDecoderConstructor: new () => {
  decode(bytes?: unknown, options?: object): string;
};

function toBytes(chunk: unknown): Uint8Array {
  if (chunk instanceof ArrayBuffer) return new Uint8Array(chunk);
  if (!ArrayBuffer.isView(chunk)) return Buffer.from(`${chunk}`);
  return new Uint8Array(chunk.buffer, chunk.byteOffset, chunk.byteLength);
}

export async function arrayBuffer(source: Source): Promise<ArrayBuffer> {
  const pieces: Uint8Array[] = [];
  for await (const chunk of source) pieces.push(toBytes(chunk));
  return new Uint8Array(Buffer.concat(pieces)).buffer;
}

export async function blob(source: Source): Promise<Blob> {
  const pieces: unknown[] = [];
  for await (const chunk of source) pieces.push(chunk);
  return new (hostExport<typeof Blob>("blob/blob.ts", "Blob"))(pieces);
}

export async function buffer(source: Source): Promise<Buffer> {
  return Buffer.from(await arrayBuffer(source));
}

export async function bytes(source: Source): Promise<Uint8Array> {
  return new Uint8Array(await arrayBuffer(source));
}

export async function text(source: Source): Promise<string> {
  const decoder = new TextDecoderConstructor();
  let result = "";
  for await (const chunk of source) {
    result += typeof chunk === "string" ? chunk : decoder.decode(chunk, { stream: true });
  }
  return result + decoder.decode();
}

export async function json(source: Source): Promise<unknown> {
  return JSON.parse(await text(source));
}
