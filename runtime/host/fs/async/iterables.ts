// The data that the promise forms write: text, bytes, or an iterable of them.

import type { BufferConstructor } from "../../buffer/types.ts";
import { dataBytes, wantsFlush } from "../contents.ts";
import { nameEncoding, type OptionsArgument, optionsIn } from "../options.ts";
import { writeAll, writeFile } from "./contents.ts";
import { fsync } from "./descriptors.ts";
import { abortionBy, promised } from "./tasks.ts";

export function isSequence(data: any): data is AsyncIterable<unknown> {
  if (typeof data !== "object" || data === null || ArrayBuffer.isView(data)) return false;
  return (
    typeof data[Symbol.asyncIterator] === "function" || typeof data[Symbol.iterator] === "function"
  );
}

function bytesOf(chunk: unknown, encoding: unknown): Uint8Array {
  const isUsual = typeof chunk === "string" || ArrayBuffer.isView(chunk);
  return isUsual
    ? dataBytes(chunk, { encoding })
    : hostExport<BufferConstructor>("buffer/buffer.ts", "Buffer").from(chunk);
}

export async function writeSequence(
  descriptor: number,
  chunks: AsyncIterable<unknown>,
  options: OptionsArgument,
): Promise<void> {
  const encoding = nameEncoding(options);
  const { flush, signal } = optionsIn(options);
  const flushes = wantsFlush(flush);
  for await (const chunk of chunks) {
    await promised((done) => writeAll(descriptor, bytesOf(chunk, encoding), signal, done));
    if (signal?.aborted) throw abortionBy(signal);
  }
  if (flushes) await promised((done) => fsync(descriptor, done));
}

export function writeData(
  descriptor: number,
  data: unknown,
  options: OptionsArgument,
): Promise<void> {
  if (isSequence(data)) return writeSequence(descriptor, data, options);
  return promised((done) => writeFile(descriptor, data, options, done));
}
