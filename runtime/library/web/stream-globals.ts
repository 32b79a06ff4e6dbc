// The globals of stream.

import { globalObject } from "../core/intrinsics.ts";
import { asClass } from "../node/stand-in.ts";

const BYTES = "use Buffer";
const STREAMS = "use async generators, or a package such as web-streams-polyfill";
const TEXT_STREAMS = "use TextEncoder, or TextDecoder with `{ stream: true }`";
const COMPRESSION = "use a package such as fflate";

defineMembers(globalObject, {
  Blob: missing("`Blob` is not implemented", BYTES, asClass),
  File: missing("`File` is not implemented", BYTES, asClass),
  TransformStream: missing("`TransformStream` is not implemented", STREAMS, asClass),
  TransformStreamDefaultController: missing(
    "`TransformStreamDefaultController` is not implemented",
    STREAMS,
    asClass,
  ),
  WritableStream: missing("`WritableStream` is not implemented", STREAMS, asClass),
  WritableStreamDefaultController: missing(
    "`WritableStreamDefaultController` is not implemented",
    STREAMS,
    asClass,
  ),
  WritableStreamDefaultWriter: missing(
    "`WritableStreamDefaultWriter` is not implemented",
    STREAMS,
    asClass,
  ),
  ReadableStream: missing("`ReadableStream` is not implemented", STREAMS, asClass),
  ReadableStreamDefaultReader: missing(
    "`ReadableStreamDefaultReader` is not implemented",
    STREAMS,
    asClass,
  ),
  ReadableStreamBYOBReader: missing(
    "`ReadableStreamBYOBReader` is not implemented",
    STREAMS,
    asClass,
  ),
  ReadableStreamBYOBRequest: missing(
    "`ReadableStreamBYOBRequest` is not implemented",
    STREAMS,
    asClass,
  ),
  ReadableByteStreamController: missing(
    "`ReadableByteStreamController` is not implemented",
    STREAMS,
    asClass,
  ),
  ReadableStreamDefaultController: missing(
    "`ReadableStreamDefaultController` is not implemented",
    STREAMS,
    asClass,
  ),
  ByteLengthQueuingStrategy: missing(
    "`ByteLengthQueuingStrategy` is not implemented",
    STREAMS,
    asClass,
  ),
  CountQueuingStrategy: missing("`CountQueuingStrategy` is not implemented", STREAMS, asClass),
  TextEncoderStream: missing("`TextEncoderStream` is not implemented", TEXT_STREAMS, asClass),
  TextDecoderStream: missing("`TextDecoderStream` is not implemented", TEXT_STREAMS, asClass),
  CompressionStream: missing("`CompressionStream` is not implemented", COMPRESSION, asClass),
  DecompressionStream: missing("`DecompressionStream` is not implemented", COMPRESSION, asClass),
});
