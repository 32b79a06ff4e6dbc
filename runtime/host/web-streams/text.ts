// Streams that turn text into bytes, and back.

import { invalidArgType } from "../errors/codes.ts";
import { customInspect, type Inspect, type InspectOptions, LISTED } from "../web/interfaces.ts";
import type { ReadableStream } from "./readable.ts";
import { showAs } from "./showing.ts";
import { TransformStream, type TransformStreamDefaultController as Output } from "./transform.ts";
import type { WritableStream } from "./writable.ts";

interface Decoder {
  readonly encoding: string;
  readonly fatal: boolean;
  readonly ignoreBOM: boolean;
  decode(bytes?: unknown, options?: object): string;
}

declare const TextDecoderConstructor: new (label: unknown, options: unknown) => Decoder;
declare function bytesIsArrayBuffer(value: unknown): boolean;
declare function bytesEncode(text: string, encoding: "utf8"): ArrayBuffer;

function endsInLeadSurrogate(text: string): boolean {
  return (text.charCodeAt(text.length - 1) & 0xfc00) === 0xd800;
}

function emitBytes(text: string, output: Output): void {
  if (text !== "") output.enqueue(new Uint8Array(bytesEncode(text, "utf8")));
}

function emitText(text: string, output: Output): void {
  if (text !== "") output.enqueue(text);
}

function encoding(): TransformStream {
  // The first half of a pair waits for the next chunk.
  let held = "";
  return new TransformStream({
    transform(chunk: unknown, output: Output): void {
      const text = `${held}${chunk}`;
      held = endsInLeadSurrogate(text) ? text.slice(-1) : "";
      emitBytes(text.slice(0, text.length - held.length), output);
    },
    flush: (output: Output) => emitBytes(held, output),
  });
}

function validateChunk(chunk: unknown): void {
  if (chunk === undefined) throw invalidArgType("chunk", "of type string", chunk);
  if (ArrayBuffer.isView(chunk) || bytesIsArrayBuffer(chunk)) return;
  throw invalidArgType("input", "an instance of ArrayBuffer or ArrayBufferView", chunk);
}

function decoding(decoder: Decoder): TransformStream {
  return new TransformStream({
    transform(chunk: unknown, output: Output): void {
      validateChunk(chunk);
      emitText(decoder.decode(chunk, { stream: true }), output);
    },
    flush: (output: Output) => emitText(decoder.decode(), output),
  });
}

export class TextEncoderStream {
  readonly #transform = encoding();
  readonly #encoding = "utf-8";

  get encoding(): string {
    return this.#encoding;
  }

  get readable(): ReadableStream {
    return this.#transform.readable;
  }

  get writable(): WritableStream {
    return this.#transform.writable;
  }

  [customInspect](depth: number, options: InspectOptions, inspect: Inspect): unknown {
    const facts = { encoding: this.encoding, readable: this.readable, writable: this.writable };
    return showAs("TextEncoderStream", facts, depth, options, inspect);
  }
}

export class TextDecoderStream {
  readonly #decoder: Decoder;
  readonly #transform: TransformStream;

  constructor(label: unknown = "utf-8", options: unknown = undefined) {
    this.#decoder = new TextDecoderConstructor(label, options);
    this.#transform = decoding(this.#decoder);
  }

  get encoding(): string {
    return this.#decoder.encoding;
  }

  get fatal(): boolean {
    return this.#decoder.fatal;
  }

  get ignoreBOM(): boolean {
    return this.#decoder.ignoreBOM;
  }

  get readable(): ReadableStream {
    return this.#transform.readable;
  }

  get writable(): WritableStream {
    return this.#transform.writable;
  }

  [customInspect](depth: number, options: InspectOptions, inspect: Inspect): unknown {
    const { encoding, fatal, ignoreBOM, readable, writable } = this;
    const facts = { encoding, fatal, ignoreBOM, readable, writable };
    return showAs("TextDecoderStream", facts, depth, options, inspect);
  }
}

Object.defineProperties(TextEncoderStream.prototype, {
  encoding: LISTED,
  readable: LISTED,
  writable: LISTED,
});
Object.defineProperties(TextDecoderStream.prototype, {
  encoding: LISTED,
  fatal: LISTED,
  ignoreBOM: LISTED,
  readable: LISTED,
  writable: LISTED,
});
