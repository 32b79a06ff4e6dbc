// `map` over a stream, with several calls of the function in progress at once.

import {
  validateAbortSignal,
  validateFunction,
  validateInteger,
  validateObject,
} from "../errors/validators.ts";
import { abortError, type Signal } from "../events/sources.ts";
import { AbortSignal } from "../web/abort.ts";
import { Waiting } from "./bridge.ts";
import type { Chunk, Options } from "./types.ts";

/** What the function gives for a chunk that is to be left out. */
export const OMITTED = Symbol("kEmpty");
const END = Symbol("kEof");

export function validateOptions(options: Options | undefined): void {
  if (options === undefined || options === null) return;
  validateObject(options, "options");
  validateAbortSignal(options.signal ?? undefined, "options.signal");
}

class Mapping {
  private readonly mapper: Function;
  private readonly concurrency: number;
  private readonly capacity: number;
  /** In the order of their chunks. */
  private readonly results: unknown[] = [];
  private readonly consumer = new Waiting();
  private readonly producer = new Waiting();
  private running = 0;
  private isDone = false;

  constructor(mapper: Function, concurrency: number, capacity: number) {
    this.mapper = mapper;
    this.concurrency = concurrency;
    this.capacity = capacity;
  }

  async *run(source: AsyncIterable<Chunk>, outer: Signal | undefined): AsyncGenerator<Chunk> {
    const signal = AbortSignal.any(outer ? [outer] : []);
    void this.produce(source, signal);
    try {
      for (;;) {
        if (this.results.length === 0) await new Promise((wake) => (this.consumer.callback = wake));
        const result = await this.results[0];
        if (result === END) return;
        if (signal.aborted) throw abortError();
        if (result !== OMITTED) yield result;
        this.results.shift();
        this.resumeIfRoom();
      }
    } finally {
      this.isDone = true;
      this.producer.release();
    }
  }

  private async produce(source: AsyncIterable<Chunk>, signal: Signal): Promise<void> {
    try {
      for await (const chunk of source) {
        if (this.isDone) return;
        if (signal.aborted) throw abortError();
        if (!this.begin(chunk, signal)) continue;
        if (!this.isDone && !this.hasRoom())
          await new Promise((wake) => (this.producer.callback = wake));
      }
      this.results.push(END);
    } catch (error) {
      this.enqueue(Promise.reject(error));
    } finally {
      this.isDone = true;
      this.consumer.release();
    }
  }

  /** Tells whether the chunk has a result to wait for. */
  private begin(chunk: Chunk, signal: Signal): boolean {
    const mapper = this.mapper;
    try {
      const result = mapper(chunk, { signal });
      if (result === OMITTED) return false;
      this.enqueue(Promise.resolve(result));
    } catch (error) {
      this.enqueue(Promise.reject(error));
    }
    this.consumer.release();
    return true;
  }

  private enqueue(result: Promise<unknown>): void {
    const settle = (hasFailed: boolean): void => {
      this.isDone ||= hasFailed;
      this.running--;
      this.resumeIfRoom();
    };
    this.running++;
    result.then(
      () => settle(false),
      () => settle(true),
    );
    this.results.push(result);
  }

  private hasRoom(): boolean {
    return this.running < this.concurrency && this.results.length < this.capacity;
  }

  private resumeIfRoom(): void {
    if (!this.isDone && this.hasRoom()) this.producer.release();
  }
}

export function mapChunks(
  source: AsyncIterable<Chunk>,
  mapper: unknown,
  options: Options | undefined,
): AsyncGenerator<Chunk> {
  validateFunction(mapper, "fn");
  validateOptions(options);
  const concurrency = Math.floor(options?.concurrency ?? 1);
  const spare = Math.floor(options?.highWaterMark ?? concurrency - 1);
  validateInteger(concurrency, "options.concurrency", 1);
  validateInteger(spare, "options.highWaterMark", 0);
  return new Mapping(mapper, concurrency, concurrency + spare).run(source, options?.signal);
}
