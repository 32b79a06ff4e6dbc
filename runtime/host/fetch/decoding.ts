// Undoing a response's Content-Encoding.

import type { Options, Stream } from "../stream/types.ts";
import type { UrlRecord } from "../url/record.ts";
import type { Feed } from "./body.ts";
import { owned } from "./bytes.ts";
import type { HeaderList } from "./header-list.ts";
import { listItems } from "./syntax.ts";

type Factory = (options: Options) => Stream;

const CODINGS = ["gzip", "x-gzip", "deflate", "br", "zstd"];
/** Each layer multiplies what a few bytes can expand to. */
const MOST_CODINGS = 5;
const DEFLATE_METHOD = 8;
/** As browsers do, we accept data that lacks its end: these are Z_SYNC_FLUSH and BROTLI_OPERATION_FLUSH. */
const LENIENT_ZLIB = { flush: 2, finishFlush: 2 };
const LENIENT_BROTLI = { flush: 1, finishFlush: 1 };

export function acceptedEncodings(_url: UrlRecord): string {
  return "gzip, deflate";
}

function makeDecoder(coding: string, firstByte: number): Stream {
  if (coding === "zstd") throw new Error("the content encoding zstd is not implemented");
  if (coding === "br") {
    return hostExport<Factory>("node/zlib.ts", "createBrotliDecompress")(LENIENT_BROTLI);
  }
  if (coding !== "deflate")
    return hostExport<Factory>("node/zlib.ts", "createGunzip")(LENIENT_ZLIB);
  // Some servers leave out the wrapper that "deflate" calls for.
  return (firstByte & 0x0f) === DEFLATE_METHOD
    ? hostExport<Factory>("node/zlib.ts", "createInflate")(LENIENT_ZLIB)
    : hostExport<Factory>("node/zlib.ts", "createInflateRaw")(LENIENT_ZLIB);
}

class DecodingFeed implements Feed {
  readonly #source: Feed;
  readonly #coding: string;
  #decoder: Stream | undefined = undefined;
  #output: AsyncIterator<Uint8Array> | undefined = undefined;

  constructor(source: Feed, coding: string) {
    this.#source = source;
    this.#coding = coding;
  }

  async read(): Promise<Uint8Array | undefined> {
    this.#output ??= await this.#start();
    const next = await this.#output?.next();
    if (next !== undefined && !next.done) return owned(next.value);
    // What follows the compressed data, if anything, is of no use.
    this.#source.cancel(undefined);
    return undefined;
  }

  cancel(reason: unknown): void {
    this.#source.cancel(reason);
    this.#decoder?.destroy();
  }

  watch(onFailure: (error: unknown) => void): void {
    this.#source.watch?.(onFailure);
  }

  async #start(): Promise<AsyncIterator<Uint8Array> | undefined> {
    const first = await this.#source.read();
    if (first === undefined) return undefined;
    const decoder = makeDecoder(this.#coding, first[0]);
    this.#decoder = decoder;
    this.#pump(first, decoder).catch((error) => decoder.destroy(error));
    return (decoder as Stream & AsyncIterable<Uint8Array>)[Symbol.asyncIterator]();
  }

  async #pump(first: Uint8Array, decoder: Stream): Promise<void> {
    for (let chunk: Uint8Array | undefined = first; chunk; chunk = await this.#source.read()) {
      await new Promise((resolve) => decoder.write(chunk, resolve));
    }
    decoder.end();
  }
}

/** With a coding that Node does not know, the body stays as it came. */
export function decoded(body: Feed, headers: HeaderList): Feed {
  const codings = listItems(headers.get("content-encoding"));
  if (codings.length > MOST_CODINGS) {
    const counts = `${codings.length}, maximum allowed is ${MOST_CODINGS}`;
    const error = new Error(`too many content-encodings in response: ${counts}`);
    body.cancel(error);
    throw error;
  }
  if (!codings.every((coding) => CODINGS.includes(coding))) return body;
  return codings.reduceRight((feed: Feed, coding) => new DecodingFeed(feed, coding), body);
}
