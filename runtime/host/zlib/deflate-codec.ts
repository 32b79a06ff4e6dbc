// Deflate in its three framings, over the `zlib` capability.

import { lackingCapability } from "../io/capability.ts";
import { Codec, libraryError, truncatedInput } from "./codec.ts";
import { codes, constants } from "./constants.ts";
import { readSettings, readWindowBits, type Settings, type ZlibOptions } from "./options.ts";

declare function hostHasZlib(): boolean;
declare function hostZlibStartDeflating(
  owner: object,
  framing: Framing,
  windowBits: number,
  level: number,
  memoryLevel: number,
  strategy: number,
): void;
declare function hostZlibStartInflating(owner: object, framing: Framing, windowBits: number): void;
declare function hostZlibSetDictionary(owner: object, dictionary: Uint8Array): boolean;
declare function hostZlibSetLevel(owner: object, level: number, strategy: number): void;
declare function hostZlibConvert(
  owner: object,
  flush: number,
  input: Uint8Array,
  output: Uint8Array,
  remaining: Int32Array,
): number;
declare function hostZlibDescribeFailure(owner: object): string;
declare function hostZlibReset(owner: object): void;
declare function hostZlibEnd(owner: object): void;

export const RAW = 0;
export const ZLIB = 1;
export const GZIP = 2;
type Framing = typeof RAW | typeof ZLIB | typeof GZIP;

const FIRST_BYTE_OF_GZIP = 0x1f;
/** zlib reads a window of 256 bytes, but does not write one. */
const SMALLEST_WRITTEN_WINDOW = 9;

export function requireZlib(): void {
  if (!hostHasZlib()) throw lackingCapability("zlib");
}

function statusError(message: string, status: number): Error {
  const name = Object.entries(codes).find(([, value]) => value === status)![0];
  return libraryError(message, status, name);
}

export abstract class DeflateCodec extends Codec {
  readonly settings: Settings;
  protected framing: Framing;

  constructor(framing: Framing, settings: Settings) {
    super();
    requireZlib();
    this.framing = framing;
    this.settings = settings;
  }

  protected override stop(owner: object): void {
    hostZlibEnd(owner);
  }

  protected step(flush: number, input: Uint8Array, output: Uint8Array): number {
    return hostZlibConvert(this.owner, flush, input, output, this.left.counts);
  }

  protected check(status: number, flush: number): void {
    if (status === constants.Z_STREAM_END) return;
    if (status !== constants.Z_OK && status !== constants.Z_BUF_ERROR) {
      throw statusError(hostZlibDescribeFailure(this.owner) || "zlib error", status);
    }
    if (flush === constants.Z_FINISH && this.left.output > 0) throw truncatedInput();
  }
}

export class Deflater extends DeflateCodec {
  constructor(framing: Framing, options: ZlibOptions | undefined) {
    const least = framing === GZIP ? SMALLEST_WRITTEN_WINDOW : constants.Z_MIN_WINDOWBITS;
    const windowBits = readWindowBits(options?.windowBits, least);
    super(framing, readSettings(options, Math.max(windowBits, SMALLEST_WRITTEN_WINDOW)));
  }

  convert(flush: number, input: Uint8Array, output: Uint8Array): void {
    this.check(this.step(flush, input, output), flush);
  }

  override setLevel(level: number, strategy: number): void {
    hostZlibSetLevel(this.owner, level, strategy);
    this.settings.level = level;
    this.settings.strategy = strategy;
  }

  protected start(owner: object): void {
    const { windowBits, level, memoryLevel, strategy, dictionary } = this.settings;
    hostZlibStartDeflating(owner, this.framing, windowBits, level, memoryLevel, strategy);
    if (dictionary !== undefined && this.framing !== GZIP) hostZlibSetDictionary(owner, dictionary);
  }
}

export class Inflater extends DeflateCodec {
  constructor(framing: Framing, options: ZlibOptions | undefined) {
    const given = options?.windowBits;
    const followsFrame = framing !== RAW && (given ?? 0) === 0;
    const windowBits = followsFrame ? 0 : readWindowBits(given, constants.Z_MIN_WINDOWBITS);
    super(framing, readSettings(options, windowBits));
  }

  convert(flush: number, input: Uint8Array, output: Uint8Array): void {
    let status = this.step(flush, input, output);
    while (this.#prepareToGoOn(status, input)) {
      const rest = input.subarray(input.length - this.left.input);
      status = this.step(flush, rest, output.subarray(output.length - this.left.output));
    }
    this.check(status, flush);
  }

  protected start(owner: object): void {
    const { windowBits, dictionary } = this.settings;
    hostZlibStartInflating(owner, this.framing, windowBits);
    if (dictionary !== undefined && this.framing === RAW) hostZlibSetDictionary(owner, dictionary);
  }

  #prepareToGoOn(status: number, input: Uint8Array): boolean {
    if (status === constants.Z_NEED_DICT) {
      const { dictionary } = this.settings;
      if (dictionary === undefined) throw statusError("Missing dictionary", status);
      if (hostZlibSetDictionary(this.owner, dictionary)) return true;
      throw statusError("Bad dictionary", status);
    }
    if (status !== constants.Z_STREAM_END || this.framing !== GZIP) return false;
    // Another member may follow, but zeros are padding.
    if (this.left.input === 0 || input[input.length - this.left.input] === 0) return false;
    hostZlibReset(this.owner);
    return true;
  }
}

/** Takes the framing from the first byte. */
export class Unzipper extends Inflater {
  #knowsFraming = false;

  constructor(options: ZlibOptions | undefined) {
    super(ZLIB, options);
  }

  override convert(flush: number, input: Uint8Array, output: Uint8Array): void {
    if (!this.#knowsFraming && input.length > 0) {
      this.reset();
      this.framing = input[0] === FIRST_BYTE_OF_GZIP ? GZIP : ZLIB;
      this.#knowsFraming = true;
    }
    super.convert(flush, input, output);
  }

  override reset(): void {
    super.reset();
    this.#knowsFraming = false;
  }
}
