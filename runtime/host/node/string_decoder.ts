import { Buffer } from "../buffer/buffer.ts";
import { validateView } from "../buffer/checks.ts";
import { decodeChunk, ENCODING, flushHeld, HELD, MISSING, STATE_SIZE } from "../buffer/chunks.ts";
import { type Encoding, normalizeEncoding } from "../buffer/encodings.ts";
import { invalidThis, unknownEncoding } from "../errors/codes.ts";

/** By Node's numbers for them. */
const ENCODINGS = ["ascii", "utf8", "base64", "utf16le", "latin1", "hex", "buffer", "base64url"];

const stateKey = Symbol("kNativeDecoder");

interface Decoder {
  encoding: Encoding | undefined;
  [stateKey]: Buffer;
  write(chunk: unknown): string;
}

function encodingOf(state: Buffer): Encoding {
  return ENCODINGS[state[ENCODING]] as Encoding;
}

/** Not a class, since packages inherit from it by calling it. */
export function StringDecoder(this: Decoder, encoding: unknown): void {
  this.encoding = normalizeEncoding(encoding);
  if (this.encoding === undefined) throw unknownEncoding(encoding);
  this[stateKey] = Buffer.alloc(STATE_SIZE);
  this[stateKey][ENCODING] = ENCODINGS.indexOf(this.encoding);
}

StringDecoder.prototype.write = function write(this: Decoder, chunk: unknown): string {
  if (typeof chunk === "string") return chunk;
  validateView(chunk, "buf");
  const state = this[stateKey];
  if (!state) throw invalidThis("StringDecoder");
  const bytes = new Uint8Array(chunk.buffer, chunk.byteOffset, chunk.byteLength);
  return decodeChunk(state, bytes, encodingOf(state));
};

StringDecoder.prototype.end = function end(this: Decoder, chunk: unknown): string {
  const text = chunk === undefined ? "" : this.write(chunk);
  return text + flushHeld(this[stateKey], encodingOf(this[stateKey]));
};

StringDecoder.prototype.text = function text(this: Decoder, chunk: Buffer, offset: number): string {
  flushHeld(this[stateKey], "latin1");
  return this.write(chunk.slice(offset));
};

Object.defineProperties(StringDecoder.prototype, {
  lastChar: {
    configurable: true,
    enumerable: true,
    get(this: Decoder) {
      return this[stateKey].subarray(0, MISSING);
    },
  },
  lastNeed: {
    configurable: true,
    enumerable: true,
    get(this: Decoder) {
      return this[stateKey][MISSING];
    },
  },
  lastTotal: {
    configurable: true,
    enumerable: true,
    get(this: Decoder) {
      return this[stateKey][HELD] + this[stateKey][MISSING];
    },
  },
});
