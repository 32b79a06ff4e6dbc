// The promise forms for whole files, which take a FileHandle where the others take a descriptor.

import { type OptionsArgument, optionsIn, validateOptions } from "../options.ts";
import { checkedPath } from "../paths.ts";
import * as contents from "./contents.ts";
import { close, open } from "./descriptors.ts";
import { FileHandle } from "./file-handle.ts";
import { isSequence, writeSequence } from "./iterables.ts";
import { abortionBy, promised } from "./tasks.ts";

export async function readFile(target: unknown, options?: unknown): Promise<unknown> {
  if (target instanceof FileHandle) return await target.readFile(options);
  return await promised((done) => contents.readFile(checkedPath(target), options, done));
}

async function writeSequenceTo(
  path: unknown,
  chunks: AsyncIterable<unknown>,
  options: OptionsArgument,
  usualFlags: string,
): Promise<void> {
  validateOptions(options);
  const { flag, mode, signal } = optionsIn(options);
  if (signal?.aborted) throw abortionBy(signal);
  const descriptor = await promised<number>((done) => open(path, flag || usualFlags, mode, done));
  try {
    await writeSequence(descriptor, chunks, options);
  } finally {
    await promised((done) => close(descriptor, done));
  }
}

export async function writeFile(
  target: unknown,
  data: unknown,
  options?: OptionsArgument,
): Promise<void> {
  if (target instanceof FileHandle) await target.writeFile(data, options);
  else if (isSequence(data)) await writeSequenceTo(target, data, options, "w");
  else await promised((done) => contents.writeFile(checkedPath(target), data, options, done));
}

export async function appendFile(
  target: unknown,
  data: unknown,
  options?: OptionsArgument,
): Promise<void> {
  if (target instanceof FileHandle) await target.appendFile(data, options);
  else if (isSequence(data)) await writeSequenceTo(target, data, options, "a");
  else await promised((done) => contents.appendFile(checkedPath(target), data, options, done));
}
