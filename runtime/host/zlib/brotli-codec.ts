// Brotli, over the `brotli` capability.

import { codedError, codedRangeError, invalidArgType } from "../errors/codes.ts";
import { lackingCapability } from "../io/capability.ts";
import { Codec, libraryError, truncatedInput } from "./codec.ts";
import { constants } from "./constants.ts";
import { readDictionary, type ZlibOptions } from "./options.ts";

declare function hostHasBrotli(): boolean;
declare function hostBrotliStartEncoding(owner: object): void;
declare function hostBrotliTuneEncoder(owner: object, parameter: number, value: number): boolean;
declare function hostBrotliEncode(
  owner: object,
  operation: number,
  input: Uint8Array,
  output: Uint8Array,
  remaining: Int32Array,
): boolean;
declare function hostBrotliStartDecoding(owner: object): void;
declare function hostBrotliTuneDecoder(owner: object, parameter: number, value: number): boolean;
declare function hostBrotliDecode(
  owner: object,
  input: Uint8Array,
  output: Uint8Array,
  remaining: Int32Array,
): number;

const DECODER_PREFIX = "BROTLI_DECODER";

function readParameters(given: object | undefined): Map<number, number> {
  const parameters = new Map<number, number>();
  for (const [key, value] of Object.entries(given || {})) {
    const parameter = Number(key);
    if (
      !(parameter >= 0 && parameter <= constants.BROTLI_PARAM_NDIRECT) ||
      parameters.has(parameter)
    ) {
      throw codedRangeError("ERR_BROTLI_INVALID_PARAM", `${key} is not a valid Brotli parameter`);
    }
    if (typeof value !== "number" && typeof value !== "boolean") {
      throw invalidArgType("options.params[key]", "of type number", value);
    }
    parameters.set(parameter, Number(value));
  }
  return parameters;
}

function decodingError(errno: number): Error {
  const [name] = Object.entries(constants).find(
    ([key, value]) => value === errno && key.startsWith(DECODER_PREFIX),
  ) ?? [DECODER_PREFIX];
  return libraryError("Decompression failed", errno, `ERR_${name.slice(DECODER_PREFIX.length)}`);
}

abstract class BrotliCodec extends Codec {
  readonly #parameters: Map<number, number>;

  constructor(options: ZlibOptions | undefined) {
    super();
    if (!hostHasBrotli()) throw lackingCapability("Brotli");
    this.#parameters = readParameters(options?.params);
    if (readDictionary(options?.dictionary) !== undefined) {
      throw new Error("Brotli's `dictionary` is not implemented: use deflate with a dictionary");
    }
    // Only the library knows which parameters it takes, and the constructor must throw for the others.
    if (this.#parameters.size > 0) void this.owner;
  }

  protected tuneWith(tune: (parameter: number, value: number) => boolean): void {
    for (const [parameter, value] of this.#parameters) {
      if (tune(parameter, value)) continue;
      this.reset();
      throw codedError("ERR_ZLIB_INITIALIZATION_FAILED", "Initialization failed");
    }
  }
}

export class BrotliEncoder extends BrotliCodec {
  convert(flush: number, input: Uint8Array, output: Uint8Array): void {
    // The library never returns from an operation that it does not know, such as Z_FINISH.
    const isKnown = flush <= constants.BROTLI_OPERATION_EMIT_METADATA;
    const operation = isKnown ? flush : constants.BROTLI_OPERATION_FLUSH;
    if (hostBrotliEncode(this.owner, operation, input, output, this.left.counts)) return;
    throw libraryError("Compression failed", -1, "ERR_BROTLI_COMPRESSION_FAILED");
  }

  protected start(owner: object): void {
    hostBrotliStartEncoding(owner);
    this.tuneWith((parameter, value) => hostBrotliTuneEncoder(owner, parameter, value));
  }
}

export class BrotliDecoder extends BrotliCodec {
  convert(flush: number, input: Uint8Array, output: Uint8Array): void {
    const result = hostBrotliDecode(this.owner, input, output, this.left.counts);
    if (result < 0) throw decodingError(result);
    const wantsMore = result === constants.BROTLI_DECODER_RESULT_NEEDS_MORE_INPUT;
    if (wantsMore && flush === constants.BROTLI_OPERATION_FINISH) throw truncatedInput();
  }

  protected start(owner: object): void {
    hostBrotliStartDecoding(owner);
    this.tuneWith((parameter, value) => hostBrotliTuneDecoder(owner, parameter, value));
  }
}
