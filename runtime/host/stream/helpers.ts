// The methods of a readable stream that mirror those of an iterator.

import { codedTypeError, outOfRange } from "../errors/codes.ts";
import { validateFunction } from "../errors/validators.ts";
import { abortError, addAbortListener } from "../events/sources.ts";
import { AbortController } from "../web/abort.ts";
import { ignore } from "./basics.ts";
import { finished } from "./finished.ts";
import { fromIterable } from "./from.ts";
import { mapChunks, OMITTED, validateOptions } from "./mapping.ts";
import { Readable } from "./readable.ts";
import type { Chunk, Options, Stream } from "./types.ts";

type Source = Stream & AsyncIterable<Chunk>;

function toCount(value: unknown): number {
  const count = Number(value);
  if (count < 0) throw outOfRange("number", ">= 0", count);
  return count || 0;
}

function throwIfAborted(options: Options | undefined): void {
  if (options?.signal?.aborted) throw abortError();
}

function matching(
  source: Source,
  test: unknown,
  options: Options | undefined,
): AsyncGenerator<Chunk> {
  validateFunction(test, "fn");
  const keep = async (chunk: Chunk, context: object): Promise<Chunk> =>
    (await test(chunk, context)) ? chunk : OMITTED;
  return mapChunks(source, keep, options);
}

async function* flatten(groups: AsyncIterable<Chunk>): AsyncGenerator<Chunk> {
  for await (const group of groups) yield* group;
}

async function* skipping(source: Source, count: number, options?: Options): AsyncGenerator<Chunk> {
  throwIfAborted(options);
  for await (const chunk of source) {
    throwIfAborted(options);
    if (count-- <= 0) yield chunk;
  }
}

async function* limited(source: Source, count: number, options?: Options): AsyncGenerator<Chunk> {
  throwIfAborted(options);
  for await (const chunk of source) {
    throwIfAborted(options);
    if (count-- > 0) yield chunk;
    if (count <= 0) return;
  }
}

export function drop(
  this: Source,
  count: unknown,
  options: Options | undefined = undefined,
): Stream {
  validateOptions(options);
  return fromIterable(Readable, skipping(this, toCount(count), options));
}

export function take(
  this: Source,
  count: unknown,
  options: Options | undefined = undefined,
): Stream {
  validateOptions(options);
  return fromIterable(Readable, limited(this, toCount(count), options));
}

export function filter(this: Source, test: unknown, options?: Options): Stream {
  return fromIterable(Readable, matching(this, test, options));
}

export function map(this: Source, mapper: unknown, options?: Options): Stream {
  return fromIterable(Readable, mapChunks(this, mapper, options));
}

export function flatMap(this: Source, mapper: unknown, options?: Options): Stream {
  return fromIterable(Readable, flatten(mapChunks(this, mapper, options)));
}

export async function some(
  this: Source,
  test: unknown,
  options: Options | undefined = undefined,
): Promise<boolean> {
  for await (const _match of matching(this, test, options)) return true;
  return false;
}

export async function every(
  this: Source,
  test: unknown,
  options: Options | undefined = undefined,
): Promise<boolean> {
  validateFunction(test, "fn");
  const fails = async (...args: unknown[]): Promise<boolean> => !(await test(...args));
  return !(await some.call(this, fails, options));
}

export async function find(this: Source, test: unknown, options?: Options): Promise<Chunk> {
  for await (const chunk of matching(this, test, options)) return chunk;
  return undefined;
}

export async function forEach(this: Source, action: unknown, options?: Options): Promise<void> {
  validateFunction(action, "fn");
  async function perform(chunk: Chunk, context: object): Promise<symbol> {
    await (action as Function)(chunk, context);
    return OMITTED;
  }
  for await (const _nothing of mapChunks(this, perform, options));
}

export async function toArray(this: Source, options?: Options): Promise<Chunk[]> {
  validateOptions(options);
  const chunks: Chunk[] = [];
  for await (const chunk of this) {
    if (options?.signal?.aborted) throw abortError(options.signal);
    chunks.push(chunk);
  }
  return chunks;
}

export async function reduce(
  this: Source,
  reducer: unknown,
  initial?: unknown,
  options?: Options,
): Promise<unknown> {
  validateFunction(reducer, "reducer");
  validateOptions(options);
  if (options?.signal?.aborted) {
    const error = abortError(options.signal);
    this.once("error", ignore);
    await finished(this.destroy(error), undefined);
    throw error;
  }
  const controller = new AbortController();
  const listening = options?.signal && addAbortListener(options.signal, () => controller.abort());
  let hasTotal = arguments.length > 1;
  let total = initial;
  try {
    for await (const chunk of this) {
      throwIfAborted(options);
      total = hasTotal ? await reducer(total, chunk, { signal: controller.signal }) : chunk;
      hasTotal = true;
    }
  } finally {
    listening?.[Symbol.dispose]();
    controller.abort();
  }
  if (hasTotal) return total;
  throw codedTypeError("ERR_MISSING_ARGS", "Reduce of an empty stream requires an initial value");
}
